"""Random draws that come out the same on every Python.

Only `Random.random` promises that. Nor may floats go through `sum`, `**` or `math`, whose last
digits differ between versions and platforms.
"""

from collections.abc import Callable, Sequence
from hashlib import sha256
from random import Random

from game.view import View

Dice = Callable[[], float]


def dice_for(view: View, seed: int) -> Dice:
    digest = sha256(f"{seed}:{view}".encode()).digest()
    return Random(int.from_bytes(digest[:7])).random


def total(values: Sequence[float]) -> float:
    result = 0.0
    for value in values:
        result += value
    return result


def pick(weights: Sequence[float], dice: Dice) -> int:
    """An index, drawn in proportion to its weight."""
    mark = dice() * total(weights)
    chosen = 0
    for index, weight in enumerate(weights):
        if weight:
            chosen = index
            mark -= weight
            if mark < 0:
                break
    return chosen


def share_out(weights: Sequence[float], count: int, dice: Dice) -> list[int]:
    """`count` indices, each as often as its weight deserves, give or take one."""
    step = total(weights) / count
    mark = dice() * step
    chosen: list[int] = []
    for index, weight in enumerate(weights):
        mark -= weight
        while mark < 0:
            chosen.append(index)
            mark += step
    return chosen
