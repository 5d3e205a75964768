"""The person's skill in words, and as a line over the weeks among the levels."""

from ui.framework.markup import Node, el
from ui.skill.level import Skill
from ui.text import _, ngettext
from ui.text.narration import player_name
from ui.text.terms import day_name
from ui.widgets.parts import button, unseen_text


def _verdict(skill: Skill) -> str:
    if skill.level:
        return _("You choose about as well as {level}", level=player_name(skill.level))
    above, below = (level and player_name(level) for level in (skill.above, skill.below))
    if above and below:
        return _("You choose better than {one}, but not yet like {other}", one=above, other=below)
    if above:
        return _("You choose better than {level}", level=above)
    return _("You do not yet choose like {level}", level=below) if below else _("Your skill")


def _costliest(theme: str) -> str:
    return {
        "stranded": _("What costs you most: keeping a tile until it no longer fits."),
        "discard": _("What costs you most: discarding the wrong tile."),
        "squeeze": _("What costs you most: making it easy for the next player."),
        "counting": _("What costs you most: giving up an end that only you can play on."),
        "blocking": _("What costs you most: missing the moment to block."),
        "partner": _("What costs you most: shutting out your partner."),
    }[theme]


def _chart(skill: Skill) -> Node:
    scores = [*skill.weeks.values()]
    line = " ".join(f"{week + 0.5},{100 - score}" for week, score in enumerate(scores))
    box = {"viewBox": f"0 0 {len(scores)} 100", "preserveAspectRatio": "none"}
    levels = [
        el("li", el("span", f"{player_name(level)} {score}"), style=f"--y:{score}")
        for level, score in skill.levels.items()
    ]
    points = [el("li", el("i", style=f"--y:{score}"), unseen_text(str(score))) for score in scores]
    weeks = el("ol", points, aria_label=_("Your skill, week by week"))
    drawing = el("svg", el("polyline", points=line), **box, aria_hidden=True)
    return el("div.progress", el("ul", levels), el("div", drawing, weeks))


def skill_panel(skill: Skill | int) -> Node:
    """A number in the place of a skill is how many more rounds must be rated."""
    if isinstance(skill, int):
        words = ngettext(
            "Play {count} more round without help to see your skill here.",
            "Play {count} more rounds without help to see your skill here.",
            skill,
        )
        return el("p.skill.quiet", words)
    caption = _(
        "Each dot is a week of your play since {day}. You are now at {score}. Higher is better.",
        day=day_name(min(skill.weeks)),
        score=[*skill.weeks.values()][-1],
    )
    return el(
        "section.skill",
        el("h2", _verdict(skill)),
        _chart(skill),
        el("small", caption),
        skill.theme and el("p", _costliest(skill.theme)),
        skill.theme and button("puzzles", _("Practise this"), data_value=skill.theme),
    )
