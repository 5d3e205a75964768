"""Files that come from the person: whatever the game exports."""

import binascii
import re
from collections.abc import Iterator
from typing import TypeVar

from game import ai, daily
from game.document import Document, RecordError, check_size, read_document
from game.seats import NAME_LIMIT
from ui.app import copies
from ui.app.shell import Shell
from ui.framework.context import Beginning
from ui.framework.markup import Child, el
from ui.framework.messages import Message
from ui.framework.mode import Dialog, Done, Step
from ui.framework.tab import Notice, explain
from ui.framework.tasks import Task
from ui.profile import backup
from ui.profile.facts import Profile
from ui.profile.figures import lifetime
from ui.storage import kept_rounds, keys
from ui.storage.marks import FirstEnding
from ui.storage.stored_game import StoredGame, new_id, reading
from ui.text import _, ngettext
from ui.text.terms import options
from ui.widgets.parts import button, progress_bar, text_field

_T = TypeVar("_T")
_AT_ONCE = 20_000  # Bytes. A larger file is read under a progress bar.


def handle(shell: Shell, message: Message) -> Step:
    if message.action == "paste":
        return PasteDialog(shell)
    # The browser leaves a file that is too large unread.
    check_size(message.value["size"])
    if message.value["data"] is None:
        raise RecordError("That file could not be read. Please choose it again.")
    data = binascii.a2b_base64(message.value["data"])
    return _open(shell, data, copy_only=message.action == "restore")


def _open(shell: Shell, data: bytes, *, copy_only: bool) -> Step:
    reader = FileReader(shell, data, copy_only=copy_only)
    return reader if len(data) > _AT_ONCE else reader.apply(ai.finish(reader.reading()))


class PasteDialog(Dialog):
    """For what was copied as text in a browser that cannot save files, or for a link."""

    name = "paste"

    def __init__(self, shell: Shell) -> None:
        self._shell, self._text = shell, ""

    def title(self) -> str:
        return _("Open copied text")

    def content(self) -> Child:
        field = text_field("pasted", "pasted")
        return [
            el("label.sender", _("Paste a copied game, a copy of your games, or a link."), field),
            button("open-pasted", _("Open it"), look=".primary", data_enter=""),
        ]

    def handle(self, message: Message) -> Step:
        if message.action == "pasted":
            self._text = message.field[1]
        if message.action != "open-pasted" or not self._text.strip():
            return None
        # A chat puts a sender and a time around a message.
        start, end = self._text.find("{"), self._text.rfind("}")
        if start < 0 and (link := re.search(r"#((?:join|deal|replay)\S*)", self._text)):
            return Message("link", link[1])
        text = self._text[start : end + 1] if 0 <= start < end else self._text
        return _open(self._shell, text.encode(errors="replace"), copy_only=False)


class FileReader(Dialog):
    name = "importing"

    def __init__(self, shell: Shell, data: bytes, *, copy_only: bool) -> None:
        self._shell, self._data, self._copy_only = shell, data, copy_only
        self._share = 0.0
        self._games = 0  # How many a file of kept rounds holds.
        self._doubts: list[str] = []  # The options that kept rounds leave open.
        self._has_long_name = False
        self.under = shell.navigation.dialog

    def title(self) -> str:
        return _("Opening the file…")

    def content(self) -> Child:
        return progress_bar(self._share, self.title())

    def task(self) -> Task:
        return Task(self, self.reading, self._finish, shows_progress=True)

    def reading(self) -> ai.Thought[StoredGame | copies.Copy | RecordError]:
        """It changes nothing, so closing the dialog calls it off."""
        try:
            document = read_document(self._data)
            yield
            if self._copy_only or document.get("format") == backup.FORMAT:
                return copies.read(document)
            return (yield from self._game(document))
        except RecordError as error:
            return error

    def apply(self, content: StoredGame | copies.Copy | RecordError) -> Step:
        shell = self._shell
        if isinstance(content, RecordError):
            raise content
        if isinstance(content, copies.Copy):
            return self._restore(content)
        # Somebody else may have played or seen this round.
        day = None if content.is_over else daily.day_of(content.host.match, shell.tab.device.today)
        marks = content.marks._replace(day=day, first=FirstEnding(None, "apart"))
        game = content.copy(keys.GAME, content.header._replace(id=new_id(), marks=marks))
        words = " ".join(self._remarks())
        return Beginning(game, Notice(words, "news") if words else None, "import").message

    def _restore(self, copy: copies.Copy) -> Step:
        shell = self._shell
        doubtful = any(
            old.may_hide(new) or new.may_hide(old)
            for old in shell.profile.facts.totals
            for new in copy.profile.totals
        )
        beginning = copies.restore(shell, copy)
        if shell.store.under(keys.GROUPS):
            shell.open(Message("start-groups"))
        shell.storage_changed()
        notice = _about_copy(shell.profile.facts, doubtful=doubtful)
        if isinstance(shell.navigation.dialog, FileReader):
            shell.navigation.dialog = self.under
        if isinstance(shell.navigation.dialog, PasteDialog):
            shell.navigation.dialog = None
        shell.tab.notice = notice
        return beginning._replace(notice=notice).message if beginning else None

    def _finish(self, content: StoredGame | copies.Copy | RecordError) -> Step:
        try:
            return self.apply(content)
        except RecordError as error:
            return Done(Notice(explain(error)))

    def _game(self, document: Document) -> ai.Thought[StoredGame]:
        if games := kept_rounds.by_game(document):
            self._games, longest = len(games), max(games, key=len)
            thought = kept_rounds.reading(longest)
            game, self._doubts = yield from self._counted(thought, 3 * len(longest))
            return game
        rounds = document.get("rounds")
        steps = 2 * len(rounds) if isinstance(rounds, list) else 1
        game = yield from self._counted(reading(document), steps)
        names = (seat.get("name") or "" for seat in document.get("seats") or ())
        self._has_long_name = any(len(name.strip()) > NAME_LIMIT for name in names)
        return game

    def _counted(self, thought: ai.Thought[_T], steps: int) -> ai.Thought[_T]:
        """Pass a thought through, moving the bar on with each of about `steps` yields."""
        while True:
            try:
                next(thought)
            except StopIteration as end:
                answer: _T = end.value
                return answer
            self._share = min(1, self._share + 1 / steps)
            yield

    def _remarks(self) -> Iterator[str]:
        if self._games:
            yield _("The players’ names were not saved with these rounds.")
        if self._doubts:
            yield _(
                "The file does not say if you played with these rules: {options}. The usual rules "
                "are used, so the results may differ from what you saw.",
                options=", ".join(options()[option][0] for option in self._doubts),
            )
        if self._games > 1:
            yield ngettext(
                "The file holds {count} game, and the longest was opened.",
                "The file holds {count} games, and the longest was opened.",
                self._games,
            )
        if self._has_long_name:
            yield ngettext(
                "A name was cut to {count} letter.",
                "A name was cut to {count} letters.",
                NAME_LIMIT,
            )


def _about_copy(facts: Profile, *, doubtful: bool) -> Notice:
    rows = lifetime(facts).values()
    words = ngettext(
        "Your record is restored: {count} round played, {won} won, {practice} more as practice.",
        "Your record is restored: {count} rounds played, {won} won, {practice} more as practice.",
        sum(row.played for row in rows),
        won=sum(row.won for row in rows),
        practice=sum(row.practice for row in rows),
    )
    if solved := len(facts.solved):
        words += " " + ngettext("{count} puzzle is solved.", "{count} puzzles are solved.", solved)
    if doubtful:
        words += " " + _(
            "Two old copies could be from one device at different times, so the smaller was not "
            "added."
        )
    return Notice(words, "news")
