"""All groups of this device, as a service that goes on behind every screen."""

from collections.abc import Iterator, Sequence

from game.document import RecordError
from ui.framework.context import Alert, Context, MenuEntry
from ui.framework.effects import CallToTable
from ui.framework.markup import el
from ui.framework.mode import Mode
from ui.framework.tasks import Task
from ui.group.guest import JoinedGroup
from ui.group.open_group import OpenGroup
from ui.group.packets import NUDGE
from ui.group.words import table_name
from ui.storage import keys
from ui.text import _
from ui.widgets.parts import button

MOST_GROUPS = 10


class Groups:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.by_id: dict[str, OpenGroup] = {}
        self._was_hidden = context.tab.device.visible is False
        self._is_started = False
        self._called_for: dict[str, set[object]] = {}  # By group, what it last called about.
        self.storage_changed()

    @classmethod
    def of(cls, context: Context) -> "Groups":
        """The service is started when it is first needed."""
        found = next((each for each in context.services if isinstance(each, cls)), None)
        if found is None:
            context.services.append(found := cls(context))
        return found

    def add(self, group: OpenGroup) -> None:
        """A set-up that nobody played at is deleted, unless it has people and `group` has none."""
        has_people = group.is_lasting and not group.private
        for other in [*self.by_id.values()]:
            is_unused = not (_is_listed(other) or other.local.is_put_away)
            if is_unused and (has_people or not other.is_lasting):
                self.delete(other)
        self.by_id[group.id] = group

    def check_room(self, group: OpenGroup | None = None) -> None:
        """Before `group`, or a new one, comes to count among this device's tables."""
        others = [each for each in self.by_id.values() if each is not group and _is_listed(each)]
        if sum(not each.is_over for each in others) >= MOST_GROUPS:
            raise RecordError("This device is at 10 tables already. Leave or close one first.")

    def delete(self, group: OpenGroup) -> None:
        self.by_id.pop(group.id).delete()

    def take(self, id_: str) -> None:
        """Take a group back from another tab."""
        if (group := self.by_id.get(id_)) and group.is_elsewhere:
            self._load(id_)

    def sync(self, modes: Sequence[Mode]) -> None:
        is_hidden = self._context.tab.device.visible is False
        if self._was_hidden and not is_hidden:  # The tab that took a group may be closed by now.
            for id_ in [*self.by_id]:
                self.take(id_)
        self._was_hidden = is_hidden
        for group in self.by_id.values():
            shown = [_shows(mode, group) for mode in modes]
            group.sync(is_open=any(shown), is_in_front=shown[-1])
            self._call(group, is_seen=shown[-1] and not is_hidden)
        for group in [*self.by_id.values()]:
            if group.local.is_put_away and not (group.role.results.latest or group.owes_news):
                self.delete(group)

    def tasks(self) -> Iterator[Task]:
        """With people on other devices, the computers play on behind any screen."""
        for group in self.by_id.values():
            if group.runs_unseen and (task := group.task()):
                yield task

    def storage_changed(self) -> None:
        """Whichever tab connected a group last has it."""
        stored = {key.removeprefix(keys.GROUPS) for key in self._context.store.under(keys.GROUPS)}
        for id_ in sorted(stored | self.by_id.keys()):
            old = self.by_id.get(id_)
            if (old is None or old.has_changed) and (new := self._load(id_)) and new.private:
                was_here = old and old.private == new.private and not old.is_elsewhere
                new.is_elsewhere = self._is_started and not was_here
        self._is_started = True

    def entries(self) -> list[MenuEntry]:
        groups = sorted(self.by_id.values(), key=_freshness, reverse=True)
        return [_entry(group, self._wants(group)) for group in groups if _is_listed(group)]

    def alert(self, front: Mode) -> Alert | None:
        is_hidden = self._context.tab.device.visible is False
        for group in self.by_id.values():
            words, is_seen = self._wants(group), _shows(front, group)
            if words and not group.is_elsewhere and (is_hidden or not is_seen):
                line = el("p", f"{words} · {table_name(group.snapshot)}")
                go = button("open-table", _("Go to the table"), data_value=group.id)
                region = el("div.banners", el("div.banner.calling", line, go), role="status")
                return Alert(f"● {words} · Gaple", not (is_seen or front.is_home) and region)
        return None

    def waiting(self) -> OpenGroup | None:
        """The group that opening the game leads to."""
        groups = [group for group in self.by_id.values() if not group.is_over]
        left_open = (group for group in groups if group.local.is_in_front and not group.private)
        left_in_play = (group for group in left_open if group.snapshot.play)
        return next(filter(self._wants, groups), None) or next(left_in_play, None)

    def _wants(self, group: OpenGroup) -> str | None:
        """What people on other devices are waiting for this one to do."""
        role, play = group.role, group.snapshot.play
        if group.private is None or group.is_over:
            return None
        if group.has_turn:
            return _("Your turn")
        if isinstance(role, JoinedGroup):
            return None
        state = play and play.state.public
        is_awaited = state and state.revealed and not state.match_is_over and group.runs_unseen
        # With no match a game is one round, so after the evening nobody waits for another.
        if state and is_awaited and (state.table.scoreboard or _is_connected(group)):
            return _("Your turn to deal")
        is_asked = role.membership.waiting("asking", self._context.tab.clock())
        return _("Someone asks to join") if is_asked else None

    def _call(self, group: OpenGroup, *, is_seen: bool) -> None:
        """Once for each turn or request, and again for each nudge."""
        tab, snapshot, words = self._context.tab, group.snapshot, self._wants(group)
        state = snapshot.play and snapshot.play.state.holder
        if not words or group.is_elsewhere or (state and state.drawn):
            return
        others = (phrase for phrase in snapshot.phrases if phrase.member not in snapshot.statuses)
        nudges = {phrase.number for phrase in others if phrase.which == NUDGE}
        turn = group.has_turn and snapshot.play and state and (snapshot.play.id, state.version)
        causes = {(words, turn, snapshot.latest), *nudges}
        if causes <= self._called_for.get(group.id, set()):
            return
        self._called_for[group.id], sounds = causes, tab.settings.sound
        notification = words if tab.settings.notify and tab.device.visible is False else None
        if group.has_turn or nudges or not is_seen:
            tab.emit(CallToTable(sounds, sounds and (bool(nudges) or not is_seen), notification))

    def _load(self, id_: str) -> OpenGroup | None:
        if (old := self.by_id.pop(id_, None)) and old.connection:
            old.connection.close()
        if group := OpenGroup.load(id_, self._context):
            self.by_id[id_] = group
        return group


def _shows(mode: Mode, group: OpenGroup) -> bool:
    return mode.is_group and mode.bookmark.place == group.id


def _freshness(group: OpenGroup) -> tuple[bool, str, bool, bool]:
    play = group.snapshot.play
    return (
        not group.is_over,
        group.local.day,
        _is_connected(group),
        bool(play and not play.is_finished),
    )


def _is_connected(group: OpenGroup) -> bool:
    return group.connection is not None and group.connection.is_up


def _is_listed(group: OpenGroup) -> bool:
    is_used = group.private or group.snapshot.play or group.role.results.latest
    return bool(is_used) and not group.local.is_put_away


def _entry(group: OpenGroup, wants: str | None) -> MenuEntry:
    snapshot = group.snapshot
    name, about = table_name(snapshot), _("Ready for the next game")
    if group.is_over and not (group.private or snapshot.is_closed):  # It came in a copy.
        about = _("To come back, open its invitation again.")
    elif group.is_over:
        about = _("No longer open")
    elif snapshot.play and not snapshot.play.is_finished:
        about = _("Round {number}", number=snapshot.play.state.public.number)
    label, about = (wants, f"{name} · {about}") if wants else (name, about)
    faces = tuple(person.face for person in snapshot.people)
    return MenuEntry("open-table", "people", label, about, "tables", group.id, faces, bool(wants))
