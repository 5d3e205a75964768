"""`gaple players`: one line of JSON for each level and regular."""

import argparse
import json

from game.ai.players import PLAYERS
from game.regulars import REGULARS


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no options."""


def run(arguments: argparse.Namespace) -> None:
    for name, player in PLAYERS.items():
        print(json.dumps({"id": name, "level": player.level, "regular": name in REGULARS}))
