"""People around one device. All that it needs is their number."""

from collections.abc import Sequence

from game.rules import Rules
from game.setup import GameSetup
from ui.features.home.draft import MOST_SEATS
from ui.features.home.form import SetupContext, SetupMode, seat_row
from ui.features.home.losses import losses
from ui.features.home.options import Options, ShowOptions
from ui.loop.messages import Field, Message, Start
from ui.page.mode import Screen, Step
from ui.page.requests import OpenLobby
from ui.text import _
from ui.text.relays import relay_notice
from ui.widgets.markup import Node, el
from ui.widgets.parts import button, house_tag, icon, segments, switch

_COUNTS = {str(count): str(count) for count in range(2, MOST_SEATS + 1)}
_USUAL_SEATS = Rules().seats


class ShowTogether(Message, action="together"): ...


class Host(Message): ...


class EditParty(Field, action="party"): ...


class Together(SetupMode):
    """It offers the last table, with as many of its rules as suit the number of people."""

    def __init__(self, context: SetupContext) -> None:
        super().__init__(context)
        self._party: tuple[int, bool] | None = None  # How many, and whether with no computers.
        self._chosen_at = self._terms()

    def _terms(self) -> object:
        last = self.context.draft.setup
        return last.rules, last.goal, last.people

    @property
    def setup(self) -> GameSetup:
        draft = self.context.draft
        last, party = draft.setup, self._party if self._chosen_at == self._terms() else None
        if last.people > 1 and party is None:
            return last
        count, alone = party or (2, last.rules.seats == 2)
        return draft.with_people(count, _rules_for(last.rules, count, alone=alone))

    def _choose(self, count: int, *, alone: bool) -> None:
        self._party, self._chosen_at = (count, alone), self._terms()

    def handle(self, message: Message) -> Step:
        setup = self.setup
        match message:
            case EditParty(name="people", value=str(count)) if count in _COUNTS:
                self._choose(int(count), alone=_has_no_computers(setup))
            case EditParty(name="alone", value=bool(alone)):
                self._choose(setup.people, alone=alone)
            case ShowOptions():
                return Options(self.context, setup)
            case Host() if self.context.page.device.relays:
                return OpenLobby(self.context.draft.setup)
            case Start():
                self.context.draft.adopt(setup)
        return super().handle(message)

    def screen(self) -> Screen:
        setup = self.setup
        alone = setup.people < _USUAL_SEATS and switch(
            EditParty,
            "alone",
            [_("No computers"), " ", house_tag()],
            _("Seven tiles each. If you can’t play, take a tile."),
            on=_has_no_computers(setup),
        )
        count = segments(EditParty, "people", _("How many people?"), _COUNTS, str(setup.people))
        rows = [seat_row(setup, n, "guest") for n, seat in enumerate(setup.seats) if seat.is_person]
        relays = self.context.page.device.relays
        column = el(
            "div",
            bool(relays) and _several_phones(relays),
            bool(relays) and el("h2.otherwise", _("Or pass one phone around")),
            el("section.box.party", count, alone),
            el("section.box", el("h2", _("Names, if you like")), el("ol.roster", rows)),
            button(ShowOptions, _("Change the rules or players"), look=".plain"),
        )
        return self.form(_("Together"), [column], losses(self.context.draft.setup, setup))


def _several_phones(relays: Sequence[str]) -> Node:
    return el(
        "section.box",
        el("h2", _("Each on their own phone")),
        button(Host, icon("people"), _("Invite your friends"), look=".primary"),
        el("p.small-print", relay_notice(relays)),
    )


def _rules_for(last: Rules, count: int, *, alone: bool) -> Rules:
    """The last rules if their deal suits, and otherwise all of them that another deal has."""
    if alone and count < _USUAL_SEATS:
        return last if last.seats == count else last.with_deal(f"{count}x7")._replace(draw=True)
    if last.seats > count or last.seats == count >= _USUAL_SEATS:
        return last
    return last.with_deal("5x5" if count == MOST_SEATS else Rules().deal)


def _has_no_computers(setup: GameSetup) -> bool:
    return setup.people == setup.rules.seats < _USUAL_SEATS
