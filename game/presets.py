"""The two games that most Indonesian players know, as rules and a match."""

from game.rules import Rules
from game.setup import Goal

WARUNG = Rules(discard=False, opening="any"), Goal("penalty", 100)
TOURNAMENT = (
    Rules(discard=False, teams=True, opening="any", first="6-6", redeal=True, block="duel"),
    Goal("finish", 7),
)
