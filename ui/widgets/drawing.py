"""Small drawings as data, for those that the first screen does not need."""

from collections.abc import Iterable
from functools import partial

from ui.framework.markup import Node, el

# A colour and an SVG path, which is filled, or stroked if a width follows.
Shape = tuple[str, str] | tuple[str, str, float]


def disc(x: float, y: float, radius: float) -> str:
    return f"M{x} {y}m-{radius} 0a{radius} {radius} 0 1 0 0-.01z"


def paths(shapes: Iterable[Shape]) -> list[Node]:
    # With a space before each minus, no part of a path reads as the name of a tile.
    spaced = [(colour, path.replace("-", " -"), width) for colour, path, *width in shapes]
    line = partial(el, "path", fill="none", stroke_linecap="round")
    return [
        line(d=path, stroke=colour, stroke_width=width[0])
        if width
        else el("path", d=path, fill=colour)
        for colour, path, width in spaced
    ]
