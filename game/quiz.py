"""A round that plays itself, and stops for questions that its public play answers."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Literal, NamedTuple

from game import ai
from game.counting import having, stuck_on
from game.deal import seeded_deal
from game.round import Round
from game.rules import Rules
from game.tiles import TILES, Tile
from game.view import Placed, Table

RULES = Rules(discard=False)  # Every tile that is not down is then in somebody's hand.

Kind = Literal["down", "void", "holder"]
_FEWEST_DOWN = 3  # Fewer of a number are seen at a glance.
_MOST_DOWN = 4  # With more down, too few are left for each of the other three seats to have one.
_MOVES_APART = 2


class Question(NamedTuple):
    """How many tiles of `number` are down, who has shown none of it, or who must hold `tile`."""

    kind: Kind
    answer: int  # A count, or else a seat.
    evidence: tuple[Tile, ...]  # The tiles of the line that show it.
    number: int = 0
    tile: Tile = TILES[0]
    lacked: tuple[tuple[int, int], ...] = ()  # Each other seat, and a number of `tile` it lacks.


class Quiz(NamedTuple):
    tables: list[Table]  # Before each move, up to the last question.
    questions: dict[int, Question]  # By how many moves come before it.


def questions_about(table: Table) -> Iterator[Question]:
    """Every question that has exactly one answer."""
    placed, seats = table.placed, range(table.rules.seats)
    lacks = [table.lacks(seat) for seat in seats]
    for number in range(7):
        down, void = having(number, placed), [seat for seat in seats if number in lacks[seat]]
        if len(down) >= _FEWEST_DOWN:
            yield Question("down", len(down), down, number)
        if len(void) == 1 and len(down) <= _MOST_DOWN:
            yield Question("void", void[0], stuck_on(table, void[0], number), number)
    for tile in (tile for tile in TILES if tile not in placed):
        lacked = {seat: number for seat in seats for number in tile if number in lacks[seat]}
        if len(lacked) == len(seats) - 1:
            holder = next(seat for seat in seats if seat not in lacked)
            shown = (each for item in lacked.items() for each in stuck_on(table, *item))
            yield Question("holder", holder, (*shown,), tile=tile, lacked=(*lacked.items(),))


def _tables(name: str) -> Iterator[Table]:
    position = Round.start(RULES, seeded_deal(RULES, name))
    while (seat := position.turn) is not None:
        yield position.table
        position = position.play(ai.choose(position.view(seat), "medium").move)


def _choose(tables: list[Table], rng: Random) -> dict[int, Question]:
    """One of each kind, from the last back. None follows a pass, whose bubble would answer it."""
    chosen, before = {}, len(tables)
    for kind in ("holder", "void", "down"):
        found = [
            (moves, question)
            for moves, table in enumerate(tables[:before])
            if moves and isinstance(table.events[-1], Placed)
            for question in questions_about(table)
            if question.kind == kind
        ]
        if not found:
            return {}
        moves, chosen[moves] = rng.choice(found)
        before = moves - _MOVES_APART
    return chosen


def quiz(seed: int) -> ai.Thought[Quiz]:
    """Deals are tried until one has a question of each kind."""
    attempts = count()
    while True:
        tables = []
        for table in _tables(f"quiz {seed} {next(attempts)}"):
            tables.append(table)
            yield
        if questions := _choose(tables, Random(seed)):
            return Quiz(tables[: max(questions) + 1], questions)
