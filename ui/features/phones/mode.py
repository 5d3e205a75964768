"""Opens a table on several phones: a new one, an invitation, or one that this phone was at."""

import json
import random
from functools import partial

from game.document import RecordError
from ui.features.phones import invitation, stored_room
from ui.features.phones.connection import make_keys
from ui.features.phones.finished import FinishedRounds
from ui.features.phones.guest_table import GuestTable, JoinForm, seat_at, stored_guest
from ui.features.phones.host_table import HostTable
from ui.features.phones.invitation import Invitation, Keys
from ui.features.phones.room import Room
from ui.features.phones.seating import HOST, Seating
from ui.loop.messages import OpenLink, ReturnToTable
from ui.page.context import AppContext
from ui.page.mode import Done, Mode, Step
from ui.page.requests import OpenLobby


def start(opener: OpenLobby | OpenLink | ReturnToTable, context: AppContext) -> Step:
    match opener:
        case ReturnToTable(role=role):
            return resume(role, context) or Done()
        case OpenLink(fragment=fragment):
            return _invited(fragment, context)
    return _host(opener, context)


def resume(place: str, context: AppContext) -> Mode | None:
    if place == HostTable.role:
        room = _stored_room(context)
        return HostTable(context, room) if room else None
    if place == GuestTable.role:
        guest = stored_guest(context)
        return GuestTable(context, guest) if guest else None
    table = Invitation(*json.loads(place))
    return seat_at(table, context) or JoinForm(context, table)


def _invited(fragment: str, context: AppContext) -> Step:
    """A phone that has a seat there goes back to it, however old the invitation."""
    table, is_expired = invitation.read(fragment, context.page.device.today)
    if seated := seat_at(table, context):
        return seated
    if is_expired:
        raise RecordError("This invitation no longer works. Ask the host for a new one.")
    if not context.page.device.relays:
        raise RecordError("This copy of Gaple cannot play on several phones.")
    return JoinForm(context, table)


def _host(request: OpenLobby, context: AppContext, keys: Keys | None = None) -> Step:
    """A phone hosts one table. In the lobby, that takes the new rules and keeps its guests."""
    room = _stored_room(context)
    if room is None or room.is_ended:
        if keys is None:
            make_keys(context.page, partial(_host, request, context))
            return None
        secret = random.SystemRandom().randbytes(invitation.SECRET_BYTES).hex()
        room = Room(keys, secret, Seating.for_table(request.setup, [HOST]), _finished(context))
        room.finished.clear()
    if room.game:
        return HostTable(context, room, wanted=request.setup)
    room.set_table(request.setup)
    return HostTable(context, room)


def _finished(context: AppContext) -> FinishedRounds:
    return FinishedRounds(context.store, f"{HostTable.role}/")


def _stored_room(context: AppContext) -> Room | None:
    loads = partial(stored_room.loads, finished=_finished(context), now=context.page.clock())
    return context.store.read(HostTable.role, loads)
