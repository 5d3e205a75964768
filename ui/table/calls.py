"""What is called out at the table when a round ends."""

from game.seat_state import RevealedRound
from ui.text import _
from ui.text.endings import call_name


def call(finished: RevealedRound) -> str:
    """It is heard before the hands are counted, so it says how the round ended and not who won."""
    if ending := finished.ending:
        return f"{call_name(ending.call)}!"
    return "Gaple!" if all(finished.table.held) else _("Out!")
