"""The dialog after an error in the game's own code."""

from ui.loop.messages import Message, NewGame, Rescue
from ui.page.mode import Dialog
from ui.text import _
from ui.widgets.markup import Child, el
from ui.widgets.parts import button


class Recover(Message): ...


class Fault(Dialog):
    name, asks = "fault", True

    def __init__(self, error: Exception, *, has_game: bool) -> None:
        place, trace = "", error.__traceback__
        while trace:
            place, trace = f"{trace.tb_frame.f_code.co_name}:{trace.tb_lineno}", trace.tb_next
        # Only the kind and the place: the message might name a hidden tile.
        self._where = f"{type(error).__name__} @ {place}"
        self._has_game = has_game

    def title(self) -> str:
        return _("Something went wrong")

    def content(self) -> Child:
        answers = [
            button(Recover, _("Continue"), look=".primary"),
            self._has_game and button(Rescue, _("Save to a file")),
            button(NewGame, _("New game")),
        ]
        return [
            el("p", _("Sorry, the game had a problem. Your moves so far are safe.")),
            el("p.quiet", el("code", self._where)),
            el("div.stack", answers),
        ]
