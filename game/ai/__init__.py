"""The computer players. Each is handed one seat's view and a seed, and nothing else."""

from collections.abc import Callable, Generator
from typing import NamedTuple, TypeVar

from game.ai.appraisal import Appraisal, has_reliable_chances
from game.ai.baselines import HEURISTIC
from game.ai.chance import dice_for
from game.ai.direct import easy_move, policy_move
from game.tiles import Move
from game.view import View

__all__ = [
    "Appraisal",
    "Choice",
    "Thought",
    "appraise",
    "choose",
    "finish",
    "has_reliable_chances",
    "think",
]

_T = TypeVar("_T")
Thought = Generator[None, None, _T]


class Choice(NamedTuple):
    move: Move
    chances: dict[Move, float] | None = None  # From `expert` only.


def _check_turn(view: View) -> None:
    if view.table.turn != view.seat:
        raise ValueError(f"it is not the turn of seat {view.seat}")


def think(
    view: View,
    level: str,
    seed: int = 0,
    hurry: Callable[[], bool] | None = None,
    *,
    chances: bool = True,
) -> Thought[Choice]:
    """Choose a move as the level or regular named `level`, yielding to keep the caller responsive.

    Once `hurry` returns True, `expert` answers from the playouts so far. With `chances` false it
    skips refining its chances, and gives the same move sooner.
    """
    _check_turn(view)
    # What a first screen does not need is imported on first use, to keep start-up short.
    from game.ai.habits import habitual_moves
    from game.ai.players import PLAYERS

    if level not in PLAYERS:
        raise ValueError(f"{level!r} is not a level or a regular")
    _, chooser, habit = PLAYERS[level]
    dice, among = dice_for(view, seed), habitual_moves(view, habit) if habit else None
    if chooser == "easy":
        return Choice(easy_move(view, dice, among))
    if chooser == "medium":
        return Choice(policy_move(view, HEURISTIC, dice, among))
    if chooser == "hard":
        from game.ai.learned import learned_policy

        yield
        return Choice(policy_move(view, learned_policy(view.table.rules), dice, among))
    from game.ai.search import Search

    yield
    search = Search(view, dice, hurry, among)
    if not chances and (only := search.only_move()):
        return Choice(only)
    move = yield from search.move()
    return Choice(move, (yield from search.steadied_chances()) if chances else None)


def appraise(
    view: View, seed: int = 0, progress: Callable[[float], None] | None = None
) -> Thought[Appraisal]:
    """Judge every legal move, for the hint, the review and the puzzles.

    `progress` is called with the share of the work that is done. It never falls, and ends at 1.
    """
    _check_turn(view)
    from game.ai.appraiser import Appraiser

    yield
    return (
        yield from Appraiser(view, dice_for(view, seed)).appraisal(progress or (lambda _: None))
    )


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
