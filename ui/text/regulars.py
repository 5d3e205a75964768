"""The regulars in words: the habit of each, and what they say at the table."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from game.tiles import Tile
from game.view import Drew, Missed, Placed, Table
from ui.text import _

_NEAR = 0.75  # A score is near the target from this share of it.

Occasion = Literal[
    "stuck", "made to pass", "last tile", "dead double", "near losing", "rival near losing",
    "near winning", "chat",
]  # fmt: skip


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


def lines(regular: str, occasion: Occasion, number: int = 0) -> tuple[str, ...]:
    """All that it may say then. `number` is that of the dead double, or the match's target."""
    own = remarks(regular)
    match occasion:
        case "stuck":
            shared = _("Who closed my number?"), _("Not those ends!"), _("You got me.")
            return own.stuck[0], *shared[:2], own.stuck[1], shared[2]
        case "made to pass":
            return _("Got you!"), _("Nothing fits?"), _("Have a rest."), _("Sorry about that!")
        case "last tile":
            return own.last_tile, _("Last tile!"), _("Count your pips!"), _("Catch me if you can!")
        case "dead double":
            return (
                _("Double {number} is dead!", number=number),
                _("Goodbye, double {number}!", number=number),
            )
        case "near losing":
            return _("I’m close to {target}…", target=number), _("Not the clothes peg!")
        case "rival near losing":
            warning = _("Someone is close to {target}!", target=number)
            return warning, _("Get the clothes peg ready!")
        case "near winning":
            return _("The match is nearly mine!"), _("Just a little more!")
    return own.chat[0], _("Let me see…"), own.chat[1], _("How about this?")


def _opening_word(table: Table, seat: int) -> tuple[Occasion, int] | None:
    """What the score gives a seat to say with its first tile."""
    if not (board := table.scoreboard) or max(board.scores) < _NEAR * board.target:
        return None
    is_top = board.scores[seat] == max(board.scores)
    if board.system.lowest_wins:
        return "near losing" if is_top else "rival near losing", board.target
    return ("near winning", 0) if is_top else None


def _dead_double(line: Sequence[Tile], placed: Placed) -> int | None:
    """The number that `placed` has covered for the last time, if its double is not in `line`."""
    if not placed.ends:
        return None
    number = placed.ends[placed.side == "R"]
    having = [tile for tile in line if number in tile]
    return number if len(having) == 6 and Tile(number, number) not in having else None


def _occasions(
    table: Table, regulars: Sequence[int], round_number: int
) -> Iterator[tuple[int, int, Occasion, int]]:
    """The move, which of the seats of `regulars` speaks after it, why, and the number it names."""
    rules, line = table.rules, [table.starter] if table.starter else []
    held, placed = [rules.hand_size] * rules.seats, [0] * rules.seats
    for move, event in enumerate(table.events):
        seat, before = event.seat, table.events[move - 1] if move else None
        found: list[tuple[int, Occasion, int]] = []
        if isinstance(event, Drew):
            held[seat] += event.drawn
        elif isinstance(event, Missed):
            held[seat] -= rules.discard
            if isinstance(before, Placed) and seat not in regulars:
                found.append((before.seat, "made to pass", 0))
            found.append((seat, "stuck", 0))
        else:
            held[seat], placed[seat] = held[seat] - 1, placed[seat] + 1
            line.append(event.tile)
            if (dead := _dead_double(line, event)) is not None:
                speaker = min(regulars, key=lambda other: (other - seat) % rules.seats)
                found.append((speaker, "dead double", dead))
            if held[seat] == 1:
                found.append((seat, "last tile", 0))
            elif placed[seat] == 1 and (word := _opening_word(table, seat)):
                found.append((seat, *word))
            elif placed[seat] == 2 + (seat + round_number) % 3:
                found.append((seat, "chat", 0))
        yield from ((move, *each) for each in found[::-1] if each[0] in regulars)


def round_remarks(
    table: Table, regulars: Mapping[int, str], round_number: int, since: int = 0
) -> Iterator[tuple[int, int, str, bool]]:
    """From move `since` on: the move, the seat, its words and whether it is glad.

    No line is said twice in a round, and each round begins further down the lists.
    """
    times = Counter[Occasion]()
    for move, seat, occasion, number in _occasions(table, [*regulars], round_number):
        times[occasion] += 1
        choices = lines(regulars[seat], occasion, number) if move >= since else ()
        if times[occasion] <= len(choices):
            words = choices[(3 * round_number + times[occasion]) % len(choices)]
            yield move, seat, words, occasion not in ("stuck", "near losing")
