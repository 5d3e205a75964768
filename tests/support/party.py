"""Several visitors at one table, each in a browser context of its own."""

import json
import time
from collections.abc import Callable, Iterator, Sequence

from game.setup import GameSetup
from tests.support.visitor import Visitor
from ui.group.packets import version_at
from ui.storage import last_table

# What a person on turn would tap next, if anything.
NEXT_TAP = """["[data-action=confirm]:enabled", "[data-end]", "[data-playable]",
  "[data-action=reveal]:enabled"].find((selector) => document.querySelector(selector))"""
_PATIENCE = 120  # Seconds.


def stored_table(setup: GameSetup) -> dict[str, str]:
    return {"table": last_table.dumps(setup)}


def open_lobby(host: Visitor, name: str = "") -> str:
    """Returns the invitation."""
    host.press("together")
    if name:
        host.set_seat(0, name=name)
    host.press("host")
    return host.page.input_value("input[data-link=join]")


def join(guest: Visitor, name: str = "", answer: str = "join") -> None:
    guest.page.fill("input[name=name]", name)
    guest.press(answer)
    guest.page.wait_for_selector(".ring")


def version(host: Visitor) -> int:
    """How many moves the host has stored, counting a thousand for each finished round."""
    [text] = (text for key, text in host.all_stored().items() if key.endswith("/game"))
    game = json.loads(text)
    return version_at(game["page"]["rounds"], len(game["rounds"][-1]["moves"]))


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


def make_a_move(visitors: Sequence[Visitor]) -> bool:
    """False if the round ends instead."""
    if mover := on_turn(visitors):
        mover.await_turn()
        mover.select()
        mover.confirm()
    return mover is not None


def play_round(visitors: Sequence[Visitor]) -> None:
    while make_a_move(visitors):
        pass


def tour(arrive: Callable[[str], Visitor], url: str) -> Iterator[tuple[str, Visitor]]:
    """Yield each screen of a table on several devices, with who is looking at it.

    The host is a shared screen. `arrive` opens an address in a new profile.
    """
    host = arrive(url)
    link = open_lobby(host, "Ani")
    guest, pair = arrive(link), arrive(link)
    yield "join", guest
    join(guest, "Pak Bambang")
    join(pair, "W" * 60)
    pair.press("add-person")
    yield "person", pair
    pair.page.fill("dialog input[name=name]", "Nenek")
    pair.finish_dialog()
    yield "invitation", host
    host.press("edit-seat")
    host.tap("input[name=watches]")
    host.finish_dialog()
    host.press("change-game")
    host.tap("dialog summary")
    host.tap("input[name=teams]")
    host.tap("input[name=scoring][value=wins]")
    host.page.fill("input[name=target]", "1")
    host.page.keyboard.press("Enter")
    guest.page.wait_for_selector(".ring [data-seat='2'] small + small")
    yield "guest-seating", guest
    yield "room-seating", host
    host.press("start")
    for _ in range(5):
        make_a_move([guest, pair])
    yield "room-play", host
    yield "pair", pair
    host.press("show-table")
    yield "people", host
    host.press("close")
    guest.press("leave")
    while not guest.page.query_selector("[data-turn]"):
        if pair.page.evaluate(NEXT_TAP):
            make_a_move([pair])
    yield "your-turn", guest
    guest.press("open-table")
    play_round([guest, pair])
    yield "room-result", host
    yield "guest-result", guest
    for visitor in (host, guest):
        visitor.press("next-round")
        visitor.wait_for("finale")
    yield "room-finale", host
    yield "guest-finale", guest
    host.press("seating")
    guest.wait_for("lobby")
    yield "room-next-game", host
    yield "next-game", guest
    guest.press("show-table")
    guest.tap("dialog [data-action=tally]")
    yield "tally", guest
