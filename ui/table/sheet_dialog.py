"""The whole score sheet, at any point of a match."""

from game.sheet import Sheet
from ui.loop.messages import Message
from ui.page.mode import Dialog
from ui.text import _
from ui.text.names import Names
from ui.widgets.markup import Child
from ui.widgets.sheet import score_sheet


class ShowSheet(Message, action="sheet"): ...


class SheetDialog(Dialog):
    name = "sheet"
    is_text = True

    def __init__(self, sheet: Sheet, names: Names) -> None:
        self._sheet, self._names = sheet, names

    def title(self) -> str:
        return _("Score sheet")

    def content(self) -> Child:
        return score_sheet(self._sheet, self._names)
