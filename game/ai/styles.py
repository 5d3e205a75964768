"""The ways of playing that `expert` expects of the other seats."""

from typing import NamedTuple

from game.ai.baselines import GREEDY, HEURISTIC
from game.ai.board import Bitboard, Policy, Scorer
from game.ai.chance import Dice
from game.ai.finish_policy import finish_policy
from game.ai.learned import learned_policy
from game.ai.masks import ORDER, Options
from game.rules import Rules
from game.scoreboard import Scoreboard


class Style(NamedTuple):
    """A policy that another seat may be following, and how closely."""

    policy: Policy
    leeway: float  # An option that scores this far below the best is a quarter as likely.
    as_opponent: float  # How likely the style is before any move is seen.
    as_partner: float
    loose: bool = False  # It follows its policy so loosely that playouts add noise to it.

    def prior(self, is_partner: bool) -> float:
        return self.as_partner if is_partner else self.as_opponent


OWN_STYLE = 0  # The searching seat's own later moves follow the first style.
_NOISE = 4  # The most that noise adds to a tile's score, in leeways.
_FINER = 16  # Scores are scaled up, as they are whole numbers and a leeway can be under 1.


def styles_for(rules: Rules, scoreboard: Scoreboard | None = None) -> list[Style]:
    if plays_for_ending(scoreboard):
        # These leeways are fitted to `expert`'s own moves, and rivals are the harder to foretell.
        return [
            Style(finish_policy(rules), 22, 0, 0.85),
            Style(learned_policy(rules), 60, 0.7, 0),
            Style(HEURISTIC, 1.0, 0.2, 0.1),
            Style(GREEDY, 20, 0.1, 0.05, loose=True),
        ]
    return [
        Style(learned_policy(rules), 15, 0.3, 0.7),
        Style(HEURISTIC, 1.0, 0.3, 0.2),
        Style(GREEDY, 0.3, 0.2, 0.03),
        Style(GREEDY, 20, 0.2, 0.07, loose=True),
    ]


def plays_for_ending(scoreboard: Scoreboard | None) -> bool:
    return scoreboard is not None and scoreboard.system.by_ending


def with_noise(style: Style, dice: Dice) -> Policy:
    """The style's policy, with a random bonus for each tile."""
    noise = [int(dice() * style.leeway * _NOISE * _FINER) for _ in ORDER]

    def noisy(scorer: Scorer) -> Scorer:
        def score(board: Bitboard, seat: int, hand: int, rest: int, options: Options) -> list[int]:
            scores = scorer(board, seat, hand, rest, options)
            return [_FINER * scores[n] + noise[each.index] for n, each in enumerate(options)]

        return score

    return Policy(*map(noisy, style.policy))


def _indifferent(
    board: Bitboard, seat: int, hand: int, remainder: int, options: Options
) -> list[int]:
    return [0] * len(options)


# With this style alone, a seat's choices say nothing: only what it could not do counts.
ANY_STYLE = [Style(Policy(_indifferent, _indifferent), 1, 1, 1)]
