"""`expert`: try every option on the same sampled worlds, and count the wins."""

from collections.abc import Callable, Generator
from typing import NamedTuple

from game.ai.board import Board, legal_options
from game.ai.chance import Dice
from game.ai.habits import GREEDY, HEURISTIC
from game.ai.playout import play_out
from game.ai.tally import Tally
from game.ai.witness import Style
from game.ai.worlds import Sampler
from game.tiles import Move
from game.view import View

PLAYOUTS = 4000
BATCHES = 10
DEALS = 100
WORLDS = 100
CLEAR = 3.0


class Findings(NamedTuple):
    best: Move
    chances: dict[Move, float]
    clearly_worse: frozenset[Move]


def search(
    view: View, dice: Dice, hurry: Callable[[], bool] | None = None
) -> Generator[None, None, Findings]:
    board = Board.of(view.table)
    legal = legal_options(view, board)
    options = list(dict.fromkeys(legal.values()))
    styles = [Style(HEURISTIC, 0.7, 0.7, 0.8), Style(GREEDY, 0.4, 0.3, 0.2)]
    sampler, tally = Sampler(view, styles, dice), Tally(len(options))
    team = view.table.rules.team(view.seat)
    running = list(range(len(options)))
    playouts = batches = 0
    while not playouts or (playouts < PLAYOUTS and batches < BATCHES and not (hurry and hurry())):
        samples = yield from sampler.batch(DEALS, WORLDS)
        batches += 1
        for world, weight, family in samples:
            policies = [styles[style].policy for style in world.styles]
            wins = [
                play_out(board, view.seat, options[o], world.hands, world.remainders, policies)
                in team
                for o in running
            ]
            tally.add(family, weight, running, wins)
            playouts += len(running)
            yield
    best = max(running, key=tally.chance)
    chances = {move: tally.chance(options.index(option)) for move, option in legal.items()}
    gaps = {move: tally.gap(best, options.index(option)) for move, option in legal.items()}
    worse = [m for m, (gap, variance) in gaps.items() if gap * gap > CLEAR * CLEAR * variance]
    return Findings(max(chances, key=chances.__getitem__), chances, frozenset(worse))
