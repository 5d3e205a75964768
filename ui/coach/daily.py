"""The daily deal, and how `expert` fares with it."""

from game import ai
from game.deal import seeded_deal
from game.round import Round
from game.rules import Rules
from game.scoring import Result
from game.seats import default_seats
from ui.session import Marks, Session

# One seed for every day: a computer's randomness must not derive from the deal's.
SEED = 1
SEAT = 0


def begin(date: str) -> Session:
    """The game for `date`, written as YYYY-MM-DD."""
    rules = Rules()
    deal = seeded_deal(rules, f"gaple daily {date}")
    session = Session.begin(rules, default_seats(rules.seats), deal, SEED)
    session.marks = Marks(daily=date)
    return session


def expert_result(date: str) -> ai.Thought[Result]:
    """Play the day's deal with `expert` in the person's seat, with no time cap."""
    match = begin(date).match
    position: Round = match.round
    while position.result is None:
        seat = position.turn or 0
        level = "expert" if seat == SEAT else match.seats[seat].player
        choice = yield from ai.think(position.view(seat), level, SEED)
        position = position.play(choice.move)
    return position.result
