"""A game's set-up as JSON, and the one that Home's Play starts."""

from typing import Any

from game.document import Document, check_version, read_document
from game.seats import PLAYERS, Seat, assign_faces, clean_name
from game.setup import GameSetup, Goal
from game.terms import read_match, read_rules, rules_document
from ui.storage import keys
from ui.storage.saves import compact
from ui.storage.settings import Settings
from ui.storage.store import Store

VERSION = 1


def setup_document(setup: GameSetup) -> Document:
    return {
        "rules": rules_document(setup.rules),
        "match": setup.goal and setup.goal._asdict(),
        "seats": setup.seats,
        "faces": setup.faces,
    }


def read_setup(document: Any) -> GameSetup:
    rules = read_rules(document["rules"])
    start = read_match(document["match"], rules)
    seats = tuple(Seat(clean_name(name), player) for name, player in document["seats"])
    if len(seats) != rules.seats or any(seat.player not in PLAYERS for seat in seats):
        raise ValueError("the seats do not suit the deal")
    goal = start and Goal(start.scoring, start.target)
    return GameSetup(rules, goal, seats, assign_faces(document["faces"], seats))


def dumps(setup: GameSetup) -> str:
    return compact({"version": VERSION} | setup_document(setup))


def loads(text: str) -> GameSetup:
    document = read_document(text)
    check_version(document, VERSION)
    return read_setup(document)


def stored(store: Store) -> GameSetup:
    """One with no person in it gives way to the default game."""
    setup = store.read(keys.TABLE, loads)
    return setup if setup and setup.people else GameSetup()


def person(store: Store, settings: Settings) -> tuple[str, int]:
    """The name and the face of this device's own person."""
    name, face = stored(store).first_person
    return clean_name(settings.name) or name, int(settings.face or face)
