"""Runs one long computation at a time, in slices short enough to keep the page answering."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, Protocol

from game.ai import Thought

SLICE = 0.004


class Scheduler(Protocol):
    def time(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], None], /) -> object: ...


class Stopped:
    """A scheduler for a page that is only looked at."""

    def time(self) -> float:
        return 0.0

    def call_later(self, delay: float, callback: Callable[[], None], /) -> None:
        pass


class Task(NamedTuple):
    key: Hashable  # A task goes on for as long as the same key is wanted.
    thought: Callable[[], Thought[Any]]
    done: Callable[[Any], None]
    pause: float = 0  # The answer is held back until this many seconds after the start.


class Thinker:
    def __init__(self, scheduler: Scheduler, deliver: Callable[[Callable[[], None]], None]) -> None:
        """`deliver` runs a step that changes the page, or that raises what went wrong."""
        self._scheduler = scheduler
        self._deliver = deliver
        self._key: Hashable = None
        self._epoch = 0  # Rises whenever the task changes: a reply with an old value is dropped.

    def want(self, task: Task | None) -> None:
        key = task.key if task else None
        if key == self._key:
            return
        self._key = key
        self._epoch += 1
        if task:
            thought, due = task.thought(), self._scheduler.time() + task.pause
            # The first third of a pause is left to the last move's animation.
            self._later(task.pause / 3, lambda: self._slice(task, thought, due))

    def _later(self, delay: float, step: Callable[[], None]) -> None:
        epoch = self._epoch
        self._scheduler.call_later(delay, lambda: step() if epoch == self._epoch else None)

    def _slice(self, task: Task, thought: Thought[Any], due: float) -> None:
        clock = self._scheduler.time
        stop = clock() + SLICE
        try:
            next(thought)  # At least one step, however coarse the clock.
            while clock() < stop:
                next(thought)
        except StopIteration as end:
            answer = end.value
            self._later(max(0, due - clock()), lambda: self._deliver(lambda: task.done(answer)))
        except Exception as error:
            self._deliver(_raising(error))
        else:
            self._later(0, lambda: self._slice(task, thought, due))


def _raising(error: Exception) -> Callable[[], None]:
    def step() -> None:
        raise error

    return step
