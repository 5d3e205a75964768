"""The regulars' habits. Each scores a move that places a tile, and only the highest are played."""

from collections.abc import Callable

from game.tiles import Ends, Move, Tile, ends_after
from game.view import Placed, View

# Takes the view, the move, its tile and the ends that it leaves.
Habit = Callable[[View, Move, Tile, Ends], int]


def habitual_moves(view: View, habit: Habit) -> list[Move]:
    """The legal moves that suit `habit` best. A seat that cannot place a tile keeps them all."""
    scores = {}
    for move in view.legal:
        ends = ends_after(view.table.ends, move)
        if move.tile is None or ends is None or move.kind == "discard":
            return view.legal
        scores[move] = habit(view, move, move.tile, ends)
    best = max(scores.values())
    return [move for move, score in scores.items() if score == best]


def _kept(view: View, tile: Tile, number: int) -> int:
    return sum(number in other for other in view.hand if other != tile)


def lightest_first(view: View, move: Move, tile: Tile, ends: Ends) -> int:
    return -tile.pips


def heaviest_first(view: View, move: Move, tile: Tile, ends: Ends) -> int:
    return tile.pips


def doubles_first(view: View, move: Move, tile: Tile, ends: Ends) -> int:
    return tile.is_double


def doubles_last(view: View, move: Move, tile: Tile, ends: Ends) -> int:
    return not tile.is_double


def blanks_last(view: View, move: Move, tile: Tile, ends: Ends) -> int:
    return 0 not in tile


def equal_ends(view: View, move: Move, tile: Tile, ends: Ends) -> int:
    return ends[0] == ends[1]


def sixes_first(view: View, move: Move, tile: Tile, ends: Ends) -> int:
    return 6 in tile


def newest_end(view: View, move: Move, tile: Tile, ends: Ends) -> int:
    sides = [event.side for event in view.table.events if isinstance(event, Placed)]
    return bool(sides) and move.side == sides[-1]


def longest_suit(view: View, move: Move, tile: Tile, ends: Ends) -> int:
    return max(_kept(view, tile, number) for number in ends)


def next_seat_stuck(view: View, move: Move, tile: Tile, ends: Ends) -> int:
    lacked = view.table.lacks((view.seat + 1) % view.table.rules.seats)
    return all(number in lacked for number in ends)
