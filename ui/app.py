"""The loop: a message comes in, it is handled, what changed is stored, and one scene goes out."""

import json
from collections.abc import Callable
from typing import Any

from ui import scene, text
from ui.loop.messages import Early, Message, parse
from ui.loop.thinker import Scheduler, Stopped, Thinker
from ui.opening import EarlyTaps, likeness
from ui.router import Router
from ui.table.session import stamps_afresh


class App:
    def __init__(self, scheduler: Scheduler, show: Callable[[str], None]) -> None:
        self.router = Router(scheduler.time)
        self.scene: dict[str, Any] = {}
        self._show = show
        self._thinker = Thinker(scheduler, self._run)
        self._early = EarlyTaps(self.router.page)

    def receive(self, message: str) -> None:
        """`message` is JSON: an action's name and its value."""
        self._run(lambda: self._handle(parse(message)))

    def _handle(self, message: Message | None) -> None:
        if isinstance(message, Early):
            message = self._early.admit(message, self.scene)
        if message:
            self.router.handle(message)

    def _run(self, step: Callable[[], None]) -> None:
        router = self.router
        try:
            step()
            router.tell_offline()
            router.save()
            stack = router.stack
            self._thinker.want(None if stack.overlay else stack.front.task())
            self.scene = scene.compose(router.page, stack)
        except Exception as error:
            self._thinker.want(None)
            router.fail(error)
            self.scene = scene.compose(router.page, router.stack)
        self._show(json.dumps(self.scene | router.take_errands(), check_circular=False))


def opening(boot: str) -> str:
    """The scene that a start with this message would show.

    It is found by making such a start, so it is covered, and has no selection or dialog, by the
    very code that sees to those.
    """
    with stamps_afresh(), text.restored():
        app = App(Stopped(), lambda _scene: None)
        app.receive(boot)
    return json.dumps(app.scene | {"store": [], "effects": [], "likeness": likeness(app.scene)})
