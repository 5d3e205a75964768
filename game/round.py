"""One round with every tile in it: an immutable position that knows the next."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from game.deal import Deal
from game.rules import Rules, legal_moves, openers
from game.scoring import Result, score
from game.tiles import Move, Tile, ends_after
from game.view import Event, Missed, Placed, Table, View

_T = TypeVar("_T")


class IllegalMoveError(ValueError):
    """A well-formed move that the rules forbid in this position."""


def _with(items: tuple[_T, ...], seat: int, item: _T) -> tuple[_T, ...]:
    return (*items[:seat], item, *items[seat + 1 :])


class Round(NamedTuple):
    deal: Deal
    table: Table
    hands: tuple[tuple[Tile, ...], ...]
    discards: tuple[tuple[Tile, ...], ...]
    moves: tuple[Move, ...]

    @classmethod
    def start(cls, rules: Rules, deal: Deal, moves: Iterable[Move] = ()) -> "Round":
        """The position after `moves` from `deal`."""
        turn, ends = deal.leader or 0, None
        if deal.starter:
            ends = (deal.starter.low, deal.starter.high)
        else:
            order = [(turn + step) % rules.seats for step in range(rules.seats)]
            turn = next(seat for seat in order if openers(deal.hands[seat], deal.leader))
        held = tuple(map(len, deal.hands))
        table = Table(rules, deal.leader, deal.starter, (), ends, turn, held)
        position = cls(deal, table, deal.hands, ((),) * rules.seats, ())
        for move in moves:
            position = position.play(move)
        return position

    @property
    def rules(self) -> Rules:
        return self.table.rules

    @property
    def turn(self) -> int | None:
        return self.table.turn

    @property
    def legal(self) -> list[Move]:
        table = self.table
        if table.turn is None:
            return []
        return legal_moves(table.rules, self.hands[table.turn], table.ends, table.leader)

    @property
    def remainders(self) -> list[tuple[Tile, ...]]:
        return [hand + discards for hand, discards in zip(self.hands, self.discards, strict=True)]

    @property
    def result(self) -> Result | None:
        if self.turn is not None:
            return None
        return score(self.remainders, self.rules, out=not all(self.hands))

    def view(self, seat: int) -> View:
        return View(self.table, seat, self.hands[seat], self.discards[seat])

    def after(self, count: int) -> "Round":
        """This round as it stood after its first `count` moves."""
        return Round.start(self.rules, self.deal, self.moves[:count])

    def play(self, move: Move) -> "Round":
        table, seat = self.table, self.turn
        ends = ends_after(table.ends, move) if move in self.legal else None
        if seat is None or ends is None:
            raise IllegalMoveError(f"{move} is not legal here")
        hands = _with(self.hands, seat, tuple(t for t in self.hands[seat] if t != move.tile))
        discards = self.discards
        event: Event = Missed(seat, ends)
        if move.tile and move.kind == "discard":
            discards = _with(discards, seat, (*discards[seat], move.tile))
        elif move.tile:
            event = Placed(seat, move.tile, move.side, table.ends)
        alive = hands[seat] and any(tile.fits(ends) for hand in hands for tile in hand)
        table = table._replace(
            events=(*table.events, event),
            ends=ends,
            turn=(seat + 1) % len(hands) if alive else None,
            held=tuple(map(len, hands)),
        )
        return Round(self.deal, table, hands, discards, (*self.moves, move))
