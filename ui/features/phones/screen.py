"""The screens before and after play on several phones, and the banner above any of them."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from game.seats import FACES, NAME_LIMIT
from game.setup import GameSetup
from ui.features.phones.messages import EditPerson, Join
from ui.features.phones.packets import Update
from ui.loop.messages import Copy, Leave, Send
from ui.page import bar
from ui.page.mode import Screen
from ui.page.page import Page
from ui.text import _
from ui.text.names import CHARACTERS, Names, shown_name
from ui.text.narration import player_name
from ui.text.relays import relay_notice
from ui.text.terms import goal_name, rules_summary
from ui.widgets import seats
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import button, icon, icon_button, language_select, segments, unseen_text

QrCode = Sequence[Sequence[bool]]
_QUIET_ZONE = 4  # The white squares that a camera needs around a QR code.


class Banner(NamedTuple):
    """What holds the table up, and what can be done about it."""

    words: str
    buttons: Child = None


def host_name(update: Update | None) -> str:
    return shown_name(update.host if update else "") or _("the host")


def with_banner(
    screen: Screen, banner: Banner | None, spoken: Child = None, *, sending: bool = False
) -> Screen:
    """The empty region stays in the page, so that a screen reader hears what is put in it."""
    content = banner and el("div.banner", el("p", banner.words), el("div", banner.buttons))
    node = el(
        "div.phones" + ".sending" * sending,
        el("div.banners", content, role="status", key="banner"),
        screen.node,
        el("div.sr", spoken, aria_live="polite", key="said"),
        key="phones",
    )
    return screen._replace(node=node)


def lobby(page: Page, title: str, columns: Sequence[Child], foot: Child) -> Screen:
    top = el(
        "div.bar",
        icon_button(Leave, "previous", _("Leave")),
        el("h1", title, tabindex=-1),
        el("div.commands", bar.help_and_menu(page)),
    )
    boxes = el("div.boxes", [el("div", column) for column in columns])
    scroll = el("div.scroll", boxes, tabindex=0)
    return Screen("lobby", el("main.form.lobby", top, scroll, el("div.go", foot), key="lobby"))


def news(page: Page, heading: str, words: str, *buttons: Child) -> Screen:
    """One thing to say, in the place of a table."""
    box = el("section.box.news", icon("people"), el("h2", heading), el("p", words), role="status")
    return lobby(page, _("Several phones"), [box], buttons)


def name_field(name: str, placeholder: str = "") -> Node:
    return el(
        "input",
        type="text",
        name="name",
        defaultValue=name,
        placeholder=placeholder,
        maxlength=NAME_LIMIT,
        dir="auto",
        autocomplete="given-name",
        aria_label=_("Your name"),
        data_action=EditPerson.action,
    )


def join_form(page: Page, name: str, face: int | None, *, loses_seat: bool) -> Screen:
    faces: dict[str, Child] = {
        str(each): [seats.face(each), unseen_text(CHARACTERS[each])] for each in FACES
    }
    person = el(
        "section.box.person",
        el("label", el("b", _("Your name")), name_field(name)),
        segments(EditPerson, "face", _("Choose a face"), faces, str(face)),
    )
    notice = el("p", relay_notice(page.device.relays))
    foot = [
        loses_seat and el("p.losses", _("If you join, you give up your seat at your other table.")),
        notice,
        button(Join, _("Join"), look=".primary.big"),
    ]
    return lobby(page, _("Join the table"), [[person, language_select(page.language)]], foot)


def terms(setup: GameSetup) -> str:
    rules = _("Classic rules") if setup.rules == GameSetup().rules else rules_summary(setup.rules)
    return f"{rules}\u00a0· {goal_name(*setup.goal)}" if setup.goal else rules


def trust_notice() -> Node:
    return el(
        "p.small-print",
        _("The host’s phone keeps everyone’s tiles, but shows the host only their own."),
    )


def presence_words() -> dict[str, str]:
    return {"gone": _("Not connected"), "left": _("Has left"), "lent": _("Computer plays")}


def absence(name: str, presence: str) -> str:
    if presence == "left":
        return _("{name} has left the game.", name=name)
    return _("{name} is not connected.", name=name)


def roster(
    setup: GameSetup,
    update: Update,
    controls: Callable[[int], Child] = lambda seat: None,
    own_row: Child = None,
) -> Node:
    """`own_row` stands in for this phone's face and name."""
    names, rows = Names(setup.seats, setup.faces).for_others(), []
    for number, seat in enumerate(setup.seats):
        about = [
            _("You") if number == update.seat else "",
            _("Host") if number == update.host_seat else "",
            *([] if seat.is_person else [_("Computer"), player_name(seat.player)]),
            presence_words().get(update.presence[number], ""),
        ]
        who = (number == update.seat and own_row) or [
            seats.face(setup.faces[number]),
            el(
                "span.words",
                el("b.name", names[number], dir="auto"),
                el("small", "\u00a0· ".join(filter(None, about))),
            ),
        ]
        look = ".spare" * (not seat.is_person)
        badge = seats.team_badge(setup.rules, number)
        rows.append(el(f"li{look}", who, badge, controls(number), key=number, data_seat=number))
    return el("ol.guests", rows)


def invitation(page: Page, link: str, code: QrCode) -> Node:
    size = len(code) + 2 * _QUIET_ZONE
    picture = el(
        "svg.qr",
        el("path", d=_outline(code)),
        viewBox=f"{-_QUIET_ZONE} {-_QUIET_ZONE} {size} {size}",
        role="img",
        aria_label=_("The invitation as a QR code"),
    )
    share = (
        button(Send, icon("share"), _("Send the link"), data_value=link)
        if page.device.can_share
        else button(Copy, icon("share"), _("Copy the link"), data_value=link)
    )
    words = _("Your friends point their camera at this, or open the link.")
    if link.startswith(("http://127.", "http://localhost")):
        words = _("This link opens only on this computer, in another window.")
    field = el(
        "input",
        type="text",
        readonly=True,
        value=link,
        data_link="join",
        aria_label=_("Invitation"),
    )
    return el("div.invitation", picture, el("div", el("p", words), share), field)


def _outline(code: QrCode) -> str:
    """One rectangle for each run of dark squares."""
    path = []
    for top, row in enumerate(code):
        left = 0
        for is_dark, run in groupby(row):
            width = len(list(run))
            path += [f"M{left} {top}h{width}v1h-{width}z"] * is_dark
            left += width
    return "".join(path)
