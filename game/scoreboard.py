"""The score of a match: what a round adds to it, and when it has a winner."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Rules

SCORINGS = {"wins": 3, "points": 101, "penalty": 100, "finish": 7}  # With the usual targets.
TARGETS = range(1, 1000)


def scorings_of(rules: Rules) -> list[str]:
    """The scorings that a match under `rules` can have. `finish` needs pairs that pass."""
    return [name for name in SCORINGS if name != "finish" or (rules.teams and not rules.discard)]


class Scoreboard(NamedTuple):
    scoring: str
    target: int
    scores: tuple[int, ...]  # By seat. Partners each show the score that they share.

    @classmethod
    def start(cls, rules: Rules, scoring: str, target: int) -> "Scoreboard":
        return cls(scoring, target, (0,) * rules.seats)

    def gains(
        self, rules: Rules, totals: Sequence[int], best: int, points: int = 0
    ) -> tuple[int, ...]:
        """What each seat scores for a round with these totals and this best individual.

        `points` are those of the round's `Ending`, which only `finish` counts.
        """
        seats = range(len(totals))
        if self.scoring == "penalty":
            return tuple(sum(totals[each] for each in rules.team(seat)) for seat in seats)
        won = rules.team(best)
        lost = sum(totals[seat] for seat in seats if seat not in won)
        prize = {"wins": 1, "points": lost, "finish": points}[self.scoring]
        return tuple(prize if seat in won else 0 for seat in seats)

    def plus(self, gains: Sequence[int]) -> "Scoreboard":
        scores = tuple(score + gain for score, gain in zip(self.scores, gains, strict=True))
        return Scoreboard(self.scoring, self.target, scores)

    def winners(self, rules: Rules) -> tuple[int, ...] | None:
        """Who has won the match, in seat order. None while it goes on."""
        scores = self.scores
        if max(scores) < self.target:
            return None
        best = min(scores) if self.scoring == "penalty" else max(scores)
        team = rules.team(scores.index(best))
        return team if scores.count(best) == len(team) else None
