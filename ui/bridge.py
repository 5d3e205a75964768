"""The only module that knows it runs in a PyScript worker."""

import asyncio

from pyscript import sync

from ui.app import App, opening

__all__ = ["opening", "send"]


def _show(scene: str) -> None:
    sync.show(scene)


send = App(asyncio.get_event_loop(), _show).receive
