"""The links to a finished round."""

from ui.loop.messages import Copy, Send
from ui.page.context import AppContext
from ui.page.mode import Dialog, Step
from ui.page.page import Page
from ui.page.requests import ShareRound
from ui.storage import links
from ui.text import _
from ui.text.names import Names
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import button


def start(request: ShareRound, context: AppContext) -> Step:
    return ShareDialog(context.page, request)


class ShareDialog(Dialog):
    name = "share"

    def __init__(self, page: Page, request: ShareRound) -> None:
        finished, notes = request.finished, request.notes
        self._page, self._names = page, Names(finished.seats, finished.faces)
        practice = notes.helped or notes.counts in ("practice", "again")
        self._deals = {
            number: links.deal_link(finished, notes.seed, number, practice=practice)
            for number, seat in enumerate(finished.seats)
            if seat.is_person
        }
        self._replay = links.replay_link(finished)
        self._reply = notes.challenge and links.replay_link(
            finished, notes.challenge, practice=practice
        )

    def title(self) -> str:
        return _("Share")

    def content(self) -> Child:
        deals = [
            self._link(
                "deal",
                _("Challenge a friend to beat {name}", name=self._names[seat])
                if len(self._deals) > 1
                else _("Challenge a friend"),
                _("Send this link. Your friend gets the same tiles, and tries to do better."),
                fragment,
            )
            for seat, fragment in self._deals.items()
        ]
        about = _("Your friend can watch every move, and sees the players’ names.")
        both = _("It shows both results, and where you first played differently.")
        reply = self._reply and self._link("reply", _("Send your result"), both, self._reply)
        return [
            reply,
            deals,
            self._link("replay", _("Show a friend this round"), about, self._replay),
        ]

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
