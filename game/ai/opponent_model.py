"""What one other seat's public moves say about its tiles and its style of play."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, groupby
from math import perm
from operator import mul

from game.ai.board import Bitboard
from game.ai.chance import Dice, pick, total
from game.ai.draw_constraints import DrawConstraints
from game.ai.masks import EVERY_TILE, NO_ENDS, Options, bits_of, singly
from game.ai.styles import Style
from game.view import Drew, Table

_Likelihoods = Sequence[float]  # Of one move, by style. Empty for a forced move.

_LEAST_ODDS = 0.02  # However poor an option scores, it keeps these odds against the best.
_WIDEST_GAP = 255


@cache
def _odds_by_gap(leeway: float) -> list[int]:
    """An option's odds by how far it scores below the best; whole numbers, to add up exactly."""
    spreads = [1 + gap / leeway for gap in range(_WIDEST_GAP + 1)]
    return [int(10_000 * (1 / (spread * spread) + _LEAST_ODDS)) for spread in spreads]


def _odds(scores: list[int], by_gap: list[int]) -> list[int]:
    best = max(scores)
    return [by_gap[best - score if best - score < _WIDEST_GAP else _WIDEST_GAP] for score in scores]


def _subsets(tiles: int, size: int) -> Iterator[int]:
    return map(sum, combinations(bits_of(tiles), size))


class _Turn:
    """One placing or discard of the seat. Its likelihoods are cached by hand."""

    def __init__(self, before: Bitboard, after: Bitboard, draws: int) -> None:
        self.board = before
        self.draws = draws  # How many times the seat had drawn by then.
        self.placed = before.unplayed ^ after.unplayed  # The tile's bit, or 0 for a discard.
        self.ends = after.ends
        self.placings: dict[int, _Likelihoods] = {}
        self.discards: dict[int, list[_Likelihoods]] = {}


class OpponentModel:
    """A model of one other seat. Each tile of its hand and its discards fills one slot."""

    def __init__(
        self, table: Table, seat: int, styles: Sequence[Style], *, is_partner: bool
    ) -> None:
        self.seat, self.is_partner = seat, is_partner
        # A loose style takes any option alike, so it needs no scores; nor does one never expected.
        self._styles = [
            (s.policy, _odds_by_gap(s.leeway) if s.prior(is_partner) and not s.loose else None)
            for s in styles
        ]
        self._turns: list[_Turn] = []
        self._placed = 0
        self._discards: list[int] = []  # The tiles that each discard could have been.
        board, draws = Bitboard(table), 0
        for event in table.events:
            before = board.copy()
            board.follow(event)
            # Having to open with one tile says nothing of the rest of a hand.
            if event.seat != seat or (before.ends == NO_ENDS and table.leader is None):
                continue
            if isinstance(event, Drew):
                draws += 1
                continue
            placed = before.unplayed ^ board.unplayed
            self._placed |= placed
            if not placed and table.rules.discard:
                self._discards.append(board.possible[seat])
            if placed or table.rules.discard:
                self._turns.append(_Turn(before, board, draws))
        # The tiles that each slot can hold. Each mask is a subset of the next.
        self.slots = [board.possible[seat]] * board.held[seat] + self._discards[::-1]
        # Every draw comes before the first miss, so their constraints are independent.
        self._constraints = DrawConstraints(table, seat) if draws else None
        self._groups = [(slot, len([*alike])) for slot, alike in groupby(self.slots)]
        self.can_hold_any = not draws and {*self.slots} == {EVERY_TILE}

    @property
    def hands_judged(self) -> int:
        return sum(len(turn.placings) + len(turn.discards) for turn in self._turns)

    def can_hold(self, pool: int) -> bool:
        """False if the hidden tiles cannot all come from `pool`."""
        if self._constraints and not self._constraints.ways(pool & self.slots[-1]):
            return False
        return self._arrangements(pool) > 0

    def _arrangements(self, tiles: int) -> int:
        """In how many ways `tiles` can fill the slots."""
        ways, filled = 1, 0
        for slot, count in self._groups:
            choices = (tiles & slot).bit_count() - filled
            if choices < count:
                return 0
            ways *= perm(choices, count)
            filled += count
        return ways

    def holdings(self, pool: int) -> Iterator[tuple[int, int]]:
        """Every hand and remainder that the seat could have from `pool`."""
        held = len(self.slots) - len(self._discards)
        for hand in _subsets(pool & self.slots[0], held):
            for discards in _subsets((pool ^ hand) & self.slots[-1], len(self._discards)):
                allowed = [(discards & slot).bit_count() for slot in self.slots[held:]]
                if all(count > filled for filled, count in enumerate(allowed)) and (
                    not self._constraints or self._constraints.ways(hand | discards)
                ):
                    yield hand, hand | discards

    def draw(self, pool: int, dice: Dice) -> tuple[int, Sequence[int], float]:
        """Sample the seat's hidden tiles from `pool`.

        Returns them, the tiles not yet drawn after 0, 1, … draws, and the importance weight,
        which is 0 if `pool` has too few tiles that the seat can hold.
        """
        if self._constraints:
            pool &= self.slots[-1]
            if not (ways := self._constraints.ways(pool)):
                return 0, (), 0.0
            tiles, to_come = self._constraints.draw(pool, dice)
            return tiles, to_come, float(ways) if self._arrangements(tiles) else 0.0
        tiles, ways = 0, 1
        bag: list[int] = []
        for slot, count in self._groups:
            bag += bits_of(pool & slot)
            pool &= ~slot
            size = len(bag)
            for left in range(size, size - count, -1):
                if not left:
                    return 0, (), 0.0
                tiles |= bag.pop(int(dice() * left))
            ways *= perm(size, count)
        return tiles, (0,), ways / self._arrangements(tiles)

    def retrace(
        self, tiles: int, to_come: Sequence[int], prior: list[float], dice: Dice
    ) -> tuple[int, list[float]]:
        """Replay the seat's turns with these hidden tiles, sampling a discard at each miss.

        Returns the hand that is left, and each style's `prior` times the likelihood of the turns.
        """
        every = tiles | self._placed
        dealt = hand = every ^ to_come[0]
        odds = prior
        discarded = 0
        for turn in self._turns:
            if turn.draws:
                hand |= every ^ to_come[turn.draws] ^ dealt
                dealt = every ^ to_come[turn.draws]
            key = dealt << 28 | hand
            if turn.placed:
                likelihoods = turn.placings.get(key)
                if likelihoods is None:
                    likelihoods = turn.placings[key] = self._of_placing(turn, hand, dealt)
                hand ^= turn.placed
                if likelihoods:
                    odds = [*map(mul, odds, likelihoods)]
            else:
                options = singly(hand)
                each = turn.discards.get(key)
                if each is None:
                    each = turn.discards[key] = self._of_discards(turn, hand, dealt, options)
                spare = self._discardable(hand & tiles, discarded)
                weights = [0.0] * len(options)
                for index, option in enumerate(options):
                    if option.bit & spare:
                        weights[index] = total(map(mul, odds, each[index]))
                chosen = pick(weights, dice)
                share = weights[chosen] / total(weights)
                odds = [*map(mul, odds, [likelihood / share for likelihood in each[chosen]])]
                hand ^= options[chosen].bit
                discarded += 1
        return hand | every ^ dealt, odds

    def _discardable(self, hidden: int, discarded: int) -> int:
        """The tiles that can be this discard, given that no tile in hand may fit a later miss."""
        for chances, allowed in enumerate(self._discards[discarded + 1 :], 1):
            if (hidden & ~allowed).bit_count() == chances:
                return hidden & ~allowed
        return hidden

    def _of_placing(self, turn: _Turn, hand: int, dealt: int) -> _Likelihoods:
        board = turn.board
        options = board.options(hand)
        if len(options) == 1:
            return []
        chosen = 0
        while options[chosen].bit != turn.placed or options[chosen].ends != turn.ends:
            chosen += 1
        likelihoods, remainder = [], dealt & board.unplayed
        for policy, by_gap in self._styles:
            if by_gap is None:
                likelihoods.append(1 / len(options))
                continue
            odds = _odds(policy.place(board, self.seat, hand, remainder, options), by_gap)
            likelihoods.append(odds[chosen] / sum(odds))
        return likelihoods

    def _of_discards(
        self, turn: _Turn, hand: int, dealt: int, options: Options
    ) -> list[_Likelihoods]:
        board = turn.board
        by_style, remainder = [], dealt & board.unplayed
        for policy, by_gap in self._styles:
            odds = [1] * len(options)
            if by_gap:
                odds = _odds(policy.discard(board, self.seat, hand, remainder, options), by_gap)
            whole = sum(odds)
            by_style.append([each / whole for each in odds])
        return [*zip(*by_style, strict=True)]
