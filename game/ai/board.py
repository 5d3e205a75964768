"""The public position as bit masks, which the policies read and the playouts change."""

from collections.abc import Callable
from typing import NamedTuple

from game.ai.masks import (
    ANY_ENDS,
    DOUBLES,
    EVERY_TILE,
    FITS,
    INDEX,
    NO_ENDS,
    Option,
    Options,
    ends_index,
    mask_of,
    placings,
    shown_at,
    singly,
)
from game.rules import has_duel
from game.tiles import Move, ends_after
from game.view import Drew, Event, Placed, Table, View


class Bitboard:
    """The public state of a round. Hands are separate, so that a policy sees only its own."""

    __slots__ = (
        "ends", "has_duel", "held", "last", "possible",
        "remaining", "rules", "shown", "stock", "unplayed",
    )  # fmt: skip

    def __init__(self, table: Table) -> None:
        """The board before the first move of `table`."""
        rules = self.rules = table.rules
        empty = ANY_ENDS if rules.opening == "any" and table.leader is not None else NO_ENDS
        self.ends = INDEX[table.starter] if table.starter else empty
        self.stock, self.has_duel = rules.stock_size, has_duel(rules)
        self.unplayed = EVERY_TILE ^ (1 << self.ends if table.starter else 0)
        self.held = [rules.hand_size] * rules.seats
        self.remaining = [rules.hand_size] * rules.seats  # How many tiles are in hand or discarded.
        self.possible = [EVERY_TILE] * rules.seats  # Tiles that a hand is not known to lack.
        self.last: tuple[int, Option | None] = 0, None  # The seat and move that ended a playout.
        self.shown = 0  # In team play, the seats that have left each number open. See `shown_at`.
        for seat in table.skipped:
            self.possible[seat] ^= DOUBLES

    @classmethod
    def of(cls, table: Table) -> "Bitboard":
        board = cls(table)
        for event in table.events:
            board.follow(event)
        return board

    def copy(self) -> "Bitboard":
        twin = Bitboard.__new__(Bitboard)
        twin.rules, twin.ends, twin.unplayed = self.rules, self.ends, self.unplayed
        twin.held, twin.remaining, twin.possible = self.held[:], self.remaining[:], self.possible[:]
        twin.stock, twin.last, twin.shown = self.stock, self.last, self.shown
        twin.has_duel = self.has_duel
        return twin

    def follow(self, event: Event) -> None:
        if isinstance(event, Placed):
            ends = ends_after(event.ends, Move(event.side or "open", event.tile))
            self.place(event.seat, 1 << INDEX[event.tile], ends_index(ends))
            self.last = event.seat, None
            if self.rules.teams and ends:
                for number in {"L": ends[:1], "R": ends[1:], None: ends}[event.side]:
                    self.shown |= 1 << shown_at(number) + event.seat
        elif isinstance(event, Drew):
            self.draw(event.seat, event.drawn)
        else:
            self.miss(event.seat)

    def place(self, seat: int, bit: int, ends: int) -> None:
        self.unplayed ^= bit
        self.ends = ends
        self.held[seat] -= 1
        self.remaining[seat] -= 1

    def miss(self, seat: int) -> None:
        self.possible[seat] &= ~FITS[self.ends]
        self.held[seat] -= self.rules.discard

    def draw(self, seat: int, drawn: int) -> None:
        """Record a draw. `possible` leaves out a drawn tile that fits, as it is placed at once."""
        self.stock -= drawn
        self.held[seat] += drawn
        self.remaining[seat] += drawn
        if drawn > 1 or not self.stock:
            self.possible[seat] = EVERY_TILE
        self.possible[seat] &= ~FITS[self.ends]

    def options(self, hand: int) -> Options:
        """What `hand` may place, or else discard. Nothing, if it must pass or draw."""
        fitting = hand & FITS[self.ends]
        if fitting:
            return placings(self.ends, fitting)
        return singly(hand) if self.rules.discard and not self.stock else ()


# Takes the board, the seat, its hand, its remainder and its options. Returns a score for each.
Scorer = Callable[[Bitboard, int, int, int, Options], list[int]]


class Policy(NamedTuple):
    """A way to play: the option with the highest score is the move."""

    place: Scorer
    discard: Scorer


def legal_options(view: View, board: Bitboard) -> dict[Move, Option | None]:
    """Each legal move's option; a pass or a draw has none. Moves that do the same share one."""
    hand = mask_of(view.hand)
    if board.ends == NO_ENDS and view.table.leader is None:
        hand &= 1 << INDEX[board.rules.first_tile]
    options = board.options(hand)
    legal: dict[Move, Option | None] = dict.fromkeys(view.legal)
    for move in legal:
        ends = ends_index(ends_after(view.table.ends, move))
        for option in options:
            same_tile = move.tile is not None and option.index == INDEX[move.tile]
            if same_tile and (move.kind == "discard" or option.ends == ends):
                legal[move] = option
    return legal
