"""Your record: rounds won in this game, and lifetime figures beside an average player's."""

from game.rules import Rules
from ui.coach.skill_panel import skill_panel
from ui.loop.effects import Download
from ui.loop.messages import Backup, ChooseFile, Message, Restore
from ui.page.context import AppContext
from ui.page.mode import Dialog, Step
from ui.page.question import Question
from ui.profile import backup
from ui.profile.figures import lifetime
from ui.profile.skill import Skill, skill_of
from ui.profile.totals import Figures
from ui.text import _, ngettext
from ui.text.names import Names
from ui.text.narration import percent, player_name
from ui.text.terms import rules_summary
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import button


class Clear(Message): ...


def start(message: Message, context: AppContext) -> Step:
    if isinstance(message, Backup):
        name = f"gaple-lifetime-{context.page.device.today}.json"
        return Download([(name, backup.dumps(context.profile.facts) + "\n")])
    return RecordDialog(context)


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
    return el(
        "li",
        el(
            "p",
            el("span", el("b", player_name(level)), " · ", rules_summary(rules)),
            el("b", percent(rate) if figures.played else "–"),
        ),
        el("div.meter", el("i"), style=f"--share:{rate:.3f};--par:{rules.par}", aria_hidden=True),
        el("small", " · ".join(_facts(figures)), ". ", average),
    )


class RecordDialog(Dialog):
    name = "lifetime"

    def __init__(self, context: AppContext) -> None:
        self._profile, self._saved_game = context.profile, context.saved_game

    def title(self) -> str:
        return _("Your record")

    def handle(self, message: Message) -> Step:
        if not isinstance(message, Clear):
            return None
        words = _(
            "Your wins, puzzles and daily deals will be forgotten, unless you save a copy first."
        )
        if self._profile.facts.rungs or self._profile.facts.ratings:
            words += " " + _("So will your skill, and how far you have come in the neighbourhood.")
        title, rescue = _("Erase your record?"), button(Backup, _("Save a copy"))
        return Question(title, words, _("Erase"), self._profile.clear, rescue=rescue, under=self)

    def content(self) -> Child:
        game, facts = self._saved_game(), self._profile.facts
        rows = lifetime(facts)
        order = sorted(rows, key=lambda key: (key[0], backup.OPPONENTS.index(key[1])))
        usual = [_row(*key, rows[key]) for key in order if not key[0].is_house]
        house = [_row(*key, rows[key]) for key in order if key[0].is_house]
        wins = game and [
            el(
                "li",
                el("b", str(won)),
                el("span.name", Names(game.seats, game.faces)[seat], dir="auto"),
            )
            for seat, won in enumerate(game.wins)
        ]
        skill = skill_of(facts)
        return [
            isinstance(skill, Skill) and skill_panel(skill),
            wins and [el("h3", _("Rounds won in this game")), el("ul.tally", wins)],
            el("h3", _("All your games")),
            not rows and el("p", _("Finish a round against the computer to start your record.")),
            bool(usual) and el("ul.figures", usual),
            bool(house) and [el("h3", _("With house rules")), el("ul.figures", house)],
            el(
                "p.quiet",
                _(
                    "The mark on each bar shows an average player. Only rounds that you play alone "
                    "against the computer count. If you undo, restart or take a hint, the round "
                    "is practice."
                ),
            ),
            el(
                "div.pair",
                button(Backup, _("Save a copy"), enabled=not facts.is_empty),
                button(ChooseFile, _("Load a copy"), data_value=Restore.action),
                button(Clear, _("Erase"), enabled=not facts.is_empty),
            ),
        ]
