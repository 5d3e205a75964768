"""Sets of tiles as the bits of an integer, and the options that a hand has.

Bits run from the lightest tile up, in the order of the tie-break. A pair of open ends goes by
the index of the tile with those numbers, since left and right make no difference to the play.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.tiles import TILES, Ends, Tile

_T = TypeVar("_T")

ORDER = sorted(TILES, key=lambda tile: (tile.pips, tile.low))
INDEX = {tile: index for index, tile in enumerate(ORDER)}
# The indices of an empty table: one that only a double may open, and one that any tile may.
NO_ENDS, ANY_ENDS = len(ORDER), len(ORDER) + 1


def mask_of(tiles: Iterable[Tile]) -> int:
    return sum(1 << INDEX[tile] for tile in tiles)


def ends_index(ends: Ends | None) -> int:
    return NO_ENDS if ends is None else INDEX[Tile(min(ends), max(ends))]


def shown_at(number: int) -> int:
    """The lowest of the four bits, one a seat, that `Bitboard.shown` has for `number`."""
    return 4 * number


EVERY_TILE = mask_of(TILES)
DOUBLES = mask_of(tile for tile in TILES if tile.is_double)
SUITS = [mask_of(tile for tile in TILES if number in tile) for number in range(7)]
BLANKS = SUITS[0]
DOUBLE_BLANK_BIT = 1
FITS = [*(SUITS[low] | SUITS[high] for low, high in ORDER), DOUBLES, EVERY_TILE]


class Option:
    """A tile to place or discard, with the features that the policies read precomputed."""

    __slots__ = (
        "bit", "covered", "covered_at", "double", "ends", "fits",
        "index", "opened", "opened_at", "other", "pips", "shows",
    )  # fmt: skip

    def __init__(self, tile: Tile, against: int, other_end: int, *, first: bool = False) -> None:
        """The `first` tile of a line leaves both of its numbers open."""
        self.index = INDEX[tile]
        self.bit = 1 << self.index
        self.pips = tile.pips
        self.double = tile.is_double
        # The suits of the end that it covers, the end that it opens and the end that it leaves.
        self.covered = SUITS[against]
        self.opened = SUITS[tile.other(against)]
        self.other = SUITS[other_end]
        self.ends = ends_index((tile.other(against), other_end))
        self.fits = FITS[self.ends]
        # Where those numbers lie in `Bitboard.shown`, and what it adds there for seat 0.
        self.covered_at, self.opened_at = shown_at(against), shown_at(tile.other(against))
        self.shows = 1 << self.opened_at | first << self.covered_at


Options = tuple[Option, ...]

# A cache of `placings`, by ends and then by the tiles that fit.
PLACINGS: list[dict[int, Options]] = [{} for _ in FITS]
_PLACINGS_OF_TILE: dict[tuple[int, int], Options] = {}
_HALF = (1 << 14) - 1


def _placings_of_tile(ends: int, index: int) -> Options:
    if (ends, index) not in _PLACINGS_OF_TILE:
        tile = ORDER[index]
        # An opening tile is treated as placed on two ends that both show its lower number.
        low, high = (tile.low, tile.low) if ends >= NO_ENDS else ORDER[ends]
        sides = [(low, high)] if low == high else [(high, low), (low, high)]
        _PLACINGS_OF_TILE[ends, index] = tuple(
            Option(tile, *side, first=ends >= NO_ENDS) for side in sides if side[0] in tile
        )
    return _PLACINGS_OF_TILE[ends, index]


def placings(ends: int, fitting: int) -> Options:
    """The different ways to place the `fitting` tiles, heaviest first."""
    known = PLACINGS[ends].get(fitting)
    if known is None:
        known = ()
        for tile in singly(fitting):
            known += _placings_of_tile(ends, tile.index)
        PLACINGS[ends][fitting] = known
    return known


class _ByHalf(dict[int, tuple[_T, ...]]):
    """By a mask within the heavy or the light half of the tiles: their items, heaviest first."""

    def __init__(self, items: Sequence[_T]) -> None:
        self._items = items

    def __missing__(self, mask: int) -> tuple[_T, ...]:
        lightest_first = [each for index, each in enumerate(self._items) if mask >> index & 1]
        self[mask] = tuple(reversed(lightest_first))
        return self[mask]


_DISCARDS_IN = _ByHalf([Option(tile, tile.low, tile.low) for tile in ORDER])
_BITS_IN = _ByHalf([1 << index for index in range(len(ORDER))])


def singly(mask: int) -> Options:
    """One option a tile, heaviest first: what a hand may discard."""
    light = mask & _HALF
    return _DISCARDS_IN[mask ^ light] + _DISCARDS_IN[light]


def bits_of(mask: int) -> tuple[int, ...]:
    """Each tile's own mask, heaviest first."""
    light = mask & _HALF
    return _BITS_IN[mask ^ light] + _BITS_IN[light]
