"""The end of a match: its winner, any loser, the sheet and its story."""

from game.seat_state import SeatState
from game.sheet import Sheet
from ui.framework.markup import Child, Node, el
from ui.framework.mode import Screen
from ui.framework.tab import Tab
from ui.storage.marks import RoundNotes
from ui.table.options import TableOptions
from ui.text import _, standings
from ui.text.names import Names
from ui.text.standings import story
from ui.widgets import bar, seats
from ui.widgets.parts import button, card, icon, icon_button
from ui.widgets.sheet import column_names, score_sheet

_FAN = ((6, 6), (3, 5), (1, 4), (5, 5))


def _standing(sheet: Sheet, side: int, names: Names) -> Node:
    short = [el("span.short", name, dir="auto") for name in column_names(sheet, names)[side]]
    return el("li", el("b", str(sheet.scoreboard.scores[side])), short)


def _about_side(sheet: Sheet, side: int, names: Names, words: str, mood: seats.Mood) -> Child:
    name = el("b.name", standings.side_name(sheet, side, names))
    return seats.faces(sheet.rules.team(side), names, mood), el("p", name, " ", words)


def screen(
    tab: Tab, state: SeatState, onward: Node, notes: RoundNotes, options: TableOptions
) -> Screen:
    sheet, names = state.sheet, Names(state.seats, state.faces)
    assert sheet is not None
    moments = [
        el("li", _about_side(sheet, side, names, words, "calm"), style=f"--n:{number}")
        for number, (_round, side, words) in enumerate(story(sheet))
    ]
    commands = bar.commands(tab, can_restart="restart" in state.commands)
    title = el("h1", _("Final score"), tabindex=-1)
    heading = el("div.bar", options.exit, title, commands, key="bar")
    losers = [
        _about_side(sheet, side, names, standings.forfeit(), "pegged") for side in sheet.losers
    ]
    top = el(
        "div.podium",
        el("div.trophy", [card(*tile) for tile in _FAN]),
        seats.cheer(sheet.winners or (), names, reacts=tab.settings.reactions),
        el("h2", standings.champion(sheet, names), tabindex=-1),
        [el("div.loser", loser) for loser in losers],
        el("ol.standings", [_standing(sheet, side, names) for side in sheet.ranking]),
        button("share-picture", icon("share"), _("Send a picture")),
    )
    scores = score_sheet(sheet, names)
    back = button("last-round", icon("previous"), _("Last round"))
    practice = notes.match_is_practice and el("p.coach", _("This match counts as practice."))
    totals = el("div.totals", practice, bool(moments) and el("ol.story", moments), scores, back)
    panel = el("section.panel", top, totals, aria_label=_("Final score"), tabindex=0)
    undo = icon_button("undo", "undo", _("Undo"), "U", enabled="undo" in state.commands)
    home = not (options.exit or bar.has_commands(tab)) and icon_button("home", "home", _("Home"))
    tools = el("div.tools", onward, options.history and undo, home)
    node = el("main.finale", heading, panel, tools, key="finale")
    return Screen("finale", node, ".podium h2", position=state.table)
