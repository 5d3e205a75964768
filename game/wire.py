"""States and commands as JSON, for a seat that is played on another device."""

import json
from collections.abc import Iterable
from typing import Any

from game.deal import Deal
from game.notation import parse_move, parse_tile
from game.record import round_document
from game.round import Round
from game.scoreboard import Scoreboard
from game.seat_state import Command, History, SeatState
from game.seats import Seat
from game.sheet import SheetLine
from game.terms import read_rules, rules_document
from game.tiles import Tile
from game.view import Drew, Event, Missed, Placed, Table, View

_MALFORMED = (AttributeError, LookupError, RecursionError, StopIteration, TypeError, ValueError)


class WireError(ValueError):
    """The text is not the message that was expected."""


def encode_command(version: int, command: Command) -> str:
    return json.dumps([version, str(command)])


def decode_command(text: str) -> tuple[int, Command]:
    """The version that the command was made on, and the command."""
    try:
        version, command = json.loads(text)
        if type(version) is not int:
            raise TypeError("the version is no whole number")
        return version, _read_command(command)
    except _MALFORMED as error:
        raise WireError("not a command") from error


def encode_state(state: SeatState) -> str:
    view = state.view
    document = state._asdict() | {
        "view": [_table_document(view.table), view.seat, _texts(view.hand), _texts(view.discards)],
        "drawn": _texts(state.drawn),
        "commands": _texts(state.commands),
        "revealed": state.revealed and round_document(state.revealed),
    }
    return json.dumps(document, separators=(",", ":"))


def decode_state(text: str) -> SeatState:
    try:
        document = json.loads(text)
        public, seat, hand, discards = document["view"]
        table, (rounds, wins, lines) = _read_table(public), document["history"]
        sheet = tuple(SheetLine(tuple(gains), *rest) for gains, *rest in lines)
        return SeatState(**document)._replace(
            seats=tuple(Seat(*seat) for seat in document["seats"]),
            faces=tuple(document["faces"]),
            view=View(table, seat, _tiles(hand), _tiles(discards)),
            drawn=_tiles(document["drawn"]),
            commands=tuple(map(_read_command, document["commands"])),
            history=History(rounds, tuple(wins), sheet),
            revealed=document["revealed"] and _read_round(document["revealed"], table),
        )
    except _MALFORMED as error:
        raise WireError("not a seat's state") from error


def _texts(items: Iterable[object]) -> list[str]:
    return list(map(str, items))


def _tiles(texts: Iterable[str]) -> tuple[Tile, ...]:
    return tuple(map(parse_tile, texts))


def _read_command(text: Any) -> Command:
    command: Command = (
        text if text in ("undo", "redo", "restart", "next-round") else parse_move(text)
    )
    return command


def _table_document(table: Table) -> dict[str, Any]:
    events = [[type(event).__name__.lower(), *event] for event in table.events]
    return table._asdict() | {"rules": rules_document(table.rules), "events": events}


def _read_event(entry: Any) -> Event:
    match entry:
        case ["placed", seat, tile, side, ends]:
            return Placed(seat, Tile(*tile), side, ends and tuple(ends))
        case ["missed", seat, [left, right]]:
            return Missed(seat, (left, right))
        case ["drew", seat, count, [left, right]]:
            return Drew(seat, count, (left, right))
    raise ValueError("not an event")


def _read_table(document: Any) -> Table:
    starter, ends, scoreboard = document["starter"], document["ends"], document["scoreboard"]
    return Table(**document)._replace(
        rules=read_rules(document["rules"]),
        starter=starter and Tile(*starter),
        events=tuple(map(_read_event, document["events"])),
        ends=ends and tuple(ends),
        held=tuple(document["held"]),
        scoreboard=scoreboard and Scoreboard(scoreboard[0], scoreboard[1], tuple(scoreboard[2])),
    )


def _read_round(document: Any, table: Table) -> Round:
    hands, stock = tuple(map(_tiles, document["hands"])), _tiles(document.get("stock", ()))
    deal = Deal(hands, table.starter, table.leader, stock)
    moves = map(parse_move, document["moves"])
    return Round.start(table.rules, deal, moves, scoreboard=table.scoreboard)
