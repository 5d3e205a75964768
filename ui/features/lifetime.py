"""Your record: rounds won in this game, and lifetime figures beside an average player's."""

from functools import partial

from game.rules import Rules
from ui.framework.context import Context
from ui.framework.markup import Child, Node, el
from ui.framework.messages import Message
from ui.framework.mode import Dialog, Step
from ui.profile import backup
from ui.profile.figures import lifetime
from ui.profile.totals import Figures
from ui.skill.level import Skill, skill_of
from ui.skill.panel import skill_panel
from ui.storage import keys
from ui.storage.games import ids_in
from ui.text import _, ngettext
from ui.text.names import Names
from ui.text.narration import percent, player_name
from ui.text.terms import rules_summary
from ui.widgets.parts import button
from ui.widgets.question import Question


def _erase(context: Context) -> None:
    """The daily deals and the ladder's matches go too, wherever they are stored."""
    games, store = context.games, context.store
    rungs = ids_in(store.under(keys.LADDER).values())
    others = (*games.under(keys.CHALLENGES), *games.under(keys.PAST))
    gone = [game for game in others if game.marks.day or game.policy.rung or game.id in rungs]
    context.scorekeeper.forget(gone)
    games.delete(*(game.key or "" for game in gone))
    for prefix in (keys.DAILY, keys.LADDER, keys.UNRATED):
        games.delete(*store.under(prefix))
    context.profile.clear()
    if context.tab.settings.cloth:
        context.tab.set("cloth", "")


def _facts(figures: Figures) -> list[str]:
    played, won, practice, matches, matches_won, practice_matches, given_up, left_matches = figures
    facts = [
        ngettext("Won {count} of {played}", "Won {count} of {played}", won, played=played),
        practice and ngettext("{count} practice round", "{count} practice rounds", practice),
        given_up and ngettext("{count} round given up", "{count} rounds given up", given_up),
        matches
        and ngettext(
            "won {won} of {count} match", "won {won} of {count} matches", matches, won=matches_won
        ),
        practice_matches
        and ngettext("{count} practice match", "{count} practice matches", practice_matches),
        left_matches
        and ngettext("{count} match given up", "{count} matches given up", left_matches),
    ]
    return [fact for fact in facts if isinstance(fact, str)]


def _row(rules: Rules, level: str, figures: Figures) -> Node:
    rate = figures.won / figures.played if figures.played else 0
    average = _("An average player wins 1 round in {rounds}.", rounds=round(1 / rules.par))
    against = el("span", el("b", player_name(level)), " · ", rules_summary(rules))
    return el(
        "li",
        el("p", against, el("b", percent(rate) if figures.played else "–")),
        el("div.meter", el("i"), style=f"--share:{rate:.3f};--par:{rules.par}", aria_hidden=True),
        el("small", " · ".join(_facts(figures)), ". ", average),
    )


def _wins(count: int, name: str) -> Node:
    return el("li", el("b", str(count)), el("span.name", name, dir="auto"))


class LifetimeDialog(Dialog):
    name = "lifetime"

    def __init__(self, _value: None, context: Context) -> None:
        self._context, self._profile = context, context.profile

    def title(self) -> str:
        return _("Your record")

    def handle(self, message: Message) -> Step:
        if message.action != "clear":
            return None
        words = _(
            "Your wins, puzzles and daily deals will be forgotten, unless you save a copy first."
        )
        facts = self._profile.facts
        if facts.rungs or facts.ratings or self._context.store.under(keys.LADDER):
            words += " " + _("So will your skill, and how far you have come in the neighbourhood.")
        title, rescue = _("Erase your record?"), button("backup", _("Save a copy"))
        erase = partial(_erase, self._context)
        return Question(title, words, _("Erase"), erase, rescue=rescue, under=self)

    def content(self) -> Child:
        game, facts = self._context.in_progress(), self._profile.facts
        rows = lifetime(facts)
        order = sorted(rows, key=lambda key: (key[0], backup.OPPONENTS.index(key[1])))
        usual = [_row(*key, rows[key]) for key in order if not key[0].is_house]
        house = [_row(*key, rows[key]) for key in order if key[0].is_house]
        wins = game and [
            _wins(won, Names(game.seats, game.faces)[seat]) for seat, won in enumerate(game.wins)
        ]
        about = _(
            "The mark on each bar shows an average player. Rounds count when you have a device to "
            "yourself. If you undo, restart or take a hint, the round is practice."
        )
        skill = skill_of(facts)
        has_any = not facts.is_empty or bool(self._context.store.under(keys.LADDER))
        load = button("choose-file", _("Load a copy"), data_value="restore")
        erase = button("clear", _("Erase"), enabled=has_any)
        return [
            isinstance(skill, Skill) and skill_panel(skill),
            wins and [el("h3", _("Rounds won in this game")), el("ul.tally", wins)],
            el("h3", _("All your games")),
            not rows and el("p", _("Finish a round against the computer to start your record.")),
            bool(usual) and el("ul.figures", usual),
            bool(house) and [el("h3", _("With house rules")), el("ul.figures", house)],
            el("p.quiet", about),
            el("div.pair", button("backup", _("Save a copy")), load, erase),
        ]
