"""How a round ended, as tournaments call it, and what that scores under `finish`."""

from typing import Literal, NamedTuple

Call = Literal["domi", "domi balak", "ceki", "palang", "gaple"]
_USUAL_POINTS = {"domi": 1, "domi balak": 2, "ceki": 2, "palang": 3, "gaple": 2}


class Ending(NamedTuple):
    call: Call
    points: int

    @property
    def bonus(self) -> int:
        """How many of the points come on top of those for the call itself. A tied duel has -1."""
        return self.points - _USUAL_POINTS[self.call]


def going_out(*, double: bool, both_ends: bool, spent: bool) -> Ending:
    """By the last tile. It is `spent` if no other hand holds either of its numbers."""
    if both_ends:
        return Ending("palang", 3 + spent) if double else Ending("ceki", 2 + spent)
    return Ending("domi balak", 2) if double else Ending("domi", 1)


def blocked(*, by_winners: bool, tied_duel: bool = False) -> Ending:
    """By who placed the last tile. The seat that did so loses a tied duel."""
    return Ending("gaple", 2 if by_winners else 1 if tied_duel else 3)
