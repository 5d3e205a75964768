"""Each rung's place: its name, the idea that it brings in, and its picture."""

from functools import cache

from ui.framework.markup import Node, el
from ui.text import _
from ui.widgets.drawing import Shape, disc, paths

_LAMP, _WHITE, _DARK, _RED = "#ffd968", "#f7f3ea", "#2a1d1a", "#d63a3a"
_WOOD, _TILES = "#8a5a33", "#b5502e"
_SKY, _GROUND = "M0 0h64v64H0z", "M0 57h64v7H0z"
# On a 64 × 64 grid, from the back to the front.
_PICTURES: dict[str, tuple[Shape, ...]] = {
    "guard-post": (
        ("#22356e", _SKY),
        (_WHITE, disc(53, 11, 5)),
        (_LAMP, "M16 30h30v18H16z"),
        ("#b79a52", "M5 31 31 14l26 17zM13 46h36v5H13z"),
        (_WOOD, "M16 31v26m30-26v26", 3),
        (_RED, "M53 35v10", 4),
    ),
    "porch": (
        ("#ffc98a", _SKY),
        (_WHITE, "M10 27h44v30H10z"),
        (_TILES, "M3 29l11-16h36l11 16z"),
        ("#2f6b4f", "M16 35h11v22H16zm18 0h14v10H34z"),
        ("#5d8a2f", disc(53, 51, 7) + disc(7, 53, 5)),
    ),
    "warung": (
        ("#f3dfb2", _SKY),
        (_DARK, "M10 24h44v20H10z"),
        ("#1f7a6d", "M9 12h46l5 14H4z"),
        (_WHITE, "m19 14-2 10m15-10v10m13-10 2 10", 4),
        (_LAMP, "M15 35h7v8h-7zm11-3h6v11h-6z"),
        (_WHITE, "M39 36h9l-1 7h-7z"),
        (_WOOD, "M7 43h50v14H7z"),
    ),
    "ojek-stand": (
        ("#a9dcf5", _SKY),
        (_WOOD, "M53 22v35", 3),
        ("#2f6b4f", disc(51, 16, 12)),
        (_DARK, disc(14, 50, 6) + disc(42, 50, 6), 3),
        ("#23a558", "M9 44q1-8 9-8h9l3 8h5l2-14h4l3 15-8 5H22z"),
        (_DARK, "M13 35h13m8-7h7", 3),
    ),
    "barber": (
        ("#d5ecf2", _SKY),
        ("#1f7fb5", "M22 14h36v43H22z"),
        ("#eaf8ff", "M27 20h26v24H27z"),
        (_DARK, disc(34, 38, 3) + disc(46, 38, 3) + "M36 35l9-12m-1 12-9-12", 1.6),
        (_WHITE, "M11 19v27", 9),
        (_RED, "m8 24 6-4m-6 13 6-4m-6 13 6-4", 3),
    ),
    "night-market": (
        ("#33205c", _SKY),
        ("#d9558a", disc(40, 27, 17) + "M40 10v34M23 27h34M28 15l24 24m0-24L28 39", 1.5),
        (_WHITE, "m32 57 8-30 8 30", 2),
        ("#e9a23b", "M2 42l14-14 14 14zM5 42h22v15H5z"),
        (_DARK, "m11 57 5-13 5 13z"),
        (_LAMP, disc(40, 10, 3) + disc(57, 27, 3) + disc(23, 27, 3) + disc(52, 39, 3)),
    ),
    "contest": (
        ("#8fd0f7", _SKY),
        (_WOOD, "M20 20v37", 2.5),
        (_RED, "M21 21h28v10H21zM2 3h12l-6 11zm24 0h12l-6 11zm24 0h12l-6 11z"),
        (_WHITE, "M21 31h28v10H21zM14 3h12l-6 11zm24 0h12l-6 11z"),
    ),
    "city-final": (
        ("#1c2238", _SKY),
        ("#39456e", "M0 30h10v27H0zm11 8h9v19h-9zm33-4h9v23h-9zm10-12h10v35H54z"),
        (_LAMP, "M21 13h22v13a11 11 0 0 1-22 0zm8 22h6v14h-6zm-7 14h20v8H22z"),
        (_LAMP, "M21 17h-6q0 11 8 12m20-12h6q0 11-8 12", 2.5),
    ),
}


def name_of(rung: str) -> str:
    return {
        "guard-post": _("The guard post"),
        "porch": _("The porch"),
        "warung": _("The warung"),
        "ojek-stand": _("The ojek stand"),
        "barber": _("The barber’s"),
        "night-market": _("The night market"),
        "contest": _("The 17 August contest"),
        "city-final": _("The city final"),
    }[rung]


def idea_of(rung: str) -> str:
    return {
        "guard-post": _("Can’t play? Discard a tile. The fewest pips left wins the round."),
        "porch": _("Can’t play? Take tiles from the stock until one fits."),
        "warung": _("Can’t play? Pass. Your own pips add up against you."),
        "ojek-stand": _("The winner of a round scores the pips that the others have left."),
        "barber": _("Pairs, with six tiles each. If your partner wins, so do you."),
        "night-market": _("The double blank counts 25 if you are left with no other blank."),
        "contest": _("The tournament count: a pair scores 1 to 4 points, by how the round ends."),
        "city-final": _("The tournament count again, against the best in town."),
    }[rung]


@cache
def picture(rung: str) -> Node:
    drawn = paths([*_PICTURES[rung], ("#4a4038", _GROUND)])
    return el("svg.place", drawn, viewBox="0 0 64 64", aria_hidden=True)
