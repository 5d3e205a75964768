"""The score of a match: what a round adds to it, and when it has a winner."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.rules import Rules

TARGETS = range(1, 1000)

# The arguments and the answer of `Scoreboard.gains`.
Gains = Callable[[Rules, Sequence[int], int, int], tuple[int, ...]]


class ScoringSystem(NamedTuple):
    """All that differs between the scorings. Their words are in ui/text/scorings.py."""

    usual_target: int
    gains: Gains
    by_totals: bool = False  # `gains` reads the totals. Otherwise the search passes zeros.
    by_ending: bool = False  # `gains` reads the points of the round's `Ending`.
    counts_wins: bool = False  # A score is a number of rounds won.
    lowest_wins: bool = False  # A score is a penalty, and reaching the target ends the match.

    def allows(self, rules: Rules) -> bool:
        return not self.by_ending or has_endings(rules)


def has_endings(rules: Rules) -> bool:
    """Whether a round can be given an `Ending`, which is defined only for pairs that pass."""
    return rules.teams and not rules.discard


def _to_winners(rules: Rules, best: int, prize: int) -> tuple[int, ...]:
    won = rules.team(best)
    return tuple([prize if seat in won else 0 for seat in range(rules.seats)])


def _one_win(rules: Rules, totals: Sequence[int], best: int, points: int) -> tuple[int, ...]:
    return _to_winners(rules, best, 1)


def _losers_pips(rules: Rules, totals: Sequence[int], best: int, points: int) -> tuple[int, ...]:
    return _to_winners(rules, best, sum(totals) - sum([totals[s] for s in rules.team(best)]))


def _own_pips(rules: Rules, totals: Sequence[int], best: int, points: int) -> tuple[int, ...]:
    return tuple([sum([totals[s] for s in rules.team(seat)]) for seat in range(rules.seats)])


def _ending_points(rules: Rules, totals: Sequence[int], best: int, points: int) -> tuple[int, ...]:
    return _to_winners(rules, best, points)


# By the id that records hold. After a change here, run tools.training.match_equity.
SYSTEMS = {
    "wins": ScoringSystem(3, _one_win, counts_wins=True),
    "points": ScoringSystem(101, _losers_pips, by_totals=True),
    "penalty": ScoringSystem(100, _own_pips, by_totals=True, lowest_wins=True),
    "finish": ScoringSystem(7, _ending_points, by_ending=True),
}
SCORINGS = {scoring: system.usual_target for scoring, system in SYSTEMS.items()}


def system_named(scoring: str) -> ScoringSystem:
    if scoring not in SYSTEMS:
        raise ValueError(f"{scoring!r} is not a scoring")
    return SYSTEMS[scoring]


def scorings_of(rules: Rules) -> list[str]:
    """The scorings that a match under `rules` can have."""
    return [scoring for scoring, system in SYSTEMS.items() if system.allows(rules)]


class Scoreboard(NamedTuple):
    scoring: str
    target: int
    scores: tuple[int, ...]  # By seat. Partners each show the score that they share.

    @classmethod
    def start(cls, rules: Rules, scoring: str, target: int) -> "Scoreboard":
        system_named(scoring)  # An unknown id fails here, and not a round later.
        return cls(scoring, target, (0,) * rules.seats)

    @property
    def system(self) -> ScoringSystem:
        return system_named(self.scoring)

    def gains(
        self, rules: Rules, totals: Sequence[int], best: int, points: int = 0
    ) -> tuple[int, ...]:
        """What each seat scores for a round with these totals and this best individual.

        `points` are those of the round's `Ending`, if it has one.
        """
        return self.system.gains(rules, totals, best, points)

    def plus(self, gains: Sequence[int]) -> "Scoreboard":
        scores = tuple(score + gain for score, gain in zip(self.scores, gains, strict=True))
        return Scoreboard(self.scoring, self.target, scores)

    def winners(self, rules: Rules) -> tuple[int, ...] | None:
        """Who has won the match, in seat order. None while it goes on."""
        scores = self.scores
        if max(scores) < self.target:
            return None
        best = min(scores) if self.system.lowest_wins else max(scores)
        team = rules.team(scores.index(best))
        return team if scores.count(best) == len(team) else None
