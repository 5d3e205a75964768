"""The only module that knows it runs in a PyScript worker."""

import asyncio

from pyscript import sync

from ui.app.loop import App, first_scene

__all__ = ["expect_tap", "first_scene", "send", "start"]


class _Worker:
    """PyScript exports plain functions, and the app exists only once storage has been read."""

    def start(self, known: str) -> None:
        self._app = App(known, asyncio.get_event_loop(), lambda scene: sync.show(scene))

    def send(self, message: str) -> None:
        self._app.receive(message)

    def expect_tap(self) -> None:
        self._app.expect_tap()


_worker = _Worker()
start, send, expect_tap = _worker.start, _worker.send, _worker.expect_tap
