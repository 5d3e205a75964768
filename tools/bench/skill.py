"""Whether skill tells the levels apart from their own rounds: `python -m tools.bench.skill`."""

import argparse
from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mean, stdev

from game import ai
from game.ai.appraisals import Appraisals
from game.analysis import Analysis
from game.rules import Rules
from game.seat_state import RevealedRound
from game.seats import LEVELS
from gaple.arena import first_position, markdown_table, move_of
from gaple.parallel import map_with_progress
from ui.profile.facts import PER_MILLE, Profile, Rating
from ui.skill.level import ENOUGH, Skill, skill_of
from ui.skill.rating import rating_of

_TRIALS = 2000


def _rating(task: int) -> Rating | None:
    """Of a level in one default round against `medium`."""
    position, level = first_position(Rules(), 2026, task), LEVELS[task % len(LEVELS)]
    while (seat := position.turn) is not None:
        position = position.play(move_of("medium" if seat else level, position.view(seat), 2))
    analysis = Analysis(RevealedRound(*position), [0], Appraisals())
    return ai.finish(rating_of(analysis, "2026-01-05", task))


def _judged(level: str, ratings: list[Rating]) -> str:
    """How the verdict on these rounds stands to the level that played them."""
    profile = Profile()
    profile.ratings = dict(enumerate(ratings))
    skill = skill_of(profile)
    assert isinstance(skill, Skill)
    first = LEVELS.index(skill.above) + 1 if skill.above else 0
    if level not in LEVELS[first : LEVELS.index(skill.below) if skill.below else None]:
        return "wrong"
    return "named" if skill.level else "bounded"


def main() -> None:
    parser = argparse.ArgumentParser(description="Rate the levels as a person is rated.")
    parser.add_argument("--rounds", type=int, default=200, help="for each level")
    parser.add_argument("--jobs", type=int, default=2)
    arguments, count, random = parser.parse_args(), len(LEVELS), Random(0)
    ratings = map_with_progress(_rating, count * arguments.rounds, arguments.jobs, "round")
    pools = {level: [*filter(None, ratings[n::count])] for n, level in enumerate(LEVELS)}
    rows = [["Level", "Gives up", "Named", "Placed truly among the others", "Wrong"]]
    for level, pool in pools.items():
        lost = [100 * each.lost / PER_MILLE for each in pool]
        found = Counter(_judged(level, random.choices(pool, k=ENOUGH)) for _ in range(_TRIALS))
        shares = (f"{found[verdict] / _TRIALS:.0%}" for verdict in ("named", "bounded", "wrong"))
        rows.append(
            [level, f"{mean(lost):.1f} ± {1.96 * stdev(lost) / len(lost) ** 0.5:.1f}", *shares]
        )
    print(markdown_table(rows))

    def total(level: str) -> int:
        return sum(each.lost for each in random.choices(pools[level], k=ENOUGH))

    for weaker, stronger in pairwise(LEVELS):
        share = sum(total(weaker) > total(stronger) for _ in range(_TRIALS)) / _TRIALS
        print(f"{ENOUGH} rounds each of {weaker} and {stronger} are in order: {share:.0%}")


if __name__ == "__main__":
    main()
