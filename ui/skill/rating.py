"""What a round's choices gave up, by the review's appraisal, and what each level's would have."""

from game import ai
from game.ai.appraiser import MATTERS
from game.analysis import Analysis
from game.seats import LEVELS
from ui.coach.themes import theme_of
from ui.profile.facts import MOST_LOST, PER_MILLE, Rating

# `easy` often moves at random, so its mean is taken. The appraisal is `expert`'s own search, so
# that level gives up nothing.
_TRIES = {"easy": 6, "medium": 1, "hard": 1}


def _whole(lost: float) -> int:
    return min(round(PER_MILLE * lost), MOST_LOST)


def rating_of(analysis: Analysis, day: str, number: int) -> ai.Thought[Rating | None]:
    """None if there was no choice."""
    steps = [step for step in analysis.decisions if analysis.view_at(step).has_choice]
    lost, levels, themes = 0.0, dict.fromkeys(LEVELS, 0.0), dict[str, float]()
    for step in steps:
        appraisal = yield from analysis.appraise(step)
        view, move = analysis.view_at(step), analysis.moves[step]
        lost += (cost := analysis.lost(step, move))
        if cost >= MATTERS and (theme := theme_of(view, appraisal, move)):
            themes[theme] = themes.get(theme, 0) + cost
        for level, tries in _TRIES.items():
            for seed in range(tries):
                yield
                levels[level] += analysis.lost(step, ai.choose(view, level, seed).move) / tries
    by_theme = {theme: _whole(themes[theme]) for theme in sorted(themes)}
    rating = Rating(day, number, _whole(lost), tuple(map(_whole, levels.values())), by_theme)
    return rating if steps else None
