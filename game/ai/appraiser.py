"""The search for the coach: it measures poor moves too, and goes on while a verdict is unsure."""

from collections.abc import Callable, Generator, Sequence
from math import sqrt
from typing import NamedTuple

from game.ai.appraisal import Appraisal, Prospect, Verdict
from game.ai.board import Bitboard, Policy
from game.ai.chance import Dice
from game.ai.masks import FITS, INDEX
from game.ai.playout import best_seat, play_out, totals_of
from game.ai.search import FEWEST_BATCHES, Search, exceeds
from game.ai.worlds import World
from game.tiles import Move
from game.view import View

MATTERS = 0.05  # A smaller loss of chance is not worth a person's attention.
NEVER_SOUND = 0.10
_CLEAR, _LIKELY = 2.5, 1.5  # In standard errors.
# Chances are lowered, as a person plays on less well than a playout. The correction is largest
# in an undecided round with few seats.
_SLIPS = 0.72
_BUDGETS = 3  # An appraisal does at most this many times `expert`'s work.
_PLAYOUT_SHARE = 0.9  # Of the progress. The rest is for the endgame search.


class _End(NamedTuple):
    wins: bool
    blocked: bool
    pips: int
    left: int  # The seat's remainder.


def _verdict(gap: float, variance: float) -> Verdict:
    if gap >= MATTERS and exceeds(gap, _CLEAR, variance):
        return "mistake"
    return "sound" if exceeds(NEVER_SOUND - gap, _LIKELY, variance) else "unsure"


class Appraiser(Search):
    def __init__(self, view: View, dice: Dice) -> None:
        super().__init__(view, dice)
        self._ends: list[dict[World, _End]] = [{} for _ in self._options]
        # Keyed by world and end, as a world that is replayed with new noise can end differently.
        self._weights: list[dict[tuple[World, _End], float]] = [{} for _ in self._options]

    def appraisal(self, progress: Callable[[float], None]) -> Generator[None, None, Appraisal]:
        while True:
            yield from self._batch()
            # Most appraisals stop well short of the limit, so early work counts for more.
            progress(_PLAYOUT_SHARE * sqrt(self._share_spent(_BUDGETS)))
            if self._is_spent(_BUDGETS):
                break
            doubted = self._batches < FEWEST_BATCHES or (yield from self._prune())
            if not doubted and (self._is_steady() or self._is_spent()):
                break
        progress(_PLAYOUT_SHARE)
        yield from self._find_forced_wins()
        found, best, swing = (yield from self._chances()), self._best, self._payoff.swing()
        most, slips = self._payoff.most, _SLIPS / self._view.table.rules.seats
        chances = {move: c - slips * swing * c * (most - c) for move, c in found.items()}
        top = chances[self._move_of(best)]
        by_verdict: dict[Verdict, set[Move]] = {"best": set(), "unsure": set(), "mistake": set()}
        for move, option in self._places.items():
            yield
            verdict = _verdict(top - chances[move], self._stats.gap(best, option, swing)[1])
            alike = option == best or option in self._forced
            by_verdict.setdefault("best" if alike else verdict, set()).add(move)
        prospects = []
        for option in range(len(self._options)):
            prospects.append((yield from self._prospect(option)))
        progress(1.0)
        return Appraisal(
            chances,
            self._move_of(best),
            frozenset(by_verdict["mistake"]),
            frozenset(by_verdict["unsure"]),
            frozenset(by_verdict["best"]),
            self._proved and bool(self._forced),
            {move: prospects[option] for move, option in self._places.items()},
        )

    def _prune(self) -> Generator[None, None, bool]:
        """Drop the options far behind. Returns whether any verdict, or the leader, is in doubt."""
        leader, swing, doubted = self._leader, self._payoff.swing(), False
        for option in [option for option in self._running if option != leader]:
            yield
            gap, variance = self._stats.gap(leader, option, swing)
            if exceeds(gap - NEVER_SOUND, _CLEAR, variance) and self._is_spent():
                self._running.remove(option)
            may_lead = not exceeds(gap + MATTERS, _CLEAR, variance)
            doubted |= may_lead or _verdict(gap, variance) == "unsure"
        return doubted

    def _play_out(self, world: World, option: int, policies: Sequence[Policy]) -> float:
        seat = self._view.seat

        def worth(board: Bitboard, dealt: Sequence[int]) -> float:
            wins = seat in board.rules.team(best_seat(board, dealt))
            pips, left = totals_of(board, dealt)[seat], dealt[seat] & board.unplayed
            self._ends[option][world] = _End(wins, all(board.held), pips, left)
            return self._payoff.worth(board, dealt)

        hands, remainders, _, stock = world
        first = self._options[option]
        return play_out(self._board, seat, first, hands, remainders, policies, stock, worth)

    def _count(self, world: World, weight: float, family: int, wins: Sequence[float]) -> None:
        super()._count(world, weight, family, wins)
        for option in self._running:
            weights, seen = self._weights[option], (world, self._ends[option][world])
            weights[seen] = weights.get(seen, 0.0) + weight

    def _prospect(self, option: int) -> Generator[None, None, Prospect]:
        view, first, fits = self._view, self._options[option], FITS[self._board.ends]
        fits = first.fits if first and first.bit & fits else fits
        played = first.bit if first else 0
        can_block = len(view.hand) > 1 and not view.table.stock
        seats = view.table.rules.seats
        following, opposite = (view.seat + 1) % seats, (view.seat + 2) % seats
        whole = stuck = partner_in = blocks = pips = blocks_now = wins = lost_blocks = 0.0
        lefts: dict[int, float] = {}
        for number, ((world, end), weight) in enumerate(self._weights[option].items()):
            if not number & 255:
                yield
            whole += weight
            stuck += weight * (not world.hands[following] & fits)
            partner_in += weight * bool(view.table.rules.teams and world.hands[opposite] & fits)
            blocks += weight * (end.blocked and end.wins)
            lost_blocks += weight * (end.blocked and not end.wins)
            blocks_now += weight * (can_block and not (sum(world.hands) ^ played) & fits)
            wins += weight * end.wins
            pips += weight * end.pips
            lefts[end.left] = lefts.get(end.left, 0.0) + weight
        stranded = dict.fromkeys(view.hand, 0.0)
        for left, weight in lefts.items():
            for tile in stranded:
                stranded[tile] += weight / whole * (left >> INDEX[tile] & 1)
        return Prospect(
            stuck=stuck / whole,
            partner_in=partner_in / whole,
            blocks=blocks / whole,
            pips=pips / whole,
            stranded=stranded,
            blocks_now=blocks_now / whole,
            wins=wins / whole,
            lost_blocks=lost_blocks / whole,
        )
