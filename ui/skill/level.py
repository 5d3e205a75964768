"""What follows from the rated rounds: how well the person chooses, and where that is heading."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.seats import LEVELS
from ui.profile.facts import PER_MILLE, Profile, Rating

ENOUGH = 20  # Rounds. docs/benchmarks.md measures how well so many tell the levels apart.
_LATEST = 40
_CLEAR = 1.5  # A trend, in standard errors.
_MEDIUM = LEVELS.index("medium")

Trend = Literal["better", "same", "worse"]


class Skill(NamedTuple):
    lost: float  # The chance to win that was given up, for each round.
    levels: tuple[float, ...]  # The same for each level, in the person's own positions.
    trend: Trend | None  # None until there are earlier rounds to compare with.
    theme: str | None  # The kind of mistake that cost most.

    @property
    def level(self) -> str:
        """The level whose figure is nearest."""
        return min(zip(LEVELS, self.levels, strict=True), key=lambda e: abs(e[1] - self.lost))[0]


def skill_of(profile: Profile) -> Skill | int:
    """The person's skill, or how many more rounds must be rated to tell it."""
    ratings = [*profile.ratings.values()]
    if len(ratings) < ENOUGH:
        return ENOUGH - len(ratings)
    latest, costs = ratings[-_LATEST:], Counter[str]()
    for rating in latest:
        costs.update(rating.themes)
    lost, *levels = (
        _mean(column) / PER_MILLE
        for column in zip(*((each.lost, *each.levels) for each in latest), strict=True)
    )
    theme = max(sorted(costs), key=costs.__getitem__, default=None)
    return Skill(lost, tuple(levels), _trend(ratings[-2 * _LATEST :]), theme)


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _trend(ratings: Sequence[Rating]) -> Trend | None:
    """The later half against the earlier. Each is taken beside `medium`, as rule sets differ."""
    half = len(ratings) // 2
    if half < ENOUGH:
        return None
    gaps = [rating.lost - rating.levels[_MEDIUM] for rating in ratings]
    halves = gaps[:half], gaps[half:]
    means = [*map(_mean, halves)]
    variance = sum(
        _mean([(gap - mean) ** 2 for gap in part]) / len(part)
        for part, mean in zip(halves, means, strict=True)
    )
    if (means[0] - means[1]) ** 2 <= _CLEAR**2 * variance:
        return "same"
    return "better" if means[1] < means[0] else "worse"
