"""Climbs the whole ladder through the page's buttons, natively: `python -m tools.bench.climb`.

A match's length is the page's own pauses, at its default speed, plus a person's assumed time.
"""

import argparse
from statistics import mean

from game import ai
from game.ai.players import PLAYERS
from game.ladder import RUNGS
from tests.support.stand_in import StandIn

_CHOICE_S, _NO_CHOICE_S, _RESULT_S = 8, 3, 10


def _play_match(page: StandIn, player: str) -> float:
    """Returns its length in minutes."""
    began = page.now
    while True:
        page.settle()
        state = page.app.shell.navigation.front.state
        assert state is not None
        if page.screen == "finale":
            return (page.now - began) / 60
        if page.screen == "result":
            page.now += _RESULT_S
            page.press("next-round")
            continue
        page.now += _CHOICE_S if state.view.has_choice else _NO_CHOICE_S
        move = ai.choose(state.view, player).move
        if move.tile and not page.find("aria-pressed", "true"):
            page.send("tile", str(move.tile))
        if move.side in page.values("data-end"):
            page.send("end", move.side)
        page.press("confirm")


def main() -> None:
    parser = argparse.ArgumentParser(description="Climb the ladder through the page.")
    parser.add_argument("--player", choices=PLAYERS, default="hard")
    parser.add_argument("--matches", type=int, default=1, help="the fewest to play at each rung")
    arguments, page = parser.parse_args(), StandIn(reduces_motion=False)
    page.press("ladder")
    for number, rung in enumerate(RUNGS):
        minutes: list[float] = []
        while len(minutes) < arguments.matches or page.values("data-state")[number] != "won":
            page.press("sit-down", rung)
            minutes.append(_play_match(page, arguments.player))
            page = page.reloaded()
            page.press("leave")
        low, high = min(minutes), max(minutes)
        length = f"{mean(minutes):.1f} minutes ({low:.1f} to {high:.1f})"
        print(f"{rung}: won; {len(minutes)} matches of {length}", flush=True)


if __name__ == "__main__":
    main()
