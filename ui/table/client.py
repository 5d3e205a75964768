"""A table on this device: whose hand is showing, what is selected, and what a tap sends."""

from collections.abc import Callable
from functools import partial

from game import ai
from game.seat_state import Command, SeatState
from game.tiles import PASS, Move
from game.view import Drew, Placed, Table, View
from ui.coach.reasons import reason
from ui.loop.effects import Cue, Focus
from ui.loop.messages import (
    Confirm,
    Escape,
    Hint,
    Message,
    OpenReview,
    Redo,
    Restart,
    Reveal,
    Share,
    Undo,
)
from ui.loop.thinker import Task, after
from ui.page.mode import Screen, Step
from ui.page.page import Notice, Page
from ui.page.question import Question
from ui.page.requests import ReviewRound, ShareRound
from ui.table import ending_screen, play_screen, quick_play, result_screen
from ui.table.ending import Ending, SkipEnding
from ui.table.link import Link
from ui.table.options import TableOptions
from ui.table.turn import Turn
from ui.text import _
from ui.text.names import Names


class TableClient:
    def __init__(
        self, link: Link, page: Page, script: Callable[[View], Move] | None = None
    ) -> None:
        """With a `script`, the person may choose only the move that it gives."""
        self.link, self._page, self._script = link, page, script
        self._is_shared = len(link.seats) > 1
        self._is_revealed = False
        self._ending: Ending | None = None
        self._state = self._fetch()
        self._turn = self._new_turn()

    @property
    def state(self) -> SeatState:
        """That of the person who holds the device, or is the next to, as it may be shown."""
        self._follow_host()
        return self._state.covered() if self._is_covered else self._state

    @property
    def turn(self) -> Turn | None:
        """It goes with the hand on the screen."""
        self._follow_host()
        return self._turn

    @property
    def is_ending(self) -> bool:
        """Whether the hands are being turned, which goes on only while `task` is run."""
        self._follow_host()
        return self._ending is not None

    def screen(self, options: TableOptions) -> Screen:
        page, state, game = self._page, self.state, self.link.id
        if self._ending:
            return ending_screen.screen(page, state, game, options, self._ending)
        if state.revealed:
            return result_screen.screen(page, state, game, options, self.link.notes())
        return play_screen.screen(
            page, state, game, options, self._turn, shared=self._is_shared, quick=self._is_quick
        )

    def handle(self, message: Message) -> Step:
        state, turn = self.state, self._turn
        match message:
            case SkipEnding() | Escape() if self._ending:
                if not self._ending.names_winner:
                    self._page.sound(self._outcome_cue)
                self._ending = None
            case Confirm() if turn and turn.move:
                self._page.notice = None
                self.submit(turn.move)
            case Confirm() if PASS in state.commands:
                self.submit(PASS)
            case Hint() if turn and turn.view.legal:
                return self._ask_for_hint(turn)
            case Reveal() if self._is_covered and state.table.turn == state.seat:
                self._is_revealed = True
                self._turn = self._new_turn()
            case Undo():
                self._undo()
            case Redo():
                self.submit("redo")
            case Restart() if state.round_has_play:
                return self._ask_to_restart()
            case Restart():
                self.submit("restart")
            case OpenReview() if state.revealed:
                return ReviewRound(state, self.link.notes(), self.link.seats, message.step)
            case Share() if state.revealed:
                return ShareRound(state, self.link.notes())
            case _ if turn and (cue := turn.handle(message)):
                self._page.sound(cue)
        return None

    def submit(self, command: Command) -> None:
        """Send `command`, as made on the state that is showing."""
        self.link.submit(self._state.seat, self._state.version, command)
        self._ending = None
        self._follow_host()

    def cover(self) -> None:
        self._ending = None
        if self._is_revealed:
            self._is_revealed, self._turn = False, None

    def task(self, *, moves_itself: bool = True) -> Task | None:
        """Unless it `moves_itself`, even Quick play waits for a tap."""
        turn = self.turn
        if ending := self._ending:
            return after(ending.seconds, (ending, ending.step), partial(self._go_on, ending))
        if turn is None:
            return self.link.task()
        if turn.hint_progress is None:
            is_quick = moves_itself and self._is_quick and self._page.device.visible is not False
            if move := is_quick and quick_play.forced_move(self._state, turn):
                pause = quick_play.pause(self._page.settings)
                return after(pause, ("forced", turn), lambda: self.submit(turn.move or move))
            return self.link.task()
        appraise = partial(ai.appraise, turn.view, progress=turn.note_hint_progress)
        return Task(("hint", turn), appraise, partial(self._show_hint, turn), shows_progress=True)

    @property
    def _is_covered(self) -> bool:
        return self._is_shared and not self._is_revealed and not self._state.revealed

    @property
    def _is_quick(self) -> bool:
        return not self._script and quick_play.is_on(self._page.settings, self._state)

    @property
    def _outcome_cue(self) -> Cue:
        result = self._state.result
        return "win" if result and {*self.link.seats} & {*result.winners} else "end"

    def _fetch(self) -> SeatState:
        link = self.link
        first = link.state(link.seats[0])
        turn, count = first.table.turn or 0, len(first.seats)
        holder = min(link.seats, key=lambda seat: (seat - turn) % count)
        return first if holder == first.seat else link.state(holder)

    def _new_turn(self) -> Turn | None:
        state = self._state
        if self._is_covered or state.revealed:
            return None
        scripted = self._script(state.view) if self._script and state.view.legal else None
        return Turn(state.view, scripted, state.drawn)

    def _follow_host(self) -> None:
        """Take the host's latest state. A new one covers the hand, unless its seat just drew."""
        state = self._fetch()
        # A host elsewhere may deal while the hands are still being counted here.
        if state.version == self._state.version or self._ending:
            return
        self._is_revealed &= state.cause == "move" and bool(state.drawn)
        bottom, self._state = self._state.seat, state
        self._turn = self._new_turn()
        if state.cause == "deal":
            self._page.notice = None
            self._page.sound("deal")
        elif state.cause == "move":
            cues = [_cue(state.table)]
            if state.revealed and all(state.table.held):
                cues.append("blocked")
            if state.revealed and self._page.device.reduces_motion:
                cues.append(self._outcome_cue)
            elif state.revealed:
                self._ending = Ending(state.revealed, bottom)
            self._page.sound(*cues)

    def _go_on(self, ending: Ending) -> None:
        if ending.names_winner:
            self._ending = None
            return
        ending.step += 1
        if ending.names_winner:
            self._page.sound(self._outcome_cue)
        elif ending.turned != ending.counted:
            self._page.sound("draw")

    def _undo(self) -> None:
        counted = self.link.notes().counts
        self.submit("undo")
        if (counted, self.link.notes().counts) == ("real", "practice"):
            self._page.notice = Notice(_("This round now counts as practice."), "brief")

    def _ask_to_restart(self) -> Question:
        words = _("The same tiles are dealt again, and this round’s moves are lost.")
        if self.link.notes().counts == "real" and not self._state.revealed:
            words += " " + _("It will then count as practice.")
        restart = partial(self.submit, "restart")
        return Question(_("Restart this round?"), words, _("Restart"), restart)

    def _ask_for_hint(self, turn: Turn) -> Question | None:
        """A hint on a move that is no choice costs nothing."""
        start = partial(turn.note_hint_progress, 0)
        if not turn.view.has_choice or self.link.notes().counts != "real":
            return start()
        words = _("With a hint, this round counts as practice, and not as a win or a loss.")
        return Question(_("Take a hint?"), words, _("Show the hint"), start)

    def _show_hint(self, turn: Turn, appraisal: ai.Appraisal) -> None:
        if turn.view.has_choice:
            self.link.note_hint()
        names = Names(self._state.seats, self._state.faces)
        turn.show_hint(appraisal.best, partial(reason, turn.view, appraisal, names))
        self._page.emit(Focus("[data-tile][aria-pressed=true]"))


def _cue(table: Table) -> Cue:
    match table.events[-1]:
        case Placed(tile=tile):
            return "double" if tile.is_double else "place"
        case Drew():
            return "draw"
    return "discard" if table.rules.discard else "pass"
