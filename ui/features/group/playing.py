"""A group's rounds on the table's screens, with the buttons that a table of people adds."""

from typing import Literal

from game.seat_state import Command, DeviceState, SeatState
from game.tiles import DRAW
from ui.framework.markup import Child, Node, el
from ui.framework.messages import Message
from ui.framework.mode import Step
from ui.framework.tab import Tab
from ui.framework.tasks import Task, after
from ui.group.guest import JoinedGroup
from ui.group.host import HostedGroup
from ui.group.open_group import OpenGroup
from ui.group.packets import Play, Snapshot, numbered
from ui.group.results import ACROSS_DEVICES, PlayedRound
from ui.group.words import host_name, person_name
from ui.storage.marks import Marks, RoundNotes
from ui.table.client import TableClient
from ui.table.options import TableOptions
from ui.table.result_screen import onward_button
from ui.table.rounds import Rounds
from ui.text import _
from ui.widgets.parts import button, icon, icon_button
from ui.widgets.phrases import phrases
from ui.widgets.seats import Reaction

_TIME_TO_LOOK = 6  # Seconds for which a guest has a result or a finale before them, at least.
_CHOICES = ("tile", "end", "position", "escape")
Absence = Literal["lent", "moved", "left", "away"]


def unseen(group: OpenGroup) -> list[PlayedRound]:
    """The finished rounds that a guest has not moved on from. The host moves on by dealing."""
    seen = group.local.seen
    if isinstance(group.role, HostedGroup) or group.is_over or seen is None:
        return []
    return group.role.results.after(seen)


def held(group: OpenGroup) -> PlayedRound | None:
    """What stays on a guest's screen: the last finale that they missed, or else the last round."""
    rounds = unseen(group)
    finales = [played for played in rounds if group.role.results.ends_match(played)]
    return (finales or rounds)[-1] if rounds else None


def play_of(group: OpenGroup, played: PlayedRound) -> Play:
    game = group.role.results.as_game(played, group.snapshot.statuses, is_whole=False)
    state = numbered(game.host.device_state(game.marks.here or ()))
    return Play(played.game, state, tuple(played.players), shown=tuple(played.moved))


class GroupGame:
    """A group's game as the table's screens see it, whichever device hosts it."""

    def __init__(self, group: OpenGroup, play: Play) -> None:
        self.id, self._group = play.id, group
        self.show(play)

    def show(self, play: Play) -> None:
        """No message carries the sheet, as each device has the finished rounds."""
        history = play.state.public.history
        lines = self._group.role.results.lines(play.id, history.rounds)
        self.play, self._state = play, play.state.having(history=history._replace(lines=lines))
        # Someone whose seat is lent or moved still sits at the bottom.
        own = [
            seat for seat, each in enumerate(play.players) if each in self._group.snapshot.statuses
        ]
        if own and not play.state.own:
            self._state = self._state.having(view=play.state.public.view._replace(seat=own[0]))

    @property
    def is_shared(self) -> bool:
        return self._group.local.was_shared

    def state(self) -> DeviceState:
        return self._state

    def submit(self, seat: int, version: int, command: Command) -> None:
        self._group.role.submit(seat, version, command)

    def task(self) -> Task | None:
        return None if self._group.runs_unseen else self._group.task()

    def notes(self) -> RoundNotes:
        role = self._group.role
        if isinstance(role, HostedGroup) and role.play and not self._group.private:
            game = role.play.game
            seed = game.host.match.seed if game.is_over else 0
            return RoundNotes(game.policy, marks=game.marks, seed=seed)
        return RoundNotes(ACROSS_DEVICES, marks=Marks(moved=self.play.shown))

    def note_hint(self) -> None:
        if isinstance(role := self._group.role, HostedGroup) and role.play:
            role.play.game.note_help()


def absences(snapshot: Snapshot, play: Play) -> dict[int, Absence]:
    """By seat, why its person is not playing it in the usual way."""
    found: dict[int, Absence] = {}
    for seat, member in enumerate(play.players):
        person = snapshot.person(member)
        if seat in play.lent:
            found[seat] = "lent"
        elif seat in play.moved:
            found[seat] = "moved"
        elif member is not None and person is None:
            found[seat] = "left"
        elif person and person.is_away and person not in snapshot.own:
            found[seat] = "away"
    return found


def marks(snapshot: Snapshot, play: Play) -> dict[int, str]:
    """By seat, the words on the plate of someone who is absent."""
    words = {
        "lent": _("Computer plays"),
        "moved": _("On the host’s device"),
        "left": _("Has left"),
        "away": _("Not connected"),
    }
    return {seat: words[why] for seat, why in absences(snapshot, play).items()}


class Playing(Rounds):
    def __init__(self, group: OpenGroup, play: Play, tab: Tab) -> None:
        self.group, self.source = group, GroupGame(group, play)
        super().__init__(TableClient(self.source, tab), tab)
        self._looking: tuple[object, float] | None = None  # At which result, and since when.

    def sync(self) -> None:
        if self._has_had_turn:
            self.table.cover()
        super().sync()
        shown = self.state.version, self.shows_finale
        if not self.is_at_rest or self._tab.device.visible is False:
            self._looking = None
        elif not self._looking or self._looking[0] != shown:
            self._looking = shown, self._tab.clock()

    def leave(self) -> None:
        super().leave()
        self._looking = None

    def task(self) -> Task | None:
        """A guest follows the host with no tap, once they have had time to look."""
        # A screen that only watches has nobody to tap for the finale.
        is_due = self.state.match_is_over and not (self.shows_finale or self.source.state().own)
        is_guest = isinstance(self.group.role, JoinedGroup)
        if self._looking and (self._is_behind or (is_due and is_guest)):
            left = self._looking[1] + _TIME_TO_LOOK - self._tab.clock()
            return after(max(left, 0), self._looking, self._move_on)
        return super().task()

    def handle(self, message: Message) -> Step:
        if message.action == "next-round" and self._is_behind:
            return self._move_on()
        if message.action in _CHOICES and self.group.sent:
            return None
        is_passed = self.source.play.moved and not isinstance(self.group.role, JoinedGroup)
        if message.action == "reveal" and len(self.source.state().own) == 1 and not is_passed:
            self.group.local = self.group.local._replace(was_shared=False)
            return None
        return super().handle(message)

    def options(self) -> TableOptions:
        state, snapshot, play = self.state, self.group.snapshot, self.source.play
        usual = super().options()
        options = usual._replace(
            exit=icon_button("leave", "previous", _("Home")),
            tools=self._tools(state),
            bubbles=_bubbles(snapshot, play.players),
            marks=marks(snapshot, play),
            is_sent=self._has_had_turn,
        )
        if play.is_finished and not (self.group.private or state.table.scoreboard):
            return options._replace(remarks=button("tally", icon("cup"), _("Tally")))
        if isinstance(self.group.role, JoinedGroup) and not state.match_is_over:
            return options._replace(onward=self._guest_s_button())
        return options

    def finale_button(self) -> Node:
        is_guest = isinstance(self.group.role, JoinedGroup)
        rematch = button("rematch", _("Rematch"), look=".primary")
        onward = self._guest_s_button() if is_guest else rematch
        return el("div.group", onward, self._tools(self.state))

    @property
    def _has_had_turn(self) -> bool:
        """Whoever has confirmed a move may pass a shared phone on before the host answers."""
        return bool((sent := self.group.sent) and sent.move != DRAW and self.source.is_shared)

    @property
    def _is_behind(self) -> bool:
        """Whether the host has moved on from the result that a guest is looking at."""
        played, live = held(self.group), self.group.snapshot.play
        now = live and (live.id, live.state.public.history.rounds)
        return played is not None and now != (played.game, played.rounds)

    def _move_on(self) -> Step:
        if self.state.match_is_over and not self.shows_finale:
            return super().handle(Message("next-round"))
        if played := held(self.group):
            self.group.local = self.group.local._replace(seen=played.serial)
        return None

    def _guest_s_button(self) -> Node:
        if self._is_behind:
            return onward_button("next-round", _("Continue"))
        words = _("Waiting for {name}", name=host_name(self.group.snapshot))
        return button("next-round", words, look=".primary", enabled=False)

    def _tools(self, state: SeatState) -> Child:
        is_host = not isinstance(self.group.role, JoinedGroup)
        can_speak = self.group.private and self.group.snapshot.own
        # On one device, Undo and Redo leave the row room for one button.
        has_room = self.group.private or self.shows_finale or not state.revealed
        return [
            bool(can_speak) and icon_button("phrases", "speech", _("Say something")),
            bool(has_room) and icon_button("show-table", "people", _("Who is at the table")),
            is_host and bool(state.revealed) and icon_button("seating", "seats", _("Change game")),
        ]


def _bubbles(snapshot: Snapshot, players: tuple[int | None, ...]) -> dict[int, Reaction]:
    """By seat. Only a phrase's number travels, so each person reads it in their own language."""
    return {
        players.index(member): Reaction(-number, *phrases()[which])
        for number, which, member in snapshot.phrases
        if member in players
    }


def said(snapshot: Snapshot, with_bubble: tuple[int | None, ...]) -> Child:
    """What people have just said. The region stays in the page, so that screen readers hear it."""
    lines = []
    for number, which, member in snapshot.phrases:
        if person := snapshot.person(member):
            words = f"{person_name(snapshot, person)}: {phrases()[which][0]}"
            lines.append(el("p.sr" if member in with_bubble else "p", words, key=number))
    return el("div.said", lines, aria_live="polite", key="said")
