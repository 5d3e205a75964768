"""How a round ended, as tournaments call it, and what that scores under `finish`."""

from typing import Literal, NamedTuple

Call = Literal["domi", "domi balak", "ceki", "palang", "gaple"]


class Ending(NamedTuple):
    call: Call
    points: int


def going_out(*, double: bool, both_ends: bool, spent: bool) -> Ending:
    """By the last tile. It is `spent` if no other hand holds either of its numbers."""
    if both_ends:
        return Ending("palang", 3 + spent) if double else Ending("ceki", 2 + spent)
    return Ending("domi balak", 2) if double else Ending("domi", 1)


def blocked(*, by_winners: bool) -> Ending:
    return Ending("gaple", 2 if by_winners else 3)
