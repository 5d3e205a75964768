"""Runs long computations in slices short enough to keep the page answering."""

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import Any, NamedTuple, Protocol

from game.ai import Thought

_SLICE = 0.004
_REST = 0.3  # Seconds: enough for a finger to lift, or for the browser to paint a change.
_PROGRESS_EVERY = 0.3


class Scheduler(Protocol):
    def time(self) -> float: ...

    def call_later(self, delay: float, callback: Callable[[], None], /) -> object: ...


class Task(NamedTuple):
    key: Hashable  # A task goes on for as long as the same key is wanted.
    thought: Callable[[], Thought[Any]]
    # Takes the answer, and may return a `Step`. With None, the page is not even redrawn.
    done: Callable[[Any], Any] | None
    # The seconds from the start for which the answer is held back. Thinking may raise them.
    pause: Callable[[], float] = lambda: 0
    shows_progress: bool = False  # The screen is redrawn while it runs.
    delay: float = 0  # The seconds before it begins to think, which leave an animation alone.
    is_idle: bool = False  # Nobody waits for it, so it gives way to any tap.


def after(seconds: float, key: Hashable, done: Callable[[], Any]) -> Task:
    """A task that only waits."""

    def nothing() -> Thought[None]:
        yield from ()

    return Task(key, nothing, lambda _: done(), lambda: seconds)


class _Run:
    def __init__(self, task: Task, now: float) -> None:
        self.task, self.thought = task, task.thought()
        self.started = self.drawn = now


class Thinker:
    def __init__(self, scheduler: Scheduler, update: Callable[[Callable[[], Any]], None]) -> None:
        """`update` calls a function that may change the page or raise, and then shows the page."""
        self._scheduler = scheduler
        self._update = update
        self._runs: dict[Hashable, _Run] = {}
        self._rests_until = 0.0

    def rest(self) -> None:
        """Idle work waits a moment."""
        self._rests_until = self._scheduler.time() + _REST

    def want(self, tasks: Iterable[Task]) -> None:
        """Start those that are new, and drop any other that is running."""
        self.rest()
        running, self._runs = self._runs, {}
        for task in tasks:
            if not (run := running.get(task.key)):
                run = _Run(task, self._scheduler.time())
                self._later(run, task.delay, partial(self._slice, run))
            self._runs[task.key] = run

    def _later(self, run: _Run, delay: float, step: Callable[[], None]) -> None:
        def unless_dropped() -> None:
            if self._runs.get(run.task.key) is run:
                step()

        self._scheduler.call_later(delay, unless_dropped)

    def _slice(self, run: _Run) -> None:
        clock, task = self._scheduler.time, run.task
        if task.is_idle and (rest := self._rests_until - clock()) > 0:
            self._later(run, rest, partial(self._slice, run))
            return
        stop = clock() + _SLICE
        try:
            next(run.thought)  # At least one step, however coarse the clock.
            while clock() < stop:
                next(run.thought)
        except StopIteration as end:
            wait = max(0, run.started + task.pause() - clock())
            if task.done:
                self._later(run, wait, partial(self._update, partial(task.done, end.value)))
        except Exception as error:
            self._update(partial(_raise, error))
        else:
            self._later(run, 0, partial(self._slice, run))
            if task.shows_progress and stop > run.drawn + _PROGRESS_EVERY:
                run.drawn = stop
                self._update(lambda: None)


def _raise(error: Exception) -> None:
    raise error
