"""Playing a sampled round to its end, many thousand times a second."""

from collections.abc import Callable, Sequence

from game.ai.board import Bitboard, Policy
from game.ai.masks import (
    BLANKS,
    DOUBLE_BLANK_BIT,
    EVERY_TILE,
    FITS,
    ORDER,
    PLACINGS,
    Option,
    placings,
    singly,
)
from game.endings import blocked, going_out
from game.scoring import LONE_BLANK


def _pip_sums(first: int) -> list[int]:
    sums = [0]
    for tile in ORDER[first : first + 10]:
        pips = tile.pips
        sums += [total + pips for total in sums]
    return sums


_LIGHT, _MIDDLING, _HEAVY = _pip_sums(0), _pip_sums(10), _pip_sums(20)


def pips_of(mask: int) -> int:
    return _LIGHT[mask & 1023] + _MIDDLING[mask >> 10 & 1023] + _HEAVY[mask >> 20]


def _blocker_lead(board: Bitboard, dealt: Sequence[int]) -> int:
    """By how much the total of the seat that blocked the round is below the next seat's."""
    totals, blocker = totals_of(board, dealt), board.last[0]
    return totals[(blocker + 1) % len(totals)] - totals[blocker]


def best_seat(board: Bitboard, dealt: Sequence[int]) -> int:
    """The best individual of a finished round. `dealt` may leave out the tiles placed."""
    if board.has_duel and board.held[last := board.last[0]]:
        return last if _blocker_lead(board, dealt) > 0 else (last + 1) % len(dealt)
    unplayed, blank25 = board.unplayed, board.rules.blank25
    best = best_lowest = 0
    best_total = 999
    for seat, tiles in enumerate(dealt):
        remainder = tiles & unplayed
        total = pips_of(remainder)
        if blank25 and remainder & BLANKS == DOUBLE_BLANK_BIT:
            total += LONE_BLANK
            remainder += EVERY_TILE  # Moves the 0-0 from the lowest bit to above the highest.
        if total <= best_total:
            lowest = remainder & -remainder
            if total < best_total or lowest < best_lowest:
                best, best_total, best_lowest = seat, total, lowest
    return best


def totals_of(board: Bitboard, dealt: Sequence[int]) -> tuple[int, ...]:
    lone = DOUBLE_BLANK_BIT if board.rules.blank25 else None
    remainders = [tiles & board.unplayed for tiles in dealt]
    return tuple([pips_of(each) + LONE_BLANK * (each & BLANKS == lone) for each in remainders])


def finish_points(board: Bitboard, dealt: Sequence[int], best: int) -> int:
    """What the winning pair of a finished round scores under `finish`."""
    seat, last = board.last
    assert last is not None
    if board.held[seat]:
        tied = board.has_duel and _blocker_lead(board, dealt) == 0
        return blocked(by_winners=(seat - best) % 2 == 0, tied_duel=tied).points
    spent = not sum(dealt) & board.unplayed & (last.covered | last.opened)
    return going_out(double=last.double, both_ends=bool(last.bit & last.other), spent=spent).points


def play_out(
    start: Bitboard,
    seat: int,
    first: Option | None,
    start_hands: Sequence[int],
    dealt: Sequence[int],
    policies: Sequence[Policy],
    stock: Sequence[int] = (),
    evaluate: Callable[[Bitboard, Sequence[int]], float] = best_seat,
) -> float:
    """Play `first` for `seat`, let the policies finish the round, and `evaluate` its end.

    `stock` has its top tile last.
    """
    board, hands, dealt = start.copy(), list(start_hands), list(dealt)
    held, remaining, possible = board.held, board.remaining, board.possible
    discarding, teams, last_seat = board.rules.discard, board.rules.teams, len(hands) - 1
    ends = board.ends
    fits = FITS[ends]
    in_hands = sum(hands)
    option, left = first, len(stock)
    # The board's own methods are written out here: calls would slow the loop.
    while True:
        hand = hands[seat]
        fitting = hand & fits
        if fitting:
            if option is None:
                options = PLACINGS[ends].get(fitting) or placings(ends, fitting)
                option = options[0]
                if len(options) > 1 and held[seat] > 1:
                    remainder = dealt[seat] & board.unplayed
                    scores = policies[seat].place(board, seat, hand, remainder, options)
                    option = options[scores.index(max(scores))]
            ends, fits = option.ends, option.fits
            board.unplayed ^= option.bit
            remaining[seat] -= 1
            if teams:
                board.shown |= option.shows << seat
        elif left:
            while left and not hand & fits:
                left -= 1
                hand |= stock[left]
            hands[seat] = hand
            dealt[seat] |= hand
            in_hands |= hand
            if not in_hands & fits:
                break
            board.ends = ends
            board.draw(seat, board.stock - left)
            continue
        else:
            if discarding and option is None:
                if held[seat] == 1:
                    held[seat] = 0
                    break
                options = singly(hand)
                remainder = dealt[seat] & board.unplayed
                scores = policies[seat].discard(board, seat, hand, remainder, options)
                option = options[scores.index(max(scores))]
            possible[seat] &= ~fits
        if option is not None:
            bit = option.bit
            in_hands ^= bit
            held[seat] -= 1
            if hand == bit or not (in_hands & fits or left):
                break
            hands[seat] = hand ^ bit
            option = None
        seat = seat + 1 if seat < last_seat else 0
    board.last = seat, option
    return evaluate(board, dealt)
