"""The game record: one JSON format for the autosave, export, import and the command line."""

import json
from collections.abc import Generator
from typing import Any

from game.ai import finish
from game.deal import Deal
from game.document import Document, RecordError, check_version, quoted, read_document
from game.match import Match
from game.notation import NotationError, keyword, parse_move, parse_tile
from game.regulars import REGULARS
from game.round import IllegalMoveError, Round
from game.rules import Rules, has_duel
from game.seats import FACES, PLAYERS, Seat, assign_faces, clean_name, default_seats, regular_at
from game.terms import match_document, read_carried, read_match, rules_document
from game.terms import read_rules as read_rules
from game.tiles import DRAW, TILES, Move, Tile

FORMAT = "gaple"
VERSION = 1
HOUSE_VERSION = 2  # Only for a house rule or a match, which an older release would misread.
DUEL_VERSION = 3  # Only for the duel, for the same reason.
NEWEST_VERSION = DUEL_VERSION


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
        **({"stock": [str(tile) for tile in deal.stock]} if deal.stock else {}),
        "leader": deal.leader,
        "moves": [str(move) for move in played.moves],
    }


def version_of(match: Match) -> int:
    if has_duel(match.rules):
        return DUEL_VERSION
    return HOUSE_VERSION if match.rules.is_house or match.round.table.scoreboard else VERSION


def _seat_documents(match: Match) -> list[Document]:
    """The faces are named only if they are not the usual ones."""
    worn = match.faces[: len(match.seats)]
    named = worn != FACES[: len(worn)]
    documents = [seat._asdict() for seat in match.seats]
    for document, seat, face in zip(documents, match.seats, worn, strict=True):
        if regular := regular_at(seat, face):
            document["regular"] = regular.id
        elif named:
            document["face"] = face
    return documents


def to_document(match: Match) -> Document:
    played = (*match.earlier, match.round)
    rounds = [round_document(each) for each in played]
    scoreboard = played[0].table.scoreboard
    if scoreboard and any(scoreboard.scores):
        rounds[0]["carried"] = list(scoreboard.scores)
    return {
        "format": FORMAT,
        "version": version_of(match),
        "rules": rules_document(match.rules),
        **({"match": match_document(scoreboard)} if scoreboard else {}),
        "seats": _seat_documents(match),
        "rounds": rounds,
        "redo": [str(move) for move in match.undone],
        "seed": match.seed,
    }


def from_document(document: Document) -> Match:
    return finish(reading(document))


def reading(document: Document) -> Generator[None, None, Match]:
    """Replay a record, yielding after each round so that the caller can stay responsive."""
    if keyword(document.get("format")) != FORMAT:
        raise RecordError("The file is not a Gaple record.")
    check_version(document, NEWEST_VERSION)
    house, duel = document["version"] >= HOUSE_VERSION, document["version"] >= DUEL_VERSION
    rules = read_rules(document.get("rules"), house=house, duel=duel)
    scoreboard = read_match(document.get("match"), rules, house=house)
    seats = read_seats(document.get("seats"), rules)
    entries = document.get("rounds")
    if not isinstance(entries, list) or not entries:
        raise RecordError("The record holds no rounds.")
    if scoreboard and isinstance(entries[0], dict):
        scoreboard = read_carried(entries[0].get("carried"), scoreboard, rules)
    rounds: list[Round] = []
    for number, entry in enumerate(entries, 1):
        if scoreboard and scoreboard.winners(rules):
            raise RecordError("Round {round} comes after the end of the match.", round=number)
        deal = _read_deal(entry, rules, number)
        if house:
            deal = deal._replace(stock=_read_stock(entry.get("stock"), rules, deal, number))
        if rounds:
            _check_succession(rounds[-1], deal, number)
        start = Round.start(rules, deal, scoreboard=scoreboard)
        rounds.append(_replay(start, entry.get("moves", []), number))
        scoreboard = rounds[-1].scoreboard
        yield
    seed = document.get("seed")
    return Match(
        seats,
        rounds[-1],
        earlier=rounds[:-1],
        undone=_read_redo(rounds[-1], document.get("redo")),
        seed=seed if type(seed) is int else 0,
        faces=assign_faces([*map(_wanted_face, document.get("seats") or ())], seats),
    )


def _wanted_face(entry: Document) -> object:
    """A regular that this release does not know is played by its level."""
    regular = REGULARS.get(keyword(entry.get("regular")) or "")
    if regular and regular.level == keyword(entry.get("player")):
        return regular.face
    return entry.get("face") if entry.get("face") in FACES else None


def read_seats(entries: object, rules: Rules) -> tuple[Seat, ...]:
    if entries is None:
        return default_seats(rules.seats)
    if not isinstance(entries, list) or len(entries) != rules.seats:
        raise RecordError("The record must list {count} seats for this deal.", count=rules.seats)
    seats = []
    for number, entry in enumerate(entries):
        fields = entry if isinstance(entry, dict) else {}
        name, player = fields.get("name") or "", keyword(fields.get("player"))
        if player is None or player not in PLAYERS or not isinstance(name, str):
            raise RecordError(
                "Seat {seat} needs a name in text and one of these players: {players}.",
                seat=number,
                players=", ".join(PLAYERS),
            )
        seats.append(Seat(clean_name(name), player))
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
        raise RecordError(
            "Round {round}: a {deal} deal has no starter.", round=number, deal=rules.deal
        )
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


def _read_stock(listed: object, rules: Rules, deal: Deal, number: int) -> tuple[Tile, ...]:
    if not rules.draw:
        if listed:
            raise RecordError("Round {round}: a stock needs the “draw” option.", round=number)
        return ()
    stock = tuple(_read_tile(text, number) for text in listed) if isinstance(listed, list) else ()
    if sorted(stock) != sorted(set(TILES).difference([deal.starter], *deal.hands)):
        raise RecordError(
            "Round {round}: the stock must be the {count} leftovers other than the starter.",
            round=number,
            count=rules.stock_size,
        )
    return stock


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
    if move == DRAW and not position.rules.draw:
        return RecordError(
            "Round {round}, move {number}: “{move}” is not a move without the “draw” option.",
            **where,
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
    if position.table.stock:
        return RecordError(
            "Round {round}, move {number}: {move} is illegal, as the seat must draw.", **where
        )
    if move == DRAW:
        return RecordError(
            "Round {round}, move {number}: {move} is illegal, as the stock is empty.", **where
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
