"""The playout policies written the plain way, on tiles and views, and played by the engine.

`game.ai.playout` has to agree with this move for move, and is timed against it.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache

from game.ai.baselines import GREEDY, HEURISTIC
from game.ai.board import Bitboard, Policy, legal_options
from game.ai.learned import learned_policy
from game.ai.masks import mask_of
from game.ai.playout import best_seat, play_out
from game.ai.weights import EVEN_BLOCK, NEAR_BLOCK, PIPS_A_STEP, read_tables
from game.round import Round
from game.rules import Rules, has_duel
from game.tiles import DOUBLE_BLANK, Ends, Move, Tile
from game.view import Drew, Missed, View

PlainPolicy = Callable[[View], list[int]]  # A score for each legal move.

_tables = cache(read_tables)


def _effect(view: View, move: Move) -> tuple[Tile, list[Tile], int, Ends]:
    """The tile, the rest of the hand, the number covered, and the ends left, the new one first."""
    tile = move.tile
    assert tile is not None
    left, right = view.table.ends or (tile.low, tile.low)
    covered, other = (right, left) if move.kind == "R" else (left, right)
    if move.kind == "discard":
        covered = tile.low
    return tile, [t for t in view.hand if t != tile], covered, (tile.other(covered), other)


def _may_hold(view: View, seat: int, unseen: Sequence[Tile]) -> list[Tile]:
    table = view.table
    if table.events and isinstance(last := table.events[-1], Drew):
        # The policies look past the drawn tile that is about to be placed.
        table = table._replace(events=(*table.events, Missed(last.seat, last.ends)))
    lacks, no_double = table.lacks(seat), seat in table.skipped
    return [
        tile
        for tile in unseen
        if tile.low not in lacks and tile.high not in lacks and not (no_double and tile.is_double)
    ]


def _fitting(tiles: Sequence[Tile], ends: Ends) -> int:
    return sum(tile.fits(ends) for tile in tiles)


def greedy(view: View) -> list[int]:
    return [
        -move.tile.pips if move.kind == "discard" else move.tile.pips
        for move in view.legal
        if move.tile
    ]


def heuristic(view: View) -> list[int]:
    rules = view.table.rules
    theirs = _may_hold(view, (view.seat + 1) % rules.seats, view.unseen)
    scores = []
    for move in view.legal:
        tile, rest, _, ends = _effect(view, move)
        lost = len(set(tile).difference(*rest))
        if move.kind == "discard":
            scores.append(-2 * tile.pips - lost)
        else:
            shed = (2 if rules.discard else 1) * tile.pips + 8 * tile.is_double
            scores.append(shed - 2 * lost + 3 * _fitting(rest, ends) - 2 * _fitting(theirs, ends))
    return scores


def _duel_steps(view: View, rest: Sequence[Tile], seat: int) -> int:
    theirs = _may_hold(view, seat, view.unseen)
    mean = Fraction(sum(tile.pips for tile in theirs), len(theirs))
    lead = mean * view.table.held[seat] - sum(tile.pips for tile in rest)
    return EVEN_BLOCK + min(max(lead // PIPS_A_STEP, -EVEN_BLOCK), EVEN_BLOCK)


def learned(view: View) -> list[int]:
    table, unseen = view.table, view.unseen
    rules, weights = table.rules, _tables(table.rules)
    size = len(view.hand)
    larger_from = (3, 5, 7, 9, 11, 14) if rules.deal == "2x14" else (2, 3, 4, 5, 6, 7)
    phase = 2 * sum(size >= each for each in larger_from) + (min(table.held) < size)
    kept = [held + table.discarded(seat) for seat, held in enumerate(table.held)]
    remainder = view.hand + view.discards
    others = []
    for name, step in (("next", 1), ("second", 2), ("previous", -1)):
        seat = (view.seat + step) % rules.seats
        row = weights[name][table.held[seat]][kept[seat] - min(kept)]
        others.append((row, _may_hold(view, seat, unseen)))
    scores = []
    for move in view.legal:
        tile, rest, covered, ends = _effect(view, move)
        prefix = "discard " if move.kind == "discard" else ""
        index = mask_of([tile]).bit_length() - 1
        score = weights[prefix + "tile"][phase][index]
        if rules.blank25 and DOUBLE_BLANK in remainder:
            score += weights[prefix + "blank"][sum(0 in t for t in remainder)][index]
        if tile.is_double:
            terms = [(prefix + "double", (covered, covered))]
        elif prefix:
            terms = [("discard suit", (number, number)) for number in tile]
        else:
            terms = [("covered", (covered, covered)), ("opened", (ends[0], ends[0]))]
        if not prefix:
            terms.append(("ends", ends))
            score += sum(row[_fitting(tiles, ends)] for row, tiles in others)
        if has_duel(rules) and (hidden := _fitting(unseen, ends)) < NEAR_BLOCK:
            for name, step in (("duel next", 1), ("duel previous", -1)):
                row = weights[name][hidden][_fitting(rest, ends)]
                score += row[_duel_steps(view, rest, (view.seat + step) % rules.seats)]
        for name, numbers in terms:
            score += weights[name][phase][_fitting(rest, numbers)][_fitting(unseen, numbers)]
        scores.append(score)
    return scores


def twins(rules: Rules) -> dict[str, tuple[PlainPolicy, Policy]]:
    """Each policy, plain and fast."""
    return {
        "greedy": (greedy, GREEDY),
        "medium": (heuristic, HEURISTIC),
        "hard": (learned, learned_policy(rules)),
    }


def _best(view: View, policy: PlainPolicy) -> Move:
    """Ties go to the heaviest tile, and then to the higher end."""

    def rank(scored: tuple[int, Move]) -> tuple[int, ...]:
        tile, _, covered, _ = _effect(view, scored[1])
        return scored[0], tile.pips, tile.low, covered

    return max(zip(policy(view), view.legal, strict=True), key=rank)[1]


def plain_finish(position: Round, first: Move, policies: Sequence[PlainPolicy]) -> Round:
    position = position.play(first)
    while (seat := position.turn) is not None:
        legal = position.legal
        move = legal[0] if len(legal) == 1 else _best(position.view(seat), policies[seat])
        position = position.play(move)
    return position


def plain_playout(position: Round, first: Move, policies: Sequence[PlainPolicy]) -> int:
    result = plain_finish(position, first, policies).result
    assert result is not None
    return result.ranking[0]


def fast_playout(
    position: Round,
    first: Move,
    policies: Sequence[Policy],
    evaluate: Callable[[Bitboard, Sequence[int]], float] = best_seat,
) -> Callable[[], float]:
    """The same playout, set up as the search would have it and ready to run."""
    seat, board = position.turn, Bitboard.of(position.table)
    assert seat is not None
    option = legal_options(position.view(seat), board)[first]
    hands, remainders = [*map(mask_of, position.hands)], [*map(mask_of, position.remainders)]
    stock = [mask_of([tile]) for tile in reversed(position.stock)]
    return lambda: play_out(board, seat, option, hands, remainders, policies, stock, evaluate)
