"""What a device may know of a game, as JSON, for a game that is hosted on another device.

The reader trusts nothing: it replays the round, so a state that it accepts obeys the rules. A
round in play is written so that its length follows from the public table alone.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from game import record
from game.document import Document
from game.match import Match
from game.notation import parse_move, parse_tile
from game.rules import Rules
from game.seat_state import DeviceState, History, RevealedRound, SeatState
from game.seats import Seat, assign_faces
from game.terms import match_document, read_carried, read_match, read_rules, rules_document
from game.tiles import Move, ends_after
from game.view import Drew, Event, Missed, Placed, Table, View

_MALFORMED = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
_MISSED, _DREW = "-", "+"
_LARGEST = 2**62


class WireError(ValueError):
    """What arrived is not what was expected."""


@contextmanager
def untrusted() -> Iterator[None]:
    """Whatever goes wrong in reading a value of the wrong shape becomes a `WireError`."""
    try:
        yield
    except _MALFORMED as error:
        raise WireError(str(error)) from error


def whole(value: object, below: int = _LARGEST) -> int:
    if type(value) is not int or not 0 <= value < below:
        raise WireError("a number is out of range")
    return value


def state_document(device: DeviceState) -> Document:
    """It leaves out the sheet, which grows with the match, and the commands, which tell tiles."""
    state, table = device.public, device.public.table
    head = {"version": state.version, "rounds": state.history.rounds, "wins": state.history.wins}
    if state.revealed:
        played = finished_document(state.revealed, state.seats, state.faces)
        return head | {"record": played, "own": [{"seat": seat} for seat in device.seats]}
    scoreboard = table.scoreboard
    return head | {
        "rules": rules_document(table.rules),
        "match": scoreboard and match_document(scoreboard),
        "scores": scoreboard and scoreboard.scores,
        "seats": [seat._asdict() for seat in state.seats],
        "faces": state.faces,
        "start": [table.leader, table.starter and str(table.starter), _opener(table)],
        "play": " ".join(map(_event_text, table.events)),
        "own": [*map(_own_document, device.own)],
    }


def read_state(document: Any) -> DeviceState:
    with untrusted():
        rounds, revealed = whole(document["rounds"]), None
        if "record" in document:
            revealed, seats, faces = read_finished(document["record"])
            table = revealed.table
        else:
            table = _read_table(document)
            seats = record.read_seats(document["seats"], table.rules)
            faces = assign_faces(document["faces"], seats)
        wins = tuple(whole(won, rounds + 1) for won in document["wins"])
        public = SeatState(
            version=whole(document["version"]),
            dealt_at=0,
            cause="deal",
            moves_before=0,
            seats=seats,
            faces=faces,
            view=View(table, 0, (), ()),
            drawn=(),
            commands=(),
            history=History(rounds, wins),
            revealed=revealed,
        )
        public = without_rewinds(public)
        own = tuple(_read_own(entry, public) for entry in document["own"])
        if len(wins) != len(seats) or len({state.seat for state in own}) < len(own):
            raise WireError("the seats do not agree")
        return DeviceState(public, own)


def without_rewinds(state: SeatState) -> SeatState:
    """With no undo or restart, what led to a state follows from the number of its moves."""
    moves = len(state.table.events)
    return state._replace(
        dealt_at=state.version - moves,
        cause="move" if moves else "deal",
        moves_before=max(moves - 1, 0),
    )


def finished_document(
    played: RevealedRound, seats: tuple[Seat, ...], faces: tuple[int, ...]
) -> Document:
    """An ordinary record of one round, without the computers' seed."""
    return record.to_document(Match(seats, played, faces=faces))


def read_finished(document: Any) -> tuple[RevealedRound, tuple[Seat, ...], tuple[int, ...]]:
    with untrusted():
        match = record.from_document(document)
    if match.earlier or match.round.turn is not None or not match.people:
        raise WireError("not one finished round")
    return RevealedRound(*match.round), match.seats, match.faces


def _opener(table: Table) -> int | None:
    return table.events[0].seat if table.events else table.turn


def _event_text(event: Event) -> str:
    match event:
        case Placed(tile=tile, side=side):
            return str(Move(side or "open", tile))
        case Drew(drawn=drawn):
            return f"{_DREW}{drawn}"
    return _MISSED


def _read_table(document: Any) -> Table:
    rules: Rules = read_rules(document["rules"])
    scoreboard = read_match(document["match"], rules)
    scoreboard = scoreboard and read_carried(document["scores"], scoreboard, rules)
    leader, starter, opener = document["start"]
    if (starter is not None) != rules.has_starter or (scoreboard and scoreboard.winners(rules)):
        raise WireError("no round starts so")
    starter = parse_tile(starter) if rules.has_starter else None
    table = Table(
        rules=rules,
        leader=None if leader is None and not starter else whole(leader, rules.seats),
        starter=starter,
        events=(),
        ends=starter and (starter.low, starter.high),
        turn=whole(opener, rules.seats),
        held=(rules.hand_size,) * rules.seats,
        stock=rules.stock_size,
        scoreboard=scoreboard,
    )
    for text in document["play"].split():
        table = _after(table, text)
    return table


def _after(table: Table, text: str) -> Table:
    """The public table after one more event of a round that goes on."""
    seat, ends, stock = whole(table.turn), table.ends, table.stock
    following = (seat + 1) % table.rules.seats
    event: Event
    if text == _MISSED and ends and not stock:
        event, change = Missed(seat, ends), -table.rules.discard
    elif text.startswith(_DREW) and ends and 0 < (change := int(text)) <= stock:
        event, stock, following = Drew(seat, change, ends), stock - change, seat
    else:
        move = parse_move(text)
        if not move.tile or move.kind == "discard" or (move.kind == "open") != (ends is None):
            raise WireError("not an event")
        if ends and ends[move.kind == "R"] not in move.tile:
            raise WireError("the tile does not fit")
        event, change, ends = Placed(seat, move.tile, move.side, ends), -1, ends_after(ends, move)
    held = tuple(count + change * (each == seat) for each, count in enumerate(table.held))
    if not all(held):
        raise WireError("the round is over")
    events = (*table.events, event)
    return table._replace(events=events, ends=ends, turn=following, held=held, stock=stock)


def _own_document(state: SeatState) -> Document:
    tiles = {"hand": state.view.hand, "discards": state.view.discards, "drawn": state.drawn}
    return {"seat": state.seat} | {key: " ".join(map(str, each)) for key, each in tiles.items()}


def _read_own(entry: Any, public: SeatState) -> SeatState:
    table, seat = public.table, whole(entry["seat"], len(public.seats))
    if not public.seats[seat].is_person:
        raise WireError("the seats do not agree")
    if public.revealed:
        return public._replace(view=public.revealed.view(seat))
    hand, discards, drawn = (
        tuple(map(parse_tile, entry[key].split())) for key in ("hand", "discards", "drawn")
    )
    seen = [*hand, *discards, *table.placed]
    if (len(hand), len(discards)) != (table.held[seat], table.discarded(seat)):
        raise WireError("the tiles do not add up")
    if len({*seen}) < len(seen) or not {*drawn} <= {*hand}:
        raise WireError("a tile is in the wrong place")
    view = View(table, seat, tuple(sorted(hand)), discards)
    if table.turn == seat and not view.legal:
        raise WireError("the seat on turn cannot open")
    return public._replace(view=view, drawn=drawn, commands=tuple(view.legal))
