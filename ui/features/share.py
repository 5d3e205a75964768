"""The links to a finished round."""

from game.seats import NAME_LIMIT, clean_name
from ui.loop.messages import Copy, Field, Message, Send
from ui.page.context import AppContext
from ui.page.mode import Dialog, Step
from ui.page.page import Page
from ui.page.requests import ShareRound
from ui.storage import links
from ui.text import _
from ui.text.names import Names
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import button


class Sign(Field):
    """The sender's name, for the links alone."""


def _name_field() -> Node:
    field = el(
        "input",
        type="text",
        name="sender",
        maxlength=NAME_LIMIT,
        dir="auto",
        autocomplete="given-name",
        data_action=Sign.action,
    )
    return el("label.sender", _("Your name, so your friend knows who it is from"), field)


def start(request: ShareRound, context: AppContext) -> Step:
    return ShareDialog(context.page, request)


class ShareDialog(Dialog):
    name = "share"

    def __init__(self, page: Page, request: ShareRound) -> None:
        self._page, self._finished, self._notes = page, request.finished, request.notes
        self._asks_name = Names(request.finished.seats).is_you(request.finished.seat)

    def title(self) -> str:
        return _("Share")

    def handle(self, message: Message) -> Step:
        if isinstance(message, Sign) and self._asks_name:
            seats, own = list(self._finished.seats), self._finished.seat
            seats[own] = seats[own]._replace(name=clean_name(str(message.value)))
            self._finished = self._finished._replace(seats=tuple(seats))
        return None

    def content(self) -> Child:
        finished, notes = self._finished, self._notes
        names = Names(finished.seats, finished.faces)
        practice = notes.helped or notes.counts in ("practice", "again")
        people = [number for number, seat in enumerate(finished.seats) if seat.is_person]
        deals = [
            self._link(
                "deal",
                _("Challenge a friend to beat {name}", name=names[seat])
                if len(people) > 1
                else _("Challenge a friend"),
                _("Send this link. Your friend gets the same tiles, and tries to do better."),
                links.deal_link(finished, notes.seed, seat, practice=practice),
            )
            for seat in people
        ]
        reply = notes.challenge and self._link(
            "reply",
            _("Send your result"),
            _("It shows both results, and where you first played differently."),
            links.replay_link(finished, notes.challenge, practice=practice),
        )
        replay = self._link(
            "replay",
            _("Show a friend this round"),
            _("Your friend can watch every move, and sees the players’ names."),
            links.replay_link(finished),
        )
        return [self._asks_name and _name_field(), reply, deals, replay]

    def _link(self, kind: str, title: str, about: str, fragment: str) -> Node:
        device = self._page.device
        address = f"{device.address}#{fragment}"
        controls = [
            el(
                "input", type="text", readonly=True, value=address, aria_label=title, data_link=kind
            ),
            button(Copy, _("Copy"), data_value=address),
            device.can_share and button(Send, _("Send"), data_value=address),
        ]
        return el("section.link", el("h3", title), el("p.quiet", about), el("div", controls))
