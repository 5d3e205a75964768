"""What kind of idea sets the best move apart from another: the theme of a puzzle or a mistake."""

from game.ai import Appraisal
from game.seats import default_seats
from game.tiles import Move
from game.view import View
from ui.coach.contrasts import contrasts
from ui.coach.reasons import facts
from ui.text.names import Names

_THEME_OF = {"stuck": "squeeze", "partner": "partner", "blocks": "blocking", "stranded": "stranded"}


def theme_of(view: View, appraisal: Appraisal, other: Move) -> str | None:
    best, names = appraisal.best, Names(default_seats(view.table.rules.seats))
    if best.kind == "discard":
        return "discard"
    own, theirs = ({kind for kind, *_ in facts(view, move, names)} for move in (best, other))
    if "own" in own - theirs:
        return "counting"
    found = contrasts(view, best, other, appraisal, names)
    return _THEME_OF.get(found[0].kind) if found else None
