"""What follows from the rated rounds: how well the person chooses, and where that is heading."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.seats import LEVELS
from ui.profile.facts import Profile, Rating, Week, summed, weeks_of

ENOUGH = 20  # Rounds. docs/benchmarks.md measures how well so many tell the levels apart.
# A week's rounds cannot tell `hard` from its neighbours, so it has no line in the chart.
_CHARTED = ("easy", "medium", "expert")
_LATEST, _MOST_WEEKS = 40, 26
# A level differs from the person by at least this many standard errors, and thousandths of chance.
_CLEAR, _LEAST_GAP = 2, 20


class Skill(NamedTuple):
    # The strongest level that the person clearly beats, and the weakest that clearly beats them.
    above: str | None
    below: str | None
    # Scores run from 0 for `easy` to 100 for no mistake.
    weeks: dict[str, int]  # The person's, by Monday.
    levels: dict[str, int]
    theme: str | None  # The kind of mistake that cost most.

    @property
    def level(self) -> str | None:
        """The level that they choose like, if the rounds tell them from all the others."""
        first = LEVELS.index(self.above) + 1 if self.above else 0
        between = LEVELS[first : LEVELS.index(self.below) if self.below else None]
        return between[0] if len(between) == 1 else None


def skill_of(profile: Profile) -> Skill | int:
    """The person's skill, or how many more rounds must be rated to tell it."""
    latest = [*profile.ratings.values()][-_LATEST:]
    if len(latest) < ENOUGH:
        return ENOUGH - len(latest)
    leads = {level: _clear_lead(latest, n) for n, level in enumerate(LEVELS)}
    below = next((level for level in LEVELS if leads[level] < 0), None)
    weaker = LEVELS[: LEVELS.index(below) if below else None]
    above = next((level for level in weaker[::-1] if leads[level] > 0), None)
    weeks, costs = weeks_of(profile.ratings.values(), profile.weeks), Counter[str]()
    for rating in latest:
        costs.update(rating.themes)
    recent = sorted(weeks)[-_MOST_WEEKS:]
    whole = summed([weeks[monday] for monday in recent])
    levels = {level: _score(whole.levels[LEVELS.index(level)], whole) for level in _CHARTED}
    points = {monday: _with_enough(weeks, monday) for monday in recent}
    scores = {monday: _score(each.lost, each) for monday, each in points.items() if each}
    theme = max(sorted(costs), key=costs.__getitem__, default=None)
    return Skill(above, below, scores, levels, theme)


def _clear_lead(ratings: Sequence[Rating], level: int) -> float:
    """How much less they gave up than a level did in the same positions, or 0 if that is noise."""
    leads = [rating.levels[level] - rating.lost for rating in ratings]
    mean = sum(leads) / len(leads)
    error = sum((lead - mean) ** 2 for lead in leads) ** 0.5 / len(leads)
    return mean if abs(mean) > max(_CLEAR * error, _LEAST_GAP) else 0.0


def _with_enough(weeks: dict[str, Week], monday: str) -> Week | None:
    """The week, with as many before it as make enough rounds."""
    pooled = []
    for earlier in sorted((day for day in weeks if day <= monday), reverse=True):
        pooled.append(weeks[earlier])
        if sum(week.rounds for week in pooled) >= ENOUGH:
            return summed(pooled)
    return None


def _score(lost: int, week: Week) -> int:
    """The share of `easy`'s losses that is avoided, so that rule sets can be compared."""
    return max(0, round(100 * (1 - lost / max(week.levels[0], 1))))
