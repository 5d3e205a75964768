"""The regulars in words: the habit of each, and what they say at the table."""

from typing import NamedTuple

from game.view import Drew, Missed, Table
from ui.text import _

_CHATS_AT = (2, 4)  # Which of a seat's own tiles of a round get a word.


class Remarks(NamedTuple):
    stuck: tuple[str, str]
    chat: tuple[str, str]
    last_tile: str


def habit(regular: str) -> str:
    """tests/game/test_regulars.py checks each of these against the regular's moves."""
    return {
        "dodi": _("Dodi always plays his smallest tile."),
        "ujang": _("Ujang plays a double only when he must."),
        "yanto": _("Yanto always plays his biggest tile."),
        "nining": _("Nining makes both ends the same whenever she can."),
        "tigor": _("Tigor plays next to the newest tile whenever he can."),
        "wati": _("Wati plays a blank only when she must."),
        "lina": _("Lina keeps open the number that she holds most of."),
        "hasan": _("Hasan plays a double whenever one fits."),
        "ratna": _("Ratna plays a six whenever one fits."),
        "karto": _("Karto remembers where the next player was stuck, and leaves those ends again."),
    }[regular]


def remarks(regular: str) -> Remarks:
    """None of them claims anything about a hand."""
    return {
        "dodi": Remarks(
            (_("Aw, no fair!"), _("Not again!")),
            (_("Small ones first!"), _("Is this right?")),
            _("Look, one left!"),
        ),
        "ujang": Remarks(
            (_("Wake me later."), _("A long night…")),
            (_("No hurry."), _("Any coffee left?")),
            _("Nearly dawn."),
        ),
        "yanto": Remarks(
            (_("Traffic jam!"), _("Flat tyre!")),
            (_("Full throttle!"), _("Coming through!")),
            _("Almost there!"),
        ),
        "nining": Remarks(
            (_("Oh, my!"), _("Who did that?")),
            (_("Neat and tidy."), _("Have you eaten?")),
            _("Just one, dear."),
        ),
        "tigor": Remarks(
            (_("Bah!"), _("Who shuffled?")),
            (_("Right behind you!"), _("Take that!")),
            _("Last stop!"),
        ),
        "wati": Remarks(
            (_("Sold out!"), _("Slow day.")),
            (_("Fresh and hot!"), _("More tea?")),
            _("Closing soon!"),
        ),
        "lina": Remarks(
            (_("I miscounted."), _("Noted.")),
            (_("It adds up."), _("As planned.")),
            _("One to go."),
        ),
        "hasan": Remarks(
            (_("Patience."), _("So be it.")),
            (_("A little trim."), _("Next, please!")),
            _("Final touch."),
        ),
        "ratna": Remarks(
            (_("Well played."), _("Enjoy it.")),
            (_("Watch closely."), _("Your move, dear.")),
            _("Ready to lose?"),
        ),
        "karto": Remarks(
            (_("Hmm."), _("Clever child.")),
            (_("Slow and sure."), _("I remember…")),
            _("Time for my nap."),
        ),
    }[regular]


def round_remarks(regular: str, table: Table, seat: int) -> dict[int, str]:
    """What the regular at `seat` has said in this round, by move. Nothing is said twice."""
    words, said = remarks(regular), dict[int, str]()
    held, placed = table.rules.hand_size, 0
    for move, event in enumerate(table.events):
        if event.seat != seat:
            continue
        fitting: tuple[str, ...] = ()
        if isinstance(event, Drew):
            held += event.drawn
        elif isinstance(event, Missed):
            held, fitting = held - table.rules.discard, words.stuck
        else:
            held, placed = held - 1, placed + 1
            fitting = (words.last_tile,) if held == 1 else words.chat * (placed in _CHATS_AT)
        if fresh := [remark for remark in fitting if remark not in said.values()]:
            said[move] = fresh[0]
    return said
