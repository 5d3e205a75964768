"""The scene that a start opens on, which the page shows before Python is there to make it."""

import json
import zlib
from collections.abc import Iterator
from typing import Any

from ui.loop.messages import Confirm, Early, Message
from ui.loop.page import Notice, Page
from ui.text import _
from ui.widgets.markup import Node

_OF_A_CONTROL = ("data-action", "data-value", "data-tile", "data-end", "aria-pressed", "disabled")
# The menu while it is shut, the warning about storage and the offers at the foot of the home
# screen come and go with the device, and change no tap's meaning.
_BESIDE_THE_POINT = ("shut", "warning", "foot")


def _controls(node: Node | str) -> Iterator[list[object]]:
    if isinstance(node, str) or node.attributes.get("key") in _BESIDE_THE_POINT:
        return
    if node.tag in ("button", "select"):
        yield [node.attributes.get(name) for name in _OF_A_CONTROL]
    for child in node.children:
        yield from _controls(child)


def likeness(scene: dict[str, Any]) -> int:
    """Equal for scenes on which every tap means the same, whatever the date or the language."""
    meaning = [scene["screen"], scene["board"], list(_controls(scene["page"]))]
    return zlib.crc32(json.dumps(meaning).encode())


class EarlyTaps:
    """Decides which of the taps on that scene still count, once Python has started."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._screen: str | None = None  # The one that they were aimed at, while they count.
        self._last: Early | None = None

    def admit(self, early: Early, scene: dict[str, Any]) -> Message | None:
        last, self._last = self._last, early
        as_shown = early.shown == likeness(scene)
        if last is None and as_shown:
            self._screen = scene["screen"]
        tap = early.tap
        # Once anything has changed, Confirm would make a move that nobody saw previewed.
        if scene["screen"] == self._screen and (as_shown or not isinstance(tap, Confirm)):
            return tap
        self._screen = None
        # The same tap again is impatience, and has had its answer.
        again = last is not None and last.words == early.words
        if not (again or self._page.notice):
            self._page.notice = Notice(_("The game was still starting. Please tap again."), "brief")
        return None
