"""The finished rounds of a save that could not be read, as a file: stored texts by their keys."""

import json
import re
from collections.abc import Iterator

from game.ai import Thought
from game.document import Document, RecordError, read_document
from game.rules import OPTIONS, RULE_SETS
from game.terms import rules_document
from ui.storage import stored_game
from ui.storage.export import in_parts, joined
from ui.storage.stored_game import RECORD_VERSION, StoredGame

NAME = "gaple-kept-rounds.json"
_KEY = r"round/(\d+)/(\d{1,9})"


def by_game(texts: Document) -> list[Document]:
    games: dict[str, Document] = {}
    found = filter(None, (re.fullmatch(_KEY, key) for key in texts))
    for key in sorted(found, key=lambda key: int(key[2])):
        games.setdefault(key[1], {})[key[0]] = texts[key[0]]
    return list(games.values())


def files(texts: dict[str, str]) -> list[tuple[str, str]]:
    """At least one for each game, as an import opens one."""
    return [
        (NAME, json.dumps(dict(part), indent=1) + "\n")
        for game in by_game(texts)
        for part in in_parts(game.items(), (len(json.dumps(item)) + 2 for item in game.items()))
    ]


def _possible_heads(rounds: list[Document]) -> Iterator[Document]:
    """The rounds of an older release may not name their rules. The usual ones come first."""
    match next((each for each in rounds if "rules" in each), rounds[0]):
        case {"rules": rules, **more}:
            yield {"version": RECORD_VERSION, "rules": rules, "match": more.get("match")}
        case {"hands": [list(hand), *others]}:
            for rules in RULE_SETS:
                if (rules.seats, rules.hand_size) == (len(others) + 1, len(hand)):
                    yield {"version": 1, "rules": rules_document(rules)}


def reading(texts: Document) -> Thought[tuple[StoredGame, list[str]]]:
    """One game under the first rules that its rounds obey, and the options that they leave open."""
    rounds = []
    for text in texts.values():
        rounds.append(read_document(str(text)))
        yield
    games, errors = [], []
    for head in _possible_heads(rounds):
        try:
            document = {"format": "gaple", **head, "rounds": joined(rounds)}
            games.append((yield from stored_game.reading(document)))
        except RecordError as error:
            errors.append(error)
    if not games:
        raise next(iter(errors), RecordError("The file is not a Gaple record."))
    possible = [game.state.table.rules for game in games]
    return games[0], [name for name in OPTIONS if len({getattr(r, name) for r in possible}) > 1]
