"""What a game is played by, in words: the deal, the options and the match."""

from game.rules import Rules
from ui.text import _, ngettext
from ui.text.scorings import WORDS


def deal_name(deal: str) -> str:
    return deal.replace("x", "\u00a0×\u00a0")


def seat_count(count: int) -> str:
    return ngettext("{count} player", "{count} players", count)


def month_name(day: str) -> str:
    months = _(
        "January February March April May June July August September October November December"
    )
    return f"{months.split()[int(day[5:7]) - 1]} {day[:4]}"


def day_name(day: str) -> str:
    return f"{int(day[8:])} {month_name(day)}"


def streak_words(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days)


def options() -> dict[str, tuple[str, str]]:
    """Each option's name as a switch, and what it does when that is on."""
    return {
        "discard": (_("Discard"), _("Can’t play? Put a tile face down instead of passing.")),
        "blank25": (
            _("Double blank is 25"),
            _("If you are left with it and no other blank, it counts 25."),
        ),
        "teams": (_("Teams"), _("The player opposite you is your partner.")),
        "draw": (_("Stock"), _("Can’t play? Take spare tiles until one fits.")),
        "opening": (
            _("Start with any tile"),
            _("After the first round, you need no double to start."),
        ),
        "first": (
            _("Double 6 starts"),
            _("It starts the first round, instead of the double blank."),
        ),
        "redeal": (
            _("Deal again"),
            _("If anyone gets five or more doubles, the tiles are dealt again."),
        ),
        "block": (
            _("Duel"),
            _(
                "If the game is blocked, only two hands count: the last player’s and the next "
                "one’s. It is played in pairs, with no discards."
            ),
        ),
    }


def is_on(rules: Rules, option: str) -> bool:
    return getattr(rules, option) is True or option in rules.house_options


def rules_summary(rules: Rules) -> str:
    parts = [deal_name(rules.deal), _("discards") if rules.discard else _("passing")]
    parts += [_("double blank is 25")] * rules.blank25 + [_("teams")] * rules.teams
    return " · ".join(parts + [options()[option][0].lower() for option in rules.house_options])


def first_opening(rules: Rules) -> str:
    if rules.first_tile.low:
        return _("The first round opens with the double 6.")
    return _("The first round opens with the double blank.")


def goal_name(scoring: str, target: int) -> str:
    return WORDS[scoring].goal(target)
