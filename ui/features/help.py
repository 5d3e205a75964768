"""The dialogs that are only read: the rules, the moves so far, and how to install."""

from game.setup import GameSetup
from game.view import Table
from ui.loop.messages import Message, ShowLog, ShowRules
from ui.page import offers
from ui.page.context import AppContext
from ui.page.mode import Dialog, Step
from ui.table import frame
from ui.text import _
from ui.text.names import Names
from ui.text.narration import history
from ui.widgets import rules
from ui.widgets.markup import Child, el
from ui.widgets.variants import other_ways


def start(message: Message, context: AppContext) -> Step:
    if isinstance(message, ShowRules):
        return RulesDialog(context.front_setup())
    if isinstance(message, ShowLog):
        state = context.front_state()
        return state and LogDialog(state.table, Names(state.seats, state.faces))
    return InstallSteps()


class RulesDialog(Dialog):
    name, is_text = "rules", True

    def __init__(self, in_force: GameSetup) -> None:
        self._setup = in_force

    def title(self) -> str:
        return _("Rules")

    def content(self) -> Child:
        in_force = self._setup.rules, self._setup.goal
        more = [rules.fair_play(), rules.controls(), other_ways(*in_force), rules.keyboard()]
        return [rules.sheet(*in_force), el("div.rules", more)]


class LogDialog(Dialog):
    name, is_text = "log", True

    def __init__(self, table: Table, names: Names) -> None:
        self._table, self._names = table, names

    def title(self) -> str:
        return _("Moves")

    def content(self) -> Child:
        return frame.log(history(self._table, self._names))


class InstallSteps(Dialog):
    name = "install-steps"

    def title(self) -> str:
        return _("Install the app")

    def content(self) -> Child:
        steps = (
            _("Tap Share in the browser’s toolbar. If you do not see it, tap “⋯” first."),
            _(
                "Choose “Add to Home Screen”, or on a Mac “Add to Dock”. "
                "You may need to scroll down, or tap “View More”."
            ),
            _("Open Gaple once from its new icon, while you have internet."),
        )
        apart = offers.stores_apart()
        return [el("ol.steps", [el("li", step) for step in steps]), el("p.quiet", apart)]
