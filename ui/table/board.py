"""What the canvas shows: the line, the ghosts of a selected tile and the open ends' numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from game.tiles import SIDES, Move, Side
from game.view import Placed, Table
from ui.table.layout import Box, Spot, around, begin, bounds, lay_out
from ui.text.narration import SeenEnds, moves_since_turn

_APART = 2  # In tile widths. Ends any closer than this are told apart by which is higher.


class Ghost(NamedTuple):
    spot: Spot
    side: Side | None
    chosen: bool


class Marker(NamedTuple):
    x: float
    y: float
    number: int
    state: str  # "open" now, would be so if "chosen", or merely "offered".


class Board(NamedTuple):
    spots: list[Spot]
    last_by: int | None  # The seat that placed the last of them.
    recent: list[int]  # The faces of those who placed the last few, for their colours.
    ghosts: list[Ghost]
    markers: list[Marker]
    box: Box  # What the camera keeps in view.

    def drawing(self, key: object) -> dict[str, object]:
        """For the canvas, whose camera refits when `key` changes."""
        return {**self._asdict(), "key": key}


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
    markers = {
        side: Marker(*tip.marker(reach), tip.number, "open") for side, tip in line.tips.items()
    }
    # The ends' own places stay in the box, so that a preview never zooms the camera in.
    boxes = [around((0, 0), 1), *(around(marker[:2]) for marker in markers.values())]
    ghosts = []
    for move in offered:
        if move.tile and move.kind == "open":
            opened = begin(move.tile)
            spot, tips = opened.spots[0], opened.tips
        elif move.tile and move.side:
            spot, tip = line.tips[move.side].extend(move.tile, reach)
            tips = {move.side: tip}
        else:
            continue
        ghosts.append(Ghost(spot, move.side, move == chosen))
        for side, tip in tips.items():
            state = "chosen" if move == chosen else "offered"
            markers[side] = Marker(*tip.marker(reach), tip.number, state)
    boxes += [spot.box for spot in line.spots] + [ghost.spot.box for ghost in ghosts]
    boxes += [around(marker[:2]) for marker in markers.values()]
    placers = [event.seat for event in table.events if isinstance(event, Placed)]
    last_by = placers[-1] if placers else None
    return Board(line.spots, last_by, [], ghosts, list(markers.values()), bounds(boxes))


def coloured(board: Board, table: Table, seat: int | None, faces: Sequence[int]) -> Board:
    """Mark the tiles placed since `seat` last had its turn, or else the last one alone."""
    since = moves_since_turn(table, seat) if seat is not None else ()
    placers = [event.seat for event in since if isinstance(event, Placed)]
    if not placers and board.last_by is not None and isinstance(table.events[-1], Placed):
        placers = [board.last_by]
    return board._replace(recent=[faces[placer] for placer in placers])
