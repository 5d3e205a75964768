"""Your record: rounds won in this game, and lifetime figures against par."""

from game.rules import Rules
from ui.loop.effects import Download
from ui.loop.messages import Backup, ChooseFile, Message, Restore
from ui.page.context import AppContext
from ui.page.mode import Dialog, Step
from ui.page.question import Question
from ui.profile import backup
from ui.profile.figures import lifetime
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


def _facts(rules: Rules, figures: Figures) -> list[str]:
    played, won, practice, matches, matches_won, practice_matches, given_up, left_matches = figures
    facts = [
        ngettext("Won {count} of {played}", "Won {count} of {played}", won, played=played),
        _("par {par}", par=percent(rules.par)),
        practice and ngettext("{count} practice", "{count} practice", practice),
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
    return el(
        "li",
        el(
            "p",
            el("span", el("b", player_name(level)), " · ", rules_summary(rules)),
            el("b", percent(rate) if figures.played else "–"),
        ),
        el("div.meter", el("i"), style=f"--share:{rate:.3f};--par:{rules.par}", aria_hidden=True),
        el("small", " · ".join(_facts(rules, figures))),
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
        words = _("The figures on this device will be lost, unless you back them up first.")
        title, rescue = _("Clear your record?"), button(Backup, _("Back up"))
        return Question(title, words, _("Clear"), self._profile.clear, rescue=rescue, under=self)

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
        return [
            wins and [el("h3", _("Rounds won in this game")), el("ul.tally", wins)],
            el("h3", _("Lifetime")),
            not rows and el("p", _("Finish a round against the computer to start your record.")),
            bool(usual) and el("ul.figures", usual),
            bool(house) and [el("h3", _("With house rules")), el("ul.figures", house)],
            el(
                "p.quiet",
                _(
                    "Rounds that you play alone against computers count, once each. One with "
                    "undo, a hint or a restart is practice. Par, the mark on each bar, is an equal "
                    "share of wins."
                ),
            ),
            el(
                "div.pair",
                button(Backup, _("Back up"), enabled=not facts.is_empty),
                button(ChooseFile, _("Restore"), data_value=Restore.action),
                button(Clear, _("Clear"), enabled=not facts.is_empty),
            ),
        ]
