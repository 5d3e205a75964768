"""The dialogs about a table as a whole: who is at it, its tally and its past games."""

from game import wire
from ui.features.group import parts
from ui.features.group.banners import lend_button
from ui.features.group.person_dialog import add_button
from ui.features.group.playing import marks
from ui.framework.markup import Child, Node, el
from ui.framework.tab import Tab
from ui.group.host import HostedGroup
from ui.group.open_group import OpenGroup
from ui.group.packets import NUDGE, Person, Play
from ui.group.results import PlayedRound
from ui.group.words import person_name, table_name
from ui.text import _, narration, standings
from ui.text.names import Names
from ui.text.narration import player_name
from ui.widgets import seats
from ui.widgets.parts import button, icon, offer_button, select, switch


def about_table(group: OpenGroup, tab: Tab, link: str, invitation: Child) -> Child:
    snapshot, play = group.snapshot, group.snapshot.play
    is_host = isinstance(group.role, HostedGroup) and not group.is_over
    has_results = group.role.results.latest > 0
    rows = []
    if play:
        rows = [_seat_row(group, tab, play, seat, link) for seat in range(len(play.players))]
        rows += [_watcher_row(group, play, p) for p in snapshot.people if p.id not in play.players]
    end = _("Close this table for good") if is_host else _("Leave this table for good")
    usual = table_name(snapshot._replace(name=""))
    return [
        bool(rows) and [el("ol.guests", rows), group.private and add_button(group)],
        is_host and parts.name_field("table-name", snapshot.name, _("Name of the table"), usual),
        el(
            "div.pair",
            has_results and [button("tally", _("Tally")), button("table-results", _("Past games"))],
            is_host and play is not None and button("seating", _("Change game")),
        ),
        bool(group.private and not group.is_over) and [_notifying(tab), invitation],
        is_host and not (group.private or play) and button("new-table", _("Start another table")),
        not group.is_over and button("end-table", end, look=".plain"),
    ]


def _notifying(tab: Tab) -> Child:
    label = _("Tell me when it is my turn")
    if tab.settings.notify:
        about = _("While Gaple is open behind something else.")
        return switch("setting", "notify", label, about, on=True)
    return tab.device.can_notify and button("notify", label)


def _who(face: int, name: str, *about: str) -> Child:
    words = el("small", "\u00a0· ".join(filter(None, about)))
    return [seats.face(face), el("span.words", el("b.name", name, dir="auto"), " ", words)]


def _own_name(group: OpenGroup, person: Person) -> Child:
    is_open = person in group.snapshot.own or isinstance(group.role, HostedGroup)
    return is_open and button("edit-person", _("Change"), look=".plain", data_value=person.id)


def _seat_row(group: OpenGroup, tab: Tab, play: Play, seat: int, link: str) -> Node:
    snapshot, state = group.snapshot, play.state.public
    name = Names(state.seats, state.faces).for_others()[seat]
    person = snapshot.person(play.players[seat])
    sitting, is_own = state.seats[seat], person in snapshot.own
    is_with_host = bool(person and person.is_with_host and group.private)
    about = [_("You")] * is_own + [_("Host")] * is_with_host
    about += [] if sitting.is_person else [_("Computer"), player_name(sitting.player)]
    is_remote = sitting.is_person and not is_own and seat not in play.lent + play.moved
    buttons: list[Child] = []
    if is_remote and person and state.table.turn == seat:
        text = _("{name}, it is your turn at Gaple. {link}", name=name, link=link)
        buttons += [
            bool(snapshot.own) and button("say", _("Nudge"), data_value=NUDGE),
            parts.send_button(tab, text, _("Send a reminder"), _("Copy a reminder")),
        ]
    if isinstance(group.role, HostedGroup) and sitting.is_person:
        if (group.private or is_remote) and seat not in play.lent:
            buttons.append(lend_button(seat))
        if person and not is_own and seat not in play.moved:
            buttons.append(button("pass-the-phone", _("Play on this phone"), data_value=seat))
    return el(
        "li",
        _who(state.faces[seat], name, *about, marks(snapshot, play).get(seat, "")),
        person and _own_name(group, person),
        bool(buttons) and el("div.pair", buttons),
        key=seat,
        data_seat=seat,
    )


def _watcher_row(group: OpenGroup, play: Play, person: Person) -> Node:
    state = play.state.public
    names = Names(state.seats, state.faces).for_others()
    label = _("Give a seat")
    places = {"": label}
    for seat in range(len(state.seats)):
        places[str(seat)] = _("In the place of {name}", name=names[seat])
    hosted = group.role.play if isinstance(group.role, HostedGroup) else None
    can_seat = hosted is not None and hosted.can_seat(person.id)
    give = can_seat and select("give-seat", str(person.id), label, places, "")
    about = _("away") if person.is_away else _("watching")
    who = _who(person.face, person_name(group.snapshot, person), about), _own_name(group, person)
    return el("li", who, give and el("div.pair", give), key=f"member {person.id}")


def past_games(group: OpenGroup) -> Child:
    """From the latest: each match's finale, and each round."""
    rows = [_past_rows(group, played) for played in reversed(group.role.results.after(0))]
    return el("div.stack", rows) if rows else el("p", _("No round has ended here yet."))


def _past_rows(group: OpenGroup, played: PlayedRound) -> Child:
    finished, sitting, faces = wire.read_finished(played.record)
    names, result = Names(sitting, faces), finished.result
    assert result is not None

    def row(kind: str, title: str, about: str, art: Child) -> Node:
        return offer_button("table-past", title, about, art, data_value=f"{kind} {played.serial}")

    about = game = _("Game {number}", number=played.number)
    if finished.scoreboard:
        about += " · " + _("Round {number}", number=played.rounds + 1)
    winners = seats.faces(result.winners, names)
    rows = [row("result", narration.headline(result, names), about, winners)]
    if sheet := finished.match_winners and group.role.results.as_game(played).state.sheet:
        rows.insert(0, row("finale", standings.champion(sheet, names), game, icon("cup")))
    return rows
