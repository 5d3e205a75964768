"""The icons, the regulars' faces and the ladder's places, from drawings.svg."""

import re
from functools import cache
from pathlib import Path

from ui.framework.markup import Node

_FILE = Path(__file__).with_name("drawings.svg").read_text("utf-8")


@cache
def drawing(name: str) -> list[Node]:
    """The file keeps to a form that needs no XML parser, which the page does not ship."""
    group = _FILE.split(f'<g id="{name}">')[1].partition("</g>")[0]
    # With a space before each minus, no part of a path reads as the name of a tile.
    elements = re.findall(r"<(\w+) (.*)/>", re.sub(r"(?<=\d)-", " -", group))
    return [Node(tag, dict(re.findall(r'(\S+)="(.*?)"', rest)), []) for tag, rest in elements]
