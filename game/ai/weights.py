"""The learned tables: what they are, and how they lie in `weights.bin`.

The file holds one signed byte a weight: for each of `VARIANTS`, each of `SHAPES`, row by row.
"""

from pathlib import Path
from typing import Any

from game.rules import RULE_SETS, Rules

PATH = Path(__file__).with_name("weights.bin")
VARIANTS = [rules for rules in RULE_SETS if not rules.blank25]
UNIT = 16  # A lead of this much in score makes an option e times as likely in self-play.

# A phase is the size of the hand, and whether another seat holds fewer. An index past the edge
# of a table reads the last entry, so "own" is 0, 1, 2 or more.
_PHASES, _OWN, _IN_SUIT, _FITTING, _TILES = 14, 4, 8, 14, 28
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


def variant_of(rules: Rules) -> int:
    return VARIANTS.index(rules._replace(blank25=False))


def _nested(flat: list[Any], shape: tuple[int, ...]) -> list[Any]:
    """Rows within rows, each padded with its last entry so that a count needs no clamping."""
    for width in shape[::-1]:
        rows = [flat[start : start + width] for start in range(0, len(flat), width)]
        flat = rows if width >= 8 else [row + row[-1:] * (8 - width) for row in rows]
    table: list[Any] = flat[0]
    return table


def read_tables(rules: Rules) -> dict[str, list[Any]]:
    start = variant_of(rules) * SIZE
    weights = memoryview(PATH.read_bytes()).cast("b")[start : start + SIZE].tolist()
    return {
        name: _nested(weights[OFFSETS[name] : OFFSETS[name] + _size(shape)], shape)
        for name, shape in SHAPES.items()
    }
