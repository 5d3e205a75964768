"""Runs one long computation at a time, in slices short enough to keep the page answering."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple, Protocol

from game.ai import Thought

_SLICE = 0.004
_PROGRESS_EVERY = 0.3


class Scheduler(Protocol):
    def time(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], None], /) -> object: ...


class Task(NamedTuple):
    key: Hashable  # A task goes on for as long as the same key is wanted.
    thought: Callable[[], Thought[Any]]
    done: Callable[[Any], Any]  # Takes the answer, and may return a `Step`.
    # The seconds from the start for which the answer is held back. Thinking may raise them.
    pause: Callable[[], float] = lambda: 0
    shows_progress: bool = False  # The screen is redrawn while it runs.


def after(seconds: float, key: Hashable, done: Callable[[], Any]) -> Task:
    """A task that only waits."""

    def nothing() -> Thought[None]:
        yield from ()

    return Task(key, nothing, lambda _: done(), lambda: seconds)


class Thinker:
    def __init__(self, scheduler: Scheduler, update: Callable[[Callable[[], Any]], None]) -> None:
        """`update` calls a function that may change the page or raise, and then shows the page."""
        self._scheduler = scheduler
        self._update = update
        self._key: Hashable = None
        self._epoch = 0  # Rises whenever the task changes: a reply with an old value is dropped.
        self._started = self._drawn = 0.0

    def want(self, task: Task | None) -> None:
        key = task.key if task else None
        if key == self._key:
            return
        self._key = key
        self._epoch += 1
        if task:
            self._started = self._drawn = self._scheduler.time()
            # The first third of a pause is left to the last move's animation.
            self._later(task.pause() / 3, partial(self._slice, task, task.thought()))

    def _later(self, delay: float, step: Callable[[], None]) -> None:
        epoch = self._epoch
        self._scheduler.call_later(delay, lambda: step() if epoch == self._epoch else None)

    def _slice(self, task: Task, thought: Thought[Any]) -> None:
        clock = self._scheduler.time
        stop = clock() + _SLICE
        try:
            next(thought)  # At least one step, however coarse the clock.
            while clock() < stop:
                next(thought)
        except StopIteration as end:
            wait = max(0, self._started + task.pause() - clock())
            self._later(wait, partial(self._update, partial(task.done, end.value)))
        except Exception as error:
            self._update(partial(_raise, error))
        else:
            self._later(0, partial(self._slice, task, thought))
            if task.shows_progress and stop > self._drawn + _PROGRESS_EVERY:
                self._drawn = stop
                self._update(lambda: None)


def _raise(error: Exception) -> None:
    raise error
