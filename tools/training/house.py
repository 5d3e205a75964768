"""Learn `hard`'s weights for the house rules, as `train` does: `python -m tools.training.house`."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path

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
from tools.training.train import SEED, SHARED_RATE, Adam, gradient_of, rounded, train_together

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


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn hard's weights for the house rules.")
    parser.add_argument("--steps", type=int, default=STEPS, help="for each variant")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=HOUSE_PATH)
    arguments = parser.parse_args()
    with ProcessPoolExecutor(2) as pool:
        discarding, passing = pool.map(
            train_half, (True, False), repeat(arguments.steps), repeat(arguments.seed)
        )
    learned = discarding | passing
    arguments.out.write_bytes(b"".join(learned[r] for r in HOUSE_VARIANTS + OPENING_VARIANTS))


if __name__ == "__main__":
    main()
