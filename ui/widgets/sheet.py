"""The score sheet, like the paper one: a column for each side and a line for each round."""

from game.sheet import Sheet
from ui.framework.markup import Node, el
from ui.text import _
from ui.text.endings import call_name
from ui.text.names import Names
from ui.text.standings import side_name
from ui.text.terms import goal_name
from ui.widgets import seats
from ui.widgets.parts import unseen_text

STAR = "★"
_MOST_LINES = 100  # Thousands would freeze a phone. The earlier ones are summed up in one.
_LETTERS = {2: 11, 3: 9, 4: 7, 5: 6}  # That fit a column on the narrowest phone, by their number.


def column_names(sheet: Sheet, names: Names) -> list[list[str]]:
    """For each side, its players' names, short enough for a column and no two alike."""
    short = names.short(_LETTERS[len(sheet.sides)])
    return [[short[seat] for seat in sheet.rules.team(side)] for side in sheet.sides]


def rows(sheet: Sheet) -> list[tuple[str, list[str], int | None]]:
    """Each line's title, its cells, and the side that won it."""
    carried, starred = sheet.carried, sheet.scoreboard.system.counts_wins
    found: list[tuple[str, list[str], int | None]] = []
    if any(carried):
        found.append((_("Earlier"), [str(carried[side]) for side in sheet.sides], None))
    for number, line in sheet.numbered():
        won = sheet.rules.team(line.best)[0]
        gains = (line.gains[side] for side in sheet.sides)
        cells = [(STAR if starred else str(gain)) if gain else "·" for gain in gains]
        if line.call:
            cells[won] = f"{call_name(line.call)} {cells[won]}"
        found.append((str(number), cells, won))
    return found


def _cell(text: str, *, won: bool) -> Node:
    spoken = {STAR: "1", "·": "0"}.get(text)
    content = [el("span", text, aria_hidden=True), unseen_text(spoken)] if spoken else text
    return el("td" + ".won" * won, content)


def _total(sheet: Sheet, side: int) -> Node:
    score = sheet.scoreboard.scores[side]
    # The page hook is by seat, and partners share a column.
    hooks = [
        el("b", seat == side and str(score), data_seat=seat, data_score=score)
        for seat in sheet.rules.team(side)
    ]
    return el("td" + ".won" * (sheet.leaders == [side]), hooks)


def score_sheet(sheet: Sheet, names: Names) -> Node:
    heads = [
        el(
            "th",
            seats.faces(sheet.rules.team(side), names),
            [el("span.short", name, dir="auto", aria_hidden=True) for name in short],
            unseen_text(side_name(sheet, side, names)),
            scope="col",
        )
        for side, short in enumerate(column_names(sheet, names))
    ]
    lines = []
    for title, texts, won in rows(sheet.last(_MOST_LINES)):
        cells = [_cell(text, won=side == won) for side, text in enumerate(texts)]
        lines.append(el("tr", el("th", title, scope="row"), cells))
    totals = [_total(sheet, side) for side in sheet.sides]
    table = el(
        "table",
        el("caption", goal_name(*sheet.scoreboard[:2])),
        el("thead", el("tr", el("th", _("Round"), scope="col"), heads)),
        el("tbody", lines),
        el("tfoot", el("tr", el("th", _("Score"), scope="row"), totals)),
        aria_label=_("Score sheet"),
    )
    return el("div.sheet", table)
