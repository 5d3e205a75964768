"""The endings of the tournament count, each with a picture, for the rules screen."""

from game.endings import Call, blocked, going_out
from ui.text import _
from ui.text.endings import call_name, explained
from ui.widgets.markup import Child, Node, el
from ui.widgets.parts import card, icon


def _figure(call: Call, ends: tuple[int, int], last: Child, *words: str) -> Node:
    picture = [el("span.badge", str(number)) for number in ends], last
    caption = el("figcaption", el("b", call_name(call)), ". ", " ".join(words))
    return el("figure", el("div.picture", picture, aria_hidden=True), caption)


def figures() -> list[Node]:
    found = []
    for ends, tile in (((2, 5), (5, 6)), ((2, 5), (5, 5)), ((2, 5), (2, 5)), ((5, 5), (5, 5))):
        both_ends = {*ends} <= {*tile}
        ending = going_out(double=tile[0] == tile[1], both_ends=both_ends, spent=False)
        more = [_("It scores 1 more if nobody else holds a number that is on it.")] * both_ends
        last = icon("previous"), card(*tile)
        found.append(_figure(ending.call, ends, last, explained(ending), *more))
    ending = blocked(by_winners=True)
    more = [_("It scores 1 more if the losing pair placed the last tile.")]
    stuck = icon("close"), card(1, 3), card(2, 6)
    return [*found, _figure(ending.call, (5, 5), stuck, explained(ending), *more)]
