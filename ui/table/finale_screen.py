"""The end of a match: its winner, the sheet and a few facts."""

from game.seat_state import SeatState
from ui.loop.messages import GoHome, Message, Undo
from ui.page import bar
from ui.page.mode import Screen
from ui.page.page import Page
from ui.storage.flags import RoundNotes
from ui.text import _, standings
from ui.text.names import Names
from ui.text.terms import goal_name
from ui.widgets import seats
from ui.widgets.markup import Node, el
from ui.widgets.parts import button, icon, icon_button
from ui.widgets.sheet import score_sheet

_MOST_LINES = 100  # Thousands would freeze a phone. The earlier ones are summed up in one.


class SharePicture(Message): ...


class LastRound(Message): ...


def screen(page: Page, state: SeatState, onward: Node, notes: RoundNotes) -> Screen:
    sheet, names = state.sheet, Names(state.seats, state.faces)
    assert sheet is not None
    facts = [
        el("div", el("dt", label), el("dd", el("b", str(figure))), el("dd.name", whose, dir="auto"))
        for label, figure, whose in standings.facts(sheet, names)
    ]
    heading = el(
        "div.bar",
        el("h1", goal_name(*sheet.scoreboard[:2]), tabindex=-1),
        bar.commands(page, can_restart="restart" in state.commands),
        key="bar",
    )
    top = el(
        "div.podium",
        seats.cheer(sheet.winners or (), names, reacts=page.settings.reactions),
        el("h2", standings.champion(sheet, names), tabindex=-1),
        bool(facts) and el("dl.facts", facts),
    )
    back = button(LastRound, icon("previous"), _("Last round"))
    practice = notes.match_is_practice and el("p.coach", _("This match counts as practice."))
    panel = el(
        "section.panel",
        top,
        el("div.totals", practice, score_sheet(sheet.last(_MOST_LINES), names), back),
        aria_label=_("Final score"),
        tabindex=0,
    )
    tools = el(
        "div.tools",
        onward,
        icon_button(Undo, "undo", _("Undo"), "U", enabled="undo" in state.commands),
        not bar.has_commands(page) and icon_button(GoHome, "home", _("Home")),
        icon_button(SharePicture, "share", _("Share the sheet")),
    )
    node = el("main.finale", heading, panel, tools, key="finale")
    return Screen("finale", node, ".podium h2", position=state.table)
