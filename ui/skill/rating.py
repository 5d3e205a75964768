"""What a choice gave up, by the review's appraisal, and what each level would have given up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game import ai
from game.ai.appraiser import MATTERS
from game.seat_state import RevealedRound
from game.seats import LEVELS
from game.tiles import Move
from game.view import View
from ui.coach.themes import theme_of
from ui.profile.facts import MOST_LOST, PER_MILLE, Rating


class Cost(NamedTuple):
    lost: float
    levels: tuple[float, ...]
    theme: str | None  # Only a loss that matters has one.


def choices(finished: RevealedRound, seat: int) -> Iterator[tuple[View, Move]]:
    position = finished.after(0)
    for move in finished.moves:
        if position.turn == seat and (view := position.view(seat)).has_choice:
            yield view, move
        position = position.play(move)


def _lost(view: View, appraisal: ai.Appraisal, move: Move) -> float:
    """In the chance to win the round, so that rounds in and out of a match can be averaged.

    In a match, the move that is best for the match still costs nothing.
    """
    if appraisal.verdict(move) == "best":
        return 0.0
    if view.table.scoreboard is None:
        return max(0.0, appraisal.chances[appraisal.best] - appraisal.chances[move])
    return max(0.0, appraisal.prospects[appraisal.best].wins - appraisal.prospects[move].wins)


def cost_of(view: View, appraisal: ai.Appraisal, move: Move) -> Cost:
    """The appraisal is `expert`'s own search, so its best move stands for that level's."""
    moves = (appraisal.best if each == "expert" else ai.choose(view, each).move for each in LEVELS)
    levels = [_lost(view, appraisal, each) for each in moves]
    lost = _lost(view, appraisal, move)
    theme = theme_of(view, appraisal, move) if lost >= MATTERS else None
    return Cost(lost, tuple(levels), theme)


def rating_of(costs: Sequence[Cost], day: str, number: int) -> Rating:
    def whole(lost: float) -> int:
        return min(round(PER_MILLE * lost), MOST_LOST)

    themes = {
        theme: whole(sum(cost.lost for cost in costs if cost.theme == theme))
        for theme in sorted({cost.theme for cost in costs if cost.theme})
    }
    levels = (whole(sum(cost.levels[n] for cost in costs)) for n in range(len(LEVELS)))
    return Rating(day, number, whole(sum(cost.lost for cost in costs)), tuple(levels), themes)
