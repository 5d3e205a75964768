"""How often does `expert` miss its deadline? python -m tools.bench.pace

Under the shipped Pyodide, each turn with a choice is searched straight after a reference search,
as in the page. The ratio of their times should stay within `pace.longest_search`.
"""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from statistics import median

from game.ai.pace import longest_search
from game.round import Round
from game.scoreboard import Scoreboard
from gaple.arena import TABLE, first_position, markdown_table, move_of, parse_match, parse_rules
from tools.bench.expert_speed import in_pyodide, percentile

_MOST_LATE = 1 / 200
_RULES = (*TABLE, "4x7,any,blank25", "2x7", "3x7", "2x7,draw,pass", "3x7,draw", "2x14", "2x14,pass")
_MATCHES = (None, "wins", None, "points", None, "penalty")


def _turns(columns: Sequence[str], matches: Sequence[str | None], seed: int) -> Iterator[Round]:
    for number, (name, match) in enumerate(zip(cycle(columns), cycle(matches))):
        rules = parse_rules(name)
        scoreboard = Scoreboard.start(rules, *parse_match(match)) if match else None
        position = first_position(rules, seed, number, scoreboard)
        while (seat := position.turn) is not None:
            view = position.view(seat)
            if view.has_choice:
                yield position
            position = position.play(move_of("medium", view, 0))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=700)
    parser.add_argument("--rules", nargs="+", default=_RULES, help="as in gaple arena")
    parser.add_argument("--match", nargs="+", default=_MATCHES, help="as in gaple arena")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    turns = _turns(arguments.rules, arguments.match, arguments.seed)
    positions = list(islice(turns, arguments.turns))
    times = json.loads(in_pyodide("pace", positions))
    by_bound: dict[float, list[float]] = {}
    for position, (reference, search) in zip(positions, times, strict=True):
        by_bound.setdefault(longest_search(position.table), []).append(search / reference)
    rows, late = [["Bound", "Turns", "Median", "95%", "Longest", "Late"]], 0
    for bound, ratios in sorted(by_bound.items()):
        over = sum(ratio > bound for ratio in ratios)
        figures = (f"{percentile(ratios, share):.1f}" for share in (0.5, 0.95, 1))
        rows.append([f"{bound:g}", str(len(ratios)), *figures, str(over)])
        late += over
    print(markdown_table(rows))
    reference, search = map(median, zip(*times, strict=True))
    print(f"median CPU time: reference {1000 * reference:.0f} ms, search {1000 * search:.0f} ms")
    print(f"{late} of {len(times)} searches were late")
    return int(late >= _MOST_LATE * len(times))


if __name__ == "__main__":
    sys.exit(main())
