"""Why a file was refused, with the record's English keywords put as the screen has them."""

from game.document import RecordError
from game.notation import keyword
from ui.text import _, language_in_use
from ui.text.narration import player_name
from ui.text.scorings import WORDS
from ui.text.terms import options


def _translated(field: str, value: str) -> str:
    """A list of what the file may say keeps each keyword, as the file must spell it so."""
    match field:
        case "move":
            return {"pass": _("Pass"), "draw": _("Draw")}.get(keyword(value) or "", value)
        case "option" | "name" if value in options():
            return options()[value][0]
        case "name" if value == "match":
            return _("Keep score")
        case "scoring":
            return WORDS[value].name()
        case "scorings":
            return ", ".join(f"{WORDS[each].name()} (“{each}”)" for each in value.split(", "))
        case "players":
            return ", ".join(f"{player_name(each)} (“{each}”)" for each in value.split(", "))
    return value


def refusal(error: RecordError) -> str:
    if language_in_use() == "en":
        return str(error)
    details = {field: _translated(field, str(value)) for field, value in error.details.items()}
    return _(error.template, **details)
