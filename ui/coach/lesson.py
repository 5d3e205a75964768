"""The guided round: a set deal on the real table, with every move scripted."""

from game.deal import Deal
from game.notation import parse_move, parse_tile
from game.rules import Rules
from game.seats import default_seats
from game.tiles import Move
from ui.session import Session
from ui.text import _

LESSON = "lesson"
_HANDS = (
    "0-5 1-1 1-2 1-4 1-5 2-5 5-5",
    "0-0 0-2 1-6 2-3 3-3 4-4 6-6",
    "0-1 0-3 0-6 2-2 2-4 3-4 3-6",
    "0-4 1-3 2-6 3-5 4-5 4-6 5-6",
)
# The learner sits at seat 0, so makes every fourth move. Seat 1 goes out and loses, 13 to 5.
_SCRIPT = (
    "0-0 0-1L 1-3L 0-5R 3-3L 3-6L 2-6L 2-5R 0-2R 2-4L 4-6L x1-1 1-6L "
    "0-3R 3-5R 5-5R x2-3 x2-2 5-6R 1-5L 6-6R 0-6R 0-4R 1-4R x4-4"
)


def begin(moves: int = 0) -> Session:
    rules = Rules()
    hands = tuple(tuple(map(parse_tile, hand.split())) for hand in _HANDS)
    session = Session.begin(rules, default_seats(rules.seats), Deal(hands, None, None))
    for text in _SCRIPT.split()[:moves]:
        session.play(parse_move(text))
    return session


def next_move(session: Session) -> Move:
    return parse_move(_SCRIPT.split()[len(session.table.events)])


def advice(session: Session, *, selected: bool, ready: bool) -> str:
    """What the coach says now. `ready` means that the scripted move awaits only Confirm."""
    turns = sum(event.seat == 0 for event in session.table.events)
    if session.finished:
        return _(
            "Sari went out, yet you win: her discards count against her. "
            "The lowest remainder wins, not the empty hand."
        )
    if session.table.turn != 0:
        return (
            _("Aim to be left with the fewest pips. The double blank opens the table."),
            _("Well placed. The white circles show the numbers at the two open ends."),
            _("The end you choose decides what the next player must match."),
            _("Your discard stays face down, and its 2 pips count against you at the end."),
            _("Anyone who cannot play must discard too. Watch the counts beside their names."),
            _("The round ends when a hand is empty, or when nobody can play."),
            _("Sari has one tile left. Will going out be enough?"),
        )[turns]
    if ready and turns == 0:
        return _("This is only a preview. Nothing is played until you confirm, with the button.")
    if selected and not ready and turns == 1:
        return _("It fits both ends. Choose the outline that touches the 5, then confirm.")
    return (
        _("Touching numbers must match. One end is a blank, so pick your 0–5."),
        _("The ends are 2 and 5. Pick your 2–5."),
        _("Nothing fits 6 or 0, so you must discard. It still counts: give up the light double 1."),
        _("A double lies crosswise and fits only one number. Place your double 5 while you can."),
        _("Heavy tiles cost the most if you are left with them. Place your 1–5."),
        _("One more: place your 1–4 and keep the lighter tile."),
    )[turns]
