"""A finished match as a picture to share: the winners, any loser, the story and the sheet."""

from collections.abc import Iterator, Sequence

from game.sheet import Sheet
from ui.framework.effects import Picture, Stroke
from ui.text import _
from ui.text.names import Names
from ui.text.standings import Moment, champion, forfeit, side_name, story
from ui.text.terms import goal_name
from ui.widgets.sheet import column_names, rows

_WIDTH, _RIM, _MARGIN = 900, 16, 56
_INNER = _WIDTH - 2 * _MARGIN
_PODIUM, _LOSER, _MOMENT, _HEAD, _ROW, _TOTAL, _FOOT = 530, 170, 86, 150, 46, 96, 130  # Heights.
_TITLES = 130  # The width of the sheet's first column.
_MOST_LINES = 10  # A chat shows a taller picture cropped.
_FAN = ((6, 6), (3, 5), (1, 1), (1, 4), (2, 6), (5, 5))


def _words(colour: str, top: float, size: float, words: str, *, bold: bool = False) -> Stroke:
    return Stroke(colour, _MARGIN, top, _INNER, size, words, bold)


def _faces(
    seats: Sequence[int], names: Names, middle: float, top: float, size: float, mood: str
) -> Iterator[Stroke]:
    step = 0.82 * size
    left = middle - (size + step * (len(seats) - 1)) / 2
    for place, seat in enumerate(seats):
        face = names.faces[seat]
        yield Stroke(f"c{face}", left + place * step, top, size, size, face=(face, mood))


def _podium(sheet: Sheet, names: Names) -> Iterator[Stroke]:
    for n in range(36):  # Confetti, scattered by two strides that share no factor with the room.
        left, top = 50 + n * 331 % 800, 44 + n * 127 % 290
        yield Stroke(f"c{n % 8}", left, top, 10, 20, radius=3, turn=n * 47)
    winners = sheet.winners or ()
    gap = 60 + 90 * len(winners)
    for place, tile in enumerate(_FAN):
        out = place - 3 + (place >= 3)
        at = _WIDTH / 2 - 36 + 52 * out + (gap - 40) * (1 if out > 0 else -1)
        yield Stroke("card", at, 130 + 5 * out**2, 72, 144, tile=tile, turn=11 * out)
    yield from _faces(winners, names, _WIDTH / 2, 80, 250, "glad")
    yield _words("gold", 366, 66, champion(sheet, names), bold=True)
    yield _words("ink", 452, 32, goal_name(*sheet.scoreboard[:2]))


def _losers(sheet: Sheet, names: Names) -> Iterator[Stroke]:
    for place, side in enumerate(sheet.losers):
        top, team = _PODIUM + place * _LOSER, sheet.rules.team(side)
        room = 70 + 110 * len(team)  # For the faces.
        left, wide = _MARGIN + room, _INNER - room - 20
        yield Stroke("deep", _MARGIN, top, _INNER, _LOSER - 8, radius=24)
        yield from _faces(team, names, _MARGIN + room / 2, top + 16, 130, "pegged")
        yield Stroke("warn", left, top + 34, wide, 44, side_name(sheet, side, names), True, "left")
        yield Stroke("ink", left, top + 94, wide, 30, forfeit(), align="left")


def _story(sheet: Sheet, moments: list[Moment], names: Names, start: float) -> Iterator[Stroke]:
    for place, (_round, side, words) in enumerate(moments):
        top, left, wide = start + place * _MOMENT, _MARGIN + 130, _INNER - 150
        yield Stroke("deep", _MARGIN, top, _INNER, _MOMENT - 8, radius=24)
        yield from _faces(sheet.rules.team(side), names, _MARGIN + 66, top + 11, 56, "calm")
        yield Stroke("gold", left, top + 11, wide, 26, side_name(sheet, side, names), True, "left")
        yield Stroke("ink", left, top + 42, wide, 27, words, align="left")


def _sheet(sheet: Sheet, names: Names, top: float) -> Iterator[Stroke]:
    lines, column = rows(sheet.last(_MOST_LINES)), (_INNER - _TITLES - 16) / len(sheet.sides)
    bottom = top + _HEAD + _ROW * len(lines)

    def line(
        at: float, size: float, title: str, cells: list[str], won: int | None
    ) -> Iterator[Stroke]:
        yield Stroke("deep", _MARGIN + 12, at + size / 2 - 13, _TITLES - 12, 26, title)
        for side, text in enumerate(cells):
            left = _MARGIN + _TITLES + side * column + 4
            if side == won:
                yield Stroke("gold", left, at - 5, column - 8, size + 8, radius=10)
            yield Stroke("deep", left, at, column - 8, size, text, True)

    yield Stroke("paper", _MARGIN, top, _INNER, bottom + _TOTAL - top, radius=28)
    leader = sheet.leaders[0]
    for side in sheet.sides:
        middle = _MARGIN + _TITLES + (side + 0.5) * column
        mood = "glad" if side == leader else "calm"
        yield from _faces(sheet.rules.team(side), names, middle, top + 20, 80, mood)
    heads = [" & ".join(team) for team in column_names(sheet, names)]
    yield from line(top + 110, 28, _("Round"), heads, None)
    for number, (title, cells, won) in enumerate(lines):
        at = top + _HEAD + number * _ROW
        yield Stroke("quiet", _MARGIN + 20, at, _INNER - 40, 2)
        yield from line(at + 10, 28, title, cells, won)
    yield Stroke("deep", _MARGIN + 20, bottom, _INNER - 40, 4)
    scores = [str(sheet.scoreboard.scores[side]) for side in sheet.sides]
    yield from line(bottom + 22, 58, _("Score"), scores, leader)


def picture(sheet: Sheet, names: Names, today: str) -> Picture:
    moments, start = story(sheet), _PODIUM + _LOSER * len(sheet.losers)
    paper, *written = _sheet(sheet, names, start + _MOMENT * len(moments) + 12)
    height = paper.top + paper.height + _FOOT
    strokes = [
        Stroke("wood", 0, 0, _WIDTH, height),
        Stroke("felt", _RIM, _RIM, _WIDTH - 2 * _RIM, height - 2 * _RIM, radius=56),
        *_podium(sheet, names),
        *_losers(sheet, names),
        *_story(sheet, moments, names, start),
        paper,
        *written,
        _words("gold", height - 90, 36, f"Gaple · {today}", bold=True),
    ]
    return Picture(f"gaple-{today}.png", strokes)
