"""The table that was last set up, and what each seat's person was called."""

import json
from collections.abc import Sequence

from game.document import check_version, read_document
from game.seats import PLAYERS, Seat, assign_faces, clean_name
from game.setup import GameSetup, Goal
from game.terms import read_match, read_rules, rules_document

VERSION = 1


def dumps(setup: GameSetup, guests: Sequence[str]) -> str:
    return json.dumps(
        {
            "version": VERSION,
            "rules": rules_document(setup.rules),
            "match": setup.goal and setup.goal._asdict(),
            "seats": setup.seats,
            "faces": setup.faces,
            "guests": guests,
        }
    )


def loads(text: str) -> tuple[GameSetup, list[str]]:
    document = read_document(text)
    check_version(document, VERSION)
    rules = read_rules(document["rules"])
    start = read_match(document["match"], rules)
    seats = tuple(Seat(clean_name(name), player) for name, player in document["seats"])
    if len(seats) != rules.seats or any(seat.player not in PLAYERS for seat in seats):
        raise ValueError("the seats do not suit the deal")
    goal = start and Goal(start.scoring, start.target)
    return GameSetup(rules, goal, seats, assign_faces(document["faces"], seats)), [
        *map(clean_name, document["guests"])
    ]
