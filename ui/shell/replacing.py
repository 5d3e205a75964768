"""The question that comes before the game in progress is replaced."""

from collections.abc import Callable

from ui.loop.messages import Export
from ui.page.mode import Step
from ui.page.question import Question
from ui.shell.shell import Shell
from ui.text import _
from ui.widgets.parts import button, icon


def would_lose_play(shell: Shell) -> bool:
    return bool(shell.autosave.game and shell.autosave.game.has_play)


def question(shell: Shell, why: str, then: Callable[[], Step]) -> Question:
    """`why` is "new" or "import". Its Export gives that game, whatever side game is in front."""
    assert shell.autosave.game is not None
    words = _("The game you are playing will be lost, unless you save it to a file first.")
    its_round, its_match = shell.scorekeeper.gives_up(shell.autosave.game)
    if its_match:
        words += " " + _("Your record will show the match as given up.")
    elif its_round:
        words += " " + _("Your record will show this round as given up.")
    rescue = button(Export, icon("download"), _("Save it first"), data_value=Export.SAVED_GAME)
    if why == "import":
        return Question(_("Open the game in this file?"), words, _("Open it"), then, rescue=rescue)
    return Question(_("Start a new game?"), words, _("New game"), then, rescue=rescue)
