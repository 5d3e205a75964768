"""The drawings that the first screen does not need, from drawings.svg."""

import re
from functools import cache
from pathlib import Path

from ui.framework.markup import Node


@cache
def drawing(name: str) -> list[Node]:
    """The file keeps to a form that needs no XML parser, which the page does not ship."""
    text = Path(__file__).with_name("drawings.svg").read_text("utf-8")
    group = text.partition(f'<g id="{name}">')[2].partition("</g>")[0]
    # With a space before each minus, no part of a path reads as the name of a tile.
    elements = re.findall(r"<(\w+) (.*)/>", re.sub(r"(?<=\d)-", " -", group))
    return [Node(tag, dict(re.findall(r'(\S+)="(.*?)"', rest)), []) for tag, rest in elements]
