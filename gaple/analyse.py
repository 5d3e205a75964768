"""`gaple analyse`: a record's current position as one line of JSON."""

import argparse
import io
import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import cast

from game import ai, record
from game.ai.players import PLAYERS
from game.document import MAX_BYTES, Document, RecordError, encoding_of
from game.match import Match
from game.round import Round
from game.tiles import Move
from gaple.errors import CommandError


def configure(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a game record")
    source.add_argument("--lines", action="store_true", help="one record a line of standard input")
    parser.add_argument(
        "--player",
        type=str.lower,
        choices=PLAYERS,
        metavar="ID",
        help="add the move of this level or regular; see `gaple players`",
    )
    parser.add_argument("--seed", type=int, default=0, help="the player's seed (default 0)")


def run(arguments: argparse.Namespace) -> None:
    if arguments.lines:
        if sys.stdin is None:
            raise CommandError("Standard input is closed, so there are no lines to read.")
        for line in _lines(cast(io.BufferedReader, sys.stdin.buffer)):
            try:
                answer = analyse(line, arguments.player, arguments.seed)
            except RecordError as error:
                answer = {"error": str(error)}
            print(json.dumps(answer), flush=True)
        return
    print(json.dumps(_answer(read_record(arguments.file).round, arguments.player, arguments.seed)))


def read_record(path: Path) -> Match:
    try:
        with path.open("rb") as file:
            return record.loads(file.read(MAX_BYTES + 1))
    except RecordError as error:
        raise CommandError(error) from None
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None


def chances_document(chances: Mapping[Move, float]) -> Document:
    return {str(move): round(chance, 4) for move, chance in chances.items()}


def analyse(data: bytes, level: str | None = None, seed: int = 0) -> Document:
    return _answer(record.loads(data).round, level, seed)


def _answer(position: Round, level: str | None, seed: int) -> Document:
    result = position.result
    answer: Document = {
        "turn": position.turn,
        "ends": position.table.ends,
        "legal": [str(move) for move in position.legal],
        "result": result
        and {key: getattr(result, key) for key in ("end", "totals", "ranking", "winners")},
    }
    if scoreboard := position.scoreboard:
        answer["match"] = {"scores": scoreboard.scores, "winners": position.match_winners}
    if level:
        turn = position.turn
        choice = None if turn is None else ai.choose(position.view(turn), level, seed)
        answer["move"] = choice and str(choice.move)
        if PLAYERS[level].level == "expert":
            answer["chances"] = chances_document((choice and choice.chances) or {})
    return answer


def _lines(stream: io.BufferedReader) -> Iterator[bytes]:
    """The lines that are not blank. One over the size limit is cut just past it, and so refused."""
    encoding = encoding_of(stream.peek())
    # Each 8-bit line keeps its bytes, so that one in Windows-1252 can follow one in UTF-8.
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    text = io.TextIOWrapper(stream, encoding, errors, newline="\n")
    while line := text.readline(MAX_BYTES + 1):
        rest = line
        while len(rest) > MAX_BYTES and not rest.endswith("\n"):
            rest = text.readline(MAX_BYTES + 1)
        if line.strip() or len(line) > MAX_BYTES:
            yield line.encode(errors=errors)
