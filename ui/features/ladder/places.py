"""Each rung's place: its name, the idea that it brings in, and its picture."""

from ui.framework.markup import Node, el
from ui.text import _
from ui.widgets.drawing import drawing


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


def picture(rung: str) -> Node:
    return el("svg.place", drawing(rung), viewBox="0 0 64 64", aria_hidden=True)
