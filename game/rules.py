"""The rule sets, and which moves a hand may make under them."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from game.tiles import DOUBLE_BLANK, DOUBLE_SIX, DRAW, PASS, SIDES, TILES, Ends, Move, Tile

# Seats, and tiles to a hand.
DEALS = {"4x7": (4, 7), "4x6": (4, 6), "5x5": (5, 5)}
HOUSE_DEALS = {"2x7": (2, 7), "3x7": (3, 7), "2x14": (2, 14)}
ALL_DEALS = DEALS | HOUSE_DEALS

# The values of each option, its default first.
OPTIONS: dict[str, tuple[Any, ...]] = {
    "discard": (True, False),
    "blank25": (False, True),
    "teams": (False, True),
    "draw": (False, True),
    "opening": ("double", "any"),
    "first": ("0-0", "6-6"),
    "redeal": (False, True),
    "block": ("lowest", "duel"),
}
HOUSE_OPTIONS = ("draw", "opening", "first", "redeal", "block")
_ONLY_IN = {
    "teams": ("4x7", "4x6"),
    "draw": ("2x7", "3x7"),
    "opening": ("4x7", "2x14"),
    "first": ("4x7", "2x14"),
    "block": ("4x7",),
}


def options_of(deal: str) -> tuple[str, ...]:
    """The options that may be set away from their defaults in `deal`, given the right others."""
    return tuple(option for option in OPTIONS if deal in _ONLY_IN.get(option, ALL_DEALS))


class Rules(NamedTuple):
    deal: str = "4x7"
    discard: bool = True
    blank25: bool = False
    teams: bool = False
    draw: bool = False
    opening: str = "double"
    first: str = "0-0"
    redeal: bool = False
    block: str = "lowest"

    @property
    def seats(self) -> int:
        return ALL_DEALS[self.deal][0]

    @property
    def hand_size(self) -> int:
        return ALL_DEALS[self.deal][1]

    @property
    def has_starter(self) -> bool:
        """Whether the line starts with a turned-up leftover rather than a tile from a hand."""
        return self.seats * self.hand_size < len(TILES)

    @property
    def stock_size(self) -> int:
        """How many tiles the stock holds when a round starts."""
        return len(TILES) - self.seats * self.hand_size - 1 if self.draw else 0

    @property
    def first_tile(self) -> Tile:
        """The tile that must open a round that has no leader."""
        return DOUBLE_SIX if self.first == "6-6" else DOUBLE_BLANK

    @property
    def house_options(self) -> dict[str, Any]:
        """The house options that are set away from their defaults."""
        values = {option: getattr(self, option) for option in HOUSE_OPTIONS}
        return {option: value for option, value in values.items() if value != OPTIONS[option][0]}

    @property
    def is_house(self) -> bool:
        return self.deal in HOUSE_DEALS or bool(self.house_options)

    @property
    def misplaced(self) -> list[str]:
        """The options that are set although they are not available. Playable rules have none."""
        lacked = [option for option in OPTIONS if option not in available_options(self)]
        return [option for option in lacked if getattr(self, option) != OPTIONS[option][0]]

    @property
    def par(self) -> float:
        """The share of rounds, or of matches, that a seat wins among equals."""
        return 0.5 if self.teams else 1 / self.seats

    def team(self, seat: int) -> tuple[int, ...]:
        """The seats that win when `seat` is the best individual, in seat order."""
        return (seat % 2, seat % 2 + 2) if self.teams else (seat,)

    def with_deal(self, deal: str) -> "Rules":
        """These rules in another deal, less the options that it lacks."""
        return nearest_playable(self._replace(deal=deal))


def has_duel(rules: Rules) -> bool:
    """Whether a blocked round lies between the seat that blocked it and the next seat."""
    return rules.block == "duel"


def available_options(rules: Rules) -> tuple[str, ...]:
    """The options that `rules` can have: those of the deal, but the duel only if pairs pass."""
    pairs_pass = rules.teams and not rules.discard
    return tuple(option for option in options_of(rules.deal) if option != "block" or pairs_pass)


def nearest_playable(rules: Rules) -> Rules:
    """`rules` after a change, with each option that is no longer available back at its default."""
    return rules._replace(**{option: OPTIONS[option][0] for option in rules.misplaced})


# The rule sets with no house rule.
RULE_SETS = tuple(
    Rules(deal, discard, blank25, teams)
    for deal, (seats, _) in DEALS.items()
    for discard in (True, False)
    for blank25 in (False, True)
    for teams in ((False, True) if seats == 4 else (False,))
)


def house_rule_sets() -> Iterator[Rules]:
    """Every playable rule set that is not in `RULE_SETS`."""
    for deal in ALL_DEALS:
        options = options_of(deal)
        for values in product(*(OPTIONS[option] for option in options)):
            rules = Rules(deal, **dict(zip(options, values, strict=True)))
            if rules.is_house and not rules.misplaced:
                yield rules


def openers(hand: Sequence[Tile], leader: int | None, rules: Rules = RULE_SETS[0]) -> list[Tile]:
    """The tiles that may open an empty table."""
    if leader is None:
        return [tile for tile in hand if tile == rules.first_tile]
    return [tile for tile in hand if tile.is_double or rules.opening == "any"]


def legal_moves(
    rules: Rules, hand: Sequence[Tile], ends: Ends | None, leader: int | None, stock: int = 0
) -> list[Move]:
    """Every move open to the seat on turn, in the order of its hand, left before right."""
    if ends is None:
        return [Move("open", tile) for tile in openers(hand, leader, rules)]
    placings = [
        Move(side, tile)
        for tile in hand
        for side, number in zip(SIDES, ends, strict=True)
        if number in tile
    ]
    if placings:
        return placings
    if stock:
        return [DRAW]
    return [Move("discard", tile) for tile in hand] if rules.discard else [PASS]
