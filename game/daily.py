"""The daily deal: the same tiles, opponents and replies for everyone on one date."""

from collections.abc import Iterable
from datetime import date, timedelta

from game.deal import seeded_deal
from game.match import Match
from game.round import Round
from game.rules import Rules
from game.seats import default_seats
from game.tiles import Move

# One seed for every day: a computer's randomness must not derive from the deal's.
SEED = 1
_DAYS_BACK = 366


def shifted(day: str, days: int) -> str:
    """The date `days` later. Dates are written YYYY-MM-DD."""
    return (date.fromisoformat(day) + timedelta(days)).isoformat()


def daily_match(day: str, moves: Iterable[Move] = ()) -> Match:
    rules = Rules()
    position = Round.start(rules, seeded_deal(rules, f"gaple daily {day}"), moves)
    return Match(default_seats(rules.seats), position, seed=SEED)


def day_of(match: Match, today: str) -> str | None:
    """The date whose daily deal the round in play is, however it got here.

    It may be tomorrow's, from a friend further east. Only a match with the daily seed is compared
    with days before yesterday, as each costs a shuffle.
    """
    if match.rules != Rules() or match.round.deal.leader is not None:
        return None
    days = (shifted(today, -back) for back in range(-1, _DAYS_BACK if match.seed == SEED else 2))
    return next((day for day in days if daily_match(day).round.deal == match.round.deal), None)
