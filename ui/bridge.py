"""The only module that knows it runs in a PyScript worker."""

import asyncio

from pyscript import sync

from ui.app.loop import App, first_scene

__all__ = ["first_scene", "send", "start", "touched"]


class _Worker:
    """PyScript exports plain functions, and the app exists only once storage has been read."""

    def start(self, known: str) -> None:
        self._app = App(known, asyncio.get_event_loop(), lambda scene: sync.show(scene))

    def send(self, message: str) -> None:
        self._app.receive(message)

    def touched(self) -> None:
        self._app.touched()


_worker = _Worker()
start, send, touched = _worker.start, _worker.send, _worker.touched
