"""A finished match as a picture to share: the winners, the story and the sheet."""

from collections.abc import Iterator, Sequence

from game.sheet import Sheet
from ui.loop.effects import Picture, Stroke
from ui.text import _
from ui.text.names import Names
from ui.text.standings import champion, side_name
from ui.text.story import Moment, story
from ui.text.terms import goal_name
from ui.widgets.sheet import column_names, rows

_WIDTH, _RIM, _MARGIN = 900, 16, 56
_INNER = _WIDTH - 2 * _MARGIN
_PODIUM, _MOMENT, _HEAD, _ROW, _TOTAL, _FOOT = 530, 86, 150, 46, 96, 130  # Heights.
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


def _story(sheet: Sheet, moments: list[Moment], names: Names) -> Iterator[Stroke]:
    for place, (_round, side, words) in enumerate(moments):
        top, left, wide = _PODIUM + place * _MOMENT, _MARGIN + 130, _INNER - 150
        yield Stroke("deep", _MARGIN, top, _INNER, _MOMENT - 8, radius=24)
        yield from _faces(sheet.rules.team(side), names, _MARGIN + 66, top + 11, 56, "calm")
        yield Stroke("gold", left, top + 11, wide, 26, side_name(sheet, side, names), True, "left")
        yield Stroke("ink", left, top + 42, wide, 27, words, align="left")


def _sheet(sheet: Sheet, names: Names, top: float) -> Iterator[Stroke]:
    lines, column = rows(sheet.last(_MOST_LINES)), (_INNER - _TITLES) / len(sheet.sides)
    bottom = top + _HEAD + _ROW * len(lines)

    def line(at: float, size: float, title: str, cells: list[str], won: int | None) -> list[Stroke]:
        return [Stroke("deep", _MARGIN + 12, at + size / 2 - 13, _TITLES - 12, 26, title)] + [
            Stroke(ink, _MARGIN + _TITLES + side * column + 4, at, column - 8, size, text, True)
            for side, text in enumerate(cells)
            for ink in ["red" if side == won else "deep"]
        ]

    yield Stroke("paper", _MARGIN, top, _INNER, bottom + _TOTAL - top, radius=28)
    leader = sheet.leaders[0]
    for side in sheet.sides:
        middle, mood = (
            _MARGIN + _TITLES + (side + 0.5) * column,
            "glad" if side == leader else "calm",
        )
        yield from _faces(sheet.rules.team(side), names, middle, top + 20, 80, mood)
    heads = [" & ".join(team) for team in column_names(sheet, names)]
    yield from line(top + 110, 28, _("Round"), heads, leader)
    for number, (title, cells, won) in enumerate(lines):
        at = top + _HEAD + number * _ROW
        yield Stroke("quiet", _MARGIN + 20, at, _INNER - 40, 2)
        yield from line(at + 10, 28, title, cells, won)
    yield Stroke("deep", _MARGIN + 20, bottom, _INNER - 40, 4)
    scores = [str(sheet.scoreboard.scores[side]) for side in sheet.sides]
    yield from line(bottom + 22, 58, _("Score"), scores, leader)


def picture(sheet: Sheet, names: Names, today: str) -> Picture:
    moments = story(sheet)
    paper, *written = _sheet(sheet, names, _PODIUM + _MOMENT * len(moments) + 12)
    height = paper.top + paper.height + _FOOT
    strokes = [
        Stroke("wood", 0, 0, _WIDTH, height),
        Stroke("felt", _RIM, _RIM, _WIDTH - 2 * _RIM, height - 2 * _RIM, radius=56),
        *_podium(sheet, names),
        *_story(sheet, moments, names),
        paper,
        *written,
        _words("gold", height - 90, 36, f"Gaple · {today}", bold=True),
    ]
    return Picture(f"gaple-{today}.png", strokes)
