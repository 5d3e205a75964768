"""The end of a match: its winner, the sheet and its story."""

from game.seat_state import SeatState
from game.sheet import Sheet
from ui.loop.messages import GoHome, Message, Undo
from ui.page import bar
from ui.page.mode import Screen
from ui.page.page import Page
from ui.storage.flags import RoundNotes
from ui.table.options import TableOptions
from ui.text import _, standings
from ui.text.names import Names
from ui.text.story import story
from ui.widgets import seats
from ui.widgets.markup import Node, el
from ui.widgets.parts import button, card, icon, icon_button
from ui.widgets.sheet import column_names, score_sheet

_FAN = ((6, 6), (3, 5), (1, 4), (5, 5))


class SharePicture(Message): ...


class LastRound(Message): ...


def _ranking(sheet: Sheet) -> list[int]:
    scoring, _target, scores = sheet.scoreboard
    return sorted(sheet.sides, key=scores.__getitem__, reverse=scoring != "penalty")


def _standing(sheet: Sheet, side: int, names: Names) -> Node:
    return el(
        "li",
        el("b", str(sheet.scoreboard.scores[side])),
        [el("span.short", name, dir="auto") for name in column_names(sheet, names)[side]],
    )


def screen(
    page: Page, state: SeatState, onward: Node, notes: RoundNotes, options: TableOptions
) -> Screen:
    sheet, names = state.sheet, Names(state.seats, state.faces)
    assert sheet is not None
    moments = [
        el(
            "li",
            seats.faces(sheet.rules.team(side), names),
            el("p", el("b.name", standings.side_name(sheet, side, names)), " ", words),
            style=f"--n:{number}",
        )
        for number, (_round, side, words) in enumerate(story(sheet))
    ]
    heading = el(
        "div.bar",
        options.exit,
        el("h1", _("Final score"), tabindex=-1),
        bar.commands(page, can_restart="restart" in state.commands),
        key="bar",
    )
    top = el(
        "div.podium",
        el("div.trophy", [card(*tile) for tile in _FAN]),
        seats.cheer(sheet.winners or (), names, reacts=page.settings.reactions),
        el("h2", standings.champion(sheet, names), tabindex=-1),
        el("ol.standings", [_standing(sheet, side, names) for side in _ranking(sheet)]),
        button(SharePicture, icon("share"), _("Send a picture")),
    )
    scores = score_sheet(sheet, names)
    back = button(LastRound, icon("previous"), _("Last round"))
    practice = notes.match_is_practice and el("p.coach", _("This match counts as practice."))
    panel = el(
        "section.panel",
        top,
        el("div.totals", practice, bool(moments) and el("ol.story", moments), scores, back),
        aria_label=_("Final score"),
        tabindex=0,
    )
    tools = el(
        "div.tools",
        onward,
        options.history
        and icon_button(Undo, "undo", _("Undo"), "U", enabled="undo" in state.commands),
        not bar.has_commands(page) and icon_button(GoHome, "home", _("Home")),
    )
    node = el("main.finale", heading, panel, tools, key="finale")
    return Screen("finale", node, ".podium h2", position=state.table)
