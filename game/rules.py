"""The rule sets, and which moves a hand may make under them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.tiles import DOUBLE_BLANK, PASS, SIDES, Ends, Move, Tile

DEALS = {"4x7": (4, 7), "4x6": (4, 6), "5x5": (5, 5)}


class Rules(NamedTuple):
    deal: str = "4x7"
    discard: bool = True
    blank25: bool = False
    teams: bool = False

    @property
    def seats(self) -> int:
        return DEALS[self.deal][0]

    @property
    def hand_size(self) -> int:
        return DEALS[self.deal][1]

    @property
    def has_starter(self) -> bool:
        """Whether the line starts with a turned-up leftover rather than a double from a hand."""
        return self.deal != "4x7"

    @property
    def par(self) -> float:
        """The share of rounds that a seat wins among equals."""
        return 0.5 if self.teams else 1 / self.seats

    def team(self, seat: int) -> tuple[int, ...]:
        """The seats that win when `seat` is the best individual, in seat order."""
        return (seat % 2, seat % 2 + 2) if self.teams else (seat,)


RULE_SETS = tuple(
    Rules(deal, discard, blank25, teams)
    for deal, (seats, _) in DEALS.items()
    for discard in (True, False)
    for blank25 in (False, True)
    for teams in ((False, True) if seats == 4 else (False,))
)


def openers(hand: Sequence[Tile], leader: int | None) -> list[Tile]:
    """The tiles that may open an empty table: any double, or only 0-0 when nobody leads."""
    return [t for t in hand if t.is_double and (leader is not None or t == DOUBLE_BLANK)]


def legal_moves(
    rules: Rules, hand: Sequence[Tile], ends: Ends | None, leader: int | None
) -> list[Move]:
    """Every move open to the seat on turn, in the order of its hand, left before right."""
    if ends is None:
        return [Move("open", tile) for tile in openers(hand, leader)]
    placings = [
        Move(side, tile)
        for tile in hand
        for side, number in zip(SIDES, ends, strict=True)
        if number in tile
    ]
    if placings:
        return placings
    return [Move("discard", tile) for tile in hand] if rules.discard else [PASS]
