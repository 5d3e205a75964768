"""The story of a finished match, as a few moments in the order that they came."""

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from game.sheet import Sheet
from ui.text import _, ngettext

_MOST_MOMENTS = 4


class Moment(NamedTuple):
    round: int
    side: int  # Its name is shown as a caption, so the words have no subject.
    words: str


def _after(sheet: Sheet, rounds: int) -> Sheet:
    """The sheet as it stood then."""
    lines = sheet.lines[:rounds]
    scores = tuple(sum(line.gains[seat] for line in lines) for seat in range(sheet.rules.seats))
    return sheet._replace(
        scoreboard=sheet.scoreboard._replace(scores=scores), rounds=rounds, lines=lines
    )


def _first(sheet: Sheet, measure: Callable[[Sheet], object]) -> int:
    """The round in which a measure that only ever rises reached its last value."""
    last, rounds = measure(sheet), range(1, sheet.rounds + 1)
    return rounds[bisect_left(rounds, True, key=lambda n: measure(_after(sheet, n)) == last)]


def _lead(sheet: Sheet, winner: int) -> Moment:
    """When the winner went ahead for the last time."""
    number, then = sheet.rounds, sheet
    for line in reversed(sheet.lines[1:]):
        then = then._replace(scoreboard=then.scoreboard.plus([-gain for gain in line.gains]))
        if then.leaders != [winner]:
            break
        number -= 1
    if number == 1:
        return Moment(1, winner, _("Led from the first round to the last."))
    if number == sheet.rounds:
        return Moment(number, winner, _("Won it in the very last round."))
    return Moment(
        number, winner, _("Went ahead in round {number}, and stayed there.", number=number)
    )


def story(sheet: Sheet) -> list[Moment]:
    """Rounds that a record left out could overturn any of it, so then there is none."""
    if len(sheet.lines) < sheet.rounds or any(sheet.carried) or sheet.rounds == 1:
        return []
    winner = sheet.leaders[0]
    lead, moments = _lead(sheet, winner), []
    if gap := sheet.deepest_deficit(winner):
        number = _first(sheet, lambda then: then.deepest_deficit(winner))
        words = _("Behind by {gap} after round {number}.", gap=gap, number=number)
        moments.append(Moment(number, winner, words))
    run, runner = sheet.longest_run()
    if run > 1:
        words = ngettext("Won {count} round in a row.", "Won {count} rounds in a row.", run)
        moments.append(Moment(_first(sheet, Sheet.longest_run), runner, words))
    if sheet.scoreboard.scoring != "wins":
        (gain, side), number = sheet.biggest_round(), _first(sheet, Sheet.biggest_round)
        words = _("Got {gain} in round {number}, the most in one round.", gain=gain, number=number)
        moments.append(Moment(number, side, words))
    if lead.round > 1:
        opener = sheet.rules.team(sheet.lines[0].best)[0]
        moments = [Moment(0, opener, _("Won the first round.")), *moments][1 - _MOST_MOMENTS :]
    return sorted([*moments, lead], key=lambda moment: moment.round)
