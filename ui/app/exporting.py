"""Files that go to the person: a game's record, a copy of everything, and unreadable saves."""

from functools import partial

from ui.app.fault import Fault
from ui.app.shell import Shell
from ui.framework.effects import Download, OfferTexts, Picture, ReadRounds
from ui.framework.markup import Child, el
from ui.framework.messages import Message
from ui.framework.mode import SimpleDialog
from ui.framework.tab import Notice
from ui.storage import export, kept_rounds, keys
from ui.storage.games import ids_in
from ui.storage.stored_game import StoredGame
from ui.text import _, ngettext
from ui.widgets.parts import button

IN_PROGRESS = "saved"  # The value of an "export" of the game in progress, whatever is in front.


def ask_for_rounds(shell: Shell, message: Message) -> None:
    """The finished rounds are in the browser, so the files are made when it replies."""
    tab = shell.tab
    if message.action in ("kept", "backup"):
        files = _kept_files if message.action == "kept" else _copy
        tab.emit(ReadRounds(tab.ticket(partial(files, shell)), keys.ROUNDS))
    elif game := shell.game if message.value == IN_PROGRESS else shell.navigation.game:
        tab.emit(ReadRounds(tab.ticket(partial(_records, shell, game)), keys.rounds_of(game.id)))
    else:
        tab.notice = Notice(_("There is no finished round to save yet."), "news")


def hand_over(shell: Shell, files: Download | Picture) -> None:
    navigation = shell.navigation
    if shell.tab.device.saves_files:
        shell.tab.emit(files)
    elif isinstance(navigation.dialog, Fault) and isinstance(files, Download):
        shell.tab.notice = Notice(_cannot_save())
    else:
        texts = [text for _name, text in files.files] if isinstance(files, Download) else []
        shell.tab.emit(OfferTexts(texts))
        content = partial(_copy_instead, len(texts), shell.tab.device.address)
        dialog = SimpleDialog("no-downloads", lambda: _("This app cannot save files"), content)
        dialog.under, navigation.dialog = navigation.dialog, dialog


def _records(shell: Shell, game: StoredGame, rounds: dict[str, str]) -> Download:
    tab = shell.tab
    texts, lost = export.records(game, rounds)
    if lost:
        words = _(
            "This browser has lost earlier rounds: the file begins at round {number}.",
            number=lost + 1,
        )
        tab.notice = Notice(words)
    elif len(texts) > 1:
        words = ngettext(
            "This long game takes {count} file. Open the last one to play on.",
            "This long game takes {count} files. Open the last one to play on.",
            len(texts),
        )
        tab.notice = Notice(words, "news")
    return Download(_named(f"gaple-{tab.device.today}", texts))


def _copy(shell: Shell, rounds: dict[str, str]) -> Download:
    from ui.app import copies  # Here, to keep start-up short.

    texts = copies.texts_of(shell, rounds)
    return Download(_named(f"gaple-copy-{shell.tab.device.today}", texts))


def _named(stem: str, texts: list[str]) -> list[tuple[str, str]]:
    parts = [f"-part-{number}" * (len(texts) > 1) for number in range(1, len(texts) + 1)]
    return [(f"{stem}{part}.json", text) for part, text in zip(parts, texts, strict=True)]


def _kept_files(shell: Shell, rounds: dict[str, str]) -> Download:
    """A kept save holds only its last round. The earlier ones are those of no game in use."""
    texts = shell.store.readable
    past = [texts.pop(key, "") for key in (keys.LAST_RESULT, keys.LAST_FINALE)]
    # The last result may be of the very game that was set aside.
    ids = ids_in(texts.values()) | (ids_in(past) - ids_in(past[:1]))
    in_use = tuple(map(keys.rounds_of, ids))
    orphans = {key: text for key, text in rounds.items() if not key.startswith(in_use)}
    kept = shell.store.kept.items()
    files = [(f"gaple-{key.replace('/', '-')}.json", text) for key, text in kept]
    return Download(files + kept_rounds.files(orphans))


def _cannot_save() -> str:
    return _(
        "Gaple is open inside another app, which cannot save files. To get to your browser, tap "
        "that app’s menu (⋮ or ⋯) and choose “Open in browser”."
    )


def _copy_instead(texts: int, address: str) -> Child:
    """For a chat app's own browser, which would drop a download without a word."""
    instead = _("You can take a screenshot instead.")
    if texts:
        instead = _(
            "What you have played here stays here. To take it along, copy it as text. Then "
            "choose “Open copied text” in Gaple’s menu in your browser."
        )
    copies = [button("copy-offered", _("Copy as text"), data_value=n, key=n) for n in range(texts)]
    copy_address = button("copy", _("Copy Gaple’s address"), data_value=address)
    return [el("p", _cannot_save()), el("p", instead), el("div.stack", copies, copy_address)]
