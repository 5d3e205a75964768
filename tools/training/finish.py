"""Learn how `expert` plays on under `finish`: `python -m tools.training.finish`.

It learns what to add to `hard`'s weights in the tournament game without the duel, for which
`tools.training.duel` goes on from here. The reward is the ending's points.
"""

import numpy as np
from tqdm import trange

from game.ai.weights import FINISH_PATH, FINISH_SIZE, PLACING_SIZE, read_weights
from game.presets import TOURNAMENT
from tools.training.train import Adam, gradient_of, rounded, run

STEPS = 2400
_RATE = 0.6


def train(steps: int, seed: int) -> bytes:
    rules, rng = TOURNAMENT[0]._replace(block="lowest"), np.random.default_rng([seed, 2])
    hard = np.array(read_weights(rules) + [0] * (1 + FINISH_SIZE))
    added = Adam(len(hard))
    for step in trange(steps, disable=None):
        left = 1 - step / steps
        gradient = gradient_of(rules, hard + rounded(added.weights), left, rng, by_ending=True)
        added.step(gradient, _RATE * left)
    learned = rounded(added.weights).astype(np.int8)
    return learned[:PLACING_SIZE].tobytes() + learned[-FINISH_SIZE:].tobytes()


if __name__ == "__main__":
    run("Learn the weights for the finish scoring.", train, STEPS, FINISH_PATH)
