"""Match equity: a side's chance to win a match, from the scores and who leads the next round.

The chances are a softmax of how far each side lags. In a race to the target, the lag is the square
root of the points still needed, as a random walk spreads with the square root of its length. Where
the lowest score wins, it is the score over the square root of the points left to the target.

`match_equity.bin` holds `Coefficients` by variant and then by scoring, as little-endian floats.
Those of a scoring by ending, which few variants allow, follow all the others.
"""

import struct
from functools import cache
from itertools import product
from math import sqrt
from pathlib import Path
from typing import NamedTuple

from game.ai import weights
from game.ai.chance import total
from game.rules import Rules
from game.scoreboard import SYSTEMS, Scoreboard, has_endings

PATH = Path(__file__).with_name("match_equity.bin")
LAYOUT = struct.Struct("<3f")
VARIANTS = [
    rules._replace(blank25=blank25)
    for rules in (*weights.VARIANTS, *weights.HOUSE_VARIANTS, *weights.OPENING_VARIANTS)
    for blank25 in (False, True)
]
FINISH_VARIANTS = [rules for rules in VARIANTS if has_endings(rules)]
SQUARINGS = 6  # e^x is taken as (1 + x / 2^n)^(2^n), which needs only products.


class Coefficients(NamedTuple):
    """How a rule set's rounds move the score, fitted to matches of `hard` against itself."""

    steepness: float
    overshoot: float  # Added to the points needed, as the last round usually passes the target.
    lead: float  # What leading the next round is worth, in the units of the score.


def stored_order() -> list[tuple[Rules, str]]:
    """The variant and the scoring of each entry in the file."""
    common = [scoring for scoring, system in SYSTEMS.items() if not system.by_ending]
    by_ending = [scoring for scoring in SYSTEMS if scoring not in common]
    return [*product(VARIANTS, common), *product(FINISH_VARIANTS, by_ending)]


@cache
def coefficients_of(rules: Rules, scoring: str) -> Coefficients:
    variant = weights.plain_variant(rules)._replace(blank25=rules.blank25)
    if (free := variant._replace(opening=rules.opening)) in VARIANTS:
        variant = free
    order, data = stored_order(), PATH.read_bytes()
    if len(data) != len(order) * LAYOUT.size:
        raise ValueError(f"{PATH.name} is for other scorings: run tools.training.match_equity")
    return Coefficients(*LAYOUT.unpack_from(data, order.index((variant, scoring)) * LAYOUT.size))


def match_chance(rules: Rules, scoreboard: Scoreboard, leader: int, seat: int) -> float:
    if winners := scoreboard.winners(rules):
        return float(seat in winners)
    scoring, target, scores = scoreboard
    steepness, overshoot, lead = coefficients_of(rules, scoring)
    sides = 2 if rules.teams else len(scores)
    behind = [0.0 if side == leader % sides else lead for side in range(sides)]
    if scoreboard.system.lowest_wins:
        spread = sqrt(max(target - max(scores), 0) + overshoot)
        lags = [(scores[side] + behind[side]) / spread for side in range(sides)]
    else:
        lags = [sqrt(target - scores[side] + overshoot + behind[side]) for side in range(sides)]
    least, odds = min(lags), []
    for lag in lags:
        fall = 1 + steepness * (lag - least) / (1 << SQUARINGS)
        for _ in range(SQUARINGS):
            fall *= fall
        odds.append(1 / fall)
    return odds[seat % sides] / total(odds)
