"""Learn what the duel changes: `python -m tools.training.duel`, after `house` and `finish`.

It goes on from `hard`'s weights with the win as the reward, and from those of `finish` with the
ending's points. Only what it adds is stored, so the games without the duel are played as before.
"""

import numpy as np
from tqdm import trange

from game.ai.weights import (
    DUEL_PATH,
    DUEL_SIZE,
    FINISH_SIZE,
    PLACING_SIZE,
    read_finish_weights,
    read_weights,
)
from game.presets import TOURNAMENT
from tools.training.batch import Ints
from tools.training.features import DUEL_START, FINISH_START
from tools.training.train import Adam, gradient_of, rounded, run

STEPS = 700  # For each of the two parts.
# The duel's own tables start from nothing, so they must move further than the trained ones.
_RATE, _DUEL_RATE = 0.3, 1.5


def _added(start: list[int], steps: int, rng: np.random.Generator, *, by_ending: bool) -> Ints:
    """What to add to `start`, which has every weight that comes before the duel's tables."""
    weights = np.array(start + [0] * DUEL_SIZE)
    added, scale = Adam(len(weights)), np.full(len(weights), _RATE)
    scale[DUEL_START:] = _DUEL_RATE
    for step in trange(steps, disable=None):
        left, rules = 1 - step / steps, TOURNAMENT[0]._replace(blank25=step % 8 == 7)
        current = weights + rounded(scale * added.weights)
        added.step(gradient_of(rules, current, left, rng, by_ending=by_ending), left)
    return rounded(scale * added.weights)


def train(steps: int, seed: int) -> bytes:
    rules, rng = TOURNAMENT[0], np.random.default_rng([seed, 3])
    hard = _added([*read_weights(rules), 0] + [0] * FINISH_SIZE, steps, rng, by_ending=False)
    common, own = read_finish_weights(rules)
    finish = _added([*common, 0, *own], steps, rng, by_ending=True)
    parts = hard[:PLACING_SIZE], hard[DUEL_START:], finish[:PLACING_SIZE], finish[FINISH_START:]
    return np.concatenate(parts).astype(np.int8).tobytes()


if __name__ == "__main__":
    run("Learn the weights for the duel.", train, STEPS, DUEL_PATH)
