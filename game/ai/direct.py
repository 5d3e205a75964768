"""The players that move at once, without a search."""

from game.ai.baselines import GREEDY
from game.ai.board import Bitboard, Policy, legal_options
from game.ai.chance import Dice
from game.ai.masks import FITS, mask_of
from game.tiles import Move
from game.view import View

_RANDOM_SHARE = 0.6  # How often `easy` makes a random move.


def move_scores(view: View, policy: Policy) -> dict[Move, int]:
    board = Bitboard.of(view.table)
    legal = {move: option for move, option in legal_options(view, board).items() if option}
    if not legal:
        return dict.fromkeys(view.legal, 0)
    hand = mask_of(view.hand)
    remainder = hand | mask_of(view.discards)
    scorer = policy.place if hand & FITS[board.ends] else policy.discard
    scores = scorer(board, view.seat, hand, remainder, tuple(legal.values()))
    return dict(zip(legal, scores, strict=True))


def _any_of(moves: list[Move], dice: Dice) -> Move:
    return moves[int(dice() * len(moves))]


def policy_move(view: View, policy: Policy, dice: Dice, among: list[Move] | None = None) -> Move:
    """The move that `policy` scores highest, of all or `among` some, with ties at random."""
    scores = move_scores(view, policy)
    scores = {move: scores[move] for move in among or scores}
    best = max(scores.values())
    return _any_of([move for move, score in scores.items() if score == best], dice)


def easy_move(view: View, dice: Dice, among: list[Move] | None = None) -> Move:
    """A beginner's move: either a random one, or else `greedy`'s."""
    if dice() < _RANDOM_SHARE:
        return _any_of(among or view.legal, dice)
    return policy_move(view, GREEDY, dice, among)
