"""One seat or one person: the name and face, and for the host, who sits there."""

from functools import partial

from game.regulars import REGULARS
from game.seats import FACES, HUMAN, LEVELS, clean_name
from ui.features.group import parts
from ui.framework.context import Context
from ui.framework.markup import Child, el
from ui.framework.messages import Message
from ui.framework.mode import Dialog, Done, Step
from ui.framework.tab import Tab
from ui.group.groups import Groups
from ui.group.guest import JoinedGroup
from ui.group.host import HostedGroup
from ui.group.open_group import OpenGroup
from ui.group.packets import Person, Visitor
from ui.group.seating import MOST_PEOPLE, Computer, Seating
from ui.group.words import person_name
from ui.text import _
from ui.text.names import Names
from ui.text.narration import player_name
from ui.text.regulars import habit
from ui.widgets.parts import button, icon, select, switch
from ui.widgets.question import Question


def own_people(group: OpenGroup) -> list[Person]:
    """A guest's are as they have set them, whether or not the host has heard."""
    if isinstance(role := group.role, JoinedGroup):
        faces = {person.id: person.face for person in group.snapshot.people}
        return [
            Person(id_, name, faces.get(id_, 0) if face is None else face, plays)
            for id_, name, face, plays in role.report.people
        ]
    return group.snapshot.own


def add_button(group: OpenGroup) -> Child:
    """Someone whom a guest adds may be a member already, and then needs no room."""
    people = own_people(group) if isinstance(group.role, JoinedGroup) else group.snapshot.people
    return len(people) < MOST_PEOPLE and button("add-person", icon("new"), _("Add a person"))


def add_person(group: OpenGroup, context: Context) -> int:
    Groups.of(context).check_room(group)
    return group.role.add_person()


def edit(group: OpenGroup, tab: Tab, member: int, field: str, value: object) -> None:
    """The device remembers the name and the face of its first person."""
    changes: dict[str, object] = {"plays": value is not True}
    if field == "name":
        changes = {"name": clean_name(str(value))}
    elif field == "face":
        changes = {"face": FACES[int(str(value))]}
    group.role.edit_person(member, **changes)
    if field in ("name", "face") and member == own_people(group)[0].id:
        tab.set(field, str(changes[field]))


class PersonDialog(Dialog):
    name = "person"

    def __init__(
        self, group: OpenGroup, context: Context, seat: int | None = None, member: int | None = None
    ) -> None:
        """The host can open it for a `seat`, whoever sits there. Anyone can for a `member`."""
        self._group, self._context = group, context
        self._seat, self._member = seat, member
        # Someone whom a guest has just added may be a member who has lost their phone's storage.
        self._is_new = isinstance(group.role, JoinedGroup) and not group.snapshot.person(member)

    def title(self) -> str:
        return _("Player") if self._seat is None else _("Seat {number}", number=self._seat + 1)

    def handle(self, message: Message) -> Step:
        seating, seat, person = self._seating, self._seat, self._person
        match message.action:
            case "person" if person and (self._is_own(person) or message.field[0] == "watches"):
                if message.field[0] == "watches":  # The dialog stays with them, off the seat.
                    self._seat, self._member = None, person.id
                edit(self._group, self._context.tab, person.id, *message.field)
            case "person" if seating and seat is not None and not person:
                field, value = message.field
                player, name, face = seating.computers[seat]
                look = (clean_name(value), face) if field == "name" else (name, int(value))
                seating.set_look(seat, Computer(player, *look))
            case "draft" if seating and seat is not None:
                self._put(seating, seat, message.field[1])
            case "sit" if seating and seat is not None and int(message.value) in seating.members:
                seating.sit(seat, int(message.value))
                return Done()
            case "claim" if person and (member := self._group.snapshot.person(int(message.value))):
                self._group.role.edit_person(person.id, **Visitor(*member[:4])._asdict())
                return Done()
            case "remove-person" if person and (seating or self._is_own(person)):
                return self._ask_to_remove(person)
        return None

    def content(self) -> Child:
        seating, seat, person = self._seating, self._seat, self._person
        snapshot, is_own = self._group.snapshot, person is not None and self._is_own(person)
        fields: Child = None
        if person and is_own:
            name = parts.name_field("person", person.name, _("Name"), key=person.id)
            fields = el("div.person", name, parts.face_choice(person.face))
        elif person:
            fields = el("div.guests", el("b", parts.face_and_name(snapshot, person)))
        has_company = len(snapshot.people) > 1 or self._group.private is not None
        is_spare = len(own_people(self._group)) > 1 or (seating is not None and not is_own)
        watches = person and switch("person", "watches", _("Only watch"), "", on=not person.plays)
        remove = button("remove-person", _("Remove from this table"), look=".plain")
        has_begun = bool(snapshot.play or snapshot.latest)
        others = [each for each in snapshot.people if each.id not in snapshot.statuses]
        return [
            fields,
            self._is_new and has_begun and parts.claims(snapshot, others),
            seating is not None and seat is not None and self._choice(seating, seat, person),
            is_own and has_company and watches,
            person and is_spare and remove,
            parts.done(),
        ]

    @property
    def _seating(self) -> Seating | None:
        return role.seating if isinstance(role := self._group.role, HostedGroup) else None

    @property
    def _person(self) -> Person | None:
        seating, seat, member = self._seating, self._seat, self._member
        if seating and seat is not None:
            member = seating.plan[seat]
        people = [*own_people(self._group), *self._group.snapshot.people]
        return next((person for person in people if person.id == member), None)

    def _is_own(self, person: Person) -> bool:
        return person in own_people(self._group)

    def _choice(self, seating: Seating, seat: int, person: Person | None) -> Child:
        snapshot, computer = self._group.snapshot, seating.computers[seat]
        others = [
            parts.person_button("sit", snapshot, each)
            for each in snapshot.people
            if each.id != (person and person.id)
        ]
        players = {HUMAN: _("A person")} | {level: player_name(level) for level in LEVELS}
        players |= {each.id: f"{each.name} · {players[each.level]}" for each in REGULARS.values()}
        player = HUMAN if person else computer.player
        choice = select("draft", "player", _("Who sits here?"), players, player)
        setup = seating.setup
        usual = Names(setup.seats, setup.faces).default(seat)
        looks = not person and el(
            "div.person",
            parts.name_field("person", computer.name, _("Name"), usual, key=f"seat {seat}"),
            player not in REGULARS and parts.face_choice(setup.faces[seat]),
        )
        return [
            bool(others) and [el("h3", _("Seat someone else here")), el("div.bench", others)],
            el("label.named", el("b", _("Who sits here?")), choice),
            player in REGULARS and el("p.quiet", habit(player)),
            looks,
        ]

    def _put(self, seating: Seating, seat: int, player: str) -> None:
        person = self._person
        if player == HUMAN and not person:
            face, member = seating.setup.faces[seat], add_person(self._group, self._context)
            seating.plan = [None if each == member else each for each in seating.plan]
            seating.sit(seat, member)
            if face in FACES and all(face != each.face for each in seating.members.values()):
                seating.edit(member, face=face)
        elif player in (*LEVELS, *REGULARS):
            seating.set_computer(seat, player)
            # Someone who was added by a slip leaves no trace.
            added = own_people(self._group)[1:]
            if person and person in added and not (person.name or seating.has_sat(person.id)):
                self._group.role.remove_person(person.id)

    def _ask_to_remove(self, person: Person) -> Step:
        remove = partial(self._group.role.remove_person, person.id)
        if (seating := self._seating) and not (seating.has_sat(person.id) or self._group.private):
            remove()
            return Done()
        title = _("Remove {name}?", name=person_name(self._group.snapshot, person))
        words = _("They lose their place and their tally. To come back, they must ask the host.")
        return Question(title, words, _("Remove"), remove)
