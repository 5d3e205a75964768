"""A match in words: who leads, what is at stake, who won and how."""

from game.sheet import Sheet
from ui.text import _, ngettext
from ui.text.names import Names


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
    scoring, target, scores = sheet.scoreboard
    left = target - max(scores)
    if sheet.winners:
        return _("That decides the match.")
    if left <= 0:
        return _("It is a tie for the lowest score, so play goes on.")
    if scoring == "wins":
        way = ngettext(
            "{count} more win takes the match.", "{count} more wins take the match.", left
        )
    elif scoring in ("points", "finish"):
        way = ngettext(
            "{count} more point takes the match.", "{count} more points take the match.", left
        )
    else:
        way = ngettext(
            "The highest score is {count} point short of {target}.",
            "The highest score is {count} points short of {target}.",
            left,
            target=target,
        )
    return f"{_lead(sheet, names)} {way}"


def champion(sheet: Sheet, names: Names) -> str:
    team = sheet.winners or ()
    if any(map(names.is_you, team)):
        return _("Your team wins the match!") if sheet.rules.teams else _("You win the match!")
    if sheet.rules.teams:
        return _("{one} and {other} win the match", one=names[team[0]], other=names[team[1]])
    return _("{name} wins the match", name=names[team[0]])
