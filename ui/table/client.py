"""A table on this device: whose hand is showing, what is selected, and what a tap sends."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from game import ai
from game.seat_state import Command, DeviceState, SeatState
from game.tiles import PASS, Move
from game.view import Drew, Placed, Table
from ui.framework.context import ShownRound
from ui.framework.effects import Cue, Focus
from ui.framework.messages import Message
from ui.framework.mode import Screen, Step
from ui.framework.tab import Notice, Tab
from ui.framework.tasks import Task, after
from ui.storage.marks import RoundNotes
from ui.storage.settings import PAUSES
from ui.table import play_screen, result_screen, staging_screen
from ui.table.board import is_slam
from ui.table.options import TableOptions
from ui.table.staging import Staging
from ui.table.turn import Turn
from ui.text import _
from ui.text.names import Names
from ui.widgets.question import Question

_TIME_TO_LOOK = 0.6  # Seconds that Quick play waits, on top of a computer's pause.


class Game(Protocol):
    """How a table reaches its game, whether that is hosted here or on another device."""

    @property
    def id(self) -> int: ...

    @property
    def is_shared(self) -> bool:
        """Whether more than one person may be holding the device, so that hands need the cover."""

    def state(self) -> DeviceState: ...

    def submit(self, seat: int, version: int, command: Command) -> None:
        """The answer, if there is one, is a state with another version."""

    def task(self) -> Task | None:
        """The computer's move that must be worked out while this table is in front."""

    def notes(self) -> RoundNotes: ...

    def note_hint(self) -> None: ...


class TableClient:
    def __init__(self, game: Game, tab: Tab, script: Sequence[Move] = ()) -> None:
        """With a `script`, the person may choose only its next move."""
        self.game, self._tab, self._script = game, tab, script
        self._is_revealed = False
        self._staging: Staging | None = None
        self._device = game.state()
        self._state = self._device.holder
        self.turn = self._new_turn()  # It goes with the hand on the screen.

    @property
    def state(self) -> SeatState:
        """That of the person who holds the device, or is the next to, as it may be shown."""
        return self._state.covered() if self._is_covered else self._state

    @property
    def is_staging(self) -> bool:
        """Whether the hands are being turned, which goes on only while `task` is run."""
        return self._staging is not None

    def screen(self, options: TableOptions) -> Screen:
        tab, state, game = self._tab, self.state, self.game.id
        if self._staging:
            return staging_screen.screen(tab, state, game, options, self._staging)
        if state.revealed:
            return result_screen.screen(tab, state, game, options, self.game.notes())
        holding = play_screen.Holding(self._device.seats, self.game.is_shared, self._is_quick)
        return play_screen.screen(tab, state, game, options, self.turn, holding)

    def sync(self) -> None:
        """Take the host's latest state. A move covers the hand again, unless it was a draw."""
        device, before, seats = self.game.state(), self._state, self._device.seats
        state = device.holder
        # A host elsewhere may deal while the hands are still being counted here.
        if self._staging:
            return
        self._device, self._state = device, state
        if state.version != before.version:
            self._is_revealed &= state.cause == "move" and bool(state.drawn)
            self.turn = self._new_turn()
            self._announce(state, before.seat)
        elif device.seats != seats or (self.turn is None) != (self._new_turn() is None):
            self._is_revealed = False
            self.turn = self._new_turn()

    def handle(self, message: Message) -> Step:
        state, turn = self.state, self.turn
        match message.action:
            case "skip-ending" | "escape" if self._staging:
                if not self._staging.names_winner:
                    self._tab.sound(self._outcome_cue)
                self._staging = None
            case "confirm" | "confirm-tile" if turn and turn.move:
                self._tab.notice = None
                self.submit(turn.move)
            case "drop" if turn and self._is_quick and (move := turn.dropped(*message.value)):
                self._tab.notice = None
                self.submit(move)
            case "confirm" if PASS in state.commands:
                self.submit(PASS)
            case "hint" if turn and turn.view.legal and self.game.notes().policy.hints:
                return self._ask_for_hint(turn)
            case "reveal" if self._is_covered and play_screen.can_reveal(state, self._device.seats):
                self._is_revealed = True
                self.turn = self._new_turn()
            case "undo":
                self._undo()
            case "redo":
                self.submit("redo")
            case "restart" if state.round_has_play:
                return self._ask_to_restart()
            case "restart":
                self.submit("restart")
            case "review" if state.revealed:
                step = None if message.value is None else int(message.value)
                return Message("review-round", self._shown._replace(step=step))
            case "share" if state.revealed:
                return Message("share-round", self._shown)
            case _ if turn and (cue := turn.handle(message)):
                self._tab.sound(cue)
        return None

    def submit(self, command: Command) -> None:
        """Send `command`, as made on the state that is showing."""
        self.game.submit(self._state.seat, self._state.version, command)
        self._staging = None

    def cover(self) -> None:
        self._staging = None
        if self._is_revealed:
            self._is_revealed, self.turn = False, None

    def task(self, *, moves_itself: bool = True) -> Task | None:
        """With `moves_itself` False, even Quick play waits for a tap."""
        turn = self.turn
        if staging := self._staging:
            return after(staging.seconds, (staging, staging.step), partial(self._go_on, staging))
        if turn is None:
            return self.game.task()
        if turn.hint_progress is None:
            is_quick = moves_itself and self._is_quick and self._tab.device.visible is not False
            if move := is_quick and _forced_move(self._state, turn):
                pause = PAUSES[self._tab.settings.speed] + _TIME_TO_LOOK
                return after(pause, ("forced", turn), lambda: self.submit(turn.move or move))
            return self.game.task()
        appraise = partial(self._tab.appraisals.of, turn.view, turn.note_hint_progress)
        return Task(("hint", turn), appraise, partial(self._show_hint, turn), shows_progress=True)

    @property
    def _is_covered(self) -> bool:
        return self.game.is_shared and not self._is_revealed and not self._state.revealed

    @property
    def _is_quick(self) -> bool:
        return self._tab.settings.quick and not (self._script or self.game.is_shared)

    @property
    def _outcome_cue(self) -> Cue:
        result = self._state.result
        return "win" if result and {*self._device.seats} & {*result.winners} else "end"

    @property
    def _shown(self) -> ShownRound:
        """A device with nobody seated looks at the round of every person."""
        seats = self._state.seats
        people = self._device.seats or tuple(n for n, seat in enumerate(seats) if seat.is_person)
        return ShownRound(self._state, self.game.notes(), people)

    def _new_turn(self) -> Turn | None:
        state = self._state
        if self._is_covered or state.revealed or not self._device.own:
            return None
        is_alone = sum(seat.is_person for seat in state.seats) == 1
        if state.view.legal and is_alone and not self._script:
            self._tab.appraisals.expect(state.view)
        step = len(state.table.events)
        scripted = self._script[step] if self._script and state.view.legal else None
        return Turn(state.view, scripted, state.drawn)

    def _announce(self, state: SeatState, bottom: int) -> None:
        if state.cause == "deal":
            self._tab.notice = None
            self._tab.sound("deal")
        elif state.cause == "move":
            cues = [cue_of(state.table)]
            if state.revealed and all(state.table.held):
                cues.append("blocked")
            if state.revealed and self._tab.device.reduces_motion:
                cues.append(self._outcome_cue)
            elif state.revealed:
                self._staging = Staging(state.revealed, bottom)
            self._tab.sound(*cues)

    def _go_on(self, staging: Staging) -> None:
        if staging.names_winner:
            self._staging = None
            return
        staging.step += 1
        if staging.names_winner:
            self._tab.sound(self._outcome_cue)
        elif staging.turned != staging.counted:
            self._tab.sound("draw")

    def _undo(self) -> None:
        counted = self.game.notes().counts
        self.submit("undo")
        if (counted, self.game.notes().counts) == ("real", "practice"):
            self._tab.notice = Notice(_("This round now counts as practice."), "brief")

    def _ask_to_restart(self) -> Question:
        words = _("The same tiles are dealt again, and this round’s moves are lost.")
        if self.game.notes().counts == "real" and not self._state.revealed:
            words += " " + _("It will then count as practice.")
        restart = partial(self.submit, "restart")
        return Question(_("Restart this round?"), words, _("Restart"), restart)

    def _ask_for_hint(self, turn: Turn) -> Question | None:
        """A hint on a move that is no choice costs nothing."""
        start = partial(self._start_hint, turn)
        if not turn.view.has_choice or self.game.notes().counts != "real":
            return start()
        words = _("With a hint, this round counts as practice, and not as a win or a loss.")
        return Question(_("Take a hint?"), words, _("Show the hint"), start)

    def _start_hint(self, turn: Turn) -> None:
        turn.note_hint_progress(0)
        if appraisal := self._tab.appraisals.known(turn.view):
            self._show_hint(turn, appraisal)

    def _show_hint(self, turn: Turn, appraisal: ai.Appraisal) -> None:
        from ui.coach.reasons import reason  # Here, so that no start waits for it.

        if turn.view.has_choice:
            self.game.note_hint()
        why = partial(reason, turn.view, appraisal, Names(self._state.seats, self._state.faces))
        turn.show_hint(appraisal.best, lambda: why().words, why().lit)
        self._tab.emit(Focus("[data-tile][aria-pressed=true]"))


def cue_of(table: Table) -> Cue:
    match table.events[-1]:
        case Placed():
            return "slam" if is_slam(table) else "place"
        case Drew():
            return "draw"
    return "discard" if table.rules.discard else "pass"


def _forced_move(state: SeatState, turn: Turn) -> Move | None:
    """The move that Quick play makes itself. After Undo or Redo it waits, to keep the redo list."""
    view = turn.view
    if view.has_choice or not view.legal or state.cause == "redo" or "redo" in state.commands:
        return None
    return turn.move or view.legal[0]
