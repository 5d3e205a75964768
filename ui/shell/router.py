"""Takes each message to whoever answers it, and follows the step that comes back."""

from functools import partial

from game.document import RecordError
from ui.loop import messages as say
from ui.loop.effects import Download, Picture
from ui.page.mode import Begin, Dialog, Done, Mode, Request, Step
from ui.page.page import Notice, explain
from ui.page.question import Question, Yes
from ui.page.requests import OpenHome
from ui.shell import catalogue, exporting, other_tabs, replacing
from ui.shell.fault import Fault, Recover
from ui.shell.menu import Menu
from ui.shell.shell import Shell


def handle(shell: Shell, message: say.Message) -> None:
    try:
        follow(shell, shell.page.handle(message) or _route(shell, message))
    except RecordError as error:
        shell.page.notice = Notice(explain(error))


def follow(shell: Shell, step: Step) -> None:
    page, navigation = shell.page, shell.navigation
    if isinstance(step, Download | Picture):
        exporting.hand_over(shell, step)
        return
    if step is None or isinstance(navigation.dialog, Fault):
        return
    page.notice = step.notice if isinstance(step, Begin | Done) else None
    match step:
        case Mode():
            navigation.push(step)
            if step.is_side_game:
                page.sound("deal")
        case Dialog():
            navigation.dialog = step
        case Request():
            follow(shell, shell.start(step))
        case Begin(ask=str(why)) if replacing.would_lose_play(shell):
            page.notice = None
            navigation.dialog = replacing.question(shell, why, lambda: step._replace(ask=None))
        case Begin(game=game):
            shell.begin(game)
        case Done(mode=None) if navigation.dialog:
            navigation.dialog = navigation.dialog.under
        case Done(mode=mode):
            navigation.close(mode or navigation.front)


def _route(shell: Shell, message: say.Message) -> Step:
    navigation = shell.navigation
    dialog, front = navigation.dialog, navigation.front
    closing = isinstance(message, say.Close | say.Back | say.Escape)
    # The menu's commands act on what lies behind it.
    if isinstance(dialog, Menu) and isinstance(message, say.Restart | say.Export | say.Import):
        navigation.dialog = dialog = None
    match message:
        case _ if isinstance(dialog, Fault) and (
            closing or isinstance(message, Recover | say.NewGame)
        ):
            shell.reset()
            return _new_game(shell) if isinstance(message, say.NewGame) else None
        case _ if dialog and closing:
            return Done()
        case Yes() if isinstance(dialog, Question):
            navigation.dialog = dialog.under
            return dialog.then()
        case say.Away():
            front.leave()
        case say.StoredElsewhere() | other_tabs.OtherTab() | other_tabs.ThisTab():
            other_tabs.handle(shell, message)
        case say.NewGame() if replacing.would_lose_play(shell):
            return replacing.question(shell, "new", partial(_new_game, shell))
        case say.NewGame():
            return _new_game(shell)
        case say.GoHome() if not front.is_home:
            return OpenHome((front.title, front.setup))
        case say.Leave() if front.is_side_game:
            return Done(mode=front)
        case say.Back() if not (front.layers or front.is_home) and len(navigation.modes) == 1:
            return OpenHome((front.title, front.setup))
        case say.Back() if not front.layers:
            return Done()
        case say.ShowMenu():
            return Menu(shell)
        case say.Import() | say.Restore():
            from ui.shell.importing import open_file  # Here, to keep start-up short.

            return open_file(shell, message)
        case say.Export() | say.DownloadKept():
            exporting.ask_for_rounds(shell, message)
        case _ if catalogue.opened_by(message):
            return shell.start(message)
        case _:
            return (dialog or front).handle(message)
    return None


def _new_game(shell: Shell) -> Step:
    shell.navigation.unwind()
    front = shell.navigation.front
    return None if front.is_home else OpenHome((front.title, front.setup), anew=True)
