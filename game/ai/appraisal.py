"""The result of appraising a position, which the hint, the review and the puzzles all use."""

from typing import Literal, NamedTuple

from game.rules import Rules
from game.tiles import Move, Tile

Verdict = Literal["best", "sound", "unsure", "mistake"]


def has_reliable_chances(rules: Rules) -> bool:
    """Whether an appraisal's chances come true to within 4 points, and so are fit to show.

    In `2x14` both hands are known, so the result depends on the players' skill, which the search
    can only guess. Its chances there run about 10 points high.
    """
    return rules.deal != "2x14"


class Prospect(NamedTuple):
    """What followed a move in the playouts. Each field but `pips` is a share of the playouts."""

    stuck: float  # The next seat has no tile for the ends that it leaves.
    partner_in: float  # The partner has a tile for those ends.
    blocks: float  # The line blocks, and this seat or its partner wins.
    pips: float  # The seat's own total at the end, on average.
    stranded: dict[Tile, float]  # Each tile of the hand is never placed.
    blocks_now: float = 0.0  # The move itself blocks the line, whoever wins.
    wins: float = 0.0  # This seat or its partner wins the round, in a match too.
    lost_blocks: float = 0.0  # The line blocks, and this seat and its partner lose.


class Appraisal(NamedTuple):
    """Each legal move's chance to win, for the seat or its team, from what the seat knew.

    In a match it is the chance to win the match.
    """

    chances: dict[Move, float]
    best: Move
    mistakes: frozenset[Move]
    unsure: frozenset[Move] = frozenset()
    equals: frozenset[Move] = frozenset()  # Moves with the same effect, or also sure to win.
    proved: bool = False  # The best wins wherever the unseen tiles lie, and whatever is played.
    prospects: dict[Move, Prospect] = {}  # noqa: RUF012 (it is only read)

    def is_mistake(self, move: Move) -> bool:
        """Whether `move` is worse than the best by enough to matter, and beyond sampling noise."""
        return move in self.mistakes

    def verdict(self, move: Move) -> Verdict:
        if move == self.best or move in self.equals:
            return "best"
        return "mistake" if move in self.mistakes else "unsure" if move in self.unsure else "sound"

    def runner_up(self) -> Move | None:
        others = [move for move in self.chances if self.verdict(move) != "best"]
        return max(others, key=self.chances.__getitem__, default=None)
