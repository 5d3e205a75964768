"""The two fixed policies. They are the baselines that everything else is measured against."""

from game.ai.board import Bitboard, Policy
from game.ai.masks import Options


def _heaviest(board: Bitboard, seat: int, hand: int, remainder: int, options: Options) -> list[int]:
    return [option.pips for option in options]


def _lightest(board: Bitboard, seat: int, hand: int, remainder: int, options: Options) -> list[int]:
    return [-option.pips for option in options]


def _place(board: Bitboard, seat: int, hand: int, remainder: int, options: Options) -> list[int]:
    """Shed weight and doubles, keep the numbers varied, and leave ends that the next seat lacks."""
    theirs = board.possible[seat + 1 - len(board.possible)] & (board.unplayed ^ remainder)
    per_pip = 2 if board.rules.discard else 1  # With passing, it matters more to keep moving.
    scores = []
    for option in options:
        rest, fits = hand ^ option.bit, option.fits
        score = per_pip * option.pips
        score += 3 * (rest & fits).bit_count() - 2 * (theirs & fits).bit_count()
        if option.double:
            score += 8
        elif not rest & option.covered:
            score -= 2
        if not rest & option.opened:
            score -= 2
        scores.append(score)
    return scores


def _discard(board: Bitboard, seat: int, hand: int, remainder: int, options: Options) -> list[int]:
    """Give up a light tile, preferably not the last of a number."""
    scores = []
    for option in options:
        rest = hand ^ option.bit
        score = -2 * option.pips
        if not option.double and not rest & option.covered:
            score -= 1
        if not rest & option.opened:
            score -= 1
        scores.append(score)
    return scores


GREEDY = Policy(_heaviest, _lightest)
HEURISTIC = Policy(_place, _discard)
