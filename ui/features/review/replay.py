"""A friend's whole round, from a link."""

from game.document import RecordError
from ui.features.review.analysis import Analysis
from ui.features.review.mode import Reviewing
from ui.features.review.review import Review
from ui.page.context import AppContext
from ui.page.mode import Mode, Step
from ui.page.requests import OpenReplay
from ui.storage import links
from ui.storage.bookmarks import Bookmark
from ui.table import frame
from ui.table.duel import Duel
from ui.table.duel_panel import comparison
from ui.text import _
from ui.text.names import Names
from ui.widgets.markup import Child


def start(request: OpenReplay, context: AppContext) -> Step:
    return Replay(request.fragment, context)


def resume(place: str, context: AppContext) -> Mode:
    return Replay(place, context)


class Replay(Reviewing):
    is_side_game = True

    def __init__(self, fragment: str, context: AppContext) -> None:
        watched = links.read(fragment)
        state = watched.state
        if state.revealed is None:
            raise RecordError("The file is not a Gaple record.")
        duel = Duel.of(state, watched.challenge, practice=watched.flags.practice)
        names = Names(state.seats, state.faces).for_others(_("Friend") if duel else None)
        people = [number for number, seat in enumerate(state.seats) if seat.is_person]
        review = Review(Analysis(state.revealed, people), names)
        super().__init__(review, context.page, duel, opens_on_mistake=False)
        self._fragment = fragment
        if duel and duel.first_difference is not None:
            self.review.go_to(duel.first_difference)
        context.scorekeeper.note_seen(watched)

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("replay", self._fragment)

    def remarks(self) -> Child:
        reach = frame.reach(self.page)
        return self.duel and comparison(self.duel, self.review.names, reach, watching=True)
