"""What happens when storage changes under this tab.

The browser writes a key only if it still holds what this tab last knew, and otherwise reports it.
The profile and the spoiled deals then merge, the person chooses between two games, and for any
other key the stored text stands.
"""

from ui.loop.effects import ReloadRounds
from ui.loop.messages import Message, Rescue, StoredElsewhere
from ui.page.mode import Dialog
from ui.shell.fault import Fault
from ui.shell.shell import Shell
from ui.storage import keys
from ui.text import _
from ui.widgets.markup import Child, el
from ui.widgets.parts import button


class OtherTab(Message): ...


class ThisTab(Message): ...


def handle(shell: Shell, message: Message) -> None:
    match message:
        case StoredElsewhere(texts=texts):
            _adopt(shell, texts)
        case OtherTab() if shell.autosave.contested:
            shell.store.read_error = None
            shell.autosave.load()
            shell.page.emit(ReloadRounds())
            shell.reset()
            shell.report_unreadable()
        case ThisTab() if shell.autosave.contested:
            shell.autosave.overwrite()


def ask_if_contested(shell: Shell) -> None:
    """The question can wait while a side game is in front."""
    navigation, contested = shell.navigation, shell.autosave.contested
    dialog = navigation.dialog
    is_asking = any(isinstance(each, Clash) for each in (dialog, dialog and dialog.under))
    if is_asking and not contested:
        navigation.dialog = None
    elif contested and not (is_asking or navigation.side_games or isinstance(dialog, Fault)):
        navigation.front.leave()
        navigation.dialog = Clash(has_game=bool(shell.autosave.game))


def _adopt(shell: Shell, texts: dict[str, str | None]) -> None:
    store = shell.store
    own = {key: store.text(key) for key in texts}
    # No tab deletes these two, so the browser has wiped its storage.
    wiped = any(texts.get(key, "") is None for key in (keys.GAME, keys.PROFILE))
    for key, text in texts.items():
        store.adopt(key, text)
        if wiped and text is None and own[key]:
            store.write(key, own[key])
    if wiped:
        store.rewrite_rounds(keys.ROUNDS)
    if shell.autosave.contested:
        store.withdraw(keys.GAME, keys.SHEET, keys.ROUNDS)
    if keys.PROFILE in texts:
        shell.profile.merge_stored()
    shell.scorekeeper.add_spoiled(own.get(keys.SPOILED, ""))
    shell.page.read_settings()
    for mode in shell.navigation.modes:
        mode.storage_changed()


class Clash(Dialog):
    name, asks = "clash", True

    def __init__(self, *, has_game: bool) -> None:
        self._has_game = has_game

    def title(self) -> str:
        return _("Gaple is open twice")

    def content(self) -> Child:
        words = _(
            "Your game has changed in another tab of this browser. Which one do you want to keep? "
            "The other will be lost."
        )
        answers = [
            button(OtherTab, _("Keep the other one"), look=".primary"),
            self._has_game and button(ThisTab, _("Keep this one")),
            self._has_game and button(Rescue, _("Save this one to a file")),
        ]
        return [el("p", words), el("div.stack", answers)]
