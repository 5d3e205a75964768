"""Sampling the hidden tiles, in agreement with the public history and by their likelihood.

A batch deals to one seat at a time. After each seat, the partial deals that explain its moves well
are multiplied and the others dropped (sequential importance resampling).
"""

from collections.abc import Generator, Sequence
from math import sqrt
from typing import NamedTuple

from game.ai.board import Bitboard
from game.ai.chance import Dice, pick, share_out, shuffled, total
from game.ai.masks import FITS, bits_of, mask_of
from game.ai.opponent_model import OpponentModel
from game.ai.styles import OWN_STYLE, Style
from game.view import View

_TURNS_EACH = 7  # The cost, in playout turns, of drawing one seat's tiles or judging a move.
_TRIES = 4  # Draws for each partial deal before it is given up as a dead end.
_ATTEMPTS = 1000  # Only an impossible view uses up all these attempts.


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
    family: int  # Samples of one family share a partial deal, and so are not independent.


# Its family, the tiles left to deal, the seats so far, and the odds of each style for the
# opponents, who are taken to share one, and for the partner. A plain tuple is quicker to make.
_PartialDeal = tuple[int, int, _Seats, list[float], list[float]]


class Sampler:
    def __init__(
        self, view: View, styles: Sequence[Style], dice: Dice, *, tempered: bool = False
    ) -> None:
        """With `tempered`, the likelihood of each seat's choices counts as its square root."""
        table = view.table
        self._view, self._styles, self._dice, self._tempered = view, styles, dice, tempered
        self._unseen = mask_of(view.unseen)
        self._hand = mask_of(view.hand)
        self._remainder = self._hand | mask_of(view.discards)
        fits = FITS[Bitboard.of(table).ends]
        # The round has not ended, so if this hand has no tile that fits then another has,
        # unless the stock keeps it going.
        self._someone_holds = 0 if self._hand & fits or table.stock else fits
        # The seat with the fewest tiles open to it is dealt first, to avoid dead ends.
        others = [seat for seat in range(table.rules.seats) if seat != view.seat]
        team = table.rules.team(view.seat)
        self._models = sorted(
            (OpponentModel(table, seat, styles, is_partner=seat in team) for seat in others),
            key=lambda model: (model.slots[0] & self._unseen).bit_count(),
        )
        # By stage: the seats still to be dealt that some pools could not fill.
        self._later = [
            [model for model in self._models[stage + 1 :] if not model.can_hold_any]
            for stage in range(len(self._models))
        ]
        self._families = self._draws = 0

    @property
    def work(self) -> int:
        """The cost of the sampling so far, in playout turns."""
        return _TURNS_EACH * (self._draws + sum(m.hands_judged for m in self._models))

    def batch(self, size: int, wanted: int) -> Generator[None, None, list[Sample]]:
        """About `wanted` samples, resampled from `size` deals. Weights share one scale."""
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
        for stage, model in enumerate(self._models):
            grown: list[tuple[int, _Seats]] = []
            for pool, seats in deals:
                for hand, tiles in model.holdings(pool):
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
        for model in self._later[stage]:  # noqa: SIM110 (a generator is slower)
            if not model.can_hold(pool):
                return False
        return True

    def _round_goes_on(self, seats: _Seats) -> bool:
        return not self._someone_holds or any(hand & self._someone_holds for hand, _ in seats)

    def _attempt(self, size: int, wanted: int) -> Generator[None, None, list[Sample]]:
        opponents = [style.as_opponent for style in self._styles]
        partner = [style.as_partner for style in self._styles]
        parts: list[_PartialDeal] = [
            (self._families + number, self._unseen, (), opponents, partner)
            for number in range(size)
        ]
        self._families += size
        evidence = 1.0
        for stage in range(len(self._models)):
            grown: list[_PartialDeal] = []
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
            count = wanted if stage == len(self._models) - 1 else size
            parts = [grown[index] for index in share_out(weights, count, self._dice)]
        samples = []
        for family, pool, seats, opponents, partner in parts:
            world = self._world(seats, pick(opponents, self._dice), pick(partner, self._dice))
            if self._view.table.stock:
                world = world._replace(stock=shuffled(bits_of(pool), self._dice))
            samples.append(Sample(world, evidence, family))
        return samples

    def _grow(self, part: _PartialDeal, stage: int) -> tuple[_PartialDeal, float] | None:
        """Deal to one more seat, and weigh the result. None at a dead end."""
        model, (family, pool, seats, opponents, partner) = self._models[stage], part
        tiles, to_come, weight = model.draw(pool, self._dice)
        pool ^= tiles
        if not weight or not self._leaves_enough(pool, stage):
            return None
        prior = partner if model.is_partner else opponents
        hand, odds = model.retrace(tiles, to_come, prior, self._dice)
        seats += ((hand, tiles),)
        if len(seats) == len(self._models) and not self._round_goes_on(seats):
            return None
        whole = total(odds)
        odds = [each / whole for each in odds]
        weight *= sqrt(whole) if self._tempered else whole
        if model.is_partner:
            return (family, pool, seats, opponents, odds), weight
        return (family, pool, seats, odds, partner), weight

    def _world(self, seats: _Seats, opponents_style: int, partner_style: int) -> World:
        count = len(seats) + 1
        hands, remainders = [self._hand] * count, [self._remainder] * count
        styles = [OWN_STYLE] * count
        for model, (hand, remainder) in zip(self._models, seats, strict=True):
            hands[model.seat], remainders[model.seat] = hand, remainder
            styles[model.seat] = partner_style if model.is_partner else opponents_style
        return World(tuple(hands), tuple(remainders), tuple(styles))
