"""Random draws that come out the same on every Python.

Only `Random.random` promises that. The search also avoids `sum`, `**` and `math` on floats, as
their last digits differ between versions and platforms. `sqrt` is safe: IEEE 754 defines it.
"""

from collections.abc import Callable, Iterable, Sequence
from hashlib import sha256
from random import Random

from game.tiles import Tile
from game.view import Drew, Event, Placed, View

Dice = Callable[[], float]


def _tuple(items: Iterable[object]) -> str:
    texts = list(map(str, items))
    return f"({', '.join(texts)}{',' * (len(texts) == 1)})"


def _tile(tile: Tile | None) -> str:
    return f"Tile(low={tile.low}, high={tile.high})" if tile else "None"


def _event(event: Event) -> str:
    if isinstance(event, Placed):
        tile = _tile(event.tile)
        return f"Placed(seat={event.seat}, tile={tile}, side={event.side!r}, ends={event.ends})"
    if isinstance(event, Drew):
        return f"Drew(seat={event.seat}, drawn={event.drawn}, ends={event.ends})"
    return f"Missed(seat={event.seat}, ends={event.ends})"


def seed_text(view: View) -> str:
    """The text that seeds the dice. It must never change, as the daily deal and links replay it."""
    table, rules = view.table, view.table.rules
    return (
        f"View(table=Table(rules=Rules(deal='{rules.deal}', discard={rules.discard}, "
        f"blank25={rules.blank25}, teams={rules.teams}), leader={table.leader}, "
        f"starter={_tile(table.starter)}, events={_tuple(map(_event, table.events))}, "
        f"ends={table.ends}, turn={table.turn}, held={_tuple(table.held)}), seat={view.seat}, "
        f"hand={_tuple(map(_tile, view.hand))}, discards={_tuple(map(_tile, view.discards))})"
    )


def dice_for(view: View, seed: int) -> Dice:
    digest = sha256(f"{seed}:{seed_text(view)}".encode()).digest()
    return Random(int.from_bytes(digest[:7])).random


def total(values: Iterable[float]) -> float:
    result = 0.0
    for value in values:
        result += value
    return result


def pick(weights: Sequence[float], dice: Dice) -> int:
    """An index, drawn in proportion to its weight."""
    mark = dice() * total(weights)
    chosen = 0
    for index, weight in enumerate(weights):
        if weight:
            chosen = index
            mark -= weight
            if mark < 0:
                break
    return chosen


def shuffled(items: Iterable[int], dice: Dice) -> tuple[int, ...]:
    bag = list(items)
    return tuple([bag.pop(int(dice() * left)) for left in range(len(bag), 0, -1)])


def share_out(weights: Sequence[float], count: int, dice: Dice) -> list[int]:
    """Systematic resampling: `count` indices, each in proportion to its weight."""
    step = total(weights) / count
    mark = dice() * step
    chosen: list[int] = []
    for index, weight in enumerate(weights):
        mark -= weight
        while mark < 0:
            chosen.append(index)
            mark += step
    return chosen
