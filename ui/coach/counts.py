"""Reasons that rest on counting. Each is certain from the seat's own view, and shows its tiles."""

from typing import NamedTuple

from game.counting import Count, blocking_numbers, count_of, next_seat, stuck_on
from game.tiles import Move, Tile, ends_after
from game.view import View
from ui.text import _
from ui.text.names import Names

_FEWEST_DOWN, _MOST_UNSEEN = 2, 2  # Beyond these a count tells too little.


class Reason(NamedTuple):
    words: str
    lit: tuple[Tile, ...] = ()  # The tiles of the line that it speaks of.


def suit_name(number: int) -> str:
    return _("blanks, ones, twos, threes, fours, fives, sixes").split(", ")[number]


def tiles_down(count: int, number: int) -> str:
    """With no full stop. `count` is at least 2."""
    word = _("Two, Three, Four, Five, Six, Seven").split(", ")[count - 2]
    return _("{many} {suit} are down", many=word, suit=suit_name(number))


def _told(count: Count) -> Reason:
    down = tiles_down(len(count.down), count.number)
    match len(count.unseen), len(count.held), count.has_discards:
        case 0, 0, False:
            words = f"{down}."
        case 0, 1, False:
            words = _("{down}, and you have the last.", down=down)
        case 0, _held, False:
            words = _("{down}, and you have the rest.", down=down)
        case 0, _held, True:
            words = _("{down}, and nobody else has one.", down=down)
        case 1, 0, False:
            words = _("{down}, and you do not have the last.", down=down)
        case 1, _held, _discards:
            words = _("{down}, and only one is still hidden.", down=down)
        case _:
            words = _("{down}, and only two are still hidden.", down=down)
    return Reason(words, count.down)


def scarce(view: View, numbers: set[int], most_unseen: int = _MOST_UNSEEN) -> Reason | None:
    """The count of the number that the others can have fewest of, if that is few enough."""
    counts = (count_of(view, number) for number in sorted(numbers))
    telling = (c for c in counts if len(c.down) >= _FEWEST_DOWN and len(c.unseen) <= most_unseen)
    count = min(telling, key=lambda each: (len(each.unseen), -len(each.down)), default=None)
    return count and _told(count)


def ends_left(view: View, move: Move) -> list[int]:
    return [*(ends_after(view.table.ends, move) or ())]


def more_open(view: View, move: Move, other: Move) -> set[int]:
    """The numbers that `move` leaves at more ends than `other` does."""
    own, theirs = ends_left(view, move), ends_left(view, other)
    return {number for number in own if own.count(number) > theirs.count(number)}


def could_not_play(name: str, *numbers: int) -> str:
    one, other = min(numbers), max(numbers)
    if one == other:
        return _("{name} could not play on {number}.", name=name, number=one)
    return _("{name} could not play on {one} or {other}.", name=name, one=one, other=other)


def void(view: View, seat: int, numbers: set[int], names: Names) -> Reason | None:
    """That the seat has shown it lacks one or two of these numbers."""
    lacked = sorted(numbers & {*view.table.lacks(seat)})
    lit = tuple(tile for number in lacked for tile in stuck_on(view.table, seat, number))
    return Reason(could_not_play(names[seat], *lacked), lit) if lacked else None


def why_it_blocks(view: View, move: Move, names: Names) -> Reason | None:
    """For a move that is sure to block the line."""
    ends, seats = {*ends_left(view, move)}, range(view.table.rules.seats)
    voids = (void(view, seat, ends, names) for seat in seats if seat != view.seat)
    return scarce(view, ends, 0) or next(filter(None, voids), None)


def threat(view: View, move: Move, other: Move, names: Names) -> Reason | None:
    """That `other`, unlike `move`, could let the next seat block with a number's last tile."""
    if blocking_numbers(view, move) or not (told := scarce(view, blocking_numbers(view, other))):
        return None
    left, right = sorted(ends_left(view, other))
    fields = {"left": left, "right": right, "name": names[next_seat(view)]}
    words = _("If you leave {left} and {right}, {name} could block with it.", **fields)
    return Reason(f"{told.words} {words}", told.lit)
