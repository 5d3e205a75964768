"""Fit the match equity, once the weights are set: `python -m tools.training.match_equity`.

For each rule set, `hard` plays a pool of rounds against itself, and matches are strung together
from the pool. The coefficients that best predict their winners from the scores are kept.
"""

import argparse
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from game.ai.masks import EVERY_TILE
from game.ai.match_equity import (
    LAYOUT,
    PATH,
    SQUARINGS,
    Coefficients,
    stored_order,
)
from game.ai.weights import read_weights
from game.rules import Rules
from game.scoreboard import Scoreboard, system_named
from tools.training.batch import Batch, Ints
from tools.training.train import SEED, Floats, self_play

ROUNDS, STATES = 4096, 16_000
_SHARPNESS = 8  # Scores are multiplied by this, so that self-play is almost deterministic.

# A round's totals, best individual and `finish` points, with its leader at seat 0.
_End = tuple[list[int], int, int]


class States(NamedTuple):
    """Matches between rounds: one column a state, and one row a side."""

    targets: Ints
    scores: Ints
    leads: Ints
    won: Ints


def play_rounds(rules: Rules, count: int, rng: np.random.Generator) -> list[_End]:
    batch = Batch.deal(rules, count, 1, rng)
    skipped = (batch.possible != EVERY_TILE).sum(axis=0)
    for _ in self_play(batch, _SHARPNESS * np.array([*read_weights(rules), 0]), rng):
        pass
    seats = (np.arange(rules.seats)[:, None] - skipped) % rules.seats
    totals = np.take_along_axis(batch.totals(), seats, axis=0)
    best = (batch.best_seats() + skipped) % rules.seats
    return list(zip(totals.T.tolist(), best.tolist(), batch.finish_points().tolist(), strict=True))


def play_matches(
    rules: Rules, scoring: str, ends: list[_End], count: int, rng: np.random.Generator
) -> States:
    """At least `count` states, from matches to a third of the usual target and up to twice it."""
    sides, usual = range(2 if rules.teams else rules.seats), system_named(scoring).usual_target
    rows: list[tuple[int, tuple[int, ...], list[bool], list[bool]]] = []
    while len(rows) < count:
        target = int(rng.integers(1 + usual // 3, 2 * usual))
        scoreboard, leader, seen = Scoreboard.start(rules, scoring, target), 0, []
        while not (winners := scoreboard.winners(rules)):
            seen.append((scoreboard.scores[: len(sides)], rules.team(leader)))
            totals, best, points = ends[int(rng.random() * len(ends))]
            totals, leader = totals[-leader:] + totals[:-leader], (best + leader) % rules.seats
            scoreboard = scoreboard.plus(scoreboard.gains(rules, totals, leader, points))
        won = [side in winners for side in sides]
        rows += [(target, scores, [s in team for s in sides], won) for scores, team in seen]
    return States(*(np.array(column, np.int64).T.copy() for column in zip(*rows, strict=True)))


def chances(scoring: str, coefficients: Coefficients, states: States) -> Floats:
    """`match_chance` for every side of every state."""
    targets, scores, leads, _ = states
    behind = coefficients.lead * (1 - leads)
    if system_named(scoring).lowest_wins:
        spread = np.sqrt(np.maximum(targets - scores.max(axis=0), 0) + coefficients.overshoot)
        lags = (scores + behind) / spread
    else:
        lags = np.sqrt(targets - scores + coefficients.overshoot + behind)
    falls = 1 + coefficients.steepness * (lags - lags.min(axis=0)) / (1 << SQUARINGS)
    for _ in range(SQUARINGS):
        falls *= falls
    odds: Floats = 1 / falls
    return odds / np.add.reduce(odds, axis=0, keepdims=True)


def fit(scoring: str, states: States) -> Coefficients:
    """Scale one number at a time while the Brier score falls, in ever finer steps."""

    def error(coefficients: Coefficients) -> float:
        return float(np.square(chances(scoring, coefficients, states) - states.won).sum())

    is_short = system_named(scoring).usual_target < 10
    best = Coefficients(3, 0.5, 0.25) if is_short else Coefficients(0.5, 10, 4)
    least = error(best)
    for step in (2, 1.25, 1.05):
        for _ in range(6):
            before = best
            for name in Coefficients._fields:
                for factor in (step, 1 / step):
                    trial = best._replace(**{name: getattr(best, name) * factor})
                    if (found := error(trial)) < least:
                        best, least = trial, found
                        break
            if best == before:
                break
    return best


def fit_all(seed: int) -> bytes:
    packed = b""
    for _, part in groupby(stored_order(), lambda entry: system_named(entry[1]).by_ending):
        # Each part starts from the seed, so that a change to one leaves the other as it was.
        rng = np.random.default_rng(seed)
        for rules, entries in tqdm(groupby(part, lambda entry: entry[0]), disable=None):
            ends = play_rounds(rules, ROUNDS, rng)
            for _, scoring in entries:
                states = play_matches(rules, scoring, ends, STATES, rng)
                packed += LAYOUT.pack(*fit(scoring, states))
    return packed


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the chances to win a match.")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--out", type=Path, default=PATH)
    arguments = parser.parse_args()
    arguments.out.write_bytes(fit_all(arguments.seed))


if __name__ == "__main__":
    main()
