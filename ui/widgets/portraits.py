"""The regulars' faces. They use the shoulders, head and moods of ui/art/faces.svg."""

from typing import NamedTuple

from game.regulars import BY_FACE
from ui.framework.markup import Node, el
from ui.widgets.drawing import Shape, disc, paths


class Body(NamedTuple):
    shirt: str
    skin: str


_BLACK, _WHITE = "#241a1c", "#f7f3ea"
_SHORT_HAIR = "M12.6 24C10 13 17 10 24 10s14 3 11.4 14l-2-6q-9-3-18.8 0z"
_PARTED_HAIR = "M12.4 25C10 14 17 10 24 10s14 4 11.6 15C33 20 27 18 24 14.5 21 18 15 20 12.4 25z"
_HEADSCARF = (
    "M24 8C14 8 9.5 16 9.5 25q0 7 3 12Q8 40 7 48h34q-1-8-5.5-11 3-5 3-12C38.5 16 34 8 24 8z"
    "m0 7c6 2 9.7 5 9.7 10.5S29 35.5 24 35.5s-9.7-4.5-9.7-10S18 17 24 15z"
)
# The layers of each, from the back to the front.
_PORTRAITS: dict[str, tuple[Body | Shape, ...]] = {
    "dodi": (
        Body(shirt="#f2f0e8", skin="#e0a673"),
        (_BLACK, _SHORT_HAIR),
        ("#d63a3a", "M12.4 19C12 5.5 36 5.5 35.6 19zM30 16h12q1 3-2 3H30z"),
        (_WHITE, "M13 18.4h20", 1.2),
        ("#d63a3a", "m19 39 5 8 5-8", 2.2),
    ),
    "ujang": (
        Body(shirt="#39485c", skin="#bd8352"),
        ("#2f6b4f", "M12.4 19C11 4.5 37 4.5 35.6 19z" + disc(24, 7, 2.6)),
        ("#4f9a74", "M13.5 18h21", 4),
        ("#a8372f", "M12 42q13-1 21 6", 5),
        ("#f0cf8a", "m17 40-1 4m7-3-1 4m7-1-2 3", 1),
    ),
    "yanto": (
        Body(shirt="#1e8a4a", skin="#c58a58"),
        ("#23a558", "M10.5 28C7 2 41 2 37.5 28l-3 1V19h-21v10z"),
        ("#1b2a30", "M14 16.5h20", 3.6),
        (_WHITE, "M24 8.5v4", 2.4),
        (_BLACK, "M19.5 28.6q4.5-2.4 9 0", 1.5),
    ),
    "nining": (
        Body(shirt="#e9a23b", skin="#e6b088"),
        ("#7a4bb0", _HEADSCARF),
        ("#5b348a", "M12.5 36c6 6 17 7 23 0", 1.4),
        ("#f7d55b", disc(31, 41, 1.8)),
    ),
    "tigor": (
        Body(shirt="#b23a2a", skin="#c9905f"),
        (_BLACK, "M12.6 24 11 13l4 1 1-6 4 3 4-5 3 5 5-3 1 6 4-1-1.6 11-2-6H14.6z"),
        (_BLACK, "M17 21.2l4.5.6m9.5-.6-4.5.6M22.5 35h3", 1.8),
        (_WHITE, "M15 39.5 17 48m16-8.5L31 48", 3.2),
    ),
    "wati": (
        (_BLACK, disc(35, 11, 5.5)),
        Body(shirt="#d9558a", skin="#dfa679"),
        (_BLACK, _PARTED_HAIR),
        ("#f08a24", "M13 17q11-12 22 0", 3.4),
        ("#f7d55b", disc(12.6, 29.5, 2) + disc(35.4, 29.5, 2), 1),
        (_WHITE, "M17 48v-5h14v5z"),
    ),
    "lina": (
        (_BLACK, "M10.5 35C8 4 40 4 37.5 35z"),
        Body(shirt="#2a6fb0", skin="#f0c49c"),
        (_BLACK, "M11 28C9 13 17 9.5 24 9.5S39 13 37 28l-3-9.5H14z"),
        ("#c2263a", "M16 21.5h6.8v5.6H16zm9.2 0H32v5.6h-6.8zM22.8 24h2.4", 1.1),
        (_WHITE, "m20 37 4 5-6 1zm8 0-4 5 6 1z"),
    ),
    "hasan": (
        Body(shirt="#2d7d78", skin="#c08657"),
        ("#4a4548", "M13.3 26q2 7 10.7 7.8Q32.7 33 34.7 26C36 44 12 44 13.3 26z"),
        (_WHITE, "M12.8 19C12 6.5 36 6.5 35.2 19q-11.2-2.4-22.4 0z"),
        ("#d2b25c", "M14.5 16q9.5-2.4 19 0", 1),
    ),
    "ratna": (
        ("#33262a", "M13 14C11 0 37 0 35 14z"),
        Body(shirt="#14705a", skin="#dba275"),
        ("#33262a", _PARTED_HAIR),
        ("#c9c4cc", "M22 12.5q-5 2-8 7", 1.4),
        ("#f2b52e", "m31 10 9-5", 1.6),
        ("#f2b52e", disc(12.8, 28.8, 1.5) + disc(35.2, 28.8, 1.5) + disc(24, 44, 2)),
        ("#c2263a", "m33 39-4 9", 4),
    ),
    "karto": (
        Body(shirt="#5a3a22", skin="#b98050"),
        ("#3a2416", "M12.2 22C9 4 39 4 35.8 22L24 15.5z"),
        ("#d9b36a", "M14 17.5 27 10m7 7.5-8-4.5M16 42v6m5-5v5m6-5v5m5-6v6", 1),
        (_WHITE, "M17.5 21.4h4m5 0h4", 1.6),
        (
            _WHITE,
            "M16.5 30.5q3.5-4.7 7.5-3 4-1.7 7.5 3-4-1-7.5-1.7-3.5.7-7.5 1.7zM21.5 34.5h5L24 42z",
        ),
    ),
}


def _layer(layer: Body | Shape) -> list[Node]:
    if isinstance(layer, Body):
        return [
            el("use", href="#shirt", fill=layer.shirt),
            el("use", href="#bust", fill=layer.skin),
        ]
    return paths([layer])


def drawing(face: int) -> list[Node]:
    return [node for layer in _PORTRAITS[BY_FACE[face].id] for node in _layer(layer)]
