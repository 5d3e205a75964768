"""How a round ends, in words. The tournament count's calls are the same in every language."""

from game.endings import Call, Ending
from game.seat_state import RevealedRound
from ui.text import _, ngettext


def call_name(call: Call) -> str:
    return call.capitalize()


def duel_explained(ending: Ending) -> str:
    """In the place of `explained`, for a block that a duel decided."""
    return {
        1: _("A tied duel scores only 1 point."),
        2: _("Blocking and winning the duel scores 2 points."),
        3: _("Beating the player who blocked scores 3 points."),
    }[ending.points]


def explained(ending: Ending) -> str:
    """The cause of each point: first those for the call, and then the bonus."""
    call, total = ending
    how = {
        "domi": _("The last tile fitted one end."),
        "domi balak": _("The last tile was a double that fitted one end."),
        "ceki": _("The last tile fitted both ends."),
        "palang": _("The last tile was a double that fitted both ends."),
        "gaple": _("Nobody could play.")
        if ending.bonus
        else _("The winning pair placed the last tile, and then nobody could play."),
    }[call]
    usual = total - ending.bonus
    sentences = [how, ngettext("That scores {count} point.", "That scores {count} points.", usual)]
    if ending.bonus:
        why = {
            "ceki": _("Nobody else held either of its numbers"),
            "palang": _("Nobody else held its number"),
            "gaple": _("The losing pair placed the last tile"),
        }[call]
        sentences.append(_("{why}, so it scores 1 more: {total} in all.", why=why, total=total))
    return " ".join(sentences)


def called_out(finished: RevealedRound) -> str:
    """The call comes before the hands are counted, so it does not say who won."""
    if ending := finished.ending:
        return f"{call_name(ending.call)}!"
    return "Gaple!" if all(finished.table.held) else _("Out!")
