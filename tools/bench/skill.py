"""Whether skill puts the levels in order from their own rounds: `python -m tools.bench.skill`."""

import argparse
from random import Random
from statistics import mean, stdev

from game import ai
from game.rules import Rules
from game.seat_state import RevealedRound
from gaple.arena import first_position, move_of
from gaple.parallel import map_with_progress
from ui.profile.facts import PER_MILLE
from ui.skill import rating
from ui.skill.level import ENOUGH

_LEVELS = ("easy", "medium", "expert")
_TRIALS = 10_000


def _lost(task: int) -> float:
    """What a level gives up in one default round against `medium`, in points of chance."""
    position, level = first_position(Rules(), 2026, task), _LEVELS[task % len(_LEVELS)]
    while (seat := position.turn) is not None:
        position = position.play(move_of("medium" if seat else level, position.view(seat), 2))
    costs = [
        ai.finish(rating.cost_of(*choice)) for choice in rating.choices(RevealedRound(*position), 0)
    ]
    return 100 * rating.rating_of(costs, "", 0).lost / PER_MILLE


def main() -> None:
    parser = argparse.ArgumentParser(description="Rate the levels as a person is rated.")
    parser.add_argument("--rounds", type=int, default=200, help="for each level")
    parser.add_argument("--jobs", type=int, default=2)
    arguments, count = parser.parse_args(), len(_LEVELS)
    lost = map_with_progress(_lost, count * arguments.rounds, arguments.jobs, "round")
    pools, random = [lost[n::count] for n in range(count)], Random(0)
    for level, pool in zip(_LEVELS, pools, strict=True):
        margin = 1.96 * stdev(pool) / len(pool) ** 0.5
        print(f"{level} gives up {mean(pool):.1f} ± {margin:.1f} points a round")
    trials = ([sum(random.choices(pool, k=ENOUGH)) for pool in pools] for _ in range(_TRIALS))
    share = sum(easy > medium > expert for easy, medium, expert in trials) / _TRIALS
    print(f"{ENOUGH} rounds of each, drawn from those, are in order {100 * share:.0f} times in 100")


if __name__ == "__main__":
    main()
