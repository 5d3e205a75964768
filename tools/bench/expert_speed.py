"""`expert`'s time for a move under the shipped Pyodide: python -m tools.bench.expert_speed

Only turns with a choice are timed. Each answer must equal this Python's to the last digit.
"""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence

from game import ai, record
from game.match import Match
from game.round import Round
from game.scoreboard import Scoreboard
from game.seats import default_seats
from gaple.arena import TABLE, first_position, move_of, parse_match, parse_rules
from gaple.site import ROOT, node
from gaple.site.archive import pack

_TARGET = 0.5


def _turns(rounds: int, columns: Sequence[str], match: tuple[str, int] | None) -> Iterator[Round]:
    for number in range(rounds):
        rules = parse_rules(columns[number % len(columns)])
        scoreboard = Scoreboard.start(rules, *match) if match else None
        position = first_position(rules, 0, number, scoreboard)
        while (seat := position.turn) is not None:
            if len(position.legal) > 1:
                yield position
            position = position.play(move_of("hard", position.view(seat), 0))


def percentile(times: Sequence[float], share: float) -> float:
    return sorted(times)[min(int(share * len(times)), len(times) - 1)]


def in_pyodide(task: str, positions: Sequence[Round]) -> bytes:
    """What `guest_expert` reports of `positions` for `task`, as JSON."""
    sources = [*ROOT.glob("game/**/*.py"), *ROOT.glob("game/**/*.bin")]
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in sources}
    matches = (Match(default_seats(position.rules.seats), position) for position in positions)
    files["records"] = "\n".join(map(record.dumps, matches)).encode()
    files["task"] = task.encode()
    runner, guest = ROOT / "gaple/site/in_pyodide.mjs", ROOT / "tools/bench/guest_expert.py"
    node.install_packages()
    return node.run("node", runner, guest, "{}", stdin=pack(files))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=18)
    parser.add_argument("--rules", nargs="+", default=TABLE, help="as in gaple arena")
    parser.add_argument("--match", type=parse_match, help="as in gaple arena")
    arguments = parser.parse_args()
    positions = list(_turns(arguments.rounds, arguments.rules, arguments.match))
    report = json.loads(in_pyodide("speed", positions))
    moves, steps = report["moves"], report["steps"]
    print(f"{len(moves)} moves, {len(steps)} steps between yields")
    for name, share in (("median", 0.5), ("95%", 0.95), ("99%", 0.99), ("longest", 1)):
        move, step = percentile(moves, share), percentile(steps, share)
        print(f"{name:>8}: move {move:.3f} s of CPU, step {1000 * step:.2f} ms by the clock")
    same = sum(
        choice == repr(ai.choose(position.view(position.turn or 0), "expert"))
        for position, choice in zip(positions, report["choices"], strict=True)
    )
    print(f"{same} of {len(positions)} answers equal this Python's")
    return int(percentile(moves, 0.95) > _TARGET or same < len(positions))


if __name__ == "__main__":
    sys.exit(main())
