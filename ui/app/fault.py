"""The dialog after an error in the game's own code."""

from ui.framework.markup import el
from ui.framework.mode import SimpleDialog
from ui.text import _
from ui.widgets.parts import button


def _places(error: Exception) -> list[str]:
    places, trace = [], error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        places.append(f"{code.co_filename}:{trace.tb_lineno} in {code.co_name}")
        trace = trace.tb_next
    return places


def trace_of(error: Exception) -> str:
    """The traceback without the error's own message, which might name a hidden tile."""
    return "\n  ".join([f"Gaple fault: {type(error).__name__}", *_places(error)])


class Fault(SimpleDialog):
    asks = True

    def __init__(self, error: Exception, *, has_game: bool) -> None:
        where = f"{type(error).__name__} @ {_places(error)[-1].rpartition('/')[2]}"
        answers = [
            button("recover", _("Continue"), look=".primary"),
            has_game and button("rescue", _("Save to a file")),
            button("new-game", _("New game")),
        ]
        content = [
            el("p", _("Sorry, the game had a problem. Your moves so far are safe.")),
            el("p.quiet", el("code", where)),
            el("div.stack", answers),
        ]
        super().__init__("fault", lambda: _("Something went wrong"), lambda: content)
