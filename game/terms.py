"""What a game is played by, as a record holds it: the rules, and a match's scoring and target."""

from typing import Any

from game.document import Document, RecordError, quoted
from game.notation import NotationError, keyword, parse_tile
from game.rules import ALL_DEALS, HOUSE_DEALS, HOUSE_OPTIONS, OPTIONS, Rules
from game.scoreboard import SCORINGS, TARGETS, Scoreboard, scorings_of


def rules_document(rules: Rules) -> Document:
    """The keys of version 1, and the house options that are set."""
    plain = {key: value for key, value in rules._asdict().items() if key not in HOUSE_OPTIONS}
    return plain | rules.house_options


def match_document(scoreboard: Scoreboard) -> Document:
    return {"scoring": scoreboard.scoring, "target": scoreboard.target}


def _needs_version_2(name: str) -> RecordError:
    return RecordError("The record says version 1, but “{name}” needs version 2.", name=name)


def _value_of(option: str, written: object) -> Any:
    """The value of `option` that `written` spells, if any."""
    if isinstance(written, str):
        try:
            written = str(parse_tile(written))
        except NotationError:
            written = keyword(written)
    values = OPTIONS[option]
    return written if type(written) is type(values[0]) and written in values else None


def _read_option(entry: Document, option: str, house: bool) -> Any:
    default, other = OPTIONS[option]
    written = entry.get(option, default)
    value = _value_of(option, written)
    if option in HOUSE_OPTIONS and not house:
        if value == other:
            raise _needs_version_2(option)
        return default  # Version 1 leaves the key to other programs.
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


def read_rules(entry: object, *, house: bool = True) -> Rules:
    """Without `house`, as in version 1, a house rule is refused rather than passed over."""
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
        raise _needs_version_2(deal)
    rules = Rules(deal, **{option: _read_option(entry, option, house) for option in OPTIONS})
    if "teams" in rules.misplaced:
        raise RecordError(
            "The rules are impossible: teams need four seats, and {deal} has {seats}.",
            deal=deal,
            seats=rules.seats,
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
    if scoring in SCORINGS and not house:
        raise _needs_version_2("match")
    if entry is None or not house:
        return None
    if scoring not in SCORINGS:
        raise RecordError(
            "The match needs one of these scorings: {scorings}.", scorings=", ".join(SCORINGS)
        )
    if scoring not in scorings_of(rules):
        raise RecordError("The scoring “finish” needs “teams” on and “discard” off.")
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
