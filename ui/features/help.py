"""The dialogs that are only read: the rules, the moves so far, and how to install."""

from functools import partial

from game.rules import ALL_DEALS, HOUSE_DEALS, HOUSE_OPTIONS, Rules
from game.scoreboard import SYSTEMS
from game.setup import GameSetup, Goal
from ui.framework.context import Context
from ui.framework.markup import Child, Node, el
from ui.framework.mode import SimpleDialog, Step
from ui.table import frame
from ui.text import _, ngettext, terms
from ui.text.names import Names
from ui.text.narration import history
from ui.text.scorings import WORDS
from ui.widgets import offers, rules


def open_rules(_value: None, context: Context) -> Step:
    if (front := context.front()) is None:
        return None
    content = partial(_rules, front.setup, shows_keys=not context.tab.device.is_touch)
    return SimpleDialog("rules", lambda: _("Rules"), content, is_text=True)


def open_log(_value: None, context: Context) -> Step:
    state = front.state if (front := context.front()) else None
    if state is None:
        return None
    moves = partial(history, state.table, Names(state.seats, state.faces))
    return SimpleDialog("log", lambda: _("Moves"), lambda: frame.log(moves()), is_text=True)


def open_install_steps(_value: None, _context: Context) -> Step:
    return SimpleDialog("install-steps", lambda: _("Install the app"), _install_steps)


def _rules(setup: GameSetup, *, shows_keys: bool) -> Child:
    keys = rules.keyboard(is_open=shows_keys)
    more = [rules.controls(), rules.fair_play(), _other_ways(setup.rules, setup.goal), keys]
    return [rules.sheet(setup.rules, setup.goal), el("div.rules.more", more)]


def _install_steps() -> Child:
    steps = (
        _("Tap Share in the browser’s toolbar. If you do not see it, tap “⋯” first."),
        _(
            "Choose “Add to Home Screen”, or on a Mac “Add to Dock”. "
            "You may need to scroll down, or tap “View More”."
        ),
        _("Open Gaple once from its new icon, while you have internet."),
    )
    items = [el("li", step) for step in steps]
    return [el("ol.steps", items), el("p.quiet", offers.stores_apart())]


def _other_ways(in_force: Rules, goal: Goal | None) -> Node:
    """Each deal, option and match that this game is not played by."""
    basic: list[tuple[str, str]] = []
    house: list[tuple[str, str]] = []
    if in_force.discard:
        basic.append((_("Pass"), _("Can’t play? You pass, and keep all your tiles.")))
    for option, words in terms.options().items():
        if not terms.is_on(in_force, option):
            (house if option in HOUSE_OPTIONS else basic).append(words)
    for deal, (seats, size) in ALL_DEALS.items():
        if deal != in_force.deal:
            name = f"{terms.seat_count(seats)} ({terms.deal_name(deal)})"
            about = ngettext("{count} tile each.", "{count} tiles each.", size)
            (house if deal in HOUSE_DEALS else basic).append((name, about))
    for scoring, system in SYSTEMS.items():
        if not goal or scoring != goal.scoring:
            house.append((terms.goal_name(scoring, system.usual_target), WORDS[scoring].rule()))
    return rules.fold(
        _("Other ways to play"),
        _("Go to Home and choose “{button}”.", button=_("Change the rules or players")),
        _list(_("Basic rules"), basic),
        _list(_("House rules"), house),
        name="other-ways",
    )


def _list(title: str, variants: list[tuple[str, str]]) -> list[Node]:
    rows = [el("div", el("dt", el("b", name)), el("dd", about)) for name, about in variants]
    return [el("h3", title), el("dl.variants", rows)]
