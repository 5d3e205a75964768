"""A guest's phone: the form that an invitation opens, the wait in the lobby, and the table."""

import json
from collections.abc import Callable
from functools import partial

from game.seat_state import SeatState
from game.seats import FACES, clean_name
from game.setup import GameSetup
from ui.features.phones import screen
from ui.features.phones.channel import PROTOCOL
from ui.features.phones.connection import Connection, make_keys
from ui.features.phones.finished import FinishedRounds
from ui.features.phones.guest import HOST_GONE_AFTER, Guest
from ui.features.phones.invitation import Invitation, Keys
from ui.features.phones.links import GuestLink
from ui.features.phones.messages import EditPerson, EndTable, Join
from ui.features.phones.packets import ABSENT, Report, Update
from ui.features.phones.screen import Banner
from ui.features.phones.table import PhoneTable
from ui.loop import messages as say
from ui.loop.effects import Persist
from ui.loop.messages import Message, NextRound
from ui.page.context import AppContext
from ui.page.mode import Mode, Screen, Step
from ui.page.question import Question
from ui.storage.bookmarks import Bookmark
from ui.table.link import Link
from ui.table.options import TableOptions
from ui.text import _
from ui.text.names import Names
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import button

_SLOW_AFTER = 1.5  # Seconds for which a move can be on its way before that is said.
_PAUSED_AFTER = 10  # A computer that takes longer is paused, as the host has another screen open.


def finished_rounds(context: AppContext) -> FinishedRounds:
    return FinishedRounds(context.store, f"{GuestTable.role}/")


def stored_guest(context: AppContext) -> Guest | None:
    loads = partial(Guest.loads, finished=finished_rounds(context))
    return context.store.read(GuestTable.role, loads)


def seat_at(invitation: Invitation, context: AppContext) -> Mode | None:
    """The table, if this browser has joined it already."""
    guest = stored_guest(context)
    if guest and guest.invitation == invitation and not guest.is_dismissed:
        return GuestTable(context, guest)
    return None


class JoinForm(Mode):
    """No socket opens until Join is pressed."""

    is_side_game = True

    def __init__(self, context: AppContext, invitation: Invitation) -> None:
        self._context, self._invitation = context, invitation
        before = stored_guest(context)
        self._name, self._face = before.report[:2] if before else ("", None)
        self._loses_seat = bool(before and not before.is_dismissed)
        self._has_joined = False

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("phones", json.dumps(self._invitation))

    @property
    def title(self) -> str:
        return _("Join the table")

    @property
    def setup(self) -> GameSetup:
        return GameSetup()

    def screen(self) -> Screen:
        page = self._context.page
        return screen.join_form(page, self._name, self._face, loses_seat=self._loses_seat)

    def handle(self, message: Message) -> Step:
        match message:
            case EditPerson(name="name", value=str(name)):
                self._name = clean_name(name)
            case EditPerson(name="face", value=str(face)) if int(face) in FACES:
                self._face = int(face)
            case Join() if seated := seat_at(self._invitation, self._context):
                return seated
            case Join():
                make_keys(self._context.page, self._join)
        return None

    def _join(self, keys: Keys) -> Step:
        if self._has_joined:  # Join was pressed again while the script was on its way.
            return None
        self._has_joined, finished = True, finished_rounds(self._context)
        finished.clear()
        self._context.page.emit(Persist())
        guest = Guest(keys, self._invitation, Report(self._name, self._face), finished)
        return GuestTable(self._context, guest)


class GuestTable(PhoneTable):
    role = "guest"

    def __init__(self, context: AppContext, guest: Guest) -> None:
        page = context.page

        def receive(_key: str, text: str) -> None:
            guest.receive(text, page.clock())

        connection = Connection(page, guest.keys, guest.invitation, receive)
        super().__init__(context, connection, guest.finished)
        self._guest = guest
        self._has_said_goodbye = False
        self._shown_since = -1, 0.0  # A version, and when it came.

    @property
    def update(self) -> Update | None:
        return self._guest.update

    def replaces(self, other: Mode) -> bool:
        return isinstance(other, GuestTable | JoinForm)

    @property
    def _is_sending(self) -> bool:
        return self._guest.report.move is not None

    def _revision(self) -> object:
        return self._guest.report._replace(phrase=None)

    def _dumps(self) -> str:
        return self._guest.dumps()

    def _send(self) -> None:
        if self._has_said_goodbye:
            return
        self.connection.open()
        self.connection.send(self._guest.drain, once_stored=False)
        if self._guest.is_dismissed and self.connection.is_up:
            self._has_said_goodbye = True
            self.connection.close()

    def _link(self) -> tuple[object, Callable[[], Link]] | None:
        guest = self._guest
        if not (state := guest.state):
            return None
        # A table keeps its state until the next version, so it is remade once the sheet is whole.
        has_sheet = len(guest.finished) >= state.history.rounds
        return (guest.report.holds[0], has_sheet), partial(GuestLink, guest, state)

    def _say(self, which: int) -> None:
        self._guest.say(which)

    def _act(self, message: Message) -> Step:
        is_choice = isinstance(message, say.PickTile | say.PickEnd | say.PickMove | say.Escape)
        if isinstance(message, EndTable) and self._guest.state:
            words = _("You give up your seat. To come back, you must ask the host.")
            return Question(_("Leave for good?"), words, _("Leave for good"), self._give_up_seat)
        if isinstance(message, EndTable):
            return self._give_up_seat()
        if (rounds := self._table()) and not (is_choice and self._is_sending):
            return rounds.handle(message)
        return None

    def _give_up_seat(self) -> Step:
        self._guest.leave()
        self._send()
        return self._forget()

    def _options(self, options: TableOptions, state: SeatState) -> TableOptions:
        options = super()._options(options, state)
        if state.match_is_over:
            return options
        words = _("Waiting for {name}", name=screen.host_name(self.update))
        return options._replace(onward=button(NextRound, words, look=".primary", enabled=False))

    def _finale_button(self) -> Node:
        return button(say.Leave, _("Leave"), look=".primary")

    def _about_table(self) -> Child:
        update = self.update
        return screen.roster(self.setup, update) if update and update.state else None

    def _end_button(self) -> Node:
        return button(EndTable, _("Leave for good"))

    def _screen_without_game(self) -> Screen:
        page, update = self.page, self.update
        name, cancel = screen.host_name(update), button(EndTable, _("Cancel"))
        if update is None:
            if self._guest.silence(page.clock()) < HOST_GONE_AFTER or self._banner():
                return screen.news(page, _("Joining…"), _("Looking for the table."), cancel)
            words = _("The game may have ended. If not, ask the host to open Gaple again.")
            return screen.news(page, _("The host does not answer"), words, cancel)
        if update.lobby:
            box = el("section.box", screen.roster(update.lobby, update))
            waiting = el("p.waiting", _("Waiting for {name} to start.", name=name), role="status")
            foot = [el("p", screen.terms(update.lobby)), waiting]
            column = [box, screen.trust_notice(), self._end_button()]
            return screen.lobby(page, _("You have a seat"), [column], foot)
        if update.standing == "full":
            words = _("You get a seat as soon as one is free.")
            return screen.news(page, _("The table is full"), words, cancel)
        if update.standing == "asking":
            words = _("Waiting for {name} to give you a seat.", name=name)
            return screen.news(page, _("The game has begun"), words, cancel)
        why = {
            "ended": _("The host has ended the game."),
            "refused": _("The host has no seat for you."),
            "removed": _("The host has taken you off the table."),
            "replaced": _("The host has given your seat to another phone."),
        }
        is_ended = update.standing == "ended"
        heading = _("The game has ended") if is_ended else _("You are not at this table")
        return self._last_screen(heading, why[update.standing])

    def _banner(self) -> Banner | None:
        guest, update, page = self._guest, self.update, self.page
        name, silence = screen.host_name(update), guest.silence(page.clock())
        if guest.is_dismissed:
            return None
        if guest.host_protocol > PROTOCOL:
            offer = page.can_update(playing=True) and button(say.Update, _("Update"))
            return Banner(_("The host has a newer Gaple. Update this one to play."), offer)
        if guest.host_protocol < PROTOCOL:
            return Banner(_("The host has an older Gaple, and must update it."))
        kept = " " + _("Your move will be made then.") if self._is_sending else ""
        if self.connection.is_down:
            words = _("No connection. This phone keeps trying.")
            return Banner(words + (kept and " " + _("Your move is saved.")))
        if update and silence > (_SLOW_AFTER if kept else HOST_GONE_AFTER):
            return Banner(_("Waiting for {name} to come back.", name=name) + kept)
        return self._banner_in_play(update, update.state) if update and update.state else None

    def _banner_in_play(self, update: Update, state: SeatState) -> Banner | None:
        name, turn, now = screen.host_name(update), state.table.turn, self.page.clock()
        if update.is_passing:
            words = _("{name}’s phone is being passed around. It can show your tiles.", name=name)
            return Banner(words)
        if self._shown_since[0] != state.version:
            self._shown_since = state.version, now
        for seat, presence in enumerate(update.presence):
            if presence in ABSENT and seat != state.seat:
                return Banner(screen.absence(Names(state.seats, state.faces)[seat], presence))
        is_computer = turn is not None and update.presence[turn] in ("", "lent")
        if is_computer and now - self._shown_since[1] > _PAUSED_AFTER:
            return Banner(_("Waiting for {name} to come back.", name=name))
        return None
