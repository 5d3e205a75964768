"""Learn how `expert` plays on under `finish`: `python -m tools.training.finish`.

It starts from `hard`'s weights for the tournament game, and the reward is the ending's points.
"""

import argparse
from pathlib import Path

import numpy as np
from tqdm import trange

from game.ai.weights import FINISH_PATH, PLACING_SIZE, SIZE, read_weights
from game.presets import TOURNAMENT
from tools.training.train import SEED, SHARED_RATE, Adam, gradient_of, rounded

STEPS = 1200


def train(steps: int, seed: int) -> bytes:
    rules, rng, adam = TOURNAMENT[0], np.random.default_rng([seed, 2]), Adam()
    adam.weights[:SIZE] = read_weights(rules)
    for step in trange(steps, disable=None):
        left = 1 - step / steps
        gradient = gradient_of(rules, rounded(adam.weights), left, rng, by_ending=True)
        adam.step(gradient, SHARED_RATE * left)
    return rounded(adam.weights)[:PLACING_SIZE].astype(np.int8).tobytes()


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the weights for the finish scoring.")
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=FINISH_PATH)
    arguments = parser.parse_args()
    arguments.out.write_bytes(train(arguments.steps, arguments.seed))


if __name__ == "__main__":
    main()
