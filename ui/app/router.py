"""Takes each message to whoever answers it, and follows the step that comes back."""

from collections.abc import Callable
from functools import partial

from game.document import RecordError
from ui.app import catalogue, exporting, other_tabs
from ui.app.fault import Fault
from ui.app.menu import open_menu
from ui.app.shell import Shell
from ui.framework.context import Beginning
from ui.framework.effects import Download, Picture
from ui.framework.messages import Message
from ui.framework.mode import Dialog, Done, Mode, Step
from ui.framework.tab import Notice, explain
from ui.text import _
from ui.widgets.parts import button, icon
from ui.widgets.question import Question


def handle(shell: Shell, message: Message) -> None:
    try:
        follow(shell, shell.tab.handle(message) or _route(shell, message))
    except RecordError as error:
        shell.tab.notice = Notice(explain(error))


def follow(shell: Shell, step: Step) -> None:
    tab, navigation = shell.tab, shell.navigation
    if isinstance(step, Download | Picture):
        exporting.hand_over(shell, step)
        return
    if step is None or isinstance(navigation.dialog, Fault):
        return
    tab.notice = step.notice if isinstance(step, Done) else None
    match step:
        case Mode():
            navigation.push(step)
            if step.is_side_game and not step.is_group:
                tab.sound("deal")
        case Dialog():
            navigation.dialog = step
        case Message():
            handle(shell, step)
        case Done(mode=None) if navigation.dialog:
            navigation.dialog = navigation.dialog.under
        case Done(mode=mode):
            navigation.close(mode or navigation.front)


def _route(shell: Shell, message: Message) -> Step:
    navigation, action = shell.navigation, message.action
    dialog, front = navigation.dialog, navigation.front
    closing = action in ("close", "back", "escape")
    # The menu's commands act on what lies behind it.
    if dialog and dialog.name == "menu" and action in ("restart", "export", "import"):
        navigation.dialog = dialog = None
    match action:
        case _ if isinstance(dialog, Fault) and (closing or action in ("recover", "new-game")):
            shell.reset()
            return _new_game(shell) if action == "new-game" else None
        case _ if dialog and closing:
            return Done()
        case "yes" if isinstance(dialog, Question):
            navigation.dialog = dialog.under
            return dialog.then()
        case "away":
            front.leave()
        case "stored" | "other-tab" | "this-tab":
            other_tabs.handle(shell, message)
        case "begin":
            return _begin(shell, message.value)
        case "new-game":
            return _unless_play_is_lost(shell, "new", partial(_new_game, shell))
        case "back" | "leave" if words := front.cost_of_leaving:
            return Question(_("Leave?"), words, _("Leave"), partial(Done, mode=front))
        case "back" if front.layers:
            return front.handle(message)
        case "home" | "leave" | "back" if front.is_group:
            navigation.close(front)
            return Message("home")
        case "home" if not front.is_home:
            return Message("show-home")
        case "leave" if front.is_side_game:
            return Done(mode=front)
        case "back" if not front.is_home and len(navigation.modes) == 1:
            return Message("show-home")
        case "back":
            return Done()
        case "menu":
            return open_menu(shell)
        case "import" | "restore" | "paste":
            from ui.app import importing  # Here, to keep start-up short.

            return importing.handle(shell, message)
        case "export" | "rescue" | "kept" | "backup":
            exporting.ask_for_rounds(shell, message)
        case "link" if message.value.startswith("join"):
            return Message("invitation", message.value)
        case _ if action in catalogue.OPENERS:
            return shell.open(message)
        case _:
            return (dialog or front).handle(message)
    return None


def _new_game(shell: Shell) -> Step:
    shell.navigation.unwind()
    return None if shell.navigation.front.is_home else Message("show-home", "anew")


def _begin(shell: Shell, beginning: Beginning) -> Step:
    def begin() -> None:
        shell.begin(beginning.game)
        shell.tab.notice = beginning.notice

    return _unless_play_is_lost(shell, beginning.ask, begin)


def _unless_play_is_lost(shell: Shell, why: str | None, then: Callable[[], Step]) -> Step:
    """Ask first, if replacing the game in progress would lose play."""
    if not (why and shell.game and shell.game.has_play):
        return then()
    words = _("The game you are playing will be lost, unless you save it to a file first.")
    its_round, its_match = shell.scorekeeper.gives_up(shell.game)
    if its_match:
        words += " " + _("Your record will show the match as given up.")
    elif its_round:
        words += " " + _("Your record will show this round as given up.")
    save = icon("download"), _("Save it first")
    rescue = button("export", save, data_value=exporting.IN_PROGRESS)
    if why == "import":
        return Question(_("Open the game in this file?"), words, _("Open it"), then, rescue=rescue)
    return Question(_("Start a new game?"), words, _("New game"), then, rescue=rescue)
