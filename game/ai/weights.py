"""The learned tables: what they are, and how they lie in `weights.bin` and `house.bin`.

A weight is one signed byte. `weights.bin` holds each of `SHAPES`, row by row, for each of
`VARIANTS`. `house.bin` holds the same for `HOUSE_VARIANTS`, and then the `OPENING` entries alone
for `OPENING_VARIANTS`, which otherwise use the tables of the double opening. `finish.bin` holds
what the `finish` scoring adds to any set's placing tables, and then each of `FINISH_SHAPES`.

`duel.bin` has two parts. The first is `hard`'s: what the duel adds to the placing tables, and then
`DUEL_SHAPES`. The second is for `finish`: what the duel adds to `finish.bin`, and `DUEL_SHAPES`.
"""

from itertools import accumulate
from operator import add
from pathlib import Path
from typing import Any

from game.rules import HOUSE_DEALS, RULE_SETS, Rules, has_duel, options_of

PATH = Path(__file__).with_name("weights.bin")
HOUSE_PATH = PATH.with_name("house.bin")
FINISH_PATH = PATH.with_name("finish.bin")
DUEL_PATH = PATH.with_name("duel.bin")
VARIANTS = [rules for rules in RULE_SETS if not rules.blank25]
HOUSE_VARIANTS = [
    Rules(deal, discard, draw=draw)
    for deal in HOUSE_DEALS
    for discard in (True, False)
    for draw in (False, True)
    if not draw or "draw" in options_of(deal)
]
OPENING_VARIANTS = [rules._replace(opening="any") for rules in VARIANTS if not rules.has_starter]
UNIT = 16  # A lead of this much in score makes an option e times as likely in self-play.

Shapes = dict[str, tuple[int, ...]]
Tables = dict[str, list[Any]]

# A phase is the size of the hand, and whether another seat holds fewer. An index past the edge
# of a table reads the last entry, so "own" is 0, 1, 2 or more.
_PHASES, _OWN, _IN_SUIT, _FITTING, _TILES = 14, 4, 8, 14, 28
_LARGEST_HAND = 20  # Seven tiles and a whole stock.
SHAPES: Shapes = {
    "tile": (_PHASES, _TILES),
    # By the tiles of a suit that stay in the hand, and those that are unseen.
    "covered": (_PHASES, _OWN, _IN_SUIT),
    "opened": (_PHASES, _OWN, _IN_SUIT),
    "double": (_PHASES, _OWN, _IN_SUIT),
    # The same for the tiles that fit the ends that result.
    "ends": (_PHASES, _OWN, _FITTING),
    # By a seat's hand size, how far it lags in tiles placed, and the fitting tiles it may hold.
    "next": (5, 3, _FITTING),
    "second": (5, 3, _FITTING),
    "previous": (5, 3, _FITTING),
    # While 0-0 could count 25: by the blanks in the remainder.
    "blank": (4, _TILES),
    "discard tile": (_PHASES, _TILES),
    "discard suit": (_PHASES, _OWN, _IN_SUIT),
    "discard double": (_PHASES, _OWN, _IN_SUIT),
    "discard blank": (4, _TILES),
}

NEAR_BLOCK = 3  # A block is weighed once fewer unseen tiles than this fit.
EVEN_BLOCK, PIPS_A_STEP = 6, 3  # The pair's lead in pips is counted in steps, up to 6 either way.
# A tile is placed (0), in the hand (1) or unseen (2).
_SEAT_SETS, _WHEREABOUTS = 16, 3
FINISH_SHAPES: Shapes = {
    # By the seats that have shown a suit, where its double is, and then as "covered" is.
    "shown covered": (_SEAT_SETS, _WHEREABOUTS, _OWN, _IN_SUIT),
    "shown opened": (_SEAT_SETS, _WHEREABOUTS, _OWN, _IN_SUIT),
    "shown double": (_SEAT_SETS, 1, _OWN, _IN_SUIT),
    # By the other seats that hold one tile, the size of the hand, where the tile with both
    # ends' numbers is, whether that is a double, and the unseen tiles that fit.
    "ceki": (8, 5, _WHEREABOUTS, 2, 6),
    # By the unseen and own tiles that fit, whether the hand is likely to be lighter than the
    # partner's, and the pair's likely lead.
    "block": (NEAR_BLOCK, 3, 2, 2 * EVEN_BLOCK + 1),
}
# By the unseen and own tiles that fit, and the hand's likely lead over a neighbour's. The seat
# duels with the next seat if it blocks the line itself, and with the previous one if that does.
DUEL_SHAPES: Shapes = dict.fromkeys(
    ("duel next", "duel previous"), (NEAR_BLOCK, 3, 2 * EVEN_BLOCK + 1)
)


def _size(shape: tuple[int, ...]) -> int:
    return shape[0] * _size(shape[1:]) if shape else 1


def _layout(shapes: Shapes) -> tuple[dict[str, int], int]:
    """Where each table begins, and the size of them all."""
    *offsets, size = accumulate(map(_size, shapes.values()), initial=0)
    return dict(zip(shapes, offsets, strict=True)), size


OFFSETS, SIZE = _layout(SHAPES)
FINISH_OFFSETS, FINISH_SIZE = _layout(FINISH_SHAPES)
DUEL_OFFSETS, DUEL_SIZE = _layout(DUEL_SHAPES)
PLACING_SIZE = OFFSETS["discard tile"]

# Where a tile from a hand starts the line, only the opener is ever in the last phase but one.
OPENING = [
    OFFSETS[name] + (_PHASES - 2) * _size(SHAPES[name][1:]) + entry
    for name in ("tile", "covered", "opened", "double", "ends")
    for entry in range(_size(SHAPES[name][1:]))
]


def phases_by_size(rules: Rules) -> list[int]:
    """The phase of each size of hand, while no other seat holds fewer."""
    sizes = range(_LARGEST_HAND + 1)
    if rules.hand_size == 14:
        return [12 if size == 14 else 2 * min((size - 1) // 2, 5) for size in sizes]
    return [2 * min(size - 1, 6) for size in sizes]


def plain_variant(rules: Rules) -> Rules:
    """`rules` less the options that have no tables of their own."""
    return Rules(rules.deal, rules.discard, teams=rules.teams, draw=rules.draw)


def variant_of(rules: Rules) -> int:
    """The place of the rules' tables in their file."""
    return (HOUSE_VARIANTS if rules.deal in HOUSE_DEALS else VARIANTS).index(plain_variant(rules))


def _read(path: Path, start: int, count: int) -> list[int]:
    return memoryview(path.read_bytes()).cast("b")[start : start + count].tolist()


def _plus(weights: list[int], changes: list[int]) -> list[int]:
    """`changes` are added to the first of `weights`."""
    return [*map(add, weights, changes), *weights[len(changes) :]]


def read_weights(rules: Rules) -> list[int]:
    """`hard`'s weights, before anything is added for the duel."""
    path = HOUSE_PATH if rules.deal in HOUSE_DEALS else PATH
    weights = _read(path, variant_of(rules) * SIZE, SIZE)
    variant = plain_variant(rules)._replace(opening=rules.opening)
    if variant in OPENING_VARIANTS:
        start = len(HOUSE_VARIANTS) * SIZE + OPENING_VARIANTS.index(variant) * len(OPENING)
        for entry, weight in zip(OPENING, _read(HOUSE_PATH, start, len(OPENING)), strict=True):
            weights[entry] = weight
    return weights


def _nested(flat: list[Any], shape: tuple[int, ...]) -> list[Any]:
    """Nested lists of `shape`. Short rows repeat their last entry, so no index needs clamping."""
    for width in shape[::-1]:
        rows = [flat[start : start + width] for start in range(0, len(flat), width)]
        flat = (
            rows if width >= 8 else [row + row[-1:] * (_LARGEST_HAND + 1 - width) for row in rows]
        )
    table: list[Any] = flat[0]
    return table


def _tables(weights: list[int], shapes: Shapes) -> Tables:
    offsets, _ = _layout(shapes)
    return {
        name: _nested(weights[offsets[name] : offsets[name] + _size(shape)], shape)
        for name, shape in shapes.items()
    }


def read_tables(rules: Rules) -> Tables:
    weights = read_weights(rules)
    if not has_duel(rules):
        return _tables(weights, SHAPES)
    weights = _plus(weights, _read(DUEL_PATH, 0, PLACING_SIZE))
    duel = _read(DUEL_PATH, PLACING_SIZE, DUEL_SIZE)
    return _tables(weights, SHAPES) | _tables(duel, DUEL_SHAPES)


def read_finish_weights(rules: Rules) -> tuple[list[int], list[int]]:
    """The weights of `SHAPES` and of `FINISH_SHAPES`, before anything is added for the duel."""
    weights = _plus(read_weights(rules), _read(FINISH_PATH, 0, PLACING_SIZE))
    return weights, _read(FINISH_PATH, PLACING_SIZE, FINISH_SIZE)


def read_finish_tables(rules: Rules) -> Tables:
    weights, own = read_finish_weights(rules)
    if not has_duel(rules):
        return _tables(weights, SHAPES) | _tables(own, FINISH_SHAPES)
    part = _read(DUEL_PATH, PLACING_SIZE + DUEL_SIZE, PLACING_SIZE + FINISH_SIZE + DUEL_SIZE)
    weights, own = _plus(weights, part[:PLACING_SIZE]), _plus(own, part[PLACING_SIZE:-DUEL_SIZE])
    duel = _tables(part[-DUEL_SIZE:], DUEL_SHAPES)
    return _tables(weights, SHAPES) | _tables(own, FINISH_SHAPES) | duel
