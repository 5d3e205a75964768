"""Parses the command line and runs the subcommand's module."""

import argparse
import re
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from game import __version__

# Each module has `configure(parser)` and `run(arguments)`.
_COMMANDS = {
    "serve": "serve the game on 127.0.0.1 and open the browser",
    "build": "write the static site",
    "analyse": "print a record's current position as JSON",
    "review": "judge each choice that a person made in a record's last round",
    "puzzles": "print the shipped puzzles",
    "players": "print the computer levels and the regulars",
    "arena": "play the computer players against each other and print win rates",
}
_LONGEST_ERROR = 200
# argparse repeats a word that it does not take, and a relay's address may hold a password.
_LOGIN_OR_QUERY = re.compile(r"(wss?://)(?:.*@|\S*\?)\S*", re.IGNORECASE)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, without the usage."""
        message = _LOGIN_OR_QUERY.sub(r"\1...", " ".join(message.split()))
        if len(message) > _LONGEST_ERROR:
            message = f"{message[:_LONGEST_ERROR]}..."
        self.exit(2, f"{self.prog}: error: {message}; see {self.prog} --help.\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="gaple", description="Gaple, the Indonesian domino game. With no command: serve."
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        module = import_module(f"gaple.{name}")
        command = commands.add_parser(name, help=summary, description=summary)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser


def run(words: Sequence[str]) -> None:
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words = ["serve", *words]
    arguments = _parser().parse_args(words)
    arguments.run(arguments)
