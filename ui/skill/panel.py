"""The person's skill in words, beside the levels' own figures."""

from game.seats import LEVELS
from ui.framework.markup import Node, el
from ui.skill.level import Skill
from ui.text import _, ngettext
from ui.text.narration import percent, player_name
from ui.widgets.parts import button


def _verdict(skill: Skill) -> str:
    return _("You choose about as well as {level}", level=player_name(skill.level))


def _costliest(theme: str) -> str:
    return {
        "stranded": _("What costs you most: keeping a tile until it no longer fits."),
        "discard": _("What costs you most: discarding the wrong tile."),
        "squeeze": _("What costs you most: making it easy for the next player."),
        "counting": _("What costs you most: giving up an end that only you can play on."),
        "blocking": _("What costs you most: missing the moment to block."),
        "partner": _("What costs you most: shutting out your partner."),
    }[theme]


def skill_panel(skill: Skill | int) -> Node:
    """A number in the place of a skill is how many more rounds must be rated."""
    if isinstance(skill, int):
        words = ngettext(
            "Play {count} more round without help to see your skill here.",
            "Play {count} more rounds without help to see your skill here.",
            skill,
        )
        return el("p.skill.quiet", words)
    trend = {
        "better": _("Better than in your earlier rounds."),
        "worse": _("Not as well as in your earlier rounds."),
        "same": _("Much the same as in your earlier rounds."),
    }
    figures = [(_("You"), skill.lost), *zip(map(player_name, LEVELS), skill.levels, strict=True)]
    rows = [el("div", el("dt", name), el("dd", percent(lost))) for name, lost in figures]
    caption = _(
        "How much each one’s mistakes lower the chance to win a round, with your tiles. Less is "
        "better."
    )
    return el(
        "section.skill",
        el("h2", _verdict(skill)),
        skill.trend and el("p", trend[skill.trend]),
        el("dl", rows),
        el("small", caption),
        skill.theme and el("p", _costliest(skill.theme)),
        skill.theme and button("puzzles", _("Practise this"), data_value=skill.theme),
    )
