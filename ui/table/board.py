"""What the canvas shows: the line, the ghosts of a selected tile and the open ends' numbers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.tiles import SIDES, Move, Side, Tile
from game.view import Placed, Table
from ui.table.layout import Box, Point, Spot, Tip, around, begin, bounds, first_free, lay_out
from ui.text.narration import SeenEnds, moves_since_turn

_APART = 2  # In tile widths. Ends any closer than this are told apart by which is higher.
_FACE = 0.3  # The radius of a face beside a tile.
# Where it may lie, along the tile and across it from its centre. The best places come first.
_BY_TILE = ((0, 0.8), (1.3, 0), (0.5, 0.8), (0.8, 0.8))
# Likewise for an end's number, from where its tile and a ghost meet: along the line and across it.
_BY_JOIN = ((0, 1), (0.5, 1), (1, 1), (0, 1.5), (1.5, 0), (1.5, 1), (1, 1.5), (2, 0), (2, 1))


class Ghost(NamedTuple):
    spot: Spot
    side: Side | None
    chosen: bool


class Marker(NamedTuple):
    x: float
    y: float
    number: int
    points_to: Point | None = None  # Its end, if a ghost has taken its usual place.


class Board(NamedTuple):
    spots: list[Spot]
    last_by: int | None  # The seat that placed the last of them.
    slams: bool  # Whether that tile lands hard.
    recent: list[int]  # The faces of those who placed the last few, for their colours.
    ghosts: list[Ghost]
    markers: list[Marker]  # The ends as they are now.
    previews: list[Marker]  # The ends that the ghosts would leave.
    box: Box  # What the camera keeps in view.
    lit: Sequence[int] = ()  # The spots that the coach is speaking of.

    def lighting(self, table: Table, tiles: Sequence[Tile]) -> "Board":
        """Nothing else is marked meanwhile."""
        lit = [number for number, tile in enumerate(table.placed if tiles else ()) if tile in tiles]
        return self._replace(lit=lit, recent=[]) if lit else self

    def drawing(self, key: object) -> dict[str, object]:
        """For the canvas, whose camera refits when `key` changes. A face with no room has None."""
        taken = [spot.box for spot in self.spots] + [ghost.spot.box for ghost in self.ghosts]
        taken += [around(marker[:2]) for marker in self.markers + self.previews]
        faces = []
        for spot in self.spots[len(self.spots) - len(self.recent) :]:
            face = first_free(_near(spot[:2], bool(spot.dx), _BY_TILE), _FACE, taken)
            faces.append(face)
            taken += [around(face, _FACE)] if face else []
        return {**self._asdict(), "faces": faces, "box": bounds([self.box, *taken]), "key": key}


def is_slam(table: Table) -> bool:
    """Whether the last move placed a double, a last tile or the tile that blocked the round."""
    last = table.events[-1] if table.events else None
    return isinstance(last, Placed) and (last.tile.is_double or table.turn is None)


def _near(point: Point, is_level: bool, steps: Iterable[Point]) -> Iterator[Point]:
    """The places at each step from `point`: first on the side that faces the first tile."""
    x, y = point
    for step in steps:
        right, down = step if is_level else step[::-1]
        right, down = -right if x > 0 else right, -down if y >= 0 else down
        yield from ((x + a, y + b) for a in (right, -right) for b in (down, -down))


def _beside_ghost(tip: Tip, ghost: Spot, taken: Sequence[Box]) -> Marker:
    left, top, right, bottom = ghost.box
    join = min(max(tip.x, left), right), min(max(tip.y, top), bottom)
    place = first_free(_near(join, join[1] == tip.y, _BY_JOIN), 0.5, taken)
    return Marker(*place or tip[:2], tip.number, join)


def seen_ends(table: Table, reach: float) -> SeenEnds | None:
    if table.ends is None:
        return None
    line = lay_out(table, reach)
    left, right = (line.tips[side].marker(line.widened(reach))[0] for side in SIDES)
    if abs(right - left) < _APART:
        return SeenEnds(table.ends, ("upper", "lower"))  # The L arm bends upwards.
    return SeenEnds(table.ends, ("left", "right") if left < right else ("right", "left"))


def arrange(
    table: Table, reach: float, offered: Sequence[Move] = (), chosen: Move | None = None
) -> Board:
    line = lay_out(table, reach)
    reach = line.widened(reach)
    markers = {side: Marker(*tip.marker(reach), tip.number) for side, tip in line.tips.items()}
    # The ends' own places stay in the box, so that a preview never zooms the camera in.
    taken = [around(marker[:2]) for marker in markers.values()]
    ghosts, previews = [], []
    for move in offered:
        if move.tile and move.kind == "open":
            opened = begin(move.tile)
            spot, tips = opened.spots[0], [*opened.tips.values()]
        elif move.tile and move.side:
            spot, *tips = line.tips[move.side].extend(move.tile, reach)
        else:
            continue
        ghosts.append(Ghost(spot, move.side, move == chosen))
        previews += [Marker(*tip.marker(reach), tip.number) for tip in tips]
    taken += [spot.box for spot in line.spots] + [ghost.spot.box for ghost in ghosts]
    taken += [around(marker[:2]) for marker in previews]
    for spot, side, _chosen in ghosts:
        if side:
            markers[side] = _beside_ghost(line.tips[side], spot, taken)
            taken.append(around(markers[side][:2]))
    placers = [event.seat for event in table.events if isinstance(event, Placed)]
    last_by, box = placers[-1] if placers else None, bounds([around((0, 0), 1), *taken])
    ends = [*markers.values()]
    return Board(line.spots, last_by, is_slam(table), [], ghosts, ends, previews, box)


def coloured(board: Board, table: Table, seat: int | None, faces: Sequence[int]) -> Board:
    """Mark the tiles placed since `seat` last had its turn, or else the last one alone."""
    since = moves_since_turn(table, seat) if seat is not None else ()
    placers = [event.seat for event in since if isinstance(event, Placed)]
    if not placers and board.last_by is not None and isinstance(table.events[-1], Placed):
        placers = [board.last_by]
    return board._replace(recent=[faces[placer] for placer in placers])
