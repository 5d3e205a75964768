"""The two fixed policies. They are the baselines that everything else is measured against."""

from game.ai.board import Board, Policy
from game.ai.masks import Options


def _heaviest(board: Board, seat: int, hand: int, remainder: int, options: Options) -> list[int]:
    return [option.pips for option in options]


def _lightest(board: Board, seat: int, hand: int, remainder: int, options: Options) -> list[int]:
    return [-option.pips for option in options]


def _place(board: Board, seat: int, hand: int, remainder: int, options: Options) -> list[int]:
    """Shed weight and doubles, keep the numbers varied, and leave ends that the next seat lacks."""
    following = board.possible[seat + 1 - len(board.possible)]
    scores = []
    for option in options:
        rest = hand ^ option.bit
        score = option.pips
        if option.double:
            score += 4
        elif not rest & option.covered:
            score -= 2
        if not rest & option.opened:
            score -= 2
        if not following & option.opened:
            score += 2
        if not following & option.other:
            score += 2
        scores.append(score)
    return scores


def _discard(board: Board, seat: int, hand: int, remainder: int, options: Options) -> list[int]:
    """Give up a light tile, sooner a double, and not the last of a number."""
    scores = []
    for option in options:
        rest = hand ^ option.bit
        score = -option.pips
        if option.double:
            score += 2
        elif not rest & option.covered:
            score -= 1
        if not rest & option.opened:
            score -= 1
        scores.append(score)
    return scores


GREEDY = Policy(_heaviest, _lightest)
HEURISTIC = Policy(_place, _discard)
