"""The game record: one JSON format for the autosave, export, import and the command line."""

import json
from typing import Any

from game.deal import Deal
from game.document import Document, RecordError, check_version, quoted, read_document
from game.match import Match
from game.notation import NotationError, parse_move, parse_tile, squeeze
from game.round import IllegalMoveError, Round
from game.rules import DEALS, Rules
from game.seats import PLAYERS, Seat, default_seats
from game.tiles import Move, Tile

FORMAT = "gaple"
VERSION = 1


def loads(data: bytes | str) -> Match:
    """Replay a whole record. Anything wrong with it raises `RecordError`."""
    return from_document(read_document(data))


def dumps(match: Match) -> str:
    return json.dumps(to_document(match))


def round_document(played: Round) -> Document:
    deal = played.deal
    return {
        "hands": [[str(tile) for tile in hand] for hand in deal.hands],
        "starter": str(deal.starter) if deal.starter else None,
        "leader": deal.leader,
        "moves": [str(move) for move in played.moves],
    }


def to_document(match: Match) -> Document:
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": match.rules._asdict(),
        "seats": [seat._asdict() for seat in match.seats],
        "rounds": [round_document(played) for played in (*match.earlier, match.round)],
        "redo": [str(move) for move in match.undone],
        "seed": match.seed,
    }


def from_document(document: Document) -> Match:
    if _keyword(document.get("format")) != FORMAT:
        raise RecordError("The file is not a Gaple record.")
    check_version(document, VERSION)
    rules = read_rules(document.get("rules"))
    seats = read_seats(document.get("seats"), rules)
    entries = document.get("rounds")
    if not isinstance(entries, list) or not entries:
        raise RecordError("The record holds no rounds.")
    rounds: list[Round] = []
    for number, entry in enumerate(entries, 1):
        deal = _read_deal(entry, rules, number)
        if rounds:
            _check_succession(rounds[-1], deal, number)
        rounds.append(_replay(Round.start(rules, deal), entry.get("moves", []), number))
    seed = document.get("seed")
    return Match(
        seats,
        rounds[-1],
        earlier=rounds[:-1],
        undone=_read_redo(rounds[-1], document.get("redo")),
        seed=seed if type(seed) is int else 0,
    )


def _keyword(value: object) -> str | None:
    return squeeze(value) if isinstance(value, str) else None


def read_rules(entry: object) -> Rules:
    if not isinstance(entry, dict):
        raise RecordError("The record does not say which rules it was played by.")
    named = entry.get("deal", Rules().deal)
    deal = (_keyword(named) or "").replace("\u00d7", "x")
    if deal not in DEALS:
        raise RecordError(
            "The rules are impossible: the deal is 4x7, 4x6 or 5x5, not “{deal}”.",
            deal=quoted(named),
        )
    options: Document = {}
    for name in Rules._fields[1:]:
        options[name] = value = entry.get(name, getattr(Rules(), name))
        if not isinstance(value, bool):
            raise RecordError(
                "The rules are impossible: “{option}” must be true or false.", option=name
            )
    rules = Rules(deal, **options)
    if rules.teams and rules.seats != 4:
        raise RecordError("The rules are impossible: teams need four seats.")
    return rules


def read_seats(entries: object, rules: Rules) -> tuple[Seat, ...]:
    if entries is None:
        return default_seats(rules.seats)
    if not isinstance(entries, list) or len(entries) != rules.seats:
        raise RecordError("The record must list {count} seats for this deal.", count=rules.seats)
    seats = []
    for number, entry in enumerate(entries):
        fields = entry if isinstance(entry, dict) else {}
        name, player = fields.get("name") or "", _keyword(fields.get("player"))
        if player is None or player not in PLAYERS or not isinstance(name, str):
            raise RecordError(
                "Seat {seat} needs a name in text and one of these players: {players}.",
                seat=number,
                players=", ".join(PLAYERS),
            )
        # JSON can spell half a surrogate pair, which no encoder accepts.
        seats.append(Seat(name.encode(errors="replace").decode().strip(), player))
    return tuple(seats)


def _read_tile(value: object, number: int) -> Tile:
    try:
        return parse_tile(value if isinstance(value, str) else "")
    except NotationError:
        raise RecordError(
            "Round {round}: “{text}” is not a tile.", round=number, text=quoted(value)
        ) from None


def _read_deal(entry: Any, rules: Rules, number: int) -> Deal:
    listed = entry.get("hands") if isinstance(entry, dict) else None
    if not (
        isinstance(listed, list)
        and len(listed) == rules.seats
        and all(isinstance(hand, list) and len(hand) == rules.hand_size for hand in listed)
    ):
        raise RecordError(
            "Round {round}: this deal needs {seats} hands of {size} tiles.",
            round=number,
            seats=rules.seats,
            size=rules.hand_size,
        )
    hands = tuple(tuple(sorted(_read_tile(text, number) for text in hand)) for hand in listed)
    starter = None if entry.get("starter") is None else _read_tile(entry["starter"], number)
    if starter and not rules.has_starter:
        raise RecordError("Round {round}: a 4x7 deal has no starter.", round=number)
    if rules.has_starter and not starter:
        raise RecordError("Round {round}: the starter is missing.", round=number)
    seen = {starter}
    for tile in (tile for hand in hands for tile in hand):
        if tile in seen:
            raise RecordError(
                "Round {round}: the tile {tile} appears twice.", round=number, tile=str(tile)
            )
        seen.add(tile)
    leader = entry.get("leader")
    is_seat = type(leader) is int and 0 <= leader < rules.seats
    if not is_seat and (leader is not None or rules.has_starter):
        raise RecordError(
            "Round {round}: the leader must be a seat from 0 to {last}, not “{text}”.",
            round=number,
            last=rules.seats - 1,
            text=quoted(leader),
        )
    return Deal(hands, starter, leader)


def _check_succession(before: Round, deal: Deal, number: int) -> None:
    result = before.result
    if result is None:
        raise RecordError("Round {round} is not finished, yet another follows.", round=number - 1)
    if deal.leader != result.ranking[0]:
        raise RecordError(
            "Round {round}: the leader must be seat {seat}, the best of the round before.",
            round=number,
            seat=result.ranking[0],
        )


def _replay(position: Round, texts: object, number: int) -> Round:
    if not isinstance(texts, list):
        raise RecordError("Round {round}: the moves must be a list.", round=number)
    for count, text in enumerate(texts, 1):
        where = {"round": number, "number": count, "move": quoted(text)}
        try:
            move = parse_move(text if isinstance(text, str) else "")
            position = position.play(move)
        except NotationError:
            raise RecordError(
                "Round {round}, move {number}: “{move}” is not a move.", **where
            ) from None
        except IllegalMoveError:
            raise _illegal(position, move, where) from None
    return position


def _illegal(position: Round, move: Move, where: Document) -> RecordError:
    """Name the rule that was broken, but no tile other than the move's own."""
    if position.turn is None:
        return RecordError(
            "Round {round}, move {number}: {move} is illegal, as the round is over.", **where
        )
    if move.tile and move.tile not in position.hands[position.turn]:
        return RecordError(
            "Round {round}, move {number}: {move} is illegal, as that tile is not in the hand "
            "of the seat on turn.",
            **where,
        )
    if position.table.ends is None:
        return RecordError(
            "Round {round}, move {number}: {move} is illegal, as it cannot open the table.", **where
        )
    if move.kind == "open":
        return RecordError(
            "Round {round}, move {number}: {move} is illegal without an end, L or R.", **where
        )
    if move.side:
        return RecordError(
            "Round {round}, move {number}: {move} is illegal, as the tile does not fit that end.",
            **where,
        )
    if position.legal[0].side:
        return RecordError(
            "Round {round}, move {number}: {move} is illegal, as the seat has a tile that fits.",
            **where,
        )
    return RecordError(
        "Round {round}, move {number}: {move} is illegal with this discard option.", **where
    )


def _read_redo(position: Round, texts: object) -> tuple[Move, ...]:
    """The redo tail. Another program may mean something else by the key, so it never fails."""
    try:
        return _replay(position, texts, 0).moves[len(position.moves) :]
    except RecordError:
        return ()
