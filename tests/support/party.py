"""Several visitors at one table, each in a browser context of its own."""

import json
import time
from collections.abc import Callable, Sequence

from game.setup import GameSetup
from tests.support.visitor import Visitor
from ui.storage import last_table

# What a person on turn would tap next, if anything.
NEXT_TAP = """["[data-action=confirm]:enabled", "[data-end]", "[data-playable]"].find((selector) =>
  document.querySelector(selector))"""
_PATIENCE = 120  # Seconds.


def stored_table(setup: GameSetup) -> dict[str, str]:
    return {"table": last_table.dumps(setup, ())}


def open_lobby(host: Visitor, name: str = "") -> str:
    """Returns the invitation."""
    host.press("together")
    host.press("host")
    host.page.fill(".lobby input[name=name]", name)
    return host.page.input_value("input[data-link=join]")


def join(guest: Visitor, name: str = "") -> None:
    guest.page.fill("input[name=name]", name)
    guest.press("join")
    guest.page.wait_for_selector(".guests")


def version(host: Visitor) -> int:
    """That of the game, as the host has stored it."""
    return int(json.loads(host.stored("phones/host") or "")["game"][2])


def wait_for(done: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError("the table is stuck")
        time.sleep(0.02)


def on_turn(visitors: Sequence[Visitor]) -> Visitor | None:
    """Wait for someone's turn. None if the round ends instead, on every phone."""
    found: list[Visitor] = []

    def look() -> bool:
        found.extend(each for each in visitors if each.page.evaluate(NEXT_TAP))
        return bool(found) or all(each.screen == "result" for each in visitors)

    wait_for(look)
    return found[0] if found else None


def play_round(visitors: Sequence[Visitor]) -> None:
    while mover := on_turn(visitors):
        mover.select()
        mover.confirm()
