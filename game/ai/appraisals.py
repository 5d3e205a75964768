"""The latest appraisals, so that the hint, the review and skill work a position out only once."""

from collections.abc import Callable

from game.ai import Appraisal, Thought, appraise
from game.view import View

_MOST = 32  # Positions. A seat has fewer turns in two rounds.


class _Work:
    def __init__(self, view: View) -> None:
        self.share = 0.0
        self.found: Appraisal | None = None
        self.thought = appraise(view, progress=self._note_share)

    def _note_share(self, share: float) -> None:
        self.share = share


class Appraisals:
    """Work that is interrupted goes on from where it stopped, for whoever asks next."""

    def __init__(self) -> None:
        self._work: dict[View, _Work] = {}  # The one that was last wanted comes last.

    def expect(self, view: View) -> None:
        """Put the position first among those that are `next_due`. This starts no work."""
        self._work[view] = self._work.pop(view) if view in self._work else _Work(view)
        if len(self._work) > _MOST:
            del self._work[next(iter(self._work))]

    @property
    def next_due(self) -> View | None:
        return next((view for view, work in reversed(self._work.items()) if not work.found), None)

    def known(self, view: View) -> Appraisal | None:
        return work.found if (work := self._work.get(view)) else None

    def of(
        self, view: View, progress: Callable[[float], None] = lambda _: None
    ) -> Thought[Appraisal]:
        """As `ai.appraise`."""
        self.expect(view)
        work = self._work[view]
        while not work.found:
            try:
                next(work.thought)
            except StopIteration as stop:
                work.found = stop.value
            except Exception:
                del self._work[view]  # A thought that has raised cannot go on.
                raise
            progress(work.share)
            yield
        return work.found
