"""Learn `hard`'s weights for the house rules, as `train` does: `python -m tools.training.house`."""

from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

import numpy as np

from game.ai.weights import (
    HOUSE_PATH,
    HOUSE_VARIANTS,
    OPENING,
    OPENING_VARIANTS,
    plain_variant,
    read_weights,
)
from game.rules import Rules
from tools.training.train import SHARED_RATE, Adam, gradient_of, rounded, run, train_together

STEPS = 400  # For each variant.


def _train_opening(rules: Rules, steps: int, rng: np.random.Generator) -> bytes:
    """Train only the opening's weights. The rest of the round uses the double opening's."""
    weights, adam = np.array([*read_weights(plain_variant(rules)), 0]), Adam()
    for step in range(steps):
        left = 1 - step / steps
        adam.step(gradient_of(rules, weights, left, rng), SHARED_RATE * left)
        weights[OPENING] = rounded(adam.weights[OPENING])
    return weights[OPENING].astype(np.int8).tobytes()


def train_half(discard: bool, steps: int, seed: int) -> dict[Rules, bytes]:
    """The variants that discard, or those that pass."""
    rng = np.random.default_rng([seed, discard, 1])
    variants = [rules for rules in HOUSE_VARIANTS if rules.discard == discard]
    short = [rules for rules in variants if rules.has_starter]
    learned = train_together(short, steps * len(short), rng)
    for rules in (rules for rules in variants if not rules.has_starter):
        # Train with the free opening, whose choices include the doubles.
        free = rules._replace(opening="any")
        learned[rules] = train_together([free], steps, rng)[free]
    for rules in (rules for rules in OPENING_VARIANTS if rules.discard == discard):
        learned[rules] = _train_opening(rules, steps // 4, rng)
    return learned


def train(steps: int, seed: int) -> bytes:
    with ProcessPoolExecutor(2) as pool:
        discarding, passing = pool.map(train_half, (True, False), repeat(steps), repeat(seed))
    return b"".join((discarding | passing)[rules] for rules in HOUSE_VARIANTS + OPENING_VARIANTS)


if __name__ == "__main__":
    run("Learn hard's weights for the house rules.", train, STEPS, HOUSE_PATH)
