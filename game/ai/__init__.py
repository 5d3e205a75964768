"""The computer players. Each is handed one seat's view and a seed, and nothing else."""

import random
from collections.abc import Callable, Generator
from typing import NamedTuple, TypeVar

from game.ai.heuristic import heuristic_move
from game.tiles import Move
from game.view import View

_T = TypeVar("_T")
Thought = Generator[None, None, _T]


class Choice(NamedTuple):
    move: Move
    chances: dict[Move, float] | None = None


def think(
    view: View, level: str, seed: int = 0, hurry: Callable[[], bool] | None = None
) -> Thought[Choice]:
    """Choose a move, yielding often enough for the caller to stay responsive."""
    yield
    return Choice(heuristic_move(view, random.Random(f"{seed}:{view}")))


def finish(thought: Thought[_T]) -> _T:
    """Run a thought to its end without pausing."""
    while True:
        try:
            next(thought)
        except StopIteration as stop:
            answer: _T = stop.value
            return answer


def choose(view: View, level: str, seed: int = 0) -> Choice:
    return finish(think(view, level, seed))
