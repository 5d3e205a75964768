"""The words for each scoring of game/scoreboard.py."""

from collections.abc import Callable
from typing import NamedTuple

from ui.text import _, ngettext


def _first_to(target: int) -> str:
    return _("First to {target}", target=target)


def _points(score: int) -> str:
    return ngettext("{count} point", "{count} points", score)


def _most_points(gain: int, number: int) -> str:
    return _("Got {gain} in round {number}, the most in one round.", gain=gain, number=number)


class ScoringWords(NamedTuple):
    """Each is a function, as the language can change. The defaults suit a race for points."""

    name: Callable[[], str]  # On the form: "Points".
    rule: Callable[[], str]  # For the form and the rules screen.
    goal: Callable[[int], str] = _first_to  # Of a target: "First to 101".
    score: Callable[[int], str] = _points  # Of a score: "37 points".
    why: Callable[[int], str] = lambda gain: ""  # Of the winner's gain: why a round scores that.
    biggest_round: Callable[[int, int], str] = _most_points  # Of a gain, and its round's number.


WORDS = {
    "wins": ScoringWords(
        name=lambda: _("Wins"),
        rule=lambda: _("Win a round to get 1 point. The first to reach the target wins the match."),
        goal=lambda target: ngettext("First to {count} win", "First to {count} wins", target),
        score=lambda score: ngettext("{count} win", "{count} wins", score),
    ),
    "points": ScoringWords(
        name=lambda: _("Points"),
        rule=lambda: _(
            "Win a round to get a point for each pip that the losers have left. The first to reach "
            "the target wins the match."
        ),
        why=lambda gain: ngettext(
            "The losers’ pips make {count} point.", "The losers’ pips make {count} points.", gain
        ),
    ),
    "penalty": ScoringWords(
        name=lambda: _("Penalty"),
        rule=lambda: _(
            "After each round, your pips left are added to your score. When someone reaches the "
            "target, the lowest score wins the match. If that is a tie, play goes on."
        ),
        goal=lambda target: _("{target} loses", target=target),
        why=lambda gain: _("Everyone’s pips are added to their score."),
        biggest_round=lambda gain, number: _(
            "Took the heaviest penalty: {gain} in round {number}.", gain=gain, number=number
        ),
    ),
    "finish": ScoringWords(
        name=lambda: _("Tournament"),
        rule=lambda: _(
            "The winning pair scores 1 to 4 points, by how the round ends. The first to reach "
            "the target wins the match. It is played in pairs, with no discards."
        ),
    ),
}
