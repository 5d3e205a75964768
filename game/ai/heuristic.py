"""`medium`: sheds weight and doubles, keeps its numbers varied, plays on what others lack."""

import random

from game.tiles import Move, ends_after
from game.view import View


def _worth(view: View, move: Move) -> float:
    tile, ends = move.tile, ends_after(view.table.ends, move)
    if tile is None or ends is None:
        return 0
    rest = [other for other in view.hand if other != tile]
    variety = len({number for other in rest for number in other})
    if move.kind == "discard":
        return 2 * tile.is_double + variety - tile.pips
    lacks = view.table.lacks((view.seat + 1) % view.table.rules.seats)
    return tile.pips + 4 * tile.is_double + 2 * variety + 2 * sum(end in lacks for end in ends)


def heuristic_move(view: View, rng: random.Random) -> Move:
    return max(view.legal, key=lambda move: (_worth(view, move), rng.random()))
