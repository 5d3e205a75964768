"""The whole form: a few presets, and every option behind them."""

from game.regulars import REGULARS
from game.rules import ALL_DEALS, HOUSE_DEALS, HOUSE_OPTIONS, Rules, options_of
from game.seats import PLAYERS, player_id
from game.setup import GameSetup, Goal
from ui.features.home.draft import PRESETS, Draft, EditDraft
from ui.features.home.form import SetupContext, SetupMode, ShowFaces, seat_row
from ui.features.home.losses import losses
from ui.loop.messages import Message, Start
from ui.page.mode import Screen, Step
from ui.text import _, terms
from ui.text.narration import player_name
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import house_tag, segments, select, switch


class ShowOptions(Message, action="options"): ...


class Options(SetupMode):
    def __init__(self, context: SetupContext, offered: GameSetup | None = None) -> None:
        """A table that is `offered` replaces the remembered one only once it is changed."""
        super().__init__(context)
        self._offered = offered
        self._before: GameSetup | None = None  # The table before a preset or a deal was picked.

    @property
    def setup(self) -> GameSetup:
        return self._offered or super().setup

    def screen(self) -> Screen:
        draft, setup = self.context.draft, self.setup
        columns = [
            el("div", _presets(setup), _seats(setup)),
            el("div", _match(setup.goal, draft), _rules(setup.rules)),
        ]
        lost = losses(self._before, setup) if self._before else ""
        return self.form(
            _("Rules and players"), columns, lost, None if self._offered else draft.problem
        )

    def handle(self, message: Message) -> Step:
        draft = self.context.draft
        if self._offered and isinstance(message, EditDraft | ShowFaces | Start):
            draft.adopt(self._offered)
            self._offered = None
        if isinstance(message, EditDraft):
            # The tournament count goes with either of the options that it needs.
            is_finish = bool(draft.setup.goal and draft.setup.goal.scoring == "finish")
            can_lose = ("preset", "deal", *(("teams", "discard") if is_finish else ()))
            self._before = draft.setup if message.name in can_lose else None
        if isinstance(message, Start) and draft.problem:
            return None
        return super().handle(message)

    def leave(self) -> None:
        self.context.draft.drop_bad_target()


def _presets(setup: GameSetup) -> Node:
    words = {
        "classic": (_("Classic game"), _("Each round has its own winner.")),
        **terms.known_games(),
        "two": (_("Two players"), _("Can’t play? Take a tile. First to win three rounds.")),
        "pairs": (_("Pairs to 101"), _("Winners get a point for each pip the losers have left.")),
        "hundred": (_("100 loses"), _("Your pips left add up, round after round. Stay low.")),
    }
    cards: dict[str, Child] = {
        name: [el("b", title), el("small", about), name != "classic" and house_tag()]
        for name, (title, about) in words.items()
    }
    chosen = next((name for name, terms in PRESETS.items() if terms == setup[:2]), "")
    return el("section.box.presets", segments(EditDraft, "preset", _("Game"), cards, chosen))


def _seats(setup: GameSetup) -> Node:
    from ui.text.regulars import habit  # Here, so that the first screen does not wait for it.

    players = {player: player_name(player) for player in PLAYERS}
    players |= {each.id: f"{each.name} · {players[each.level]}" for each in REGULARS.values()}
    rows = []
    for number, seat in enumerate(setup.seats):
        label = _("Who is player {number}?", number=number + 1)
        player = player_id(seat, setup.faces[number])
        who = select(EditDraft, f"player{number}", label, players, player)
        about = player in REGULARS and el("small", habit(player))
        rows.append(seat_row(setup, number, "name", who, about))
    return el("section.box", el("h2", _("Players")), el("ol.roster", rows))


def _match(goal: Goal | None, draft: Draft) -> Node:
    scorings = {
        "": _("No score"),
        "wins": _("Wins"),
        "points": _("Points"),
        "penalty": _("Penalty"),
        "finish": _("Tournament"),
    }
    legend = [_("Keep score"), " ", house_tag()]
    choice = segments(EditDraft, "scoring", legend, scorings, goal.scoring if goal else "")
    if goal is None:
        return el("section.box", choice)
    target = el(
        "input",
        type="text",
        inputmode="numeric",
        name="target",
        defaultValue=str(goal.target),
        autocomplete="off",
        aria_invalid=draft.bad_target,
        data_action=EditDraft.action,
        key=draft.edition,
    )
    about = el("small", terms.scoring_rule(goal.scoring))
    return el("section.box", choice, about, el("label.target", el("b", _("Play to")), target))


def _rules(rules: Rules) -> Node:
    deals: dict[str, Child] = {
        deal: [
            el("b", terms.deal_name(deal)),
            el("small", terms.seat_count(seats)),
            deal in HOUSE_DEALS and house_tag(),
        ]
        for deal, (seats, _size) in ALL_DEALS.items()
    }
    switches = [
        switch(
            EditDraft,
            option,
            [label, option in HOUSE_OPTIONS and [" ", house_tag()]],
            about,
            on=terms.is_on(rules, option),
        )
        for option, (label, about) in terms.options().items()
        if option in options_of(rules.deal)
    ]
    choice = segments(EditDraft, "deal", _("Deal"), deals, rules.deal)
    return el("section.box.deals", choice, switches)
