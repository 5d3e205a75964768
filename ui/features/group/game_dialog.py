"""Choosing the game: the named ones, then the owner's deals and options, then house rules."""

from typing import Any

from game.rules import (
    ALL_DEALS,
    DEALS,
    HOUSE_DEALS,
    HOUSE_OPTIONS,
    OPTIONS,
    Rules,
    available_options,
    nearest_playable,
    options_of,
)
from game.scoreboard import SYSTEMS, TARGETS, scorings_of
from game.setup import Goal
from ui.features.group import parts
from ui.framework.markup import Child, Node, el
from ui.framework.messages import Message
from ui.framework.mode import Dialog, Done, Step
from ui.group.seating import Seating
from ui.text import _, terms
from ui.text.games import NAMED_GAMES, named_games
from ui.text.scorings import WORDS
from ui.widgets.parts import icon, offer_button, segments, switch, text_field

_PRESETS: dict[str, tuple[Rules, Goal | None]] = {
    "two": (Rules("2x7", draw=True), Goal("wins", 3)),
    "pairs": (Rules(teams=True), Goal("points", 101)),
}


def deal_for(seating: Seating, count: int) -> None:
    """Change to a deal with `count` seats, keeping all the rules that it has."""
    deal = next(deal for deal, (seats, _size) in ALL_DEALS.items() if seats == count)
    rules = seating.rules.with_deal(deal)
    _set(seating, rules._replace(draw="draw" in options_of(deal)), seating.goal)


def _set(seating: Seating, rules: Rules, goal: Goal | None) -> None:
    rules = nearest_playable(rules)
    seating.set_game(rules, goal if goal and goal.scoring in scorings_of(rules) else None)


def chosen(seating: Seating) -> list[str]:
    """The names of all that is set away from its default."""
    names = [
        _("passing") if option == "discard" else name
        for option, (name, _about) in terms.options().items()
        if getattr(seating.rules, option) != getattr(Rules(), option)
    ]
    return names + ([terms.goal_name(*seating.goal)] if seating.goal else [])


def losses(before: list[str], seating: Seating) -> str:
    gone = [name for name in before if name not in chosen(seating)]
    return _("Now switched off: {rules}.", rules=", ".join(gone)) if gone else ""


class GameDialog(Dialog):
    name = "game"

    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self._before: list[str] = []  # What was chosen before a change that can take more away.
        self._has_bad_target = False
        self._edition = 0  # Rises when the target is set other than by typing it.
        is_named = (seating.rules, seating.goal) in NAMED_GAMES.values()
        self._opens_fold = not is_named and (seating.rules.is_house or seating.goal is not None)

    def title(self) -> str:
        return _("Choose the game")

    def handle(self, message: Message) -> Step:
        if message.action == "pick-game":
            self._seating.set_game(*NAMED_GAMES[message.value])
            return Done()
        if message.action == "draft":
            self._change(*message.field)
        return None

    def content(self) -> Child:
        rules, goal = self._seating.rules, self._seating.goal
        games = []
        for name, (title, about) in named_games().items():
            tick = (rules, goal) == NAMED_GAMES[name] and icon("check")
            games.append(
                offer_button("pick-game", title, about, tick, data_value=name, data_game=name)
            )
        house = [_presets(rules, goal), _deals(HOUSE_DEALS, rules), _switches(rules, house=True)]
        problem = self._has_bad_target and _("Type a whole number from 1 to 999 to play to.")
        said = problem or losses(self._before, self._seating)
        fold = el("summary", _("House rules")), el("div", house, self._match(goal))
        return [
            el("div.stack", games),
            _deals(DEALS, rules),
            _switches(rules, house=False),
            "teams" not in options_of(rules.deal) and el("p.quiet", _("Teams need four players.")),
            el("details.fold", fold, open=self._opens_fold or None),
            parts.done(el("p.losses", said, role="status"), enabled=not problem),
        ]

    def _change(self, field: str, value: Any) -> None:
        seating = self._seating
        rules, goal, before = seating.rules, seating.goal, chosen(seating)
        if field == "target" and goal:
            text = value.strip()
            self._has_bad_target = not (text.isdecimal() and len(text) < 9 and int(text) in TARGETS)
            self._before = []
            _set(seating, rules, goal if self._has_bad_target else goal._replace(target=int(text)))
            return
        if field == "preset" and value in _PRESETS:
            rules, goal = _PRESETS[value]
        elif field == "deal" and value in ALL_DEALS:
            rules = rules.with_deal(value)
        elif field in options_of(rules.deal):
            default, other = OPTIONS[field]
            rules = rules._replace(**{field: default if value == (default is True) else other})
            own_names = terms.options()[field][0], _("passing")
            before = [name for name in before if name not in own_names]
        elif field == "scoring":
            goal = Goal(value, SYSTEMS[value].usual_target) if value in SYSTEMS else None
            before = []
            if goal and goal.system.by_ending:
                paired = rules if "teams" in options_of(rules.deal) else rules.with_deal("4x7")
                rules = paired._replace(teams=True, discard=False)
        self._edition += self._has_bad_target or goal != seating.goal
        self._before, self._has_bad_target = before, False
        _set(seating, rules, goal)

    def _match(self, goal: Goal | None) -> Child:
        scorings = {"": _("No score")} | {scoring: words.name() for scoring, words in WORDS.items()}
        picked = goal.scoring if goal else ""
        choice = segments("draft", "scoring", _("Keep score"), scorings, picked)
        if goal is None:
            return choice
        target = text_field(
            "draft",
            "target",
            inputmode="numeric",
            defaultValue=str(goal.target),
            aria_invalid=self._has_bad_target,
            key=self._edition,
        )
        about = el("small", WORDS[goal.scoring].rule())
        return [choice, about, el("label.target", el("b", _("Play to")), target)]


def _presets(rules: Rules, goal: Goal | None) -> Node:
    two = _("Can’t play? Take tiles, or discard if there are none. First to 3 wins.")
    words = {
        "two": (_("Two players"), two),
        "pairs": (_("Pairs to 101"), _("Can’t play? Discard. Winners score the losers’ pips.")),
    }
    cards: dict[str, Child] = {
        name: [el("b", title), el("small", about)] for name, (title, about) in words.items()
    }
    picked = next((name for name, game in _PRESETS.items() if game == (rules, goal)), "")
    return el("div.presets", segments("draft", "preset", _("Game"), cards, picked))


def _deals(deals: dict[str, tuple[int, int]], rules: Rules) -> Node:
    choices: dict[str, Child] = {
        deal: [el("b", terms.deal_name(deal)), el("small", terms.seat_count(seats))]
        for deal, (seats, _size) in deals.items()
    }
    return el("div.deals", segments("draft", "deal", _("Deal"), choices, rules.deal))


def _switches(rules: Rules, *, house: bool) -> Child:
    return [
        switch("draft", option, label, about, on=terms.is_on(rules, option))
        for option, (label, about) in terms.options().items()
        if option in available_options(rules) and (option in HOUSE_OPTIONS) == house
    ]
