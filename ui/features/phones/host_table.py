"""The host's phone: its lobby, and what it can do when a guest or the relay is gone."""

from collections.abc import Callable
from functools import partial

from game.seats import FACES, clean_name
from game.setup import GameSetup
from ui.features.phones import screen, stored_room
from ui.features.phones.connection import Connection
from ui.features.phones.links import HostLink
from ui.features.phones.messages import (
    ChangeRules,
    EditPerson,
    EndTable,
    Forget,
    GiveSeat,
    LendSeat,
    MoveDown,
    NextFace,
    PassThePhone,
    RemoveGuest,
    ShowTable,
)
from ui.features.phones.packets import ABSENT, Phrase, Update
from ui.features.phones.room import Room
from ui.features.phones.screen import Banner
from ui.features.phones.seating import HOST
from ui.features.phones.table import PhoneTable
from ui.loop.effects import Persist, Relay
from ui.loop.messages import Message, Rematch, Start
from ui.loop.messages import Update as UpdateApp
from ui.page.context import AppContext
from ui.page.mode import Screen, Step
from ui.page.question import Question
from ui.page.requests import ChangeTable, OpenLobby
from ui.table.link import Link
from ui.text import _
from ui.text.names import Names, shown_name
from ui.text.relays import relay_notice
from ui.widgets import seats
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import button, icon_button


class HostTable(PhoneTable):
    role = "host"

    def __init__(self, context: AppContext, room: Room, wanted: GameSetup | None = None) -> None:
        """`wanted` is a new table that was asked for while this one still had a game."""
        page = context.page

        def receive(key: str, text: str) -> None:
            room.receive(key, text, page.clock())

        super().__init__(
            context, Connection(page, room.keys, room.invitation, receive), room.finished
        )
        self._room, self._wanted = room, wanted
        self._opened_at = room.game and room.game.version
        self._code: tuple[str, screen.QrCode] = "", ()  # With the link that it is of.

    @property
    def update(self) -> Update:
        return self._room.update_for(HOST, self.page.clock())

    def _revision(self) -> object:
        return stored_room.revision(self._room)

    def _dumps(self) -> str:
        return stored_room.dumps(self._room)

    def _send(self) -> None:
        self.connection.open()
        self.connection.send(self._room.drain, once_stored=True)
        if (link := self._invitation_link) != self._code[0]:
            self._code = link, ()
            self.page.emit(Relay("qrCode", [link], self.page.ticket(partial(self._drawn, link))))

    def _drawn(self, link: str, code: screen.QrCode | None) -> None:
        self._code = link, code or ()

    @property
    def _invitation_link(self) -> str:
        device = self.page.device
        return f"{device.address}#{self._room.invitation.fragment(device.today)}"

    def _link(self) -> tuple[object, Callable[[], Link]] | None:
        room = self._room
        if room.is_ended or not room.game:
            return None
        own: tuple[int, ...] = (room.seating.owners.index(HOST),)
        if room.is_passing:
            people = room.game.hosted.host.match.people
            own = tuple(seat for seat in people if seat not in room.seating.lent)
        return (room.game, own), partial(HostLink, room, self.context, own)

    def _say(self, which: int) -> None:
        last = self._room.phrase
        self._room.phrase = Phrase(last.number + 1 if last else self._room.opening << 32, which)

    def _act(self, message: Message) -> Step:
        room, seating = self._room, self._room.seating
        match message:
            case EndTable() if room.game or room.members.by_key:
                words = _("The game stops on every phone, and you cannot go back to it.")
                return Question(
                    _("End the game for everyone?"),
                    words,
                    _("End the game for everyone"),
                    self._end,
                )
            case EndTable():
                return self._forget()
            case Start() if room.is_ended and self._wanted:
                return OpenLobby(self._wanted)
            case RemoveGuest(key=key) if key in room.members.by_key:
                room.dismiss(key, "removed" if key in seating.owners else "refused")
            case _ if not room.game:
                return self._act_in_lobby(message)
            case LendSeat(seat=seat) if self.update.presence[seat] in ABSENT:
                seating.lent.add(seat)
            case GiveSeat(seat=seat, key=key) if self._can_give(seat, key):
                room.give(seat, key)
            case PassThePhone():
                room.is_passing = not room.is_passing
            case Rematch() if self.state and self.state.match_is_over:
                room.start()
            case _ if rounds := self._table():
                return rounds.handle(message)
        return None

    def _act_in_lobby(self, message: Message) -> Step:
        room = self._room
        name, face = room.person
        match message:
            case EditPerson(value=str(typed)):
                room.person = clean_name(typed), face
            case NextFace():
                room.person = name, (face + 1) % len(FACES)
            case MoveDown(seat=seat):
                room.seating.swap(seat, (seat + 1) % len(room.seating.owners))
            case ChangeRules():
                return ChangeTable()
            case Start() if not room.is_ended:
                room.start()
                self.page.emit(Persist())
                self.page.sound("deal")
        return None

    def _end(self) -> Step:
        self._room.is_ended = True
        return None

    def _can_give(self, seat: int, key: str) -> bool:
        return key in self._room.asking(self.page.clock()) and self.update.presence[seat] != "here"

    def _screen_without_game(self) -> Screen:
        room, page = self._room, self.page
        if room.is_ended:
            words = _("Your friends’ phones will say so too.")
            onward = self._wanted and button(Start, _("Invite your friends"), look=".primary.big")
            if not self.connection.is_up:
                words = _("Keep this open. The others will be told once this phone is connected.")
                onward = button(Forget, _("Close without telling them"), look=".plain")
            return self._last_screen(_("The game has ended"), words, onward)
        setup, update = room.setup, self.update
        face = seats.face(setup.faces[update.seat])
        own_row = [
            button(NextFace, face, look=".sitter", aria_label=_("Choose a face")),
            screen.name_field(room.person[0], _("Your name")),
        ]
        roster = screen.roster(setup, update, self._lobby_controls, own_row)
        spare = el("small", _("Computers take the seats that are left."))
        columns: list[Child] = [
            el("section.box", screen.invitation(page, self._invitation_link, self._code[1])),
            [
                el("section.box", roster, None in room.seating.owners and spare),
                el(
                    "div.pair",
                    button(ChangeRules, _("Change the rules")),
                    self._end_button(),
                ),
                screen.trust_notice(),
                el("p.small-print", relay_notice(page.device.relays)),
            ],
        ]
        foot = [el("p", screen.terms(setup)), button(Start, _("Start"), look=".primary.big")]
        return screen.lobby(page, _("Invite your friends"), columns, foot)

    def _lobby_controls(self, seat: int) -> Child:
        owner = self._room.seating.owners[seat]
        return owner and [
            owner != HOST and icon_button(RemoveGuest, "close", _("Remove"), value=owner),
            icon_button(MoveDown, "down", _("Move to the next seat"), value=seat),
        ]

    def _about_table(self) -> Child:
        update = self.update
        if not update.state:
            return None

        def lend(seat: int) -> Child:
            return update.presence[seat] in ABSENT and self._lend_button(seat)

        return [
            [self._request(key) for key in self._room.asking(self.page.clock())],
            screen.roster(self._room.setup, update, lend),
            screen.invitation(self.page, self._invitation_link, self._code[1]),
        ]

    def _end_button(self) -> Node:
        return button(EndTable, _("End the game for everyone"))

    def _request(self, key: str) -> Node:
        """A phone that asks may have the seat of a computer, or of a guest who is gone."""
        setup = self._room.setup
        names = Names(setup.seats, setup.faces)
        choices = [
            button(GiveSeat, _("In the place of {name}", name=names[n]), data_value=f"{n} {key}")
            for n, presence in enumerate(self.update.presence)
            if presence != "here"
        ]
        return el(
            "section.request",
            el("h3", self._asks(key)),
            not choices and el("p", _("Every seat is taken.")),
            el("div.stack", choices, button(RemoveGuest, _("Say no"), data_value=key)),
            key=key,
        )

    def _asks(self, key: str) -> str:
        name = shown_name(self._room.members.by_key[key].report.name)
        return _("{name} asks for a seat.", name=name) if name else _("Someone asks for a seat.")

    def _lend_button(self, seat: int) -> Node:
        return button(LendSeat, _("Let the computer play"), data_value=seat)

    def _finale_button(self) -> Node:
        return button(Rematch, _("Rematch"), look=".primary")

    def _banner(self) -> Banner | None:
        room, update = self._room, self.update
        if room.is_ended:
            return None
        if self._wanted and room.game and room.game.version == self._opened_at:
            words = _("Your last table is still open. Play on, or end it to set a new one.")
            return Banner(words, self._end_button())
        if room.is_passing:
            back = button(PassThePhone, _("Use our own phones"))
            return Banner(_("Everyone is playing on this phone."), back)
        if self.connection.is_down:
            passing = bool(room.game) and button(PassThePhone, _("Pass this phone around"))
            return Banner(_("No connection. This phone keeps trying."), passing)
        if not self.page.device.storing:
            return Banner(_("The others must wait until this phone can save the game."))
        if update.state and (asking := room.asking(self.page.clock())):
            return Banner(self._asks(asking[0]), button(ShowTable, _("Answer")))
        gone = [seat for seat, presence in enumerate(update.presence) if presence in ABSENT]
        if update.state and gone:
            turn = update.state.table.turn
            seat = min(gone, key=lambda seat: seat != turn)
            name = Names(update.state.seats, update.state.faces)[seat]
            words = _("{name} is not connected. You can wait.", name=name)
            if update.presence[seat] == "left":
                words = screen.absence(name, "left")
            return Banner(words, self._lend_button(seat))
        if room.members.has_newer:
            words = _("A friend has a newer Gaple. Update this one, so that they can join.")
            return Banner(
                words, self.page.can_update(playing=True) and button(UpdateApp, _("Update"))
            )
        return None
