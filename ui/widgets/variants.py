"""For the rules screen: each deal, option and match that this game is not played by."""

from game.rules import ALL_DEALS, HOUSE_DEALS, HOUSE_OPTIONS, Rules
from game.scoreboard import SCORINGS
from game.setup import Goal
from ui.text import _, ngettext, terms
from ui.widgets.markup import Node, el
from ui.widgets.parts import house_tag
from ui.widgets.rules import section


def _variant(name: str, about: str, *, is_house: bool) -> Node:
    return el("div", el("dt", el("b", name), is_house and [" ", house_tag()]), el("dd", about))


def other_ways(rules: Rules, goal: Goal | None) -> Node:
    passing = _("Can’t play? You pass, and keep all your tiles.")
    options = [
        _variant(name, about, is_house=option in HOUSE_OPTIONS)
        for option, (name, about) in terms.options().items()
        if not terms.is_on(rules, option)
    ]
    deals = [
        _variant(
            f"{terms.seat_count(seats)} ({terms.deal_name(deal)})",
            ngettext("{count} tile each.", "{count} tiles each.", size),
            is_house=deal in HOUSE_DEALS,
        )
        for deal, (seats, size) in ALL_DEALS.items()
        if deal != rules.deal
    ]
    matches = [
        _variant(terms.goal_name(scoring, target), terms.scoring_rule(scoring), is_house=True)
        for scoring, target in SCORINGS.items()
        if not goal or scoring != goal.scoring
    ]
    return section(
        _("Other ways to play"),
        _("Go to Home and choose “{button}”.", button=_("Change the rules or players")),
        el(
            "dl.variants",
            rules.discard and _variant(_("Pass"), passing, is_house=False),
            options,
            deals,
            matches,
        ),
        name="other-ways",
    )
