"""Turns the hosted and the joined table of release 1.2 into groups.

The host and its guests migrate apart, so each id follows from something that both of them have.
"""

import json
import zlib
from contextlib import suppress
from typing import Any

from game import wire
from game.document import check_version
from game.notation import parse_move
from game.seat_state import History
from ui.group import packets
from ui.group.channel import Channel
from ui.group.devices import Device
from ui.group.guest import JoinedGroup
from ui.group.host import HostedGroup
from ui.group.hosted_play import HostedPlay
from ui.group.invitation import Invitation, Keys
from ui.group.open_group import Local, Private, game_key, store_group
from ui.group.packets import Confirmed, Report, Snapshot, Visitor
from ui.group.results import ACROSS_DEVICES, PlayedRound, Results
from ui.group.seating import HOST, Member, Seating
from ui.storage import last_table, saves
from ui.storage.bookmarks import Bookmark
from ui.storage.games import SavedGames
from ui.storage.store import Store
from ui.storage.stored_game import Header, StoredGame, game_at


def move_tables(store: Store, tab: list[Bookmark], today: str) -> list[Bookmark]:
    """Returns the tab's bookmarks, with those of the tables brought along."""
    moved: dict[str, str] = {}
    for role, move in (("host", _move_host), ("guest", _move_guest)):

        def parse(text: str, role: str = role, move: Any = move) -> str:
            document = json.loads(text)
            check_version(document, 1)
            return str(move(store, document, _old_rounds(store, role), Local(day=today)))

        if group := store.read(f"phones/{role}", parse):
            moved[role] = group
            for key in store.under(f"phones/{role}"):
                store.write(key, None)
    return [
        Bookmark("group", moved[place])
        if kind == "phones" and place in moved
        else Bookmark(kind, place)
        for kind, place in tab
    ]


def _id(*parts: object) -> int:
    return zlib.crc32(repr(parts).encode()) >> 1


def _old_rounds(store: Store, role: str) -> list[Any]:
    """The records of the last game's finished rounds, in order."""
    records: list[Any] = []
    with suppress(ValueError):
        while text := store.text(f"phones/{role}/{len(records) + 1}"):
            records.append(json.loads(text)[0])
    return records


def _move_host(store: Store, old: Any, records: list[Any], local: Local) -> str:
    own = Keys(*old["keys"])
    invitation = Invitation(old["secret"], own.public)
    room, owners = invitation.room, old["owners"]
    seating = Seating(last_table.loads(old["table"]))
    group = HostedGroup(seating, Results(store, room))
    seating.add(Member(_id(HOST), *old["person"]))
    for key, name, face, leaves, dismissal, heard in old["members"]:
        report = Report((Visitor(_id(key), name, face),), leaves=leaves)
        device = group.membership.devices.by_key[key] = Device(Channel(0, heard), report, 0)
        if dismissal:
            device.dismissed[_id(key)] = dismissal
        elif key in owners:
            group.membership.admit(key, _id(key))
    seating.plan = [owner and _id(owner) for owner in owners]
    if old["game"]:
        text, number, _version = old["game"]
        game, key = saves.loads(text), game_key(room, has_keys=True)
        header = Header(_id(room, number), ACROSS_DEVICES)
        # Each finished round is entered as it would be today, which gives the tally too.
        history = History(0, (0,) * len(owners))
        for record in records[: game.host.history.rounds]:
            finished, seats, faces = wire.read_finished(record)
            _put_on_table(group, game_at(finished, seats, faces, header._replace(history=history)))
            group.sync(local.day)
            history = history.including(finished)
        play = _put_on_table(group, game.copy(key, header._replace(history=game.host.history)))
        for seat, owner in enumerate(owners):
            if seat in old["lent"] or (owner is None and seat in game.host.match.people):
                play.lend(seat)
            elif old["passing"] and owner not in (HOST, None):
                play.moved.add(seat)
        group.sync(local.day)
        group.membership.needs_yes = True
        SavedGames(store).save(play.game)
    if old["ended"]:
        group.close()
    local = local._replace(was_shared=old["passing"])
    store_group(store, room, group, local, Private(own, invitation))
    return room


def _put_on_table(group: HostedGroup, game: StoredGame) -> HostedPlay:
    number = 1 if game.host.match.scoreboard else game.host.history.rounds + 1
    group.play = HostedPlay(game, [*group.seating.plan], number)
    return group.play


def _move_guest(store: Store, old: Any, records: list[Any], local: Local) -> str:
    """The last update is in the old protocol, so the table shows once the host has sent anew."""
    own, invitation = Keys(*old["keys"]), Invitation(*old["invitation"])
    room, person = invitation.room, _id(own.public)
    name, face, heard, (number, _held), move, _phrase, leaves = old["report"]
    standing, host, seat, *_rest, state, _past = old["update"] or ["asking", "", 0, None, ()]
    game, results = _id(room, number), Results(store, room)
    history: History | None = None
    for rounds, record in enumerate(records):
        finished, seats, _faces = wire.read_finished(record)
        history = history or History(0, (0,) * len(seats))
        players = [person if each == seat else None for each in range(len(seats))]
        count = 1 if finished.table.scoreboard else rounds + 1
        results.add(PlayedRound(rounds + 1, count, game, rounds, history.wins, record, players))
        history = history.including(finished)
    report = Report((Visitor(person, name, face),), heard, leaves=leaves)
    if move and state and "play" in state:
        version = packets.version_at(state["at"][2], len(state["play"].split()))
        report = report._replace(move=Confirmed(game, version, parse_move(move[1])))
    statuses = {person: standing} if standing in packets.DISMISSALS else {}
    snapshot = Snapshot(host=host, statuses=statuses, is_closed=standing == "ended")
    role = JoinedGroup(report, results, snapshot)
    store_group(store, room, role, local._replace(seen=results.latest), Private(own, invitation))
    return room
