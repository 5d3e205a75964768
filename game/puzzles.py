"""Puzzles: a record that stops at the solver's turn, and the moves that solve it."""

import json
import zlib
from collections.abc import Container, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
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
_RUN_STEPS = 12  # A run reaches the hardest puzzles after about so many.
# Who plays on after a wrong answer, until one of them shows it failing.
_PLAYING_ON = (("hard", 0), ("medium", 0), *(("easy", seed) for seed in range(4)))


class Puzzle(NamedTuple):
    record: Document
    answers: tuple[Move, ...]
    theme: str
    sure: bool = False  # Each answer wins whatever is unseen or played, and no other move does.
    level: int = 0  # How many of `greedy`, `medium` and `hard` get it wrong.
    # If it takes several moves: every seat's moves, from the first answer to the last.
    line: tuple[str, ...] = ()
    key: int = 0  # As `key_of` gives it, which is too slow to ask for each in a pack.

    def dumps(self) -> str:
        entry = self._asdict() | {"answers": [*map(str, self.answers)]}
        del entry["key"]
        if not self.line:
            del entry["line"]
        return json.dumps(entry, separators=(",", ":"))


def read(text: str) -> Iterator[Puzzle]:
    for entry in map(json.loads, text.splitlines()):
        if "retired" not in entry:
            answers, line = tuple(map(parse_move, entry["answers"])), tuple(entry.get("line", ()))
            yield Puzzle(**entry | {"answers": answers, "line": line}, key=key_of(entry["record"]))


class Pack(NamedTuple):
    puzzles: Sequence[Puzzle] = ()
    # By theme, the keys of puzzles that are no longer shipped. Those that were solved still count.
    retired: Mapping[str, Sequence[int]] = {}

    @classmethod
    def loads(cls, text: str) -> "Pack":
        return cls([*read(text)], json.loads(text.partition("\n")[0]).get("retired", {}))

    def dumps(self) -> str:
        retired = json.dumps({"retired": self.retired}, separators=(",", ":"))
        return "".join(f"{line}\n" for line in (retired, *map(Puzzle.dumps, self.puzzles)))

    def of(self, theme: str, but: Container[int] = ()) -> list[Puzzle]:
        return [p for p in self.puzzles if p.theme == theme and p.key not in but]

    def score(self, theme: str, solved: Container[int]) -> tuple[int, int]:
        """How many of the theme are solved, and out of how many."""
        size = len(self.of(theme)) + sum(key in solved for key in self.retired.get(theme, ()))
        return size - len(self.of(theme, but=solved)), size

    def next_in_run(self, length: int, seen: Container[int], rng: Random) -> Puzzle:
        """One that is harder the longer the run is, and not `seen` if there is such a one."""
        by_difficulty = sorted(self.puzzles, key=lambda puzzle: (puzzle.level, len(puzzle.line)))
        size = len(by_difficulty) // _RUN_STEPS
        first = min(length, _RUN_STEPS - 2) * size
        step = by_difficulty[first : first + 2 * size] or by_difficulty
        return rng.choice([puzzle for puzzle in step if puzzle.key not in seen] or step)


def key_of(posed: Document) -> int:
    """Progress is stored by this, so it stays the same however the puzzles are sorted."""
    return zlib.crc32(json.dumps(posed["rounds"]).encode())


def pose(position: Round) -> Document:
    """A record with the solver in the seat on turn."""
    seats = range(position.rules.seats)
    sitters = [Seat("", HUMAN if seat == position.turn else "hard") for seat in seats]
    document = record.to_document(Match(sitters, position))
    return {key: value for key, value in document.items() if key not in ("redo", "seed")}


def stages(posed: Document, line: Sequence[str]) -> list[Document]:
    """The position at each of the solver's choices along `line`."""
    position, found = record.from_document(posed).round, []
    solver = position.turn or 0
    for move in line:
        if position.view(solver).has_choice:
            found.append(pose(position))
        position = position.play(parse_move(move))
    return [posed, *found[1:]]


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
