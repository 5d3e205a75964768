"""The games that have a name, and any game's set-up in one line."""

from game.presets import TOURNAMENT, WARUNG
from game.rules import Rules
from game.setup import GameSetup, Goal
from ui.text import _, ngettext
from ui.text.narration import player_name
from ui.text.terms import goal_name, rules_summary

NAMED_GAMES: dict[str, tuple[Rules, Goal | None]] = {
    "classic": (Rules(), None),
    "warung": WARUNG,
    "tournament": TOURNAMENT,
}


def named_games() -> dict[str, tuple[str, str]]:
    """The name of each, what a player who is stuck does in it, and how it is won."""
    return {
        "classic": (_("Classic"), _("With discards. Fewest pips wins.")),
        "warung": (_("Warung"), _("With passing. Reach 100 and you lose.")),
        "tournament": (_("Tournament"), _("With passing. Pairs, first to 7.")),
    }


def _named(setup: GameSetup) -> tuple[str, str] | None:
    found = (named_games()[name] for name, game in NAMED_GAMES.items() if game == setup[:2])
    return next(found, None)


def _terms(setup: GameSetup) -> list[str]:
    if named := _named(setup):
        return [named[0]]
    rules = rules_summary(setup.rules)
    return [rules, goal_name(*setup.goal)] if setup.goal else [rules]


def name_and_terms(setup: GameSetup) -> tuple[str, str]:
    return _named(setup) or (_("Your own rules"), "\u00a0· ".join(_terms(setup)))


def summary(setup: GameSetup) -> str:
    """Who plays, and by what."""
    levels = {seat.player for seat in setup.seats if not seat.is_person}
    computers, parts = len(setup.seats) - setup.people, _terms(setup)
    if setup.people == 1:
        parts.append(player_name(levels.pop() if len(levels) == 1 else "mixed"))
    else:
        parts.append(ngettext("{count} person", "{count} people", setup.people))
        parts += [ngettext("{count} computer", "{count} computers", computers)] * bool(computers)
    return "\u00a0· ".join(parts)
