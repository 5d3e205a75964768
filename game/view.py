"""What everyone can see, and what one seat can see. Nothing here can carry a hidden tile."""

from typing import NamedTuple

from game.rules import Rules, legal_moves
from game.tiles import TILES, Ends, Move, Side, Tile


class Placed(NamedTuple):
    """A seat placed a tile against `ends`. The opening double has no side and no ends."""

    seat: int
    tile: Tile
    side: Side | None
    ends: Ends | None


class Missed(NamedTuple):
    """A seat could not play on `ends`, so it discarded or passed, as the rules have it."""

    seat: int
    ends: Ends


Event = Placed | Missed


class Table(NamedTuple):
    """The public state of a round."""

    rules: Rules
    leader: int | None
    starter: Tile | None
    events: tuple[Event, ...]
    ends: Ends | None
    turn: int | None  # None once the round is over.
    held: tuple[int, ...]  # How many tiles each seat has in hand.

    @property
    def placed(self) -> list[Tile]:
        """The tiles of the line, in the order they came."""
        tiles = [event.tile for event in self.events if isinstance(event, Placed)]
        return [self.starter, *tiles] if self.starter else tiles

    @property
    def skipped(self) -> list[int]:
        """The seats that the opening passed over, and so were dealt no double."""
        opener = self.events[0].seat if self.events else self.turn
        if self.starter or self.leader is None or opener is None:
            return []
        seats = self.rules.seats
        return [(self.leader + step) % seats for step in range((opener - self.leader) % seats)]

    def misses(self, seat: int) -> list[Missed]:
        return [e for e in self.events if isinstance(e, Missed) and e.seat == seat]

    def discarded(self, seat: int) -> int:
        return len(self.misses(seat)) if self.rules.discard else 0

    def lacks(self, seat: int) -> list[int]:
        """The numbers that `seat` has shown it does not hold."""
        return sorted({number for miss in self.misses(seat) for number in miss.ends})


class View(NamedTuple):
    """All that a computer player, a hint or a person may know."""

    table: Table
    seat: int
    hand: tuple[Tile, ...]  # Sorted.
    discards: tuple[Tile, ...]  # In the order they were made.

    @property
    def legal(self) -> list[Move]:
        table = self.table
        if table.turn != self.seat:
            return []
        return legal_moves(table.rules, self.hand, table.ends, table.leader)

    @property
    def unseen(self) -> list[Tile]:
        """Other seats' hands and discards and the leftovers, with no telling them apart."""
        seen = {*self.hand, *self.discards, *self.table.placed}
        return [tile for tile in TILES if tile not in seen]
