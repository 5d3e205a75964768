"""A finished match's sheet as a picture to share: boxes and words, which the bridge paints."""

from game.sheet import Sheet
from ui.loop.effects import Picture, Stroke
from ui.text import _
from ui.text.names import Names, shown_name
from ui.text.standings import champion
from ui.text.terms import goal_name, rules_summary
from ui.widgets.sheet import rows

_WIDTH, _MARGIN, _TITLES, _TOP, _ROW = 900, 40, 200, 200, 60
_MOST_LINES = 60  # Phones refuse a much taller canvas.


def _heading(sheet: Sheet, side: int, names: Names, width: float) -> str:
    team = sheet.rules.team(side)
    return " & ".join(shown_name(names[seat], int(width / 15 / len(team))) for seat in team)


def picture(sheet: Sheet, names: Names, today: str) -> Picture:
    inner = _WIDTH - 2 * _MARGIN
    column = (inner - _TITLES) / len(sheet.sides)
    leader = sheet.leaders[0]
    lines = [
        ("", [_heading(sheet, side, names, column) for side in sheet.sides], leader),
        *rows(sheet.last(_MOST_LINES)),
        (_("Score"), [str(sheet.scoreboard.scores[side]) for side in sheet.sides], leader),
    ]
    bottom = _TOP + _ROW * len(lines) + 16
    terms = f"{goal_name(*sheet.scoreboard[:2])} · {rules_summary(sheet.rules)}"
    strokes = [
        Stroke("felt", 0, 0, _WIDTH, bottom + 90),
        Stroke("gold", _MARGIN, 50, inner, 60, champion(sheet, names), bold=True),
        Stroke("ink", _MARGIN, 130, inner, 30, terms),
        Stroke("paper", _MARGIN, _TOP, inner, bottom - _TOP),
        Stroke("ink", _MARGIN, bottom + 30, inner, 28, f"Gaple · {today}"),
    ]
    for side in sheet.sides:
        left = _MARGIN + _TITLES + side * column
        strokes.append(Stroke(f"c{names.faces[side]}", left + 4, _TOP + 12, column - 8, _ROW - 10))
    for number, (title, cells, won) in enumerate(lines):
        top, edge = _TOP + 8 + _ROW * number, number in (0, len(lines) - 1)
        if number:
            heavy = number in (1, len(lines) - 1)
            strokes.append(Stroke("deep", _MARGIN + 16, top, inner - 32, 2 if heavy else 0.3))
        strokes.append(Stroke("deep", _MARGIN, top + 17, _TITLES, 26, title))
        for side, text in enumerate(cells):
            left, ink = _MARGIN + _TITLES + side * column, "red" if side == won else "deep"
            strokes.append(Stroke(ink, left + 6, top + 14, column - 12, 32, text, bold=edge))
    return Picture(f"gaple-{today}.png", strokes)
