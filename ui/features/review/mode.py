"""A review: its steps, whose tiles it shows, and second tries."""

from game.puzzles import pose
from game.seat_state import RevealedRound
from game.setup import GameSetup
from ui.features.review import screen
from ui.features.review.analysis import Review
from ui.features.review.messages import Disclose, Eyes, GoTo, Preview, StepBy, Try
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
    review = Review(
        state.revealed, Names(state.seats, state.faces), make_puzzle if is_own else None
    )
    if request.step is not None:
        review.go_to(request.step)
    return Reviewing(review, context.page, Duel.of(state, notes.challenge, practice=False))


class Reviewing(Mode):
    def __init__(self, review: Review, page: Page, duel: Duel | None = None) -> None:
        self.review, self.page, self.duel = review, page, duel
        self._turn: Turn | None = None  # During a second try.

    @property
    def layers(self) -> int:
        return int(self.review.trying)

    @property
    def setup(self) -> GameSetup:
        review = self.review
        return GameSetup.of(review.position.table, review.seats, tuple(review.names.faces))

    @property
    def title(self) -> str:
        return _("Review")

    def screen(self) -> Screen:
        if self._turn:
            return screen.second_try(self.page, self.review, self._turn)
        return screen.steps(self.page, self.review, self.remarks(), has_menu=self.is_side_game)

    def remarks(self) -> Child:
        review, reach = self.review, frame.reach_beside_panel(self.page)
        return self.duel and difference_note(self.duel, review.names, review.step, reach)

    def task(self) -> Task | None:
        return self.review.task()

    def handle(self, message: Message) -> Step:
        review, turn = self.review, self._turn
        judged = review.step in review.appraisals
        match message:
            case Close() | Escape() | Back():
                if not review.trying:
                    return Done()
                review.go_to(review.step)
            case GoTo(number=step):
                review.go_to(step)
            case StepBy(number=count):
                review.go_to(review.step + count)
            case Eyes(value=seat):
                review.eyes, review.preview = int(seat) if seat else None, None
            case Try() if judged:
                review.go_to(review.step)
                review.trying = True
            case Disclose() if judged:
                review.disclose()
            case Preview(move=move) if move in review.position.legal:
                review.preview = move
            case Confirm() if turn and turn.move:
                review.judge(turn.move)
                self._turn = None
            case _ if turn and (cue := turn.handle(message)):
                review.attempt = None
                self.page.sound(cue)
        self._turn = (self._turn or Turn(review.view_at(review.step))) if review.trying else None
        return None
