"""What happens when storage changes under this tab.

The browser writes a key only if it still holds what this tab last knew, and otherwise reports it.
The profile and the spoiled deals then merge. The person chooses between two games in progress if
both were played in, and for any other key the stored text stands.
"""

from ui.app.fault import Fault
from ui.app.shell import Shell
from ui.framework.markup import Child, el
from ui.framework.messages import Message
from ui.framework.mode import SimpleDialog
from ui.storage import keys
from ui.storage.stored_game import StoredGame
from ui.text import _, ngettext
from ui.widgets.parts import button


def handle(shell: Shell, message: Message) -> None:
    match message.action:
        case "stored":
            _adopt(shell, message.value)
        case "other-tab" if _is_contested(shell):
            shell.load()
            shell.reset()
        case "this-tab" if shell.game and _is_contested(shell):
            shell.games.overwrite(shell.game)


def _is_contested(shell: Shell) -> bool:
    return shell.game is not None and shell.games.is_contested(shell.game)


def ask_if_contested(shell: Shell) -> None:
    """The question can wait while a side game is in front."""
    navigation, contested = shell.navigation, _is_contested(shell)
    dialog = navigation.dialog
    is_asking = any(isinstance(each, Clash) for each in (dialog, dialog and dialog.under))
    if is_asking and not contested:
        navigation.dialog = None
    elif contested and not (is_asking or navigation.side_games or isinstance(dialog, Fault)):
        navigation.front.leave()
        navigation.dialog = Clash(shell)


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
    if _is_contested(shell) or (texts.get(keys.GAME) and not shell.game):
        _compare_games(shell)
    if keys.PROFILE in texts or keys.ARCHIVE in texts:
        shell.profile.merge_stored()
    shell.scorekeeper.add_spoiled(own.get(keys.SPOILED, ""))
    shell.tab.read_settings()
    shell.storage_changed()


def _compare_games(shell: Shell) -> None:
    """Both tabs run the computers, so their games can differ with nothing to choose between."""
    own, theirs = shell.game, shell.games.load(keys.GAME)
    if own and theirs and own.is_touched and _has_all_play(own, theirs):
        shell.games.overwrite(own)
        return
    if own:
        shell.store.withdraw(keys.GAME, keys.SHEETS, keys.ROUNDS)
    if not (own and own.is_touched) or (theirs and _is_same_play(own, theirs)):
        shell.load()


def _has_all_play(game: StoredGame, other: StoredGame) -> bool:
    """Whether `other` is the same game at an earlier move."""
    match, earlier = game.host.match, other.host.match
    is_same_round = (game.id, game.host.history.rounds) == (other.id, other.host.history.rounds)
    return (
        is_same_round
        and not earlier.undone
        and other.marks.helped <= game.marks.helped
        and match.round.moves[: len(earlier.round.moves)] == earlier.round.moves
    )


def _is_same_play(game: StoredGame, further: StoredGame) -> bool:
    """Whether `further` has only gone on by the computers' moves."""
    since = further.host.match.round.table.events[len(game.host.match.round.moves) :]
    people = game.host.match.people
    return _has_all_play(further, game) and not any(event.seat in people for event in since)


def _position(game: StoredGame | None) -> Child:
    if game is None:
        return None
    words = ngettext(
        "Round {number}, after {count} move",
        "Round {number}, after {count} moves",
        len(game.host.match.round.moves),
        number=game.host.history.rounds + 1,
    )
    return [" ", el("small", words)]


class Clash(SimpleDialog):
    asks = True

    def __init__(self, shell: Shell) -> None:
        super().__init__("clash", lambda: _("Gaple is open twice"), lambda: _choice(shell))


def _choice(shell: Shell) -> Child:
    words = _(
        "Your game has changed in another tab of this browser. Which one do you want to keep? "
        "The other will be lost."
    )
    own, theirs = map(_position, (shell.game, shell.games.load(keys.GAME)))
    answers = [
        button("other-tab", _("Keep the other one"), theirs, look=".primary.tall"),
        button("this-tab", _("Keep this one"), own, look=".tall"),
        button("rescue", _("Save this one to a file")),
    ]
    return [el("p", words), el("div.stack", answers)]
