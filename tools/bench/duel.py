"""What is playing for the duel worth? python -m tools.bench.duel

A pair of one level plays a round of Tournament against a copy of itself that ignores the duel, and
then the pairs change seats and play the same tiles again. Few of a round's choices bear on a block,
so by default `hard` plays each deal up to the first choice that can block the line, and the pairs
take over there. A deal with no such choice is left out.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import count, islice

from tqdm import tqdm

from game.presets import TOURNAMENT
from game.round import Round
from game.scoreboard import Scoreboard
from game.tiles import ends_after
from game.view import View
from gaple.arena import first_position, move_of, win_rate, without_duel


def can_block(view: View) -> bool:
    """Whether the seat has a choice, and a move whose ends fit no tile that it has not seen."""
    leaves = (ends_after(view.table.ends, move) for move in view.legal)
    return view.has_choice and any(
        ends and not any(tile.fits(ends) for tile in view.unseen) for ends in leaves
    )


def starts(seed: int, *, whole: bool) -> Iterator[tuple[int, Round]]:
    """Where the pairs take over, each with the number of deals that it took to get this many."""
    rules, goal = TOURNAMENT
    for number in count():
        position = first_position(rules, seed, number, Scoreboard.start(rules, *goal))
        while (seat := position.turn) is not None:
            if whole or can_block(position.view(seat)):
                yield number + 1, position
                break
            position = position.play(move_of("hard", position.view(seat), 0))


def net_points(position: Round, player: str, pair: int) -> int:
    """What `pair`, which knows of the duel, scores in the round. It is negative if they lose."""
    while (seat := position.turn) is not None:
        view = position.view(seat)
        position = position.play(
            move_of(player, view if seat % 2 == pair else without_duel(view), 0)
        )
    gains = position.gains
    assert gains is not None
    return gains[pair] - gains[1 - pair]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--player", choices=("hard", "expert"), default="expert")
    parser.add_argument("--deals", type=int, default=400, help="each is played from both sides")
    parser.add_argument("--whole", action="store_true", help="play every deal from its first move")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    found = list(islice(starts(arguments.seed, whole=arguments.whole), arguments.deals))
    nets = [
        [net_points(position, arguments.player, pair) for pair in (0, 1)]
        for _, position in tqdm(found, disable=None)
    ]
    wins, margin = win_rate([sum(net > 0 for net in both) / 2 for both in nets])
    points, points_margin = win_rate([sum(both) / 2 for both in nets])
    print(f"{len(found)} of {found[-1][0]} deals, with 95% margins")
    print(f"rounds won: {wins:.1f} ± {margin:.1f}%, where par is 50")
    print(f"points ahead in 100 rounds: {points:.1f} ± {points_margin:.1f}")
    return int(points <= points_margin)


if __name__ == "__main__":
    sys.exit(main())
