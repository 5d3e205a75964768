"""The links to a finished round."""

from game.seats import clean_name
from ui.framework.context import Context, ShownRound
from ui.framework.markup import Child, Node, el
from ui.framework.messages import Action, Message
from ui.framework.mode import Dialog, Step
from ui.storage import links
from ui.text import _
from ui.text.names import Names
from ui.widgets.parts import button, link_field, name_input


class ShareDialog(Dialog):
    name = "share"

    def __init__(self, request: ShownRound, context: Context) -> None:
        self._tab, self._finished, self._notes = context.tab, request.finished, request.notes
        self._daily_result = request.daily_result
        self._asks_name = Names(request.finished.seats).is_you(request.finished.seat)

    def title(self) -> str:
        return _("Share")

    def handle(self, message: Message) -> Step:
        if message.action == "sign" and self._asks_name:
            self._tab.set("name", clean_name(message.field[1]))
        return None

    def content(self) -> Child:
        finished, notes = self._finished, self._notes
        if self._asks_name:
            seats, own = list(finished.seats), finished.seat
            seats[own] = seats[own]._replace(name=clean_name(self._tab.settings.name))
            finished = finished._replace(seats=tuple(seats))
        names = Names(finished.seats, finished.faces)
        practice = notes.is_practice
        people = [number for number, seat in enumerate(finished.seats) if seat.is_person]
        deals = []
        for seat in people:
            title = _("Challenge a friend")
            if len(people) > 1:
                title = _("Challenge a friend to beat {name}", name=names[seat])
            about = _("Send this link. Your friend gets the same tiles, and tries to do better.")
            fragment = links.deal_link(finished, notes.seed, seat, practice=practice)
            deals.append(self._link("deal", title, about, fragment))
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
        field = name_input("sign", "sender", self._tab.settings.name, autocomplete="given-name")
        label = _("Your name, so your friend knows who it is from")
        name = self._asks_name and el("label.sender", label, field)
        return [self._daily_result and self._result(self._daily_result), name, reply, deals, replay]

    def _result(self, words: str) -> Child:
        action: Action = "send" if self._tab.device.can_share else "copy"
        send = button(action, _("Share result"), look=".primary", data_value=words)
        return [el("p.coach.shared", words), send]

    def _link(self, kind: str, title: str, about: str, fragment: str) -> Node:
        device = self._tab.device
        address = f"{device.address}#{fragment}"
        sentence = {
            "deal": _("Can you do better than me with these Gaple tiles?"),
            "reply": _("I have played your Gaple challenge. See who did better:"),
            "replay": _("Look at this round of Gaple:"),
        }[kind]
        text = f"{sentence} {address}"
        controls = [
            link_field(kind, address, title),
            button("copy", _("Copy"), data_value=text),
            device.can_share and button("send", _("Send"), data_value=text),
        ]
        return el("section.link", el("h3", title), el("p.quiet", about), el("div", controls))
