"""Your record: rounds won in this game, and lifetime figures against par."""

from game.rules import Rules
from ui.coach.lifetime import OPPONENTS, Figures
from ui.markup import Child, Node, el
from ui.narration import Names, percent, player_name, rules_summary
from ui.screens.parts import button
from ui.state import State
from ui.text import _


def _row(rules: Rules, level: str, figures: Figures) -> Node:
    rate = figures.won / figures.played if figures.played else 0
    facts = [
        _("Won {won} of {played}", won=figures.won, played=figures.played),
        _("par {par}", par=percent(rules.par)),
    ]
    facts += [_("{count} practice", count=figures.practice)] * bool(figures.practice)
    return el(
        "li",
        el(
            "p",
            el("span", el("b", player_name(level)), " · ", rules_summary(rules)),
            el("b", percent(rate) if figures.played else "–"),
        ),
        el("div.meter", el("i"), style=f"--share:{rate:.3f};--par:{rules.par}", aria_hidden=True),
        el("small", " · ".join(facts)),
    )


def record(state: State) -> Child:
    game, rows = state.game, state.lifetime.rows
    order = sorted(rows, key=lambda key: (key[0], OPPONENTS.index(key[1])))
    wins = game is not None and [
        el("li", el("b", str(won)), el("span.name", Names(game.seats)[seat], dir="auto"))
        for seat, won in enumerate(game.tally.wins)
    ]
    return [
        wins and [el("h3", _("Rounds won in this game")), el("ul.tally", wins)],
        el("h3", _("Lifetime")),
        el("ul.figures", [_row(*key, rows[key]) for key in order])
        if rows
        else el("p", _("Finish a round against the computer to start your record.")),
        el(
            "p.quiet",
            _(
                "Rounds that you play alone against computers count, once each. One with undo, a "
                "hint or a restart is practice. Par, the mark on each bar, is an equal share of "
                "wins."
            ),
        ),
        el(
            "div.pair",
            button("backup", _("Back up"), enabled=bool(rows)),
            button("choose-file", _("Restore"), data_value="restore"),
            button("clear", _("Clear"), enabled=bool(rows)),
        ),
    ]
