"""The line's geometry, in tile widths with y pointing down.

The first tile lies at the origin. The right arm snakes downwards and the left arm upwards, so the
two never meet, and where a tile lies depends only on the tiles that were placed before it.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.tiles import Side, Tile
from game.view import Placed, Table

Point = tuple[float, float]
Box = tuple[float, float, float, float]

# How far from the first tile a row may run, to suit the felt's shape in each screen layout.
REACH = {"phone": 6.0, "landscape": 7.0, "tablet": 5.0, "desktop": 8.0, "strip": 10.0}
# A line of this many tiles has shrunk them, which leaves room for its later rows to be wider.
_LONG, _WIDER = 14, 1


class Spot(NamedTuple):
    """A tile on the table: its centre, and the unit step from its first half to its second."""

    x: float
    y: float
    dx: int
    dy: int
    first: int
    second: int

    @property
    def box(self) -> Box:
        wide, tall = (1, 0.5) if self.dx else (0.5, 1)
        return (self.x - wide, self.y - tall, self.x + wide, self.y + tall)


class Tip(NamedTuple):
    """An open end: the centre of its half (or of its double), and where the arm is heading."""

    x: float
    y: float
    number: int
    across: int  # The direction of this row, or of the last one while turning.
    fall: int  # 1 for the arm that snakes down, -1 for the one that snakes up.
    turning: bool = False
    double: bool = False
    low: bool = False  # The turn hangs from a double, which already clears the row before.

    def _heading(self, reach: float) -> tuple[Point, int, int]:
        """Where the first half of a next tile that is no double goes, and its direction."""
        x, y, across, fall = self.x, self.y, self.across, self.fall
        if self.turning:
            if self.double or self.low:
                return (x - (1.5 if self.double else 1) * across, y), -across, 0
            return (x, y + fall), -across, 0
        if x * across + 2.5 > reach:
            return (x, y + (1.5 if self.double else 1) * fall), 0, fall
        return (x + across, y), across, 0

    def marker(self, reach: float) -> Point:
        """The free place beside the end, where its number is shown."""
        (x, y), _, _ = self._heading(reach)
        return (x + 0.2 * _sign(x - self.x), y + 0.2 * _sign(y - self.y))

    def extend(self, tile: Tile, reach: float) -> tuple[Spot, "Tip"]:
        """Where `tile` goes at this end, and the end that it leaves."""
        number = self.number
        if tile.is_double:  # Crosswise, and never the tile that turns a corner.
            dx, dy = (0, self.fall) if self.turning else (self.across, 0)
            x, y = self.x + dx, self.y + dy
            return Spot(x, y, dy, dx, number, number), self._replace(x=x, y=y, double=True)
        (x, y), dx, dy = self._heading(reach)
        other = tile.other(number)
        tip = Tip(x + dx, y + dy, other, dx or self.across, self.fall, bool(dy), low=self.double)
        return Spot(x + dx / 2, y + dy / 2, dx, dy, number, other), tip


class Layout(NamedTuple):
    spots: list[Spot]  # In the order they were placed.
    tips: dict[Side, Tip]

    def widened(self, reach: float) -> float:
        """The reach for the next tile."""
        return reach + _WIDER * (len(self.spots) >= _LONG)


def _sign(value: float) -> int:
    return (value > 0) - (value < 0)


def begin(tile: Tile) -> Layout:
    double = tile.is_double
    half = 0 if double else 0.5
    return Layout(
        [Spot(0, 0, int(not double), int(double), tile.low, tile.high)],
        {
            "L": Tip(-half, 0, tile.low, -1, -1, double=double),
            "R": Tip(half, 0, tile.high, 1, 1, double=double),
        },
    )


@lru_cache(maxsize=1)  # Trying tiles asks for the same line again.
def lay_out(table: Table, reach: float) -> Layout:
    placed = table.placed
    if not placed:
        return Layout([], {})
    line = begin(placed[0])
    for event in table.events:
        if isinstance(event, Placed) and event.side:
            tip = line.tips[event.side]
            spot, line.tips[event.side] = tip.extend(event.tile, line.widened(reach))
            line.spots.append(spot)
    return line


def around(point: Point, radius: float = 0.5) -> Box:
    return (point[0] - radius, point[1] - radius, point[0] + radius, point[1] + radius)


def bounds(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return (min(lefts), min(tops), max(rights), max(bottoms))


def first_free(places: Iterable[Point], radius: float, taken: Sequence[Box]) -> Point | None:
    """The first of `places` where a disc would lie on nothing that is `taken`."""
    radius -= 0.01  # Touching is allowed, whatever the rounding.
    for x, y in places:
        left, top, right, bottom = around((x, y), radius)
        if not any(left < c and a < right and top < d and b < bottom for a, b, c, d in taken):
            return x, y
    return None
