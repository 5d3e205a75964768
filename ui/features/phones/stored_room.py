"""The host's room as stored text."""

import json

from game.document import check_version
from ui.features.phones.channel import Channel
from ui.features.phones.finished import FinishedRounds
from ui.features.phones.invitation import Keys
from ui.features.phones.members import Member
from ui.features.phones.packets import Report
from ui.features.phones.room import Room
from ui.features.phones.seating import Seating
from ui.features.phones.shared_game import SharedGame
from ui.storage import last_table, saves

VERSION = 1


def revision(room: Room) -> object:
    """Changes whenever there is something new to store. A guest's sign of life is not."""
    seating, game = room.seating, room.game
    members = [_member(key, member) for key, member in room.members.by_key.items()]
    seats = seating.setup, [*seating.owners], {*seating.lent}
    return room.person, room.is_passing, room.is_ended, members, seats, game and game.version


def dumps(room: Room) -> str:
    seating, game, members = room.seating, room.game, room.members.by_key
    return saves.compact(
        {
            "version": VERSION,
            "opening": room.opening,
            "keys": room.keys,
            "secret": room.invitation.secret,
            "person": room.person,
            "passing": room.is_passing,
            "ended": room.is_ended,
            "table": last_table.dumps(seating.setup, ()),
            "owners": seating.owners,
            "lent": sorted(seating.lent),
            "members": [[*_member(key, each), each.channel.heard] for key, each in members.items()],
            "game": game and [saves.dumps(game.hosted), game.number, game.version],
        }
    )


def loads(text: str, finished: FinishedRounds, now: float) -> Room:
    """The room at its next opening. Its guests count as present until they have had time to say."""
    document = json.loads(text)
    check_version(document, VERSION)
    seating = Seating(
        last_table.loads(document["table"])[0], document["owners"], {*document["lent"]}
    )
    opening = document["opening"] + 1
    room = Room(Keys(*document["keys"]), document["secret"], seating, finished, opening)
    name, face = document["person"]
    room.person = name, face
    room.is_passing, room.is_ended = document["passing"], document["ended"]
    for key, name, face, leaves, dismissal, heard in document["members"]:
        report = Report(name, face, leaves=leaves)
        room.members.by_key[key] = Member(Channel(opening, heard), report, now, dismissal)
    if document["game"]:
        saved, number, version = document["game"]
        room.game = SharedGame(saves.loads(saved), number, version, finished)
    return room


def _member(key: str, member: Member) -> tuple[object, ...]:
    return key, member.report.name, member.report.face, member.report.leaves, member.dismissal
