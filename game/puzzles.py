"""Puzzles: a record that stops at the solver's turn, and the moves that solve it."""

import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from game import ai, record
from game.document import Document
from game.match import Match
from game.notation import parse_move
from game.round import Round
from game.seat_state import RevealedRound
from game.seats import HUMAN, Seat
from game.tiles import Move

PATH = Path(__file__).with_suffix(".jsonl")  # tools/training/puzzles.py writes it.
THEMES = ("stranded", "discard", "squeeze", "counting", "blocking", "partner")
# Who plays on after a wrong answer, until one of them shows it failing.
_PLAYING_ON = (("hard", 0), ("medium", 0), *(("easy", seed) for seed in range(4)))


class Puzzle(NamedTuple):
    record: Document
    answers: tuple[Move, ...]
    theme: str
    sure: bool = False  # Each answer wins whatever is unseen or played, and no other move does.
    level: int = 0  # How many of `greedy`, `medium` and `hard` get it wrong.

    def dumps(self) -> str:
        entry = self._asdict() | {"answers": [*map(str, self.answers)]}
        return json.dumps(entry, separators=(",", ":"))


def read(text: str) -> Iterator[Puzzle]:
    for entry in map(json.loads, text.splitlines()):
        yield Puzzle(**entry | {"answers": tuple(map(parse_move, entry["answers"]))})


def key_of(posed: Document) -> int:
    """Progress is stored by this, so it stays the same however the puzzles are sorted."""
    return zlib.crc32(json.dumps(posed["rounds"]).encode())


def pose(position: Round) -> Document:
    """A record with the solver in the seat on turn."""
    seats = range(position.rules.seats)
    sitters = [Seat("", HUMAN if seat == position.turn else "hard") for seat in seats]
    document = record.to_document(Match(sitters, position))
    return {key: value for key, value in document.items() if key not in ("redo", "seed")}


def refutation(posed: Document, move: Move) -> RevealedRound:
    """The round played on from `move` to a loss, or to a lucky win if no loss is found."""
    start = record.from_document(posed).round
    for level, seed in _PLAYING_ON:
        position = start.play(move)
        while (seat := position.turn) is not None:
            player = "hard" if seat == start.turn else level
            position = position.play(ai.choose(position.view(seat), player, seed).move)
        if position.result and start.turn not in position.result.winners:
            break
    return RevealedRound(*position)
