"""The loop: handle a message, sync all that follows from it, and draw one scene."""

import json
from collections.abc import Callable
from contextvars import copy_context

from ui import text
from ui.app import notices, other_tabs, router
from ui.app.fault import Fault, trace_of
from ui.app.scene import Scene, SceneHash, compose, is_current
from ui.app.shell import Launch, Shell
from ui.framework.effects import ReportFault
from ui.framework.messages import Message
from ui.framework.mode import Step
from ui.framework.tab import Notice
from ui.framework.tasks import Scheduler, Thinker
from ui.text import _


class App:
    def __init__(self, start: str, scheduler: Scheduler, show: Callable[[str], None]) -> None:
        """`start` is a `Launch` as JSON. `show` is given each scene, beginning now."""
        known = Launch(**json.loads(start))
        self.shell = copy_context().run(Shell, known, scheduler.time)
        self._show = show
        self._thinker = Thinker(scheduler, self.update)
        self.expect_tap = self._thinker.rest  # It is called as a finger comes down.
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
        text.use(shell.tab.language)
        try:
            router.follow(shell, change())
            other_tabs.ask_if_contested(shell)
            shell.sync()
            notices.tell_once(shell)
            self._thinker.want(shell.tasks())
            scene = compose(shell)
        except Exception as error:
            shell.tab.emit(ReportFault(trace_of(error)))
            self._thinker.want([])
            if not isinstance(shell.navigation.dialog, Fault):
                shell.navigation.dialog = Fault(error, has_game=bool(shell.navigation.game))
            scene = compose(shell)
        self._hash = scene["hash"]
        self._show(json.dumps(scene | shell.drain_output(), check_circular=False))

    def _open_link(self, fragment: str) -> None:
        if fragment:
            router.handle(self.shell, Message("link", fragment))

    def _handle(self, sent: str) -> None:
        action, value, seen = json.loads(sent)
        tab = self.shell.tab
        is_repeat = sent == self._last_tap  # The same tap again is impatience.
        self.shell.is_untouched &= action in ("away", "device", "reply", "stored")
        if seen:
            self._last_tap = sent
            if tab.notice and tab.notice.kind == "brief" and not is_repeat:
                tab.notice = None
        if is_current(action, seen, self._hash):
            router.handle(self.shell, Message(action, value))
        elif not (is_repeat or tab.notice):
            tab.notice = Notice(_("The screen had changed. Please tap again."), "brief")


def first_scene(start: str) -> str:
    """The scene that a page opens on, given its `Launch` as JSON. It changes and sends nothing.

    The browser stores it, to show at the next start before Python is there.
    """

    def first() -> Scene:
        shell = Shell(Launch(**json.loads(start)), lambda: 0)
        shell.sync()
        return compose(shell)

    return json.dumps(copy_context().run(first) | {"store": [], "effects": []})
