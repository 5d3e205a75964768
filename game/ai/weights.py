"""The learned tables: what they are, and how they lie in `weights.bin` and `house.bin`.

A weight is one signed byte. `weights.bin` holds each of `SHAPES`, row by row, for each of
`VARIANTS`. `house.bin` holds the same for `HOUSE_VARIANTS`, and then the `OPENING` entries alone
for `OPENING_VARIANTS`, which otherwise use the tables of the double opening. `finish.bin` holds
one more set, less the discards, which the search uses under the `finish` scoring.
"""

from pathlib import Path
from typing import Any

from game.rules import HOUSE_DEALS, RULE_SETS, Rules, options_of

PATH = Path(__file__).with_name("weights.bin")
HOUSE_PATH = PATH.with_name("house.bin")
FINISH_PATH = PATH.with_name("finish.bin")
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

# A phase is the size of the hand, and whether another seat holds fewer. An index past the edge
# of a table reads the last entry, so "own" is 0, 1, 2 or more.
_PHASES, _OWN, _IN_SUIT, _FITTING, _TILES = 14, 4, 8, 14, 28
_LARGEST_HAND = 20  # Seven tiles and a whole stock.
SHAPES = {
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


def _size(shape: tuple[int, ...]) -> int:
    return shape[0] * _size(shape[1:]) if shape else 1


OFFSETS: dict[str, int] = {}
SIZE = 0
for _name, _shape in SHAPES.items():
    OFFSETS[_name] = SIZE
    SIZE += _size(_shape)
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


def read_weights(rules: Rules) -> list[int]:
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


def read_tables(rules: Rules, *, by_ending: bool = False) -> dict[str, list[Any]]:
    weights = read_weights(rules)
    if by_ending:
        weights[:PLACING_SIZE] = _read(FINISH_PATH, 0, PLACING_SIZE)
    return {
        name: _nested(weights[OFFSETS[name] : OFFSETS[name] + _size(shape)], shape)
        for name, shape in SHAPES.items()
    }
