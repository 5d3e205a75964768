"""Sampling the hidden tiles: never against the public history, and as often as they are likely.

A batch deals to one seat at a time. After each seat, the part-deals that explain its moves well
are multiplied and the others dropped (sequential importance resampling).
"""

from collections.abc import Generator, Sequence
from math import sqrt
from typing import NamedTuple

from game.ai.board import Board
from game.ai.chance import Dice, pick, share_out, shuffled, total
from game.ai.masks import FITS, mask_of, singly
from game.ai.styles import OWN_STYLE, Style
from game.ai.witness import Witness
from game.view import View

_TURNS_EACH = 7  # For drawing one seat's tiles, or for judging one of its moves.
_TRIES = 4  # Draws for each part-deal before it is given up as a dead end.
_ATTEMPTS = 1000  # Only a view that no round could give runs out of these.


_Seats = tuple[tuple[int, int], ...]  # The hand and the remainder of each seat dealt so far.


class World(NamedTuple):
    """One guess at everything that a seat cannot see. All but the stock are in seat order."""

    hands: tuple[int, ...]
    remainders: tuple[int, ...]
    styles: tuple[int, ...]
    stock: tuple[int, ...] = ()  # A bit a tile, the top one last.


class Sample(NamedTuple):
    world: World
    weight: float
    family: int  # Samples of one family share a part-deal, and so are not independent.


class _PartDeal(NamedTuple):
    family: int
    pool: int
    seats: _Seats
    opponents: list[float]  # The odds of each style; all opponents are taken to share one.
    partner: list[float]


class Sampler:
    def __init__(
        self, view: View, styles: Sequence[Style], dice: Dice, *, wary: bool = False
    ) -> None:
        """A `wary` one gives the seats' choices half their weight as evidence."""
        table = view.table
        self._view, self._styles, self._dice, self._wary = view, styles, dice, wary
        self._unseen = mask_of(view.unseen)
        self._hand = mask_of(view.hand)
        self._remainder = self._hand | mask_of(view.discards)
        fits = FITS[Board.of(table).ends]
        # The round has not ended, so if this hand has no tile that fits then another has,
        # unless the stock keeps it going.
        self._someone_holds = 0 if self._hand & fits or table.stock else fits
        # The seat with the fewest tiles open to it is dealt first, to avoid dead ends.
        others = [seat for seat in range(table.rules.seats) if seat != view.seat]
        self._witnesses = sorted(
            (Witness(table, seat, styles) for seat in others),
            key=lambda witness: (witness.slots[0] & self._unseen).bit_count(),
        )
        self._team = table.rules.team(view.seat)
        self._families = self._draws = 0

    @property
    def work(self) -> int:
        """What the sampling has cost so far, as a number of playout turns that take as long."""
        return _TURNS_EACH * (self._draws + sum(w.hands_judged for w in self._witnesses))

    def batch(self, size: int, wanted: int) -> Generator[None, None, list[Sample]]:
        """About `wanted` samples, the pick of `size` deals. Weights compare across batches."""
        for _ in range(_ATTEMPTS):
            samples = yield from self._attempt(size, wanted)
            if samples:
                return samples
        raise ValueError("no deal agrees with this view")

    def every_world(self, limit: int) -> Generator[None, None, list[World]]:
        """All the worlds that the history allows, however unlikely; none if `limit` is too few.

        They leave out the stock and its order.
        """
        deals: list[tuple[int, _Seats]] = [(self._unseen, ())]
        steps = 0
        for stage, witness in enumerate(self._witnesses):
            grown: list[tuple[int, _Seats]] = []
            for pool, seats in deals:
                for hand, tiles in witness.holdings(pool):
                    steps += 1
                    if steps > 3 * limit or len(grown) == limit:
                        return []
                    if not steps & 15:
                        yield
                    if self._leaves_enough(pool ^ tiles, stage):
                        grown.append((pool ^ tiles, (*seats, (hand, tiles))))
            deals = grown
        worlds = []
        for number, (_, seats) in enumerate(deals):
            if not number & 63:
                yield
            if self._round_goes_on(seats):
                worlds.append(self._world(seats, OWN_STYLE, OWN_STYLE))
        return worlds

    def _leaves_enough(self, pool: int, stage: int) -> bool:
        """Whether each seat that is dealt after `stage` can still be dealt from `pool`."""
        for witness in self._witnesses[stage + 1 :]:  # noqa: SIM110 (a generator is slower)
            if not witness.can_hold(pool):
                return False
        return True

    def _round_goes_on(self, seats: _Seats) -> bool:
        return not self._someone_holds or any(hand & self._someone_holds for hand, _ in seats)

    def _attempt(self, size: int, wanted: int) -> Generator[None, None, list[Sample]]:
        opponents = [style.as_opponent for style in self._styles]
        partner = [style.as_partner for style in self._styles]
        parts = [
            _PartDeal(self._families + number, self._unseen, (), opponents, partner)
            for number in range(size)
        ]
        self._families += size
        evidence = 1.0
        for stage in range(len(self._witnesses)):
            grown: list[_PartDeal] = []
            weights: list[float] = []
            tries = 0
            while 2 * len(grown) < size and tries < size * _TRIES:
                for part in parts:
                    found = self._grow(part, stage)
                    if found:
                        grown.append(found[0])
                        weights.append(found[1])
                    tries += 1
                    if not tries & 3:
                        yield
            self._draws += tries
            if not grown:
                return []
            evidence *= total(weights) / tries
            count = wanted if stage == len(self._witnesses) - 1 else size
            parts = [grown[index] for index in share_out(weights, count, self._dice)]
        samples = []
        for part in parts:
            styles = pick(part.opponents, self._dice), pick(part.partner, self._dice)
            world = self._world(part.seats, *styles)
            if self._view.table.stock:
                stock = shuffled([tile.bit for tile in singly(part.pool)], self._dice)
                world = world._replace(stock=stock)
            samples.append(Sample(world, evidence, part.family))
        return samples

    def _grow(self, part: _PartDeal, stage: int) -> tuple[_PartDeal, float] | None:
        """Deal to one more seat, and weigh the result. None at a dead end."""
        witness = self._witnesses[stage]
        tiles, to_come, weight = witness.draw(part.pool, self._dice)
        pool = part.pool ^ tiles
        if not weight or not self._leaves_enough(pool, stage):
            return None
        is_partner = witness.seat in self._team
        prior = part.partner if is_partner else part.opponents
        hand, odds = witness.retrace(tiles, to_come, prior, self._dice)
        seats = (*part.seats, (hand, tiles))
        if len(seats) == len(self._witnesses) and not self._round_goes_on(seats):
            return None
        whole = total(odds)
        odds = [each / whole for each in odds]
        weight *= sqrt(whole) if self._wary else whole
        if is_partner:
            return _PartDeal(part.family, pool, seats, part.opponents, odds), weight
        return _PartDeal(part.family, pool, seats, odds, part.partner), weight

    def _world(self, seats: _Seats, opponents_style: int, partner_style: int) -> World:
        count = len(seats) + 1
        hands, remainders = [self._hand] * count, [self._remainder] * count
        styles = [OWN_STYLE] * count
        for witness, (hand, remainder) in zip(self._witnesses, seats, strict=True):
            hands[witness.seat], remainders[witness.seat] = hand, remainder
            styles[witness.seat] = partner_style if witness.seat in self._team else opponents_style
        return World(tuple(hands), tuple(remainders), tuple(styles))
