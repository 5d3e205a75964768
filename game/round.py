"""One round with every tile in it: an immutable position that knows the next."""

from collections.abc import Iterable
from typing import NamedTuple, Self, TypeVar

from game.deal import Deal
from game.endings import Ending, blocked, going_out
from game.rules import Rules, legal_moves, openers
from game.scoreboard import Scoreboard
from game.scoring import Result, score
from game.tiles import DRAW, Ends, Move, Tile, ends_after
from game.view import Drew, Event, Missed, Placed, Table, View

_T = TypeVar("_T")


class IllegalMoveError(ValueError):
    """A well-formed move that the rules forbid in this position."""


def _with(items: tuple[_T, ...], seat: int, item: _T) -> tuple[_T, ...]:
    return (*items[:seat], item, *items[seat + 1 :])


def _until_one_fits(stock: tuple[Tile, ...], ends: Ends) -> tuple[Tile, ...]:
    return next((stock[:count] for count, tile in enumerate(stock, 1) if tile.fits(ends)), stock)


def _is_open(hands: Iterable[Iterable[Tile]], ends: Ends, stock: int) -> bool:
    return stock > 0 or any(tile.fits(ends) for hand in hands for tile in hand)


class Round(NamedTuple):
    deal: Deal
    table: Table
    hands: tuple[tuple[Tile, ...], ...]
    discards: tuple[tuple[Tile, ...], ...]
    moves: tuple[Move, ...]

    @classmethod
    def start(
        cls,
        rules: Rules,
        deal: Deal,
        moves: Iterable[Move] = (),
        *,
        scoreboard: Scoreboard | None = None,
    ) -> Self:
        """The position after `moves` from `deal`. In a match, `scoreboard` is the one before it."""
        turn, ends = deal.leader or 0, None
        if deal.starter:
            ends = (deal.starter.low, deal.starter.high)
        else:
            order = [(turn + step) % rules.seats for step in range(rules.seats)]
            turn = next(seat for seat in order if openers(deal.hands[seat], deal.leader, rules))
        held = tuple(map(len, deal.hands))
        stock = len(deal.stock)
        # With two or three seats, every tile that fits the starter can be a leftover.
        first = turn if ends is None or _is_open(deal.hands, ends, stock) else None
        table = Table(rules, deal.leader, deal.starter, (), ends, first, held, stock, scoreboard)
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
        return legal_moves(
            table.rules, self.hands[table.turn], table.ends, table.leader, table.stock
        )

    @property
    def stock(self) -> tuple[Tile, ...]:
        """What is left to draw, top first."""
        return self.deal.stock[len(self.deal.stock) - self.table.stock :]

    @property
    def remainders(self) -> list[tuple[Tile, ...]]:
        return [hand + discards for hand, discards in zip(self.hands, self.discards, strict=True)]

    @property
    def result(self) -> Result | None:
        if self.turn is not None:
            return None
        out, duellists = not all(self.hands), self.table.duellists
        return score(self.remainders, self.rules, out=out, duellists=duellists)

    @property
    def ending(self) -> Ending | None:
        """How it ended, if this is a finished round of a match that scores endings."""
        before = self.table.scoreboard
        if not (before and before.system.by_ending and (result := self.result)):
            return None
        # A pass changes nothing, so it never ends a round.
        last = self.table.events[-1]
        assert isinstance(last, Placed)
        if result.end == "blocked":
            tied = result.decider == "tied duel"
            return blocked(by_winners=last.seat in result.winners, tied_duel=tied)
        tile = last.tile
        return going_out(
            double=tile.is_double,
            both_ends=all(number in tile for number in last.ends or ()),
            spent=not _is_open(self.hands, tile, 0),
        )

    @property
    def gains(self) -> tuple[int, ...] | None:
        """What each seat scored, if this is a finished round of a match."""
        before, result = self.table.scoreboard, self.result
        if before is None or result is None:
            return None
        points = ending.points if (ending := self.ending) else 0
        return before.gains(self.rules, result.totals, result.ranking[0], points)

    @property
    def scoreboard(self) -> Scoreboard | None:
        """The match's scoreboard, with this round on it once it is over."""
        before, gains = self.table.scoreboard, self.gains
        return before.plus(gains) if before and gains else before

    @property
    def match_winners(self) -> tuple[int, ...] | None:
        """Who won the match, if this round has ended it."""
        scoreboard = self.scoreboard
        return scoreboard.winners(self.rules) if scoreboard else None

    def view(self, seat: int) -> View:
        return View(self.table, seat, self.hands[seat], self.discards[seat])

    def after(self, count: int) -> Self:
        """This round as it stood after its first `count` moves."""
        return self.start(
            self.rules, self.deal, self.moves[:count], scoreboard=self.table.scoreboard
        )

    def play(self, move: Move) -> Self:
        table, seat = self.table, self.turn
        ends = ends_after(table.ends, move) if move in self.legal else None
        if seat is None or ends is None:
            raise IllegalMoveError(f"{move} is not legal here")
        discards = self.discards
        hand = tuple(tile for tile in self.hands[seat] if tile != move.tile)
        stock, following = table.stock, (seat + 1) % len(self.hands)
        event: Event = Missed(seat, ends)
        if move == DRAW:
            drawn = _until_one_fits(self.stock, ends)
            hand, stock, following = tuple(sorted(hand + drawn)), stock - len(drawn), seat
            event = Drew(seat, len(drawn), ends)
        elif move.tile and move.kind == "discard":
            discards = _with(discards, seat, (*discards[seat], move.tile))
        elif move.tile:
            event = Placed(seat, move.tile, move.side, table.ends)
        hands = _with(self.hands, seat, hand)
        alive = hand and _is_open(hands, ends, stock)
        table = table._replace(
            events=(*table.events, event),
            ends=ends,
            turn=following if alive else None,
            held=tuple(map(len, hands)),
            stock=stock,
        )
        return type(self)(self.deal, table, hands, discards, (*self.moves, move))
