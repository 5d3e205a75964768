"""The taps that a default round takes, and the size of its tiles: python -m tools.bench.table"""

import argparse
import random
from collections.abc import Iterator
from statistics import mean, median

from game import record
from game.deal import random_deal
from game.match import Match
from game.round import Round
from game.rules import Rules
from game.seats import Seat
from game.view import Table
from gaple.arena import move_of
from tests.support.stand_in import StandIn
from ui.storage.settings import Settings
from ui.table.board import arrange
from ui.table.layout import REACH

# The least room that the camera has at 360×640; tests/browser/test_screens.py holds it to this.
PHONE_ROOM = (344, 316)


def _rounds(count: int | None = None) -> Iterator[Round]:
    """Played by `medium` in every seat."""
    rng, rules, played = random.Random(0), Rules(), 0
    while played != count:
        position = Round.start(rules, random_deal(rules, played % rules.seats, rng))
        while (seat := position.turn) is not None:
            position = position.play(move_of("medium", position.view(seat), 0))
        played += 1
        yield position


def twenty_tiles(count: int) -> Iterator[Table]:
    long = (played for played in _rounds() if len(played.table.placed) >= 20)
    for _, played in zip(range(count), long, strict=False):
        tables = (played.after(moves).table for moves in range(20, len(played.moves) + 1))
        yield next(table for table in tables if len(table.placed) == 20)


def tile_width(table: Table) -> float:
    left, top, right, bottom = arrange(table, REACH["phone"]).box
    return min(PHONE_ROOM[0] / (right - left), PHONE_ROOM[1] / (bottom - top))


def taps(start: Round, people: int, *, quick: bool = False) -> int:
    """Each person plays as `medium` would, and taps only what is not chosen already."""
    seats = [Seat("", "human" if seat < people else "medium") for seat in range(4)]
    stored = {"game": record.dumps(Match(seats, start)), "settings": Settings(quick=quick).dumps()}
    page, count = StandIn(stored), 0
    page.settle()
    while page.screen != "result":
        position = record.loads(page.stored["game"]).round
        move = move_of("medium", position.view(position.turn or 0), 0)
        if page.screen == "handoff":
            page.press("reveal")
            count += 1
        if page.find("data-tile", str(move.tile))[0][1]["aria-pressed"] == "false":
            page.send("tile", str(move.tile))
            count += 1
        if not page.can("confirm"):
            page.send("end", move.side)
            count += 1
        page.press("confirm")
        count += 1
        page.settle()
    return count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=300)
    count = parser.parse_args().rounds
    for people, quick in ((1, False), (1, True), (4, False)):
        average = mean(taps(played.after(0), people, quick=quick) for played in _rounds(count))
        print(f"taps in a round, {people} at the device{', Quick play' * quick}: {average:.1f}")
    print(f"a line of 20 at 360×640: median {median(map(tile_width, twenty_tiles(count))):.1f} px")


if __name__ == "__main__":
    main()
