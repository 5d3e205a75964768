"""Learn `hard`'s weights by self-play: `python -m tools.training.train`.

Policy gradient on the win itself. Each deal is played several times, and a seat's moves are
credited with how much better it did than on the same deal's other plays. Scores and odds are
integers and no transcendental function is used, so a run gives the same bytes on any machine.
"""

import argparse
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import accumulate, repeat
from operator import mul
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from game.ai.weights import PATH, SIZE, UNIT, VARIANTS
from game.rules import Rules
from tools.training.batch import Batch, Ints, Options
from tools.training.features import UNUSED, entries, finish_entries

Floats = NDArray[np.float64]

SEED = 1
STEPS = 4000
DEALS, REPEATS = 512, 8
SHARED_RATE, OWN_RATE = 0.8, 0.6  # In weight units, at the first step.
ENTROPY_BONUS = 0.01  # The weight of the entropy term, at the first step.
_LEAD_POINTS = 0.25  # What leading the next round adds to a win under `finish`.
_FALL = 0.9394130628134758  # exp(-1 / UNIT)
_ODDS = np.array([int(odds) for odds in accumulate(repeat(_FALL, 255), mul, initial=2.0**24)])


class Decisions(NamedTuple):
    """One turn's options, and how raising each one's score would change things."""

    seat: int
    rounds: Ints
    entries: Ints
    towards_choice: Floats  # The gradient of the log-odds of what was chosen.
    towards_variety: Floats  # The gradient of the entropy.


class Adam:
    def __init__(self, size: int = SIZE + 1) -> None:
        self.weights = np.zeros(size)
        self._mean, self._square = np.zeros(size), np.zeros(size)
        self._unwarmed = 1.0

    def step(self, gradient: Floats, rate: float) -> None:
        self._mean = 0.8 * self._mean + 0.2 * gradient
        self._square = 0.98 * self._square + 0.02 * gradient * gradient
        self._unwarmed *= 0.98
        self.weights += rate * self._mean / (np.sqrt(self._square / (1 - self._unwarmed)) + 1)


def _choose(
    scores: Ints, options: Options, rng: np.random.Generator
) -> tuple[Ints, Floats, Floats]:
    """Draw one option a round from the softmax: its place among the round's, and the gradients."""
    starts, owner = options.starts, options.owner
    gaps = np.minimum(np.maximum.reduceat(scores, starts)[owner] - scores, len(_ODDS) - 1)
    odds = _ODDS[gaps]
    wholes = np.add.reduceat(odds, starts)
    marks = np.cumsum(wholes) - wholes + (rng.random(len(starts)) * wholes).astype(np.int64)
    chosen = np.searchsorted(np.cumsum(odds), marks, side="right")
    chances = odds / wholes[owner]
    towards_choice = -chances
    towards_choice[chosen] += 1
    mean_gaps = np.add.reduceat(odds * gaps, starts) / wholes
    return chosen - starts, towards_choice, chances * (gaps - mean_gaps[owner]) / UNIT


def self_play(
    batch: Batch, weights: Ints, rng: np.random.Generator, *, by_ending: bool = False
) -> Iterator[Decisions]:
    seat = 0
    while batch.live.size:
        if batch.rules.draw:
            batch.draw(seat)
        placings, discards = batch.options(seat)
        for options, make in ((placings, batch.place), (discards, batch.miss)):
            chosen = options.starts
            several = np.bincount(options.owner, minlength=len(options.rounds)) > 1
            matters = several & (batch.held[seat][options.rounds] > 1)
            if matters.any():
                open_options = options.only(matters)
                terms = entries(batch, seat, open_options, placing=options is placings)
                if by_ending:
                    terms = np.vstack([terms, finish_entries(batch, seat, open_options)])
                places, *gradients = _choose(weights[terms].sum(axis=0), open_options, rng)
                chosen[matters] += places
                yield Decisions(seat, open_options.rounds[open_options.owner], terms, *gradients)
            make(seat, options, chosen)
        batch.end_turn(seat)
        seat = (seat + 1) % batch.rules.seats


def gradient_of(
    rules: Rules, weights: Ints, left: float, rng: np.random.Generator, *, by_ending: bool = False
) -> Floats:
    """`left` is the share of the training that is still to come.

    With `by_ending` the reward is the points of `finish`, won or conceded, instead of the win.
    """
    curiosity = ENTROPY_BONUS * (left + 0.2)
    batch = Batch.deal(rules, DEALS, REPEATS, rng)
    turns = list(self_play(batch, weights, rng, by_ending=by_ending))
    best = batch.best_seats().reshape(DEALS, REPEATS)
    wins = np.array([np.isin(best, rules.team(seat)) for seat in range(rules.seats)])
    if by_ending:
        wins = (wins - 0.5) * (batch.finish_points().reshape(DEALS, REPEATS) + _LEAD_POINTS)
    credit = (wins - wins.sum(axis=2, keepdims=True) / REPEATS).reshape(rules.seats, -1)
    gradient = np.zeros(len(weights))
    for turn in turns:
        push = credit[turn.seat][turn.rounds] * turn.towards_choice
        push += curiosity * turn.towards_variety
        pushes = np.tile(push, len(turn.entries))
        gradient += np.bincount(turn.entries.ravel(), pushes, len(weights))
    gradient[UNUSED] = 0
    return gradient


def rounded(weights: Floats) -> Ints:
    return np.clip(np.rint(weights), -127, 127).astype(np.int64)


def train_together(family: list[Rules], steps: int, rng: np.random.Generator) -> dict[Rules, bytes]:
    """Each variant adds its own weights to ones that the family shares."""
    shared, own = Adam(), {rules: Adam() for rules in family}

    def weights(rules: Rules) -> Ints:
        return rounded(shared.weights + own[rules].weights)

    for step in trange(steps, position=int(family[0].discard), disable=None):
        lap, place = divmod(step, len(family))
        rules, left = family[place], 1 - step / steps
        played = rules._replace(blank25=lap % 4 == 3)
        gradient = gradient_of(played, weights(rules), left, rng)
        shared.step(gradient, SHARED_RATE * left)
        own[rules].step(gradient, OWN_RATE * left)
    return {rules: weights(rules)[:SIZE].astype(np.int8).tobytes() for rules in family}


def train_family(discard: bool, steps: int, seed: int) -> dict[Rules, bytes]:
    """The variants that discard, or those that pass."""
    family = [rules for rules in VARIANTS if rules.discard == discard]
    return train_together(family, steps, np.random.default_rng([seed, discard]))


def train(steps: int = STEPS, seed: int = SEED) -> bytes:
    with ProcessPoolExecutor(2) as pool:
        discarding, passing = pool.map(train_family, (True, False), repeat(steps), repeat(seed))
    return b"".join((discarding | passing)[rules] for rules in VARIANTS)


def run(description: str, learn: Callable[[int, int], bytes], steps: int, path: Path) -> None:
    """The command line of a training script. `learn` takes the steps and the seed."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--steps", type=int, default=steps, help="for each part that it learns")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=path)
    arguments = parser.parse_args()
    arguments.out.write_bytes(learn(arguments.steps, arguments.seed))


if __name__ == "__main__":
    run("Learn hard's weights by self-play.", train, STEPS, PATH)
