"""A review. It opens on the biggest mistake, and has the steps and the figures behind that."""

from game.ai import Appraisal
from game.puzzles import pose
from game.seat_state import RevealedRound
from game.setup import GameSetup
from ui.features.review import screen
from ui.features.review.analysis import Analysis
from ui.features.review.messages import (
    Disclose,
    Eyes,
    GoTo,
    Preview,
    ShowMistake,
    StepBy,
    ToggleDetails,
    Try,
)
from ui.features.review.review import Review
from ui.loop.messages import Back, Close, Confirm, Escape, Message
from ui.loop.thinker import Task
from ui.page.context import AppContext
from ui.page.mode import Done, Mode, Screen, Step
from ui.page.page import Page
from ui.page.requests import ReviewRound
from ui.table import frame
from ui.table.duel import Duel
from ui.table.duel_panel import difference_note
from ui.table.turn import Turn
from ui.text import _
from ui.text.names import Names
from ui.widgets.markup import Child


def start(request: ReviewRound, context: AppContext) -> Step:
    state, notes = request.finished, request.notes
    assert state.revealed is not None

    def make_puzzle(position: RevealedRound) -> None:
        with context.profile.editing() as facts:
            facts.note_mistake(pose(position), context.page.device.today)

    # With several people there is no telling whose puzzle a mistake would be.
    is_own = sum(seat.is_person for seat in state.seats) == 1 and not notes.is_scripted
    analysis = Analysis(state.revealed, request.people, make_puzzle if is_own else None)
    review = Review(analysis, Names(state.seats, state.faces))
    if request.step is not None:
        review.go_to(request.step)
    duel = Duel.of(state, notes.challenge, practice=False)
    return Reviewing(review, context.page, duel, opens_on_mistake=request.step is None)


class Reviewing(Mode):
    def __init__(
        self, review: Review, page: Page, duel: Duel | None, *, opens_on_mistake: bool
    ) -> None:
        self.review, self.page, self.duel = review, page, duel
        self._turn: Turn | None = None  # During a second try.
        self._has_details = False
        # This lasts only until the person takes a step, so the review never jumps away from one.
        self._opens_on_mistake = opens_on_mistake

    @property
    def layers(self) -> int:
        return int(self.review.trying and not self._opens_on_mistake)

    @property
    def setup(self) -> GameSetup:
        review = self.review
        return GameSetup.of(
            review.position.table, tuple(review.names.seats), tuple(review.names.faces)
        )

    @property
    def title(self) -> str:
        return _("Review")

    def screen(self) -> Screen:
        if self._turn:
            return screen.second_try(self.page, self.review, self._turn)
        return screen.steps(
            self.page,
            self.review,
            self.remarks(),
            has_menu=self.is_side_game,
            has_details=self._has_details,
        )

    def remarks(self) -> Child:
        review, reach = self.review, frame.reach(self.page)
        return self.duel and difference_note(self.duel, review.names, review.step, reach)

    def task(self) -> Task | None:
        analysis = self.review.analysis
        if (task := analysis.task()) is None:
            return None

        def keep(appraisal: Appraisal) -> None:
            task.done(appraisal)
            if self._opens_on_mistake and analysis.progress == 1 and analysis.mistakes:
                self.review.ask(analysis.mistakes[0])
                self._sync_turn()

        return task._replace(done=keep)

    def handle(self, message: Message) -> Step:
        review, turn = self.review, self._turn
        match message:
            case Close() | Escape() | Back():
                if not self.layers:
                    return Done()
                review.go_to(review.step)
            case GoTo(number=step):
                review.go_to(step)
            case StepBy(number=count):
                review.go_to(review.step + count)
            case Eyes(value=seat):
                review.eyes, review.preview = int(seat) if seat else None, None
            case ToggleDetails() if turn:
                review.go_to(review.step)
                self._has_details = True
            case ToggleDetails():
                self._has_details = not self._has_details
            case Try() if not turn and review.step in review.analysis.appraisals:
                self._ask(review.step)
            case ShowMistake(step=step) if not turn and review.analysis.is_mistake(step):
                self._ask(step)
            case Disclose() if review.step in review.analysis.appraisals:
                review.disclose()
            case Preview(move=move) if move in review.position.legal:
                review.preview = move
            case Confirm() if turn and turn.move:
                review.judge(turn.move)
                self._turn = None
            case _ if turn and (cue := turn.handle(message)):
                review.attempt = None
                self.page.sound(cue)
            case _:
                return None
        self._opens_on_mistake &= review.trying
        self._sync_turn()
        return None

    def _ask(self, step: int) -> None:
        self._opens_on_mistake = False
        self.review.ask(step)

    def _sync_turn(self) -> None:
        review = self.review
        self._turn = (
            (self._turn or Turn(review.analysis.view_at(review.step))) if review.trying else None
        )
