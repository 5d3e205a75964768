"""Counting: what the line and the missed turns prove about the tiles that a seat cannot see."""

from collections.abc import Iterable
from typing import NamedTuple

from game.tiles import SIDES, Move, Tile, ends_after
from game.view import Placed, Table, View


class Count(NamedTuple):
    """Where the seven tiles of a number are. Any that it leaves out are the seat's own discards."""

    number: int
    down: tuple[Tile, ...]
    held: tuple[Tile, ...]
    unseen: tuple[Tile, ...]

    @property
    def has_discards(self) -> bool:
        return len(self.down + self.held + self.unseen) < 7


def having(number: int, tiles: Iterable[Tile]) -> tuple[Tile, ...]:
    return tuple(tile for tile in tiles if number in tile)


def count_of(view: View, number: int) -> Count:
    places = view.table.placed, view.hand, view.unseen
    return Count(number, *(having(number, tiles) for tiles in places))


def stuck_on(table: Table, seat: int, number: int) -> tuple[Tile, ...]:
    """The tiles whose `number` was open when the seat last could not play on it."""
    at_end = dict.fromkeys(SIDES, table.placed[0])
    found: tuple[Tile, ...] = ()
    for event in table.events:
        if isinstance(event, Placed):
            at_end |= {event.side: event.tile} if event.side else {}
        elif event.seat == seat and number in event.ends:
            ends = zip(SIDES, event.ends, strict=True)
            found = tuple(at_end[side] for side, end in ends if end == number)
    return found


def may_hold(view: View, seat: int) -> list[Tile]:
    """The unseen tiles that another seat has not shown to be missing from its hand."""
    lacked = {*view.table.lacks(seat)}
    return [tile for tile in view.unseen if lacked.isdisjoint(tile)]


def cannot_follow(view: View, move: Move, seat: int) -> bool:
    """Whether it is certain that `seat` holds no tile for the ends that `move` leaves."""
    ends = ends_after(view.table.ends, move)
    tiles = {*view.hand} - {move.tile} if seat == view.seat else may_hold(view, seat)
    return ends is not None and not any(tile and tile.fits(ends) for tile in tiles)


def is_sure_block(view: View, move: Move) -> bool:
    """Whether `move` blocks the line wherever the unseen tiles lie."""
    if view.table.stock or len(view.hand) == 1:
        return False
    return all(cannot_follow(view, move, seat) for seat in range(view.table.rules.seats))


def next_seat(view: View) -> int:
    return (view.seat + 1) % view.table.rules.seats


def blocking_numbers(view: View, move: Move) -> set[int]:
    """Each number whose one unseen tile would let the next seat block the line after `move`."""
    table, ends = view.table, ends_after(view.table.ends, move)
    if ends is None or table.stock or min(len(view.hand), table.held[next_seat(view)]) == 1:
        return set()
    left, numbers = {*view.hand, *view.unseen} - {move.tile}, set()
    for tile in may_hold(view, next_seat(view)):
        for side in (side for side, end in zip(SIDES, ends, strict=True) if end in tile):
            after = ends_after(ends, Move(side, tile))
            if after and not any(other and other.fits(after) for other in left - {tile}):
                numbers |= {*after} & {*tile}
    return numbers
