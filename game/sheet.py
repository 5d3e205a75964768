"""A match's score sheet: one line for each round."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from game.endings import Call
from game.rules import Rules
from game.scoreboard import Scoreboard


class SheetLine(NamedTuple):
    gains: Sequence[int]
    best: int
    blocked: bool
    call: Call | None = None  # Only in a match that scores endings.


class Sheet(NamedTuple):
    rules: Rules
    scoreboard: Scoreboard  # After the last line.
    rounds: int
    lines: Sequence[SheetLine]  # The last rounds: a record may carry scores over from earlier ones.

    @property
    def sides(self) -> range:
        """One seat for each column, as partners share theirs."""
        return range(2 if self.rules.teams else self.rules.seats)

    @property
    def winners(self) -> tuple[int, ...] | None:
        return self.scoreboard.winners(self.rules)

    @property
    def losers(self) -> list[int]:
        """The sides with the highest score, once a match in which that loses is over."""
        scores = self.scoreboard.scores
        has_loser = self.scoreboard.system.lowest_wins and self.winners
        return [side for side in self.sides if has_loser and scores[side] == max(scores)]

    @property
    def leaders(self) -> list[int]:
        margins = [self._lead(side, self.scoreboard.scores) for side in self.sides]
        return [side for side in self.sides if margins[side] >= 0]

    @property
    def ranking(self) -> list[int]:
        """The sides, from the leader down."""
        return sorted(self.sides, key=lambda side: -self._lead(side, self.scoreboard.scores))

    @property
    def carried(self) -> list[int]:
        """Each seat's score before the first line."""
        scores = enumerate(self.scoreboard.scores)
        return [score - sum(line.gains[seat] for line in self.lines) for seat, score in scores]

    def last(self, count: int) -> "Sheet":
        """The rest are summed up in one line, unless that would save none."""
        return self if self.rounds <= count + 1 else self._replace(lines=self.lines[-count:])

    def numbered(self) -> Iterator[tuple[int, SheetLine]]:
        return enumerate(self.lines, self.rounds - len(self.lines) + 1)

    def longest_run(self) -> tuple[int, int]:
        """The most rounds that one side won in a row, and that side."""
        runs = groupby(self.rules.team(line.best)[0] for line in self.lines)
        return max(((len(list(run)), side) for side, run in runs), key=lambda run: run[0])

    def biggest_round(self) -> tuple[int, int]:
        """The most that one side scored in a round, and that side."""
        gains = ((line.gains[side], side) for line in self.lines for side in self.sides)
        return max(gains, key=lambda gain: gain[0])

    def deepest_deficit(self, side: int) -> int:
        """The furthest that `side` ever was behind."""
        scores = self.carried
        deepest = max(0, -self._lead(side, scores))
        for line in self.lines:
            scores = [score + gain for score, gain in zip(scores, line.gains, strict=True)]
            deepest = max(deepest, -self._lead(side, scores))
        return deepest

    def _lead(self, side: int, scores: Sequence[int]) -> int:
        sign = -1 if self.scoreboard.system.lowest_wins else 1
        return min(sign * (scores[side] - scores[other]) for other in self.sides if other != side)
