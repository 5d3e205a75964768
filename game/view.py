"""What everyone can see, and what one seat can see. Nothing here can carry a hidden tile."""

from typing import NamedTuple

from game.rules import Rules, has_duel, legal_moves
from game.scoreboard import Scoreboard
from game.tiles import TILES, Ends, Move, Side, Tile


class Placed(NamedTuple):
    """A seat placed a tile against `ends`. The opening tile has no side and no ends."""

    seat: int
    tile: Tile
    side: Side | None
    ends: Ends | None


class Missed(NamedTuple):
    """A seat could not play on `ends`, so it discarded or passed, as the rules have it."""

    seat: int
    ends: Ends


class Drew(NamedTuple):
    """A seat could not play on `ends`, so it took `drawn` tiles from the stock, and moves again."""

    seat: int
    drawn: int
    ends: Ends


Event = Placed | Missed | Drew


class Table(NamedTuple):
    """The public state of a round."""

    rules: Rules
    leader: int | None
    starter: Tile | None
    events: tuple[Event, ...]
    ends: Ends | None
    turn: int | None  # None once the round is over.
    held: tuple[int, ...]  # How many tiles each seat has in hand.
    stock: int = 0  # How many tiles are left to draw.
    scoreboard: Scoreboard | None = None  # In a match, as it stood before this round.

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

    @property
    def duellists(self) -> tuple[int, int] | None:
        """The seat that blocked the round and the next seat, if it has ended in a duel."""
        if not has_duel(self.rules) or self.turn is not None or not all(self.held):
            return None
        blocker = self.events[-1].seat  # A pass changes nothing, so it never ends a round.
        return blocker, (blocker + 1) % self.rules.seats

    def misses(self, seat: int) -> list[Missed]:
        return [e for e in self.events if isinstance(e, Missed) and e.seat == seat]

    def discarded(self, seat: int) -> int:
        return len(self.misses(seat)) if self.rules.discard else 0

    def lacks(self, seat: int) -> list[int]:
        """The numbers that `seat` has shown it does not hold, and cannot have drawn since."""
        if self.events and isinstance(last := self.events[-1], Drew) and last.seat == seat:
            return []  # The tile that it has yet to place could be any.
        lacked: set[int] = set()
        stock = self.rules.stock_size
        for event in self.events:
            if isinstance(event, Drew):
                stock -= event.drawn
                # A single tile, with more behind it, fitted and went straight to the line.
                if event.seat == seat and (event.drawn > 1 or not stock):
                    lacked.clear()
            if event.seat == seat and not isinstance(event, Placed):
                lacked.update(event.ends)
        return sorted(lacked)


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
        return legal_moves(table.rules, self.hand, table.ends, table.leader, table.stock)

    @property
    def has_choice(self) -> bool:
        """The side is no choice where both ends are alike, nor for a last tile."""
        legal, ends = self.legal, self.table.ends
        if len(legal) < 2 or len(self.hand) == 1:
            return False
        return legal[0].tile != legal[-1].tile or not ends or ends[0] != ends[1]

    @property
    def unseen(self) -> list[Tile]:
        """Other seats' hands and discards and the leftovers, with no telling them apart."""
        seen = {*self.hand, *self.discards, *self.table.placed}
        return [tile for tile in TILES if tile not in seen]
