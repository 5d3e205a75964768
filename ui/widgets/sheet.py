"""The score sheet, like the paper one: a column for each side and a line for each round."""

from game.sheet import Sheet
from ui.text import _
from ui.text.names import Names
from ui.text.standings import side_name
from ui.text.terms import goal_name
from ui.widgets.markup import Node, el
from ui.widgets.parts import unseen_text

STAR = "★"


def rows(sheet: Sheet) -> list[tuple[str, list[str], int | None]]:
    """Each line's title, its cells, and the side that won it."""
    carried, starred = sheet.carried, sheet.scoreboard.scoring == "wins"
    found: list[tuple[str, list[str], int | None]] = []
    if any(carried):
        found.append((_("Earlier"), [str(carried[side]) for side in sheet.sides], None))
    for number, line in sheet.numbered():
        won = sheet.rules.team(line.best)[0]
        gains = (line.gains[side] for side in sheet.sides)
        cells = [(STAR if starred else str(gain)) if gain else "·" for gain in gains]
        found.append((_("Round {number}", number=number), cells, won))
    return found


def _cell(text: str, *, won: bool) -> Node:
    spoken = {STAR: "1", "·": "0"}.get(text)
    content = [el("span", text, aria_hidden=True), unseen_text(spoken)] if spoken else text
    return el("td" + ".won" * won, content)


def _total(sheet: Sheet, side: int) -> Node:
    score = sheet.scoreboard.scores[side]
    # The page hook is by seat, and partners share a column.
    seats = [
        el("b", seat == side and str(score), data_seat=seat, data_score=score)
        for seat in sheet.rules.team(side)
    ]
    return el("td" + ".won" * (sheet.leaders == [side]), seats)


def score_sheet(sheet: Sheet, names: Names) -> Node:
    heads = [
        el("th.name", side_name(sheet, side, names), scope="col", dir="auto")
        for side in sheet.sides
    ]
    lines = [
        el(
            "tr",
            el("th", title, scope="row"),
            [_cell(text, won=side == won) for side, text in enumerate(cells)],
        )
        for title, cells, won in rows(sheet)
    ]
    totals = [_total(sheet, side) for side in sheet.sides]
    table = el(
        "table",
        el("thead", el("tr", el("th", goal_name(*sheet.scoreboard[:2]), scope="col"), heads)),
        el("tbody", lines),
        el("tfoot", el("tr", el("th", _("Score"), scope="row"), totals)),
        aria_label=_("Score sheet"),
    )
    return el("div.sheet", table)
