"""The ladder: matches against the regulars, easiest first. docs/benchmarks.md measures them."""

from typing import NamedTuple

from game.presets import TOURNAMENT, WARUNG
from game.rules import Rules
from game.setup import GameSetup, Goal


class Rung(NamedTuple):
    id: str  # Stored in the profile, so it never changes.
    rules: Rules
    goal: Goal
    regulars: tuple[str, ...]  # From seat 1. In team play the second is the person's partner.

    def setup(self, name: str = "", face: int = 0) -> GameSetup:
        return GameSetup.against(self.regulars, self.rules, self.goal, name, face)


RUNGS = {
    rung.id: rung
    for rung in (
        Rung("guard-post", Rules("2x7"), Goal("wins", 5), ("ujang",)),
        Rung("porch", Rules("3x7", discard=False, draw=True), Goal("wins", 3), ("dodi", "yanto")),
        Rung("warung", *WARUNG, ("yanto", "ujang", "dodi")),
        Rung("barber", Rules("4x6", teams=True), Goal("wins", 4), ("nining", "tigor", "lina")),
        Rung("ojek-stand", Rules("3x7", discard=False), Goal("points", 90), ("tigor", "dodi")),
        Rung("night-market", Rules(blank25=True), Goal("wins", 4), ("wati", "dodi", "tigor")),
        Rung("contest", *TOURNAMENT, ("hasan", "dodi", "lina")),
        Rung("city-final", *TOURNAMENT, ("karto", "lina", "ratna")),
    )
}
