"""Measures the page on an emulated 360×640 phone at 3× density: python -m tools.bench.page"""

import argparse
import json
import random
import time
from pathlib import Path
from statistics import median, quantiles
from typing import Protocol

from game import record
from game.deal import random_deal
from game.match import Match
from game.round import Round
from game.rules import Rules
from game.scoreboard import Scoreboard
from game.seats import Seat, default_seats
from tests.support import stage
from tests.support.fingers import Fingers, centre
from tests.support.stand_in import StandIn
from tests.support.tour import position, tour
from tests.support.visitor import Visitor

_PROBES = stage.NEXT_SCENE + (Path(__file__).parent / "probes.js").read_text(encoding="utf-8")
_AFTER_START_S = 3  # The browser goes on optimising the engine for a while.
_REST_MS = 10_000  # The ending has played by then, and the browser has freed its pictures.


class Arrive(Protocol):
    def __call__(self, stored: dict[str, str], script: str = ..., /) -> Visitor: ...


def _finished(start: Round, rng: random.Random) -> Round:
    while start.legal:
        start = start.play(rng.choice(start.legal))
    return start


def _longest_line() -> str:
    """24 tiles down, the most that a round still in play can show."""
    rng, rules = random.Random(1), Rules(discard=False)
    while True:
        over = _finished(Round.start(rules, random_deal(rules, 0, rng)), rng)
        before = over.after(len(over.moves) - 1)
        if len(before.table.placed) == 24:
            seats = [Seat("", "human" if seat == before.turn else "easy") for seat in range(4)]
            return record.dumps(Match(seats, before))


def pinch(arrive: Arrive) -> None:
    page = arrive({"game": _longest_line()}).page
    page.wait_for_timeout(1500)
    before = page.evaluate("probes.draws")
    page.wait_for_timeout(3000)
    print(f"idle for 3 s: {page.evaluate('probes.draws') - before} draws")
    rates = [
        [page.evaluate(f"probes.{name}Rate(2000)") for name in ("frame", "pinch")] for _ in range(5)
    ]
    empty, pinching = map(median, zip(*rates, strict=True))
    draws = page.evaluate("probes.draws") - before
    print(f"pinch: {pinching:.1f} fps in {draws} draws; empty loop: {empty:.1f} fps")
    print(f"pinch keeps {pinching / empty:.0%} of the frame rate")


def _report_taps(label: str, taps: list[float]) -> None:
    worst = quantiles(taps, n=20)[-1]
    print(f"tap to paint, {label}: median {median(taps):.0f} ms, 95% {worst:.0f} ms of {len(taps)}")


def touch(visitor: Visitor, selector: str) -> float:
    page = visitor.page
    page.evaluate("probes.taps.length = 0")
    Fingers(page).tap(centre(page.locator(selector)), random.uniform(50, 80))
    time.sleep(0.15)  # Anything sent to the page now would be part of the measurement.
    taken: float = page.wait_for_function("probes.taps[0]").json_value()
    return taken


def _touches_around_a_move(visitor: Visitor) -> dict[str, float]:
    """On another seat's turn, a tile's answer is a note."""
    page, taken = visitor.page, {}

    def take_back() -> None:
        visitor.press("undo")
        page.wait_for_selector("[data-playable]")

    visitor.select()
    taken["on Confirm"] = touch(visitor, "[data-action=confirm]")
    time.sleep(0.1)  # The search runs from 0.3 s after the move.
    taken["while expert thinks"] = touch(visitor, "[data-tile='3-4']")
    take_back()
    for label, press in (("as a tile flies", "press"), ("as a move lands", "pressAtNextTouch")):
        visitor.select()
        page.evaluate(f"probes.{press}('[data-action=confirm]')")
        taken[label] = touch(visitor, "[data-tile='3-4']")
        take_back()
    return taken


def taps(arrive: Arrive) -> None:
    visitor = arrive({"game": position("blunder", 16)})
    time.sleep(_AFTER_START_S)
    tiles = ("[data-tile='3-4']", "[data-tile='4-5']") * 60
    _report_taps("selecting", [touch(visitor, tile) for tile in tiles])
    visitor.page.close()
    game = position("blunder", 0).replace("medium", "expert")
    visitor = arrive({"game": game, "settings": '{"speed": "normal"}'})
    time.sleep(_AFTER_START_S)
    moves = [_touches_around_a_move(visitor) for _ in range(60)]
    for label in moves[0]:
        _report_taps(label, [taken[label] for taken in moves])


def stalls(arrive: Arrive) -> None:
    visitor = arrive({}, stage.HEARTBEAT)
    page, longest = visitor.page, {}
    page.evaluate("longestStall()")  # The start is for startup.py.
    for name in tour(visitor):
        page.wait_for_timeout(500)
        longest[name] = page.evaluate("longestStall()")
    page.evaluate(stage.PLAY_A_ROUND)
    longest["a whole round"] = page.evaluate("longestStall()")
    worst = sorted(longest.items(), key=lambda entry: -entry[1])[:3]
    print(
        f"longest stall in each of {len(longest)} steps: median {median(longest.values()):.0f} ms"
    )
    print("worst: " + ", ".join(f"{name} {stall:.0f} ms" for name, stall in worst))


def _footprint(visitor: Visitor) -> dict[str, float]:
    page = visitor.page
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    assert page.context.browser is not None
    processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    pages = max(
        int(Path(f"/proc/{process['id']}/statm").read_text().split()[1])
        for process in processes["processInfo"]
        if process["type"] == "renderer"
    )
    return {
        "resident MB, worker included": round(pages * 4096 / 1e6),
        "page heap MB": round(session.send("Runtime.getHeapUsage")["usedSize"] / 1e6, 2),
        "DOM nodes": session.send("Memory.getDOMCounters")["nodes"],
    }


def memory(arrive: Arrive) -> None:
    game = json.loads(position("blunder", 0))
    game["seats"] = [{"player": player} for player in ("human", "human", "human", "hard")]
    visitor, played = arrive({"game": json.dumps(game)}), 0
    for rounds in (10, 50, 50):
        for _ in range(rounds):
            visitor.page.evaluate(stage.PLAY_A_ROUND)
        played += rounds
        print(f"after {played} rounds, on the table: {_footprint(visitor)}")
        visitor.page.evaluate("probes.press('.skip')")
        print(f"then on the result screen: {_footprint(visitor)}", flush=True)
    visitor.page.wait_for_timeout(_REST_MS)
    print(f"then at rest: {_footprint(visitor)}")


def _long_game(rounds: int, start: Scoreboard | None = None) -> dict[str, str]:
    """Storage after `rounds` rounds, with the same position in play whatever their number."""
    rng, last = random.Random(2), record.loads(position("blunder", 16)).round
    match = Match(default_seats(4), _finished(last, rng), scoreboard=start)
    while rounds > 1:
        result = match.round.result
        if match.earlier[rounds - 2 :] and result and result.ranking[0] == 0:
            break
        if match.earlier[rounds - 2 :]:
            match.round = _finished(match.round.after(0), rng)
        else:
            match.next_round(random_deal(match.rules, rng=rng))
            match.round = _finished(match.round, rng)
    if rounds > 1:
        match.next_round(last.deal)
    now = match.round
    match.round = Round.start(now.rules, now.deal, last.moves, scoreboard=now.table.scoreboard)
    page = StandIn()
    page.choose_file(record.dumps(match))
    return page.stored


def length(arrive: Arrive) -> None:
    _compare({rounds: arrive(_long_game(rounds)) for rounds in (10, 1000)})


def match(arrive: Arrive) -> None:
    start = Scoreboard.start(Rules(), "wins", 999)
    _compare({rounds: arrive(_long_game(rounds, start)) for rounds in (1, 100)})


def _compare(visitors: dict[int, Visitor]) -> None:
    few, many = visitors
    costs: dict[str, dict[int, list[float]]] = {}
    for _ in range(9):
        for rounds, visitor in visitors.items():
            visitor.reload()
            page = visitor.page
            ready = page.evaluate("performance.getEntriesByName('gaple:ready')[0].startTime")
            found = {"reload": [ready], "resume alone": [ready - page.evaluate("probes.lastRead")]}
            for _move in range(5):
                page.evaluate("probes.press('[data-playable]')")
                found.setdefault("move", []).append(
                    page.evaluate("probes.press('[data-action=confirm]')")
                )
                page.evaluate("probes.press('[data-action=undo]')")
            for name, times in found.items():
                costs.setdefault(name, {}).setdefault(rounds, []).extend(times)
    for name, by_length in costs.items():
        short, long = map(median, by_length.values())
        print(f"{name}: {short:.1f} ms in round {few}, {long:.1f} in {many}: {long / short:.2f}×")


def main() -> None:
    parts = {part.__name__: part for part in (pinch, taps, stalls, length, match, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    with stage.serving() as server:
        for name in [only] if only else parts:
            with stage.chromium() as browser:
                time.sleep(stage.SETTLE_MS / 1000)
                parts[name](
                    lambda stored, script=_PROBES: Visitor.arrive(
                        browser, server.url, stored=stored, script=script, device_scale_factor=3
                    )
                )


if __name__ == "__main__":
    main()
