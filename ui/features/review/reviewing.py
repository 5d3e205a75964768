"""A review. It opens on the biggest mistake, and has the steps and the figures behind that."""

from functools import partial

from game.analysis import Analysis
from game.document import RecordError
from game.notation import parse_move
from game.puzzles import pose
from game.setup import GameSetup
from ui.features.review import screen
from ui.features.review.review import Review
from ui.framework.context import Context, ShownRound
from ui.framework.markup import Child
from ui.framework.messages import Message
from ui.framework.mode import Done, Mode, Screen, Step
from ui.framework.tab import Tab
from ui.framework.tasks import Task
from ui.profile.stored import StoredProfile
from ui.storage import links
from ui.storage.bookmarks import Bookmark
from ui.table import frame
from ui.table.comparison import Comparison, both_results, difference_note
from ui.table.turn import Turn
from ui.text import _
from ui.text.names import Names


def open_review(request: ShownRound, context: Context) -> Step:
    state, notes = request.finished, request.notes
    assert state.revealed is not None

    # With several people there is no telling whose puzzle a mistake would be.
    is_own = sum(seat.is_person for seat in state.seats) == 1 and notes.policy.counts
    analysis = Analysis(state.revealed, request.people, context.tab.appraisals)
    review = Review(analysis, Names(state.seats, state.faces))
    if request.step is not None:
        review.go_to(request.step)
    comparison = Comparison.of(state, notes.challenge, practice=False)
    mode = Reviewing(review, context.tab, comparison, opens_on_mistake=request.step is None)
    mode.profile = context.profile if is_own else None
    return mode


class Reviewing(Mode):
    profile: StoredProfile | None = None  # Where its mistakes go, to come back as puzzles.

    def __init__(
        self, review: Review, tab: Tab, comparison: Comparison | None, *, opens_on_mistake: bool
    ) -> None:
        self.review, self.tab, self.comparison = review, tab, comparison
        self._turn: Turn | None = None  # During a second try.
        self._has_details = False
        self._noted: set[int] = set()  # The mistakes that the profile has been given.
        # This lasts only until the person takes a step, so the review never jumps away from one.
        self._opens_on_mistake = opens_on_mistake

    @property
    def layers(self) -> int:
        return int(self.review.trying and not self._opens_on_mistake)

    @property
    def setup(self) -> GameSetup:
        table, names = self.review.position.table, self.review.names
        return GameSetup.of(table, tuple(names.seats), tuple(names.faces))

    @property
    def title(self) -> str:
        return _("Review")

    def screen(self) -> Screen:
        if self._turn:
            return screen.second_try(self.tab, self.review, self._turn)
        steps = partial(screen.steps, self.tab, self.review, self.remarks())
        return steps(has_menu=self.is_side_game, has_details=self._has_details)

    def remarks(self) -> Child:
        review, comparison, reach = self.review, self.comparison, frame.reach(self.tab)
        return comparison and difference_note(comparison, review.names, review.step, reach)

    def task(self) -> Task | None:
        if (step := self.review.analysis.next_due) is None:
            return None
        return Task((self, step), partial(self.review.analysis.appraise, step), lambda _: None)

    def sync(self) -> None:
        review, analysis = self.review, self.review.analysis
        if self.profile and (new := {*analysis.mistakes} - self._noted):
            self._noted |= new
            with self.profile.editing() as facts:
                for step in sorted(new):
                    facts.note_mistake(pose(analysis.positions[step]), self.tab.device.today)
        is_due = self._opens_on_mistake and not review.trying and analysis.progress == 1
        if is_due and analysis.mistakes:
            review.ask(analysis.mistakes[0])
        view = review.trying and analysis.view_at(review.step)
        self._turn = (self._turn or Turn(view)) if view else None

    def handle(self, message: Message) -> Step:
        review, turn = self.review, self._turn
        match message.action:
            case "close" | "escape" | "back":
                if not self.layers:
                    return Done()
                review.go_to(review.step)
            case "step":
                review.go_to(int(message.value))
            case "step-by":
                review.go_to(review.step + int(message.value))
            case "eyes":
                seat = message.field[1]
                review.eyes, review.preview = int(seat) if seat else None, None
            case "details" if turn:
                review.go_to(review.step)
                self._has_details = True
            case "details":
                self._has_details = not self._has_details
            case "try" if not turn and review.step in review.analysis.appraisals:
                self._ask(review.step)
            case "mistake" if not turn and review.analysis.is_mistake(int(message.value)):
                self._ask(int(message.value))
            case "disclose" if review.step in review.analysis.appraisals:
                review.disclose()
            case "preview" if (move := parse_move(message.value)) in review.position.legal:
                review.preview = move
            case "confirm" if turn and turn.move:
                review.judge(turn.move)
                self._turn = None
            case _ if turn and (cue := turn.handle(message)):
                review.attempt = None
                self.tab.sound(cue)
            case _:
                return None
        self._opens_on_mistake &= review.trying
        return None

    def _ask(self, step: int) -> None:
        self._opens_on_mistake = False
        self.review.ask(step)


class Replay(Reviewing):
    """A friend's whole round, from a link."""

    is_side_game = True

    def __init__(self, fragment: str, context: Context) -> None:
        watched = links.read(fragment)
        state = watched.state
        if state.revealed is None:
            raise RecordError("The file is not a Gaple record.")
        comparison = Comparison.of(state, watched.challenge, practice=watched.marks.helped)
        names = Names(state.seats, state.faces).for_others(_("Friend") if comparison else None)
        people = [number for number, seat in enumerate(state.seats) if seat.is_person]
        review = Review(Analysis(state.revealed, people, context.tab.appraisals), names)
        super().__init__(review, context.tab, comparison, opens_on_mistake=False)
        self._fragment = fragment
        if comparison and comparison.first_difference is not None:
            self.review.go_to(comparison.first_difference)
        context.scorekeeper.note_seen(watched)

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("replay", self._fragment)

    def remarks(self) -> Child:
        names, reach = self.review.names, frame.reach(self.tab)
        return self.comparison and both_results(self.comparison, names, reach, watching=True)
