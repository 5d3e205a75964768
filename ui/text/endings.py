"""The endings of the tournament count, in words. Their names are the same in every language."""

from game.endings import Call, Ending
from ui.text import _, ngettext


def call_name(call: Call) -> str:
    return call.capitalize()


def explained(ending: Ending) -> str:
    how = {
        "domi": _("The last tile fitted one end."),
        "domi balak": _("The last tile was a double that fitted one end."),
        "ceki": _("The last tile fitted both ends."),
        "palang": _("The last tile was a double that fitted both ends."),
        "gaple": _("Nobody could play."),
    }[ending.call]
    return " ".join(
        [how, ngettext("That scores {count} point.", "That scores {count} points.", ending.points)]
    )
