"""Files that go to the person: the game's record, and saves that could not be read."""

from functools import partial

from ui.loop.effects import Download, OfferTexts, Picture, ReadRounds
from ui.loop.messages import Copy, CopyOffered, DownloadKept, Export
from ui.page.mode import Dialog
from ui.page.page import Notice
from ui.shell.fault import Fault
from ui.shell.shell import Shell
from ui.storage import export, kept_rounds, keys, saves
from ui.storage.hosted_game import HostedGame
from ui.text import _, ngettext
from ui.widgets.markup import Child, el
from ui.widgets.parts import button


def ask_for_rounds(shell: Shell, message: Export | DownloadKept) -> None:
    """The finished rounds are in the browser, so the files are made when it replies."""
    page = shell.page
    if isinstance(message, DownloadKept):
        page.emit(ReadRounds(page.ticket(partial(_kept_files, shell)), keys.ROUNDS))
    elif game := shell.autosave.game if message.of_saved_game else shell.navigation.game:
        page.emit(
            ReadRounds(page.ticket(partial(_records, shell, game)), saves.rounds_prefix(game))
        )
    else:
        page.notice = Notice(_("There is no finished round to save yet."), "news")


def hand_over(shell: Shell, files: Download | Picture) -> None:
    navigation = shell.navigation
    if shell.page.device.saves_files:
        shell.page.emit(files)
    elif isinstance(navigation.dialog, Fault) and isinstance(files, Download):
        shell.page.notice = Notice(_cannot_save())
    else:
        texts = [text for _name, text in files.files] if isinstance(files, Download) else []
        shell.page.emit(OfferTexts(texts))
        navigation.dialog = NoDownloads(len(texts), shell.page.device.address, navigation.dialog)


def _records(shell: Shell, game: HostedGame, rounds: dict[str, str]) -> Download:
    page = shell.page
    texts, lost = export.records(game, rounds)
    if lost:
        words = _(
            "This browser has lost earlier rounds: the file begins at round {number}.",
            number=lost + 1,
        )
        page.notice = Notice(words)
    elif len(texts) > 1:
        words = ngettext(
            "This long game takes {count} file. Open the last one to play on.",
            "This long game takes {count} files. Open the last one to play on.",
            len(texts),
        )
        page.notice = Notice(words, "news")
    parts = [f"-part-{number}" * (len(texts) > 1) for number in range(1, len(texts) + 1)]
    return Download(
        [
            (f"gaple-{page.device.today}{part}.json", text)
            for part, text in zip(parts, texts, strict=True)
        ]
    )


def _kept_files(shell: Shell, rounds: dict[str, str]) -> Download:
    """A kept save holds only its last round. The earlier ones are those of no game in use."""
    in_use = shell.autosave.rounds_in_use()
    orphans = {key: text for key, text in rounds.items() if not key.startswith(in_use)}
    kept = shell.store.kept.items()
    files = [(f"gaple-{key.replace('/', '-')}.json", text) for key, text in kept]
    return Download(files + kept_rounds.files(orphans))


def _cannot_save() -> str:
    return _(
        "Gaple is open inside another app, which cannot save files. To get to your browser, tap "
        "that app’s menu (⋮ or ⋯) and choose “Open in browser”."
    )


class NoDownloads(Dialog):
    """For a chat app's own browser, which would drop a download without a word."""

    name = "no-downloads"

    def __init__(self, texts: int, address: str, under: Dialog | None) -> None:
        self._texts, self._address, self.under = texts, address, under

    def title(self) -> str:
        return _("This app cannot save files")

    def content(self) -> Child:
        instead = (
            _("What you have played here stays here. To keep it elsewhere, copy it as text.")
            if self._texts
            else _("You can take a screenshot instead.")
        )
        copies = [
            button(CopyOffered, _("Copy as text"), data_value=number, key=number)
            for number in range(self._texts)
        ]
        address = button(Copy, _("Copy Gaple’s address"), data_value=self._address)
        return [el("p", _cannot_save()), el("p", instead), el("div.stack", copies, address)]
