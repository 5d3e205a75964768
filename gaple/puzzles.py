"""`gaple puzzles`: one line of JSON for each shipped puzzle."""

import argparse

from game import puzzles


def configure(parser: argparse.ArgumentParser) -> None:
    """It takes no arguments."""


def run(arguments: argparse.Namespace) -> None:
    for puzzle in puzzles.read(puzzles.PATH.read_text("utf-8")):
        print(puzzle.dumps())
