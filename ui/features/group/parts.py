"""The pieces that the screens of a table of people share."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from game.daily import shifted
from game.seats import FACES
from ui.framework.markup import Child, Node, el
from ui.framework.messages import Action
from ui.framework.mode import Screen
from ui.framework.tab import Tab
from ui.group.packets import Person, Snapshot
from ui.group.words import person_name, table_name
from ui.text import _
from ui.text.names import CHARACTERS
from ui.widgets import bar, seats
from ui.widgets.parts import (
    button,
    icon,
    link_field,
    name_input,
    segments,
    unseen_text,
)

QrCode = Sequence[Sequence[bool]]
_QUIET_ZONE = 4  # The white squares that a camera needs around a QR code.


def page(
    tab: Tab, title: str, columns: Sequence[Child], foot: Child, tools: Child = None, look: str = ""
) -> Screen:
    """The foot stays in reach, while the columns scroll."""
    top = bar.over_page(tab, el("h1.name", title, tabindex=-1, dir="auto"), _("Home"), tools)
    boxes = el("div.boxes", [el("div", each, key=n) for n, each in enumerate(columns) if each])
    scroll = el("div.scroll", boxes, tabindex=0)
    node = el(f"main.form.lobby{look}", top, scroll, el("div.go", foot), key="lobby")
    return Screen("lobby", node)


def news(heading: str, words: str) -> Node:
    """One thing to say, in the place of a table."""
    return el("section.box.news", icon("people"), el("h2", heading), el("p", words), role="status")


def done(status: Child = None, *, enabled: bool = True) -> Node:
    """The foot of a dialog whose changes apply as they are made."""
    close = button("close", _("Done"), look=".primary", enabled=enabled, key="done", data_enter="")
    return el("div.done", status, close)


def name_field(
    action: Action, name: str, label: str, placeholder: str = "", key: object = None
) -> Node:
    field = name_input(action, "name", name, placeholder=placeholder, enterkeyhint="done", key=key)
    return el("label.named", el("b", label), field)


def face_choice(face: int | None) -> Node:
    faces: dict[str, Child] = {
        str(each): [seats.face(each), unseen_text(CHARACTERS[each])] for each in FACES
    }
    return segments("person", "face", _("Choose a face"), faces, str(face))


def face_and_name(snapshot: Snapshot, person: Person) -> Child:
    return [seats.face(person.face), el("span.name", person_name(snapshot, person), dir="auto")]


def person_button(action: Action, snapshot: Snapshot, person: Person, **more: Any) -> Node:
    look = ".watcher" + ".absent" * person.is_away
    return button(action, face_and_name(snapshot, person), look=look, data_value=person.id, **more)


def claims(snapshot: Snapshot, people: Sequence[Person], own: int | None = None) -> Child:
    """The members whose place a newcomer can ask for."""
    members = [person_button("claim", snapshot, p, aria_pressed=p.id == own) for p in people]
    asked = el("h2", _("Have you played here before? Tap your name."))
    return bool(members) and el("section.box", asked, el("div.bench", members))


def relay_notice(tab: Tab) -> Node:
    """What a person is told before any socket opens."""
    # An address may have a password in front of its host.
    hosts = dict.fromkeys(each.split("/")[2].rpartition("@")[2] for each in tab.device.relays)
    more = _("It is {relays}. It cannot read your name or your tiles.", relays=", ".join(hosts))
    line = _("The phones connect through a service that sees your network address.")
    return el("details.small-print", el("summary", line, " ", el("b", "?")), el("p", more))


def send_button(tab: Tab, text: str, send: str, copy: str) -> Node:
    if tab.device.can_share:
        return button("send", icon("share"), send, data_value=text)
    return button("copy", icon("share"), copy, data_value=text)


def qr_picture(code: QrCode) -> Node:
    """One rectangle for each run of dark squares."""
    path, size = [], len(code) + 2 * _QUIET_ZONE
    for top, row in enumerate(code):
        left = 0
        for is_dark, run in groupby(row):
            width = len(list(run))
            path += [f"M{left} {top}h{width}v1h-{width}z"] * is_dark
            left += width
    return el(
        "svg.qr",
        el("path", d="".join(path)),
        viewBox=f"{-_QUIET_ZONE} {-_QUIET_ZONE} {size} {size}",
        role="img",
        aria_label=_("The invitation as a QR code"),
    )


def invitation(tab: Tab, snapshot: Snapshot, link: str, picture: Node) -> Node:
    text = _("Come and play Gaple with us: {table}. {link}", table=table_name(snapshot), link=link)
    words = _(
        "Your friends point their camera at this. If you send the link, come back here after."
    )
    if link.startswith(("http://127.", "http://localhost")):
        words = _("This link opens only on this computer, in a private window or another browser.")
    share = send_button(tab, text, _("Send the link"), _("Copy the link"))
    field = link_field("join", link, _("Invitation"))
    return el("div.invitation", picture, el("div", el("p", words), share), field)


def tally(snapshot: Snapshot, today: str, *, is_brief: bool = False) -> Node:
    """Games won, and unless it `is_brief`, of how many. Someone who only watches has no row."""

    def cell(played: int, won: int) -> Node:
        of_all = not is_brief and el("small", " ", _("of {played}", played=played))
        return el("td", el("b", str(won)), of_all)

    # A guest abroad can be a day ahead of the host, or behind.
    today = snapshot.today if snapshot.today in (shifted(today, -1), shifted(today, 1)) else today
    people = [person for person in snapshot.people if person.plays or person.score.played]
    rows = [
        el(
            "tr",
            el("th", el("span", face_and_name(snapshot, person)), scope="row"),
            cell(*person.score.on(today)),
            cell(person.score.played, person.score.won),
            data_member=person.id,
            data_won=person.score.won,
            data_played=person.score.played,
        )
        for person in sorted(people, key=lambda person: -person.score.won)
    ]
    heads = [el("th", words, scope="col") for words in (_("Games won"), _("Today"), _("Ever"))]
    return el("table.games-won", el("thead", el("tr", heads)), el("tbody", rows))
