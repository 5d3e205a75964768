"""Opens a table: a new one, one that this device is at, or one that it is invited to."""

import json
from functools import partial

from game.document import RecordError
from game.seats import FACES, clean_name
from game.setup import GameSetup
from ui.features.group import parts
from ui.features.group.group_mode import GroupMode
from ui.framework.context import Context
from ui.framework.effects import Persist
from ui.framework.markup import Child, el
from ui.framework.messages import Message
from ui.framework.mode import Mode, Screen, SimpleDialog, Step
from ui.group import invitation
from ui.group.connection import make_keys
from ui.group.groups import Groups
from ui.group.guest import JoinedGroup
from ui.group.host import HostedGroup
from ui.group.invitation import Invitation, Keys
from ui.group.open_group import Local, OpenGroup, Private
from ui.group.packets import Report, Visitor
from ui.group.results import Results
from ui.group.seating import Member, Seating
from ui.group.words import table_name
from ui.storage import last_table
from ui.storage.bookmarks import Bookmark
from ui.storage.stored_game import new_id
from ui.text import _
from ui.text.names import shown_name
from ui.widgets.parts import button, language_select, logo, row_button


def start_groups(_value: None, context: Context) -> Step:
    """Returns the table that waits for this device, if any."""
    group = Groups.of(context).waiting()
    return GroupMode(group, context) if group else None


def open_table(id_: str, context: Context) -> Step:
    groups = Groups.of(context)
    groups.take(id_)
    return GroupMode(groups.by_id[id_], context) if id_ in groups.by_id else None


def open_alone(anew: str | None, context: Context) -> Step:
    """The seating screen of the game that Home's Play starts."""
    return GroupMode(_new_group(context), context, sets_last_table=True, anew=bool(anew))


def open_together(another: str | None, context: Context) -> Step:
    """People who share this device come back to their table. Others get a new one."""
    groups = Groups.of(context)
    own = [
        group
        for group in groups.by_id.values()
        if group.is_lasting and not (group.private or group.is_over or another)
    ]
    if group := max(own, key=lambda group: group.local.day, default=None):
        return GroupMode(group, context, shows_seating=True)
    groups.check_room()
    group = _new_group(context)
    if len(group.snapshot.people) == 1:
        group.role.add_person()
    return GroupMode(group, context)


def _new_group(context: Context) -> OpenGroup:
    """It has the rules, the people and the computers of the last table."""
    id_, setup = f"{new_id():08x}", last_table.stored(context.store)
    seating = Seating(setup)
    for seat, (sitting, face) in enumerate(zip(setup.seats, setup.faces, strict=False)):
        if sitting.is_person:
            own = last_table.person(context.store, context.tab.settings)
            member = Member(new_id(), *((sitting.name, face) if seating.members else own))
            seating.members[member.id] = member
            seating.sit(seat, member.id)
    group = OpenGroup(id_, HostedGroup(seating, Results(context.store, id_)), context)
    Groups.of(context).add(group)
    return group


def open_invitation(fragment: str, context: Context) -> Step:
    """A member's device is led back to its place, however old the invitation."""
    invited = invitation.read(fragment)
    if not ((place := _place_at(invited, context)) or context.tab.device.relays):
        raise RecordError("This copy of Gaple cannot play on several phones.")
    return place or JoinForm(invited, invitation.name_in(fragment), context)


def resume_invitation(place: str, context: Context) -> Step:
    secret, host, name = json.loads(place)
    invited = Invitation(secret, host)
    return _place_at(invited, context) or JoinForm(invited, name, context)


def open_past_tables(_value: None, context: Context) -> Step:
    """Lists the tables that are over too, which Home does not."""
    groups = Groups.of(context)

    def content() -> Child:
        rows = [
            row_button("open-table", "people", table_name(group.snapshot), data_value=id_)
            for id_, group in groups.by_id.items()
            if group.role.results.latest
        ]
        return el("div.stack", rows)

    return SimpleDialog("tables", lambda: _("Your tables"), content)


def _place_at(invited: Invitation, context: Context) -> GroupMode | None:
    """The table, if this device hosts it or is at it already."""
    groups = Groups.of(context)
    for id_, group in groups.by_id.items():
        # A hosted table of 1.2 is stored under its room, also in a copy, which has no keys.
        is_hosted = id_ == invited.room and isinstance(group.role, HostedGroup)
        is_own = is_hosted or (group.private and group.private.invitation == invited)
        if is_own and (not group.is_over or group.snapshot.is_closed):
            groups.take(id_)
            return GroupMode(groups.by_id[id_], context)
    return None


class JoinForm(Mode):
    """The form that an invitation opens. No socket opens until it is answered."""

    is_side_game = True
    setup = GameSetup()

    def __init__(self, invited: Invitation, table: str, context: Context) -> None:
        self._invited, self._table, self._context = invited, table, context
        settings = context.tab.settings
        name, face = last_table.person(context.store, settings)
        self._person = Visitor(0, name, face if settings.face else None)

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("invitation", json.dumps([*self._invited, self._table]))

    @property
    def title(self) -> str:
        return _("Join the table")

    def screen(self) -> Screen:
        tab, person = self._context.tab, self._person
        name = el("div", el("h2", "Gaple"), el("p", _("The Indonesian domino game")))
        field = parts.name_field("person", person.name, _("Your name"))
        box = el("section.box.person", field, parts.face_choice(person.face))
        words = _(
            "You are inside another app, which may forget your seat. Tap that app’s menu (⋮ or ⋯) "
            "and choose “Open in browser” first."
        )
        in_app = tab.device.is_in_app and el("p.coach", words)
        join = button("join", _("Join"), look=".primary.big", data_enter="")
        answers = el("div.pair", button("watch", _("Only watch"), look=".big"), join)
        column = [el("div.welcome", logo(), name), in_app, box, language_select(tab.language)]
        title = shown_name(self._table, 40) or self.title
        return parts.page(tab, title, [column], [parts.relay_notice(tab), answers])

    def handle(self, message: Message) -> Step:
        match message:
            case Message("person", {"name": "name", "value": str(name)}):
                self._person = self._person._replace(name=clean_name(name))
            case Message("person", {"name": "face", "value": str(face)}) if int(face) in FACES:
                self._person = self._person._replace(face=int(face))
            case Message("join" | "watch"):
                if seated := _place_at(self._invited, self._context):
                    return seated
                Groups.of(self._context).check_room()
                make_keys(self._context.tab, partial(self._join, plays=message.action == "join"))
        return None

    def _join(self, keys: Keys, *, plays: bool) -> Step:
        context, id_ = self._context, self._invited.room
        if seated := _place_at(self._invited, context):  # It was pressed twice, or in another tab.
            return seated
        groups, person = Groups.of(context), self._person._replace(id=new_id(), plays=plays)
        groups.take(id_)
        group = groups.by_id.get(id_)
        if group and group.private and isinstance(group.role, JoinedGroup):
            # The old keys stay, so that the host never has two members for one person.
            group.role.ask_as(person)
            group.local = Local(noted=group.local.noted)
        else:
            results = Results(context.store, id_)  # A copy may have brought some.
            role = JoinedGroup(Report((person,), holds=results.latest), results)
            groups.add(group := OpenGroup(id_, role, context, Private(keys, self._invited)))
        context.tab.set("name", person.name)
        context.tab.set("face", "" if person.face is None else str(person.face))
        context.tab.emit(Persist())
        return GroupMode(group, context)
