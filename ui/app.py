"""The loop: a message comes in, it is handled, what changed is stored, and one scene goes out."""

import json
from collections.abc import Callable
from contextvars import copy_context

from ui import text
from ui.loop.messages import OpenLink
from ui.loop.thinker import Scheduler, Thinker
from ui.page.mode import Step
from ui.page.page import Notice
from ui.shell import notices, other_tabs, router
from ui.shell.fault import Fault
from ui.shell.scene import compose
from ui.shell.shell import Shell, Start
from ui.shell.taps import SceneHash, admit
from ui.text import _


class App:
    def __init__(self, start: str, scheduler: Scheduler, show: Callable[[str], None]) -> None:
        """`start` is a `Start` as JSON. `show` is given each scene, beginning now."""
        known = Start(**json.loads(start))
        self.shell = copy_context().run(Shell, known, scheduler.time)
        self._show = show
        self._thinker = Thinker(scheduler, self.update)
        self._hash: SceneHash = []
        self._last_tap = ""
        self.update(lambda: self._open_link(known.fragment))

    def receive(self, message: str) -> None:
        """`message` is JSON: an action, its value, and for a tap the hash of its scene."""
        self.update(lambda: self._handle(message))

    def update(self, change: Callable[[], Step]) -> None:
        """Make a change, follow its step, and show the page as it then is."""
        copy_context().run(self._update, change)

    def _update(self, change: Callable[[], Step]) -> None:
        shell = self.shell
        text.use(shell.page.language)
        try:
            router.follow(shell, change())
            other_tabs.ask_if_contested(shell)
            notices.tell_once(shell)
            shell.save()
            self._thinker.want(shell.task())
            scene = compose(shell)
        except Exception as error:
            self._thinker.want(None)
            if not isinstance(shell.navigation.dialog, Fault):
                shell.navigation.dialog = Fault(error, has_game=bool(shell.navigation.game))
            scene = compose(shell)
        self._hash = scene["hash"]
        self._show(json.dumps(scene | shell.drain_output(), check_circular=False))

    def _open_link(self, fragment: str) -> None:
        if fragment:
            router.handle(self.shell, OpenLink(fragment))

    def _handle(self, sent: str) -> None:
        action, value, seen = json.loads(sent)
        page = self.shell.page
        is_repeat = sent == self._last_tap  # The same tap again is impatience.
        if seen:
            self._last_tap = sent
            if page.notice and page.notice.kind == "brief" and not is_repeat:
                page.notice = None
        if message := admit(action, value, seen, self._hash):
            router.handle(self.shell, message)
        elif not (is_repeat or page.notice):
            page.notice = Notice(_("The screen had changed. Please tap again."), "brief")


def first_scene(start: str) -> str:
    """The scene that a page opens on, given its `Start` as JSON. It changes and sends nothing.

    The browser stores it, to show at the next start before Python is there.
    """
    scene = copy_context().run(lambda: compose(Shell(Start(**json.loads(start)), lambda: 0)))
    return json.dumps(scene | {"store": [], "effects": []})
