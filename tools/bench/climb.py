"""Climbs the whole ladder through the page's buttons, natively: `python -m tools.bench.climb`."""

import argparse

from game import ai
from game.ai.players import PLAYERS
from game.ladder import RUNGS
from tests.support.stand_in import StandIn


def _play_match(page: StandIn, player: str) -> None:
    while page.screen != "finale":
        page.settle()
        state = page.app.shell.navigation.front.state
        assert state is not None
        if page.screen == "result":
            page.press("next-round")
            continue
        move = ai.choose(state.view, player).move
        if move.tile and not page.find("aria-pressed", "true"):
            page.send("tile", str(move.tile))
        if move.side in page.values("data-end"):
            page.send("end", move.side)
        page.press("confirm")


def main() -> None:
    parser = argparse.ArgumentParser(description="Climb the ladder through the page.")
    parser.add_argument("--player", choices=PLAYERS, default="hard")
    player, page = parser.parse_args().player, StandIn()
    page.press("ladder")
    for rung in RUNGS:
        page.press("sit-down", rung)
        _play_match(page, player)
        tries = 1
        while page.can("rung-again"):
            page.press("rung-again")
            _play_match(page, player)
            tries += 1
        page = page.reloaded()
        page.press("leave")
        print(f"{rung}: won at try {tries}", flush=True)
    if page.values("data-state") != ["won"] * len(RUNGS):
        raise SystemExit("The street does not show every rung as won.")


if __name__ == "__main__":
    main()
