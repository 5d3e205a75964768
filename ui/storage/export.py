"""A whole game as files: its stored rounds joined to the one in play."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from game.document import MAX_BYTES, Document
from ui.storage import keys
from ui.storage.stored_game import StoredGame

_T = TypeVar("_T")
_ROOM = MAX_BYTES - 20_000  # The rest is for a record's rules, seats and challenge.


def in_parts(items: Iterable[_T], sizes: Iterable[int]) -> Iterator[list[_T]]:
    """Runs of `items` that each fit in a file that the game can open."""
    part: list[_T] = []
    used = 0
    for item, size in zip(items, sizes, strict=True):
        if part and used + size > _ROOM:
            yield part
            part, used = [], 0
        part.append(item)
        used += size
    yield part


def joined(rounds: Sequence[Document]) -> list[Document]:
    """Stored rounds as a record lists them: it names its rules once, and carries scores once."""
    listed = [_bare(each) for each in rounds]
    if isinstance(carried := rounds[0].get("carried"), list) and any(carried):
        listed[0]["carried"] = carried
    return listed


def records(game: StoredGame, stored: Mapping[str, str]) -> tuple[list[str], int]:
    """The game as one record, or as several in order if it is too long for one.

    Also gives how many of its first rounds the browser has lost, which is normally 0.
    """
    last, prefix = game.record(), keys.rounds_of(game.id)
    rounds = last["rounds"]
    for number in range(game.host.history.rounds, 0, -1):
        try:
            rounds.append(game.unstored.get(number) or json.loads(stored[f"{prefix}{number}"]))
        except (KeyError, ValueError):
            break
    rounds.reverse()
    parts = list(in_parts(rounds, (len(_text(_bare(each))) for each in rounds)))
    earlier: Document = {key: value for key, value in last.items() if key != "challenge"}
    earlier["redo"] = []
    heads = [earlier] * (len(parts) - 1) + [last]
    texts = [
        _text(head | {"rounds": joined(part)}) for head, part in zip(heads, parts, strict=True)
    ]
    return texts, game.host.history.rounds + 1 - len(rounds)


def _bare(stored: Document) -> Document:
    return {key: value for key, value in stored.items() if key not in ("rules", "match", "carried")}


def _text(document: Document) -> str:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n"
