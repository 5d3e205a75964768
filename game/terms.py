"""What a game is played by, as a record holds it: the rules, and a match's scoring and target."""

from typing import Any

from game.document import Document, RecordError, quoted
from game.notation import NotationError, keyword, parse_tile
from game.rules import ALL_DEALS, HOUSE_DEALS, HOUSE_OPTIONS, OPTIONS, Rules, options_of
from game.scoreboard import SYSTEMS, TARGETS, Scoreboard, scorings_of

# The first version of the record that can hold each option, where that is not version 1.
_SINCE = dict.fromkeys(HOUSE_OPTIONS, 2) | {"block": 3}


def rules_document(rules: Rules) -> Document:
    """The keys of version 1, and the house options that are set."""
    plain = {key: value for key, value in rules._asdict().items() if key not in HOUSE_OPTIONS}
    return plain | rules.house_options


def match_document(scoreboard: Scoreboard) -> Document:
    return {"scoring": scoreboard.scoring, "target": scoreboard.target}


def _needs_version(name: str, needed: int = 2, version: int = 1) -> RecordError:
    return RecordError(
        "The record says version {version}, but “{name}” needs version {needed}.",
        version=version,
        name=name,
        needed=needed,
    )


def _value_of(option: str, written: object) -> Any:
    """The value of `option` that `written` spells, if any."""
    if isinstance(written, str):
        try:
            written = str(parse_tile(written))
        except NotationError:
            written = keyword(written)
    values = OPTIONS[option]
    return written if type(written) is type(values[0]) and written in values else None


def _read_option(entry: Document, option: str, version: int) -> Any:
    default, other = OPTIONS[option]
    written = entry.get(option, default)
    value = _value_of(option, written)
    if version < _SINCE.get(option, 1):
        if value == other:
            raise _needs_version(option, _SINCE[option], version)
        return default  # An earlier version leaves the key to other programs.
    if value is not None:
        return value
    if isinstance(default, bool):
        raise RecordError(
            "The rules are impossible: “{option}” must be true or false.", option=option
        )
    raise RecordError(
        "The rules are impossible: “{option}” is “{one}” or “{other}”, not “{text}”.",
        option=option,
        one=default,
        other=other,
        text=quoted(written),
    )


def read_rules(entry: object, *, house: bool = True, duel: bool = True) -> Rules:
    """Version 1 has no `house` rules and version 2 no `duel`: they are refused, not passed over."""
    if not isinstance(entry, dict):
        raise RecordError("The record does not say which rules it was played by.")
    named = entry.get("deal", Rules().deal)
    deal = (keyword(named) or "").replace("\u00d7", "x")
    if deal not in ALL_DEALS:
        raise RecordError(
            "The rules are impossible: the deal is one of {deals}, not “{deal}”.",
            deals=", ".join(ALL_DEALS),
            deal=quoted(named),
        )
    if deal in HOUSE_DEALS and not house:
        raise _needs_version(deal)
    version = 1 if not house else 3 if duel else 2
    rules = Rules(deal, **{option: _read_option(entry, option, version) for option in OPTIONS})
    if "teams" in rules.misplaced:
        raise RecordError(
            "The rules are impossible: teams need four seats, and {deal} has {seats}.",
            deal=deal,
            seats=rules.seats,
        )
    if rules.misplaced == ["block"] and "block" in options_of(deal):
        raise RecordError(
            "The rules are impossible: in {deal}, “block” can be “duel” only with “teams” on and "
            "“discard” off.",
            deal=deal,
        )
    if rules.misplaced:
        raise RecordError(
            "The rules are impossible: the deal {deal} has no “{option}” option.",
            deal=deal,
            option=rules.misplaced[0],
        )
    return rules


def read_match(entry: object, rules: Rules, *, house: bool = True) -> Scoreboard | None:
    """The scoreboard that the match starts with, or None if the game is no match."""
    fields = entry if isinstance(entry, dict) else {}
    scoring, target = keyword(fields.get("scoring")) or "", fields.get("target")
    if scoring in SYSTEMS and not house:
        raise _needs_version("match")
    if entry is None or not house:
        return None
    if scoring not in SYSTEMS:
        raise RecordError(
            "The match needs one of these scorings: {scorings}.", scorings=", ".join(SYSTEMS)
        )
    if scoring not in scorings_of(rules):
        raise RecordError(
            "The scoring “{scoring}” needs “teams” on and “discard” off.", scoring=scoring
        )
    if type(target) is not int or target not in TARGETS:
        raise RecordError(
            "The match’s target must be a whole number from 1 to 999, not “{text}”.",
            text=quoted(target),
        )
    return Scoreboard.start(rules, scoring, target)


def read_carried(entry: object, start: Scoreboard, rules: Rules) -> Scoreboard:
    """The scoreboard after the rounds that a record leaves out."""
    if entry is None:
        return start
    if not (
        isinstance(entry, list)
        and len(entry) == rules.seats
        and all(type(score) is int and 0 <= score < 1_000_000 for score in entry)
        and all(score == entry[rules.team(seat)[0]] for seat, score in enumerate(entry))
    ):
        raise RecordError("The carried scores must be one number a seat, the same for partners.")
    return start.plus(entry)
