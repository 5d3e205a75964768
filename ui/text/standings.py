"""A match in words: who leads, what is at stake, who won and how."""

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from game.sheet import Sheet
from ui.text import _, ngettext
from ui.text.names import Names
from ui.text.scorings import WORDS

_MOST_MOMENTS = 4


def side_name(sheet: Sheet, side: int, names: Names) -> str:
    return " & ".join(names[seat] for seat in sheet.rules.team(side))


def _lead(sheet: Sheet, names: Names) -> str:
    if len(sheet.leaders) > 1:
        return _("It is a tie for first place.")
    team = sheet.rules.team(sheet.leaders[0])
    if any(map(names.is_you, team)):
        return _("Your team leads.") if sheet.rules.teams else _("You lead.")
    if sheet.rules.teams:
        return _("{one} and {other} lead.", one=names[team[0]], other=names[team[1]])
    return _("{name} leads.", name=names[team[0]])


def at_stake(sheet: Sheet, names: Names) -> str:
    if sheet.winners:
        return _("That decides the match.")
    if max(sheet.scoreboard.scores) >= sheet.scoreboard.target:
        return _("It is a tie for the lowest score, so play goes on.")
    return _lead(sheet, names)


def champion(sheet: Sheet, names: Names) -> str:
    team = sheet.winners or ()
    if any(map(names.is_you, team)):
        return _("Your team wins the match!") if sheet.rules.teams else _("You win the match!")
    if sheet.rules.teams:
        return _("{one} and {other} win the match", one=names[team[0]], other=names[team[1]])
    return _("{name} wins the match", name=names[team[0]])


def forfeit() -> str:
    """The loser's name is shown as a caption, so it has no subject."""
    return _("Lost the match and got the clothes peg.")


class Moment(NamedTuple):
    round: int
    side: int  # Its name is shown as a caption, so the words have no subject.
    words: str


def _after(sheet: Sheet, rounds: int) -> Sheet:
    """The sheet as it stood then."""
    lines = sheet.lines[:rounds]
    scores = tuple(sum(line.gains[seat] for line in lines) for seat in range(sheet.rules.seats))
    scoreboard = sheet.scoreboard._replace(scores=scores)
    return sheet._replace(scoreboard=scoreboard, rounds=rounds, lines=lines)


def _first(sheet: Sheet, measure: Callable[[Sheet], object]) -> int:
    """The round in which a measure that only ever rises reached its last value."""
    last, rounds = measure(sheet), range(1, sheet.rounds + 1)
    return rounds[bisect_left(rounds, True, key=lambda n: measure(_after(sheet, n)) == last)]


def _went_ahead(sheet: Sheet, winner: int) -> Moment:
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
        return Moment(number, winner, _("Went ahead only in the very last round."))
    words = _("Went ahead in round {number}, and stayed there.", number=number)
    return Moment(number, winner, words)


def story(sheet: Sheet) -> list[Moment]:
    """A finished match's moments, in order. There are none if its record left rounds out."""
    if len(sheet.lines) < sheet.rounds or any(sheet.carried) or sheet.rounds == 1:
        return []
    winner = sheet.leaders[0]
    lead, moments = _went_ahead(sheet, winner), []
    if gap := sheet.deepest_deficit(winner):
        number = _first(sheet, lambda then: then.deepest_deficit(winner))
        words = _("Behind by {gap} after round {number}.", gap=gap, number=number)
        moments.append(Moment(number, winner, words))
    run, runner = sheet.longest_run()
    if run > 1:
        words = ngettext("Won {count} round in a row.", "Won {count} rounds in a row.", run)
        moments.append(Moment(_first(sheet, Sheet.longest_run), runner, words))
    gain, side = sheet.biggest_round()
    if gain > 1 and not sheet.scoreboard.system.counts_wins:
        number = _first(sheet, Sheet.biggest_round)
        words = WORDS[sheet.scoreboard.scoring].biggest_round(gain, number)
        moments.append(Moment(number, side, words))
    if lead.round > 1:
        opener = sheet.rules.team(sheet.lines[0].best)[0]
        moments = [Moment(0, opener, _("Won the first round.")), *moments][1 - _MOST_MOMENTS :]
    return sorted([*moments, lead], key=lambda moment: moment.round)
