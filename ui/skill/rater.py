"""Rates the person's finished rounds, while the page is in view and has nothing else to do."""

from functools import partial
from typing import TYPE_CHECKING

from game.ai import Thought
from ui.framework.tasks import Task
from ui.profile import unrated
from ui.profile.facts import Rating
from ui.profile.stored import StoredProfile
from ui.storage import keys
from ui.storage.store import Store

if TYPE_CHECKING:
    from ui.skill.rating import Cost

# A round's work begins after a third of this, so it leaves a result's animation alone. Once it has
# begun it waits no more, or a quick player would interrupt it every time.
_PAUSE = 4.5


class Rater:
    def __init__(self, store: Store, profile: StoredProfile) -> None:
        self._store, self._profile = store, profile
        # By round. Any other task interrupts, and then only one choice is appraised afresh.
        self._costs: dict[str, list[Cost]] = {}

    def task(self) -> Task | None:
        if (name := min(self._store.under(keys.UNRATED), default=None)) is None:
            return None
        rate, enter = partial(self._rate, name), partial(self._enter, name)
        return Task((self, name), rate, enter, lambda: _PAUSE * (name not in self._costs))

    def _rate(self, name: str) -> Thought[tuple[int, Rating] | None]:
        from ui.skill import rating  # Here, so that neither a start nor a tap waits for it.

        yield
        if (waiting := unrated.read(self._store, name)) is None:
            return None
        costs = self._costs.setdefault(name, [])
        for view, move in [*rating.choices(waiting.finished, waiting.seat)][len(costs) :]:
            costs.append((yield from rating.cost_of(view, move)))
        if not costs:
            return None
        return waiting.deal, rating.rating_of(costs, waiting.day, waiting.number)

    def _enter(self, name: str, rated: tuple[int, Rating] | None) -> None:
        self._costs.pop(name, None)
        self._store.write(name, None)
        # The record may have been cleared since the round was played.
        if rated and self._profile.facts.has_counted(rated[0]):
            with self._profile.editing() as facts:
                facts.note_ratings(dict([rated]))
