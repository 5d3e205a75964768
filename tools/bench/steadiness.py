"""Does `expert` say the same twice, and can the review tell? python -m tools.bench.steadiness

The positions are the turns with a choice in default rounds of `medium`.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from multiprocessing import Pool
from statistics import fmean, quantiles

from tqdm import tqdm

from game import ai
from game.rules import Rules
from game.view import View
from gaple.arena import first_position, move_of

_MOST_DRIFT, _MOST_DISAGREEMENTS, _MOST_UNSURE = 0.07, 0.015, 0.15


def choices(seed: int) -> Iterator[View]:
    for number in count():
        position = first_position(Rules(), seed, number)
        while (seat := position.turn) is not None:
            view = position.view(seat)
            if view.has_choice:
                yield view
            position = position.play(move_of("medium", view, 0))


def _asked_twice(view: View) -> tuple[float, float]:
    """How far the chance of its move drifts, and how often that move is 5 points behind."""
    (one, ones), (other, others) = (ai.choose(view, "expert", seed) for seed in (1, 2))
    assert ones
    assert others
    behind = (ones[one] - ones[other] >= 0.05, others[other] - others[one] >= 0.05)
    return abs(ones[one] - others[other]), fmean(behind)


def _verdict(view: View) -> str:
    return ai.finish(ai.appraise(view)).verdict(move_of("easy", view, 0))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choices", type=int, default=600)
    parser.add_argument("--seed", type=int, default=11)
    arguments = parser.parse_args()
    views = list(islice(choices(arguments.seed), arguments.choices))
    with Pool() as pool:
        drifts, disagreements = zip(
            *tqdm(pool.imap(_asked_twice, views), total=len(views)), strict=True
        )
        verdicts = Counter(tqdm(pool.imap(_verdict, views[::3]), total=len(views[::3])))
    drift, unsure = quantiles(drifts, n=20)[-1], verdicts["unsure"] / verdicts.total()
    print(f"the chance of its move differs by up to {100 * drift:.1f} points in 95% of choices")
    print(f"one seed's move is 5 points behind for the other in {fmean(disagreements):.1%}")
    shares = (f"{name} {number / verdicts.total():.0%}" for name, number in verdicts.most_common())
    print(f"verdicts on the moves of easy: {', '.join(shares)}")
    return int(
        drift > _MOST_DRIFT or fmean(disagreements) > _MOST_DISAGREEMENTS or unsure > _MOST_UNSURE
    )


if __name__ == "__main__":
    sys.exit(main())
