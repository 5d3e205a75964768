"""A table of people in front: the seating screen between games, and its rounds during one."""

from functools import cache, partial

from game.seat_state import SeatState
from game.setup import GameSetup
from ui.features.group import banners, hosting, parts, seating_screen, standing_by, table_dialogs
from ui.features.group.person_dialog import PersonDialog, add_person, edit, own_people
from ui.features.group.playing import Playing, held, play_of, said
from ui.framework.context import Beginning, Context
from ui.framework.effects import CheckForUpdate, MakeQrCode
from ui.framework.markup import Child, Node, el
from ui.framework.messages import Message
from ui.framework.mode import Dialog, Mode, Screen, SimpleDialog, Step
from ui.framework.tasks import Task
from ui.group.connection import make_keys
from ui.group.groups import Groups
from ui.group.guest import JoinedGroup
from ui.group.host import HostedGroup
from ui.group.invitation import Keys
from ui.group.open_group import OpenGroup
from ui.group.packets import Play, Visitor
from ui.group.words import table_name
from ui.storage import keys, last_table
from ui.storage.bookmarks import Bookmark
from ui.storage.stored_game import new_game
from ui.table.rounds import Past
from ui.text import _
from ui.widgets.phrases import phrase_picker
from ui.widgets.question import Question


class GroupMode(Mode):
    is_side_game = is_group = True

    def __init__(
        self,
        group: OpenGroup,
        context: Context,
        *,
        shows_seating: bool = False,
        sets_last_table: bool = False,
        anew: bool = False,
    ) -> None:
        """`shows_seating` hides a game that waits. `anew` means that New game was agreed to."""
        self._group, self._context, self._tab = group, context, context.tab
        self._shows_seating, self._anew = shows_seating, anew
        self._remembered = self._next_setup if sets_last_table else None
        self._shows_invitation = False
        self._playing: Playing | None = None
        self._held: tuple[int, Play] | None = None  # By its serial.
        self._exported: object = None  # What `game` was made from.
        self._code: tuple[str, Node | None] = "", None  # With the link that it is of.

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("group", self._group.id)

    @property
    def title(self) -> str:
        return table_name(self._group.snapshot)

    @property
    def state(self) -> SeatState | None:
        return self._playing.state if self._playing else None

    @property
    def setup(self) -> GameSetup:
        return self._playing.setup if self._playing else self._next_setup or GameSetup()

    @property
    def layers(self) -> int:
        return self._playing.layers if self._playing else 0

    @property
    def is_at_rest(self) -> bool:
        return self._playing is not None and self._playing.is_at_rest

    def replaces(self, other: Mode) -> bool:
        return other.is_group or other.bookmark.kind == "invitation"

    def leave(self) -> None:
        if self._playing:
            self._playing.leave()

    def task(self) -> Task | None:
        return self._playing.task() if self._playing else None

    def sync(self) -> None:
        # Another tab's change makes the service load the group afresh.
        group = self._group = Groups.of(self._context).by_id.get(self._group.id, self._group)
        play, playing = self._shown_play(), self._playing
        if play is None:
            self._playing = None
        elif playing and (playing.group, playing.source.id) == (group, play.id):
            playing.source.show(play)
            playing.sync()
        else:
            self._playing = Playing(group, play, self._tab)
            self._playing.sync()
            if not play.state.public.revealed:
                self._tab.sound("deal")
        if group.private and group.snapshot.own and not self._tab.settings.face:
            self._tab.set("face", str(group.snapshot.own[0].face))
        self._sync_export()
        self._sync_code()
        if self._remembered and not group.is_lasting and self._next_setup != self._remembered:
            self._remembered = self._next_setup
            self._context.store.write(keys.TABLE, last_table.dumps(self.setup))

    def screen(self) -> Screen:
        group, tab, playing = self._group, self._tab, self._playing
        if playing:
            screen = playing.screen()
        elif self._next_setup and not (group.is_over or group.is_elsewhere):
            invitation, is_shown = self._invitation(), self._shows_invitation
            screen = seating_screen.screen(tab, group, invitation, shows_invitation=is_shown)
        else:
            screen = standing_by.screen(tab, group)
        node, is_for_room = screen.node, self._is_for_room
        if is_for_room and playing:
            scan = self._code[1] and el("div", self._code[1], el("p", _("Scan to join or watch")))
            tally = el("div.scroll", parts.tally(group.snapshot, tab.device.today, is_brief=True))
            side = el("aside", el("h2.name", self.title, dir="auto"), tally, scan)
            node = el("div.room", node, side, key="room")
        has_bubbles = screen.name in ("play", "handoff")
        speakers = playing.source.play.players if playing and has_bubbles else ()
        node = el(
            "div.group" + ".sending" * bool(playing and group.sent),
            not group.is_elsewhere and banners.region(group, tab),
            node,
            said(group.snapshot, speakers),
            key="group",
        )
        focus = "main .btn.primary:enabled, .skip" if is_for_room else screen.focus
        return screen._replace(node=node, focus=focus, is_for_room=is_for_room)

    def handle(self, message: Message) -> Step:
        group, tab, role = self._group, self._tab, self._group.role
        if group.is_elsewhere:
            return None
        if dialog := self._dialog_for(message):
            return dialog
        match message.action:
            case "table-past":
                return self._open_past(*message.value.split())
            case "noted":
                group.local = group.local._replace(noted=group.snapshot.times_moved)
            case "forget" | "end-table":
                return standing_by.ask_to_end(group, message)
            case _ if group.is_over:
                pass
            case "person" if own := own_people(group):
                edit(group, tab, own[0].id, *message.field)
            case "add-person":
                return PersonDialog(group, self._context, member=add_person(group, self._context))
            case "say":
                self._say(int(message.value))
            case "take-back":
                role.take_back()
            case "claim" if isinstance(role, JoinedGroup) and not group.snapshot.own:
                if member := group.snapshot.person(int(message.value)):
                    role.ask_as(Visitor(*member[:4]))
            case "resume":
                self._shows_seating = False
            case "new-table":
                return Message("together", "another")
            case "host" | "start" | "rematch" | "seating" if isinstance(role, HostedGroup):
                return self._change_game(role, message)
            case _ if step := hosting.handle(group, tab, message):
                return step
            case _ if self._playing:
                return self._playing.handle(message)
            case "escape" if not group.is_lasting:
                return Message("home")
        return None

    @property
    def _next_setup(self) -> GameSetup | None:
        role = self._group.role
        return role.seating.setup if isinstance(role, HostedGroup) else self._group.snapshot.setup

    @property
    def _link(self) -> str:
        private, snapshot = self._group.private, self._group.snapshot
        name = table_name(snapshot) if snapshot.name or snapshot.host else ""
        return f"{self._tab.device.address}#{private.invitation.fragment(name)}" if private else ""

    @property
    def _is_for_room(self) -> bool:
        """A large screen at which nobody is seated shows the table to everyone."""
        group, playing = self._group, self._playing
        if self._tab.device.shape not in ("desktop", "tablet") or not group.private:
            return False
        if playing is None:
            return not any(person.plays for person in group.snapshot.own)
        is_seated = any(person.id in playing.source.play.players for person in group.snapshot.own)
        return not (is_seated or playing.source.state().own)

    def _shown_play(self) -> Play | None:
        group = self._group
        if group.is_elsewhere or group.is_over or self._shows_seating:
            return None
        if (played := held(group)) is None:
            return group.snapshot.play
        if not self._held or self._held[0] != played.serial:
            self._held = played.serial, play_of(group, played)
        return self._held[1]

    def _sync_export(self) -> None:
        """Across devices, Export gives the finished rounds and never the one in play."""
        role, results = self._group.role, self._group.role.results
        if isinstance(role, HostedGroup) and role.play and not self._group.private:
            self.game, self._exported = role.play.game, role.play.game
        elif self._exported != results.last:
            self._exported = last = results.last
            self.game = results.as_game(last) if last else None

    def _sync_code(self) -> None:
        if (link := self._link) != self._code[0]:
            self._code = link, None

            def drawn(code: parts.QrCode | None) -> None:
                if code and self._code[0] == link:
                    self._code = link, parts.qr_picture(code)

            self._tab.emit(MakeQrCode(self._tab.ticket(drawn), link))
            self._tab.emit(CheckForUpdate())  # A newcomer gets the newest release and its relays.

    def _invitation(self) -> Child:
        """None is offered until a relay answers, as nobody could join by it."""
        group, picture = self._group, self._code[1]
        if group.private is None:
            return None
        if picture and group.connection and group.connection.is_up:
            return parts.invitation(self._tab, group.snapshot, self._link, picture)
        words = _("The invitation appears once this phone is connected.")
        return el("p.quiet", words, role="status")

    def _dialog_for(self, message: Message) -> Dialog | None:
        group = self._group
        live = partial(SimpleDialog, handle=self.handle)
        about_person = partial(PersonDialog, group, self._context)
        match message.action:
            case "phrases":
                return phrase_picker(self._say)
            case "show-table":
                return live("table", lambda: _("This table"), self._about_table)
            case "tally":
                return live("tally", lambda: _("Tally"), self._tally)
            case "table-results":
                games = cache(partial(table_dialogs.past_games, group))
                return live("table-results", lambda: _("Past games"), games)
            case "edit-seat" if int(message.value) >= self.setup.rules.seats:
                pass  # The game has just changed to one with fewer seats.
            case "edit-seat" if isinstance(group.role, HostedGroup):
                return about_person(seat=int(message.value))
            case "edit-seat" if group.snapshot.plan:
                return about_person(member=group.snapshot.plan[int(message.value)])
            case "edit-person":
                return about_person(member=int(message.value))
        return None

    def _about_table(self) -> Child:
        return table_dialogs.about_table(self._group, self._tab, self._link, self._invitation())

    def _tally(self) -> Child:
        return parts.tally(self._group.snapshot, self._tab.device.today)

    def _say(self, which: int) -> None:
        for person in self._group.snapshot.own[:1]:
            self._group.role.say(person.id, which, self._tab.clock())

    def _open_past(self, kind: str, serial: str) -> Step:
        group = self._group
        if played := group.role.results.get(int(serial)):
            game = group.role.results.as_game(played, group.snapshot.statuses)
            return Past(game, self._context, finale=kind == "finale")
        return None

    def _change_game(self, role: HostedGroup, message: Message) -> Step:
        """Each of these ends the game on the table, so it is asked about if that loses play."""
        group, play = self._group, self._group.snapshot.play
        if message.action == "host" and (group.private or not self._tab.device.relays):
            self._shows_invitation = True
            return None
        if message.action == "rematch" and not (play and play.state.public.match_is_over):
            return None
        if message.action == "start" and self._playing:
            return None
        then = self._ask_for_keys if message.action == "host" else partial(self._start, role)
        if message.action == "seating":
            then = partial(self._stop, role)
        if not play or play.is_finished or not (role.play and role.play.game.has_play):
            return then()
        words = _("The game on the table stops for everyone, and does not count in the tally.")
        return Question(_("Stop this game?"), words, _("Stop the game"), then)

    def _stop(self, role: HostedGroup) -> Step:
        role.play = None
        return Message("open-table", self._group.id)

    def _start(self, role: HostedGroup) -> Step:
        setup = role.seating.setup
        if not setup.people:
            return self._stop(role)
        if self._group.is_lasting:
            self._shows_seating = self._shows_invitation = False
            self._group.start()
            return None
        self._context.store.write(keys.TABLE, last_table.dumps(setup))
        return Beginning(new_game(setup, keys.GAME), ask=None if self._anew else "new").message

    def _ask_for_keys(self) -> Step:
        def invite(own: Keys) -> None:
            self._group.invite(own)
            self._shows_invitation, self._shows_seating = True, False

        Groups.of(self._context).check_room(self._group)
        make_keys(self._tab, invite)
        return None
