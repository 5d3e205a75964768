"""The first screen: one tap starts the default game, and everything else is optional."""

from game.rules import DEALS
from game.seats import PLAYERS
from ui.draft import Draft
from ui.markup import Node, el
from ui.narration import Names, deal_name, player_name
from ui.screens import frame, offers
from ui.screens.parts import Screen, button, card, icon, segments, select, switch
from ui.state import State
from ui.text import LANGUAGES, _, ngettext

_NAME_LENGTH = 60


def language_select(state: State) -> Node:
    return select("setting", "language", _("Language"), LANGUAGES, state.language)


def screen(state: State) -> Screen:
    draft = state.draft
    assert draft is not None
    hero = el(
        "div.hero",
        el("div.fan", card(3, 5), card(1, 1), card(4, 6), aria_hidden=True),
        el("h1", "Gaple", tabindex=-1),
        el("p", _("The Indonesian domino game")),
        el(
            "div.go",
            button("start", _("Play"), look=".primary.big", enabled=draft.has_person),
            el("p", _company(draft), role="status"),
        ),
        el(
            "div.pair",
            button("learn", icon("learn"), _("Learn to play")),
            button("daily", icon("daily"), _("Daily deal")),
        ),
        state.game is not None and button("resume", icon("previous"), _("Back to the game")),
    )
    node = el(
        "main.setup",
        el("div.bar", language_select(state), el("div.commands", frame.help_and_menu(state))),
        hero,
        el("div.form", _seats(draft), _options(draft)),
        el("div.foot", offers.offers(state)),
        key="setup",
    )
    return Screen(node)


def _company(draft: Draft) -> str:
    people = sum(seat.is_person for seat in draft.seats)
    if not people:
        return _("At least one seat must be a person.")
    computers = len(draft.seats) - people
    parts = [ngettext("{count} person", "{count} people", people)]
    parts += [ngettext("{count} computer", "{count} computers", computers)] * bool(computers)
    return " · ".join([*parts, deal_name(draft.rules.deal)])


def _seats(draft: Draft) -> Node:
    names = Names(draft.seats)
    players = {player: player_name(player) for player in PLAYERS}
    rows = []
    for number, seat in enumerate(draft.seats):
        rows.append(
            el(
                "li",
                frame.team_badge(draft.rules, number)
                or el("span.number", str(number + 1), aria_hidden=True),
                el(
                    "input",
                    type="text",
                    name=f"name{number}",
                    defaultValue=seat.name,
                    placeholder=names.stand_in(number),
                    maxlength=_NAME_LENGTH,
                    autocomplete="off",
                    aria_label=_("Name of seat {number}", number=number + 1),
                    data_action="draft",
                ),
                select(
                    "draft",
                    f"player{number}",
                    _("Player of seat {number}", number=number + 1),
                    players,
                    seat.player,
                ),
            )
        )
    return el("section.box", el("h2", _("Seats")), el("ol.roster", rows))


def _options(draft: Draft) -> Node:
    rules = draft.rules
    deals = {
        deal: [el("b", deal_name(deal)), el("small", _("{count} seats", count=seats))]
        for deal, (seats, _size) in DEALS.items()
    }
    return el(
        "section.box",
        segments("draft", "deal", _("Deal"), deals, rules.deal),
        switch(
            "draft",
            "discard",
            _("Discard"),
            _("When nothing fits, lay a tile face down instead of passing."),
            on=rules.discard,
        ),
        switch(
            "draft",
            "blank25",
            _("Double blank is 25"),
            _("Unless you are left with another blank."),
            on=rules.blank25,
        ),
        switch(
            "draft",
            "teams",
            _("Teams"),
            _("Opposite seats are partners. Four seats only."),
            on=rules.teams,
            enabled=rules.seats == 4,
        ),
    )
