"""The work that is done while the page is in view and has nothing else to do.

First the person's latest positions are appraised, and then their finished rounds are rated.
"""

from functools import partial
from importlib import import_module

from game.ai import Thought
from game.ai.appraisals import Appraisals
from ui.framework.tasks import Task
from ui.profile import unrated
from ui.profile.facts import Rating, rate
from ui.profile.stored import StoredProfile
from ui.storage import keys
from ui.storage.store import Store

# Seconds before the work begins, which leave a tile's flight and a result's animation alone. Once a
# round's rating has begun it waits no more, or a quick player would interrupt it every time.
_AFTER_A_MOVE, _AFTER_A_ROUND = 0.35, 1.5
# What a hint needs. They are imported one at a time, as a tap cannot interrupt an import.
_NEEDED = ("game.ai.learned", "game.ai.worlds", "game.ai.appraiser", "ui.coach.reasons")


class Rater:
    def __init__(self, store: Store, profile: StoredProfile, appraisals: Appraisals) -> None:
        self._store, self._profile, self._appraisals = store, profile, appraisals
        self._begun = ""  # The round that is being rated. An interruption loses no appraisal.

    def task(self) -> Task | None:
        name = min(self._store.under(keys.UNRATED), default=None)
        if view := self._appraisals.next_due:
            # Only a round that waits to be rated needs to hear that this is done.
            done = (lambda _: None) if name else None
            return Task((self, view, name), self._catch_up, done, delay=_AFTER_A_MOVE)
        if name is None:
            return None
        think, enter = partial(self._rate, name), partial(self._enter, name)
        return Task((self, name), think, enter, delay=_AFTER_A_ROUND * (name != self._begun))

    def _catch_up(self) -> Thought[None]:
        for module in _NEEDED:
            import_module(module)
            yield
        while view := self._appraisals.next_due:
            yield from self._appraisals.of(view)

    def _rate(self, name: str) -> Thought[tuple[int, Rating] | None]:
        from game.analysis import Analysis  # Here, so that neither a start nor a tap waits for it.
        from ui.skill.rating import rating_of

        self._begun = name
        yield
        if (waiting := unrated.read(self._store, name)) is None:
            return None
        yield
        analysis = Analysis(waiting.finished, [waiting.seat], self._appraisals)
        rating = yield from rating_of(analysis, waiting.day, waiting.number)
        return rating and (waiting.deal, rating)

    def _enter(self, name: str, rated: tuple[int, Rating] | None) -> None:
        self._store.write(name, None)
        # The record may have been cleared since the round was played.
        if rated and self._profile.facts.has_counted(rated[0]):
            with self._profile.editing() as facts:
                rate(facts, *rated)
