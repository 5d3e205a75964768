"""Thousands of rounds at once in NumPy, for training. Seat 0 always moves first."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai import masks, playout
from game.endings import blocked, going_out
from game.rules import Rules, has_duel
from game.scoring import LONE_BLANK

Ints = NDArray[np.int64]

LOW = np.array([tile.low for tile in masks.ORDER])
HIGH = np.array([tile.high for tile in masks.ORDER])
PIPS = LOW + HIGH
SUITS = np.array(masks.SUITS)
FITS = np.array(masks.FITS)
ENDS = np.array([[masks.ends_index((a, b)) for b in range(7)] for a in range(7)])
_FLAGS = (False, True)
_OUT_POINTS = np.array(
    [
        [[going_out(double=d, both_ends=b, spent=s).points for s in _FLAGS] for b in _FLAGS]
        for d in _FLAGS
    ]
)
_BLOCKED_POINTS = np.array(
    [[blocked(by_winners=w, tied_duel=t).points for t in _FLAGS] for w in _FLAGS]
)
_PIP_SUMS = np.array([[playout.pips_of(m << shift) for m in range(1 << 14)] for shift in (0, 14)])


def count(tiles: Ints) -> Ints:
    return np.bitwise_count(tiles).astype(np.int64)


def pips_of(tiles: Ints) -> Ints:
    total: Ints = _PIP_SUMS[0][tiles & 0x3FFF] + _PIP_SUMS[1][tiles >> 14]
    return total


class Options(NamedTuple):
    """The options of one seat in many rounds, as `masks.Option` has them, sorted by round."""

    rounds: Ints  # The rounds in which the seat has options.
    owner: Ints  # Each option's place in `rounds`.
    tile: Ints
    covered: Ints
    opened: Ints
    other: Ints
    ends: Ints

    @property
    def starts(self) -> Ints:
        """Where each round's options begin."""
        return np.flatnonzero(np.diff(self.owner, prepend=-1))

    def only(self, rounds: NDArray[np.bool_]) -> "Options":
        remaining = np.flatnonzero(rounds[self.owner])
        owner = (np.cumsum(rounds) - 1)[self.owner[remaining]]
        return Options(self.rounds[rounds], owner, *(column[remaining] for column in self[2:]))


def _set_bits(words: Ints) -> tuple[Ints, Ints]:
    bits = np.unpackbits(words.astype("<i8").view(np.uint8), bitorder="little")
    found = np.flatnonzero(bits.view(np.bool_))
    return found >> 6, found & 63


class Batch:
    """The fields of `Bitboard`, and the hands, with one column a round."""

    def __init__(self, rules: Rules, dealt: Ints, leftovers: Ints, skipped: Ints) -> None:
        """`skipped` counts the seats before seat 0 that the opening passed over."""
        seats, size = dealt.shape
        self.rules, self.dealt, self.hands = rules, dealt, dealt.copy()
        empty = masks.ANY_ENDS if rules.opening == "any" else masks.NO_ENDS
        self.ends = leftovers[0].copy() if rules.has_starter else np.full(size, empty)
        self.leftovers = leftovers  # The starter, and then the stock from the top down.
        self.stock = np.full(size, rules.stock_size)
        self.unplayed = masks.EVERY_TILE & ~(1 << self.ends)
        self.held = np.full((seats, size), rules.hand_size)
        self.remaining = self.held.copy()
        passed_over = np.arange(seats)[:, None] >= seats - skipped
        self.possible = masks.EVERY_TILE ^ passed_over * masks.DOUBLES
        self.last = np.zeros((3, size), np.int64)  # The seat, the tile, and the end that it left.
        self.shown = np.zeros_like(dealt)  # By seat, the double of each number that it left open.
        self.live = np.arange(size)
        self.end_turn(0)  # A starter can block the round at once.

    @classmethod
    def deal(cls, rules: Rules, deals: int, repeats: int, rng: np.random.Generator) -> "Batch":
        """Random deals, each `repeats` times running."""
        order = np.argsort(rng.random((deals, 28)), kind="stable").repeat(repeats, axis=0)
        seats, size = rules.seats, rules.hand_size
        dealt = (1 << order[:, : seats * size]).reshape(-1, seats, size).sum(axis=2).T
        leftovers = order[:, seats * size :].T
        if rules.has_starter or rules.opening == "any":
            return cls(rules, dealt.copy(), leftovers, np.zeros_like(dealt[0]))
        skipped = np.argmax(dealt & masks.DOUBLES != 0, axis=0)
        turned = np.take_along_axis(dealt, (np.arange(seats)[:, None] + skipped) % seats, axis=0)
        return cls(rules, np.ascontiguousarray(turned), leftovers, skipped)

    def draw(self, seat: int) -> None:
        """Draw in the rounds where the seat must, and end those that this leaves blocked."""
        hands, fits, before = self.hands[seat], FITS[self.ends], self.stock.copy()
        rounds = self.live
        while (
            rounds := rounds[(hands[rounds] & fits[rounds] == 0) & (self.stock[rounds] > 0)]
        ).size:
            bits = 1 << self.leftovers[-self.stock[rounds], rounds]
            hands[rounds] |= bits
            self.dealt[seat][rounds] |= bits
            self.stock[rounds] -= 1
        drawn = before - self.stock
        self.held[seat] += drawn
        self.remaining[seat] += drawn
        self.possible[seat][(drawn > 1) | (drawn > self.stock)] = masks.EVERY_TILE
        self.possible[seat] &= ~(fits * (drawn > 0))
        self.end_turn(seat)

    def options(self, seat: int) -> tuple[Options, Options]:
        """The placings in the rounds where the seat has any, and its discards in the others."""
        hands, ends = self.hands[seat][self.live], self.ends[self.live]
        fits = hands & FITS[ends] != 0
        stuck, held = self.live[~fits], hands[~fits]
        owner, tile = _set_bits(held * self.rules.discard)
        suits = SUITS[LOW[tile]], SUITS[HIGH[tile]], SUITS[LOW[tile]]
        discards = Options(stuck, owner, tile, *suits, self.ends[stuck][owner])
        hands, ends = hands[fits], ends[fits]
        if ends.size and ends[0] >= masks.NO_ENDS:
            owner, tile = _set_bits(hands & FITS[ends])
            against = other = LOW[tile]
        else:
            low, high = LOW[ends], HIGH[ends]
            owner, bit = _set_bits(hands & SUITS[low] | (hands & SUITS[high] * (low != high)) << 32)
            tile = bit & 31
            against = np.where(bit < 32, low[owner], high[owner])
            other = PIPS[ends][owner] - against
        opened = PIPS[tile] - against
        suits = SUITS[against], SUITS[opened], SUITS[other]
        return Options(self.live[fits], owner, tile, *suits, ENDS[opened, other]), discards

    def place(self, seat: int, options: Options, chosen: Ints) -> None:
        rounds, bits = options.rounds, 1 << options.tile[chosen]
        self.hands[seat][rounds] ^= bits
        self.unplayed[rounds] ^= bits
        is_first = self.ends[rounds] >= masks.NO_ENDS
        suits = options.opened[chosen] | is_first * options.covered[chosen]
        self.shown[seat][rounds] |= suits & masks.DOUBLES
        self.ends[rounds] = options.ends[chosen]
        self.last[0][rounds] = seat
        self.last[1:, rounds] = options.tile[chosen], options.other[chosen]
        self.held[seat][rounds] -= 1
        self.remaining[seat][rounds] -= 1

    def miss(self, seat: int, options: Options, chosen: Ints) -> None:
        rounds = options.rounds
        self.possible[seat][rounds] &= ~FITS[self.ends[rounds]]
        if self.rules.discard:
            self.hands[seat][rounds] ^= 1 << options.tile[chosen]
            self.held[seat][rounds] -= 1

    def end_turn(self, seat: int) -> None:
        unblocked = (self.hands.sum(axis=0) & FITS[self.ends] != 0) | (self.stock > 0)
        goes_on = (self.hands[seat] != 0) & unblocked
        self.live = self.live[goes_on[self.live]]

    def _remainders(self) -> tuple[Ints, NDArray[np.bool_]]:
        """Each seat's remainder, and whether its 0-0 counts 25."""
        remainders = self.dealt & self.unplayed
        lone = remainders & masks.BLANKS == masks.DOUBLE_BLANK_BIT
        return remainders, lone & self.rules.blank25

    def totals(self) -> Ints:
        remainders, lone = self._remainders()
        return pips_of(remainders) + lone * LONE_BLANK

    def _blocker_leads(self) -> Ints:
        """By how much the total of the seat that placed last is below the next seat's."""
        totals, seat = self.totals(), self.last[0]
        rounds = np.arange(len(seat))
        leads: Ints = totals[(seat + 1) % self.rules.seats, rounds] - totals[seat, rounds]
        return leads

    def finish_points(self) -> Ints:
        seat, tile, other_end = self.last
        spent = self.hands.sum(axis=0) & FITS[tile] == 0
        out = _OUT_POINTS[1 * (LOW[tile] == HIGH[tile]), other_end >> tile & 1, 1 * spent]
        by_winners = 1 - (seat - self.best_seats()) % 2
        tied = 1 * ((self._blocker_leads() == 0) & has_duel(self.rules))
        points: Ints = np.where(self.held.all(axis=0), _BLOCKED_POINTS[by_winners, tied], out)
        return points

    def best_seats(self) -> Ints:
        remainders, lone = self._remainders()
        remainders += lone * masks.EVERY_TILE
        best: Ints = np.argmin(self.totals() << 32 | remainders & -remainders, axis=0)
        if has_duel(self.rules):
            winners = (self.last[0] + (self._blocker_leads() <= 0)) % self.rules.seats
            best = np.where(self.held.all(axis=0), winners, best)
        return best
