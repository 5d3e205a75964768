"""The one screen that sets a table: the game by its name, and the seats round it."""

from functools import partial

from game.rules import Rules
from game.setup import GameSetup
from ui.features.group import parts
from ui.features.group.person_dialog import add_button
from ui.framework.markup import Child, Node, el
from ui.framework.mode import Screen
from ui.framework.tab import Tab
from ui.group.host import HostedGroup
from ui.group.open_group import OpenGroup
from ui.group.packets import Person, Snapshot
from ui.group.seating import MOST_SEATS
from ui.group.words import host_name, person_name, table_name
from ui.text import _, ngettext
from ui.text.games import name_and_terms
from ui.text.names import Names, shown_name
from ui.text.narration import player_name
from ui.widgets import seats
from ui.widgets.parts import button, captioned, icon, icon_button, offer_button

_LETTERS = 14  # Of a partner's name, under a seat.


def screen(tab: Tab, group: OpenGroup, invitation: Child, *, shows_invitation: bool) -> Screen:
    snapshot, role = group.snapshot, group.role
    if is_host := isinstance(role, HostedGroup):
        snapshot = snapshot._replace(setup=role.seating.setup, plan=tuple(role.seating.plan))
    setup = snapshot.setup
    assert setup is not None
    can_invite = is_host and bool(tab.device.relays)
    is_wide, has_tally = tab.device.shape == "desktop", snapshot.has_tally
    can_shuffle = is_host and sum(person.plays for person in snapshot.people) > 1
    actions = [
        add_button(group),
        can_invite and not shows_invitation and button("host", icon("share"), _("Invite")),
        can_shuffle and button("shuffle", icon("restart"), _("Shuffle")),
        has_tally and not is_wide and button("tally", icon("cup"), _("Tally")),
    ]
    secrets = _("The host’s phone keeps everyone’s tiles, but shows the host only their own.")
    table = [
        _game(setup, is_host=is_host),
        _ring(snapshot, setup, is_host=is_host),
        _bench(snapshot, is_host=is_host),
        el("div.actions", actions),
        can_invite and not group.private and parts.relay_notice(tab),
        is_host and _other_deal(snapshot, setup.rules),
        bool(group.private) and el("p.small-print", secrets),
    ]
    is_shown = bool(invitation) and (shows_invitation or is_wide)
    invited = is_shown and el("section.box", invitation, key="invitation")
    tally = has_tally and is_wide and el("section.box", parts.tally(snapshot, tab.device.today))
    title = table_name(snapshot) if group.is_lasting else _("Rules and players")
    options = group.is_lasting and icon_button("show-table", "people", _("This table"))
    columns = [(invited or tally) and [invited, tally], el("div.seating", table, key="seating")]
    look = ".with-seats" if invited or tally else ".with-seats.alone"
    page = parts.page(tab, title, columns, _foot(snapshot, setup, is_host=is_host), options, look)
    return page._replace(name="lobby" if group.private else "setup", position=group.id)


def _foot(snapshot: Snapshot, setup: GameSetup, *, is_host: bool) -> Child:
    if not is_host:
        words = _("Waiting for {name} to start.", name=host_name(snapshot))
        return el("p.waiting", words, role="status")
    problem = not setup.people and _("At least one player must be a person.")
    back = snapshot.play and button("resume", _("Back to the game"), look=".big")
    start = button("start", _("Start"), look=".primary.big", enabled=setup.people > 0)
    return [el("p.problem", problem, role="status"), el("div.pair", back, start)]


def _game(setup: GameSetup, *, is_host: bool) -> Node:
    name, about = name_and_terms(setup)
    if is_host:
        return offer_button("change-game", name, about, _("Change"))
    return el("div.btn.offer", captioned(name, about))


def _where(snapshot: Snapshot, person: Person) -> str:
    if person in snapshot.own:
        return _("on this phone") if len(snapshot.people) > 1 else ""
    if person.is_away:
        return _("away")
    return _("host’s phone") if person.is_with_host else _("own phone")


def _ring(snapshot: Snapshot, setup: GameSetup, *, is_host: bool) -> Node:
    names, chairs = Names(setup.seats, setup.faces), []
    places = "bottom", *seats.PLACES[len(setup.seats)]
    for seat, (place, sitting) in enumerate(zip(places, setup.seats, strict=True)):
        person = snapshot.person(snapshot.plan[seat])
        level = f"{_('Computer')} · {player_name(sitting.player)}"
        partners = (names[other] for other in setup.rules.team(seat) if other != seat)
        about = [_where(snapshot, person) if person else level]
        about += [_("partner of {name}", name=shown_name(name, _LETTERS)) for name in partners]
        content = [
            seats.face(setup.faces[seat]),
            el("b.name", names[seat], dir="auto"),
            [[" ", el("small", words)] for words in about if words],
        ]
        sitter = el("div.sitter", content)
        if is_host or person in snapshot.own:
            sitter = button("edit-seat", content, look=".sitter", data_value=seat)
        look = ".absent" * bool(person and person.is_away)
        chairs.append(el(f"li{look}", sitter, key=seat, data_seat=seat, data_place=place))
    hint = is_host and el("p", _("Tap a seat to change it"))
    ring = f"div.ring.of-{len(chairs)}" + ".in-pairs" * setup.rules.teams
    return el(ring, el("ol", chairs), hint)


def _bench(snapshot: Snapshot, *, is_host: bool) -> Child:
    """Whoever has no seat watches."""
    watching = [person for person in snapshot.people if person.id not in snapshot.plan]
    edit = partial(parts.person_button, "edit-person", snapshot)
    faces = [edit(person, enabled=is_host or person in snapshot.own) for person in watching]
    waiting = ", ".join(person_name(snapshot, person) for person in watching if person.plays)
    words = _("No seat this time for {names}.", names=waiting) if waiting else _("Watching:")
    return bool(faces) and el("div.bench", el("p", words, role="status"), faces)


def seats_for(snapshot: Snapshot) -> int:
    return min(sum(person.plays for person in snapshot.people), MOST_SEATS)


def _other_deal(snapshot: Snapshot, rules: Rules) -> Child:
    """A deal with a seat for each person and none for a computer, if this one is not that."""
    count = seats_for(snapshot)
    if count < 2 or count == rules.seats:
        return None
    words = ngettext(
        "Deal for {count}, with no computer", "Deal for {count}, with no computers", count
    )
    return button("deal-for", words, look=".plain")
