"""What the end of a round is worth to a seat: the win, or in a match the chance to win that."""

from collections.abc import Sequence

from game.ai.board import Bitboard
from game.ai.match_equity import match_chance
from game.ai.playout import best_seat, finish_points, totals_of
from game.scoreboard import Scoreboard
from game.view import View


class RoundPayoff:
    most = 1.0  # No end of the round is worth more.
    turns = 0  # The cost of evaluating an end, in playout turns.

    def __init__(self, view: View) -> None:
        self._team = view.table.rules.team(view.seat)

    def worth(self, board: Bitboard, dealt: Sequence[int]) -> float:
        return 1.0 if best_seat(board, dealt) in self._team else 0.0

    def swing(self) -> float:
        """How far apart the worth of two ends can be."""
        return 1.0


class MatchPayoff:
    turns = 4

    def __init__(self, view: View, scoreboard: Scoreboard) -> None:
        self._rules, self._seat, self._scoreboard = view.table.rules, view.seat, scoreboard
        system = scoreboard.system
        self._gains = system.gains
        self._by_totals, self._by_ending = system.by_totals, system.by_ending
        self._known: dict[tuple[tuple[int, ...], int, int], float] = {}
        zeros = (0,) * self._rules.seats
        self.most = self._chance(zeros, view.seat, 0) if system.counts_wins else 1.0

    def _chance(self, totals: tuple[int, ...], best: int, points: int) -> float:
        after = self._scoreboard.plus(self._gains(self._rules, totals, best, points))
        return match_chance(self._rules, after, best, self._seat)

    def worth(self, board: Bitboard, dealt: Sequence[int]) -> float:
        totals = totals_of(board, dealt) if self._by_totals else (0,) * len(dealt)
        best = best_seat(board, dealt)
        end = totals, best, finish_points(board, dealt, best) if self._by_ending else 0
        if end not in self._known:
            self._known[end] = self._chance(*end)
        return self._known[end]

    def swing(self) -> float:
        """How far apart the worth of the ends met so far is."""
        return max(self._known.values()) - min(self._known.values())


Payoff = RoundPayoff | MatchPayoff


def payoff_of(view: View) -> Payoff:
    scoreboard = view.table.scoreboard
    return MatchPayoff(view, scoreboard) if scoreboard else RoundPayoff(view)
