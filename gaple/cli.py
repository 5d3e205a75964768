"""Reads the command line and hands over to one module a command."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from gaple.errors import CommandError

# Each module has `configure(parser)` and `run(arguments)`.
_COMMANDS = {
    "serve": "serve the game on 127.0.0.1 and open the browser",
    "build": "write the static site",
    "analyse": "print a record's current position as JSON",
    "arena": "play the computer levels against each other and print win rates",
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="gaple", description="Gaple, the Indonesian domino game. With no command: serve."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        module = import_module(f"gaple.{name}")
        command = commands.add_parser(name, help=summary, description=summary)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    arguments = _parser().parse_args(words)
    try:
        arguments.run(arguments)
    except CommandError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone; without this, Python's last flush complains about it.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0
