"""Files that come from the person: whatever the game exports."""

from collections.abc import Iterator
from typing import TypeVar

from game import ai
from game.document import Document, RecordError, read_document
from game.seats import NAME_LIMIT
from ui.loop.messages import Import, Restore
from ui.loop.thinker import Task
from ui.page.mode import Begin, Dialog, Done, Step
from ui.page.page import Notice, explain
from ui.profile import backup
from ui.profile.facts import Profile
from ui.profile.figures import lifetime
from ui.shell.shell import Shell
from ui.storage import kept_rounds
from ui.storage.flags import RoundFlags
from ui.storage.hosted_game import HostedGame
from ui.text import _, ngettext
from ui.text.terms import options
from ui.widgets.markup import Child
from ui.widgets.parts import progress_bar

_T = TypeVar("_T")
_AT_ONCE = 20_000  # Bytes. A larger file is read under a progress bar.


def open_file(shell: Shell, message: Import | Restore) -> Step:
    data = message.read()
    reader = FileReader(shell, data, backup_only=isinstance(message, Restore))
    return reader if len(data) > _AT_ONCE else reader.apply(ai.finish(reader.reading()))


class FileReader(Dialog):
    name = "importing"

    def __init__(self, shell: Shell, data: bytes, *, backup_only: bool) -> None:
        self._shell, self._data, self._backup_only = shell, data, backup_only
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

    def reading(self) -> ai.Thought[HostedGame | Profile | RecordError]:
        """It changes nothing, so closing the dialog calls it off."""
        try:
            document = read_document(self._data)
            yield
            if self._backup_only or document.get("format") == backup.FORMAT:
                return backup.read(document)
            return (yield from self._game(document))
        except RecordError as error:
            return error

    def apply(self, content: HostedGame | Profile | RecordError) -> Step:
        shell = self._shell
        if isinstance(content, RecordError):
            raise content
        if isinstance(content, Profile):
            shell.profile.restore(content)
            shell.page.notice = _about_backup(shell.profile.facts)
            return None
        # Somebody else may have played or seen this round.
        content.flags = RoundFlags(counted=True)
        content.mark_if_daily(shell.page.device.today)
        words = " ".join(self._remarks())
        return Begin(content, Notice(words, "news") if words else None, "import")

    def _finish(self, content: HostedGame | Profile | RecordError) -> Step:
        try:
            return self.apply(content) or Done(self._shell.page.notice)
        except RecordError as error:
            return Done(Notice(explain(error)))

    def _game(self, document: Document) -> ai.Thought[HostedGame]:
        if games := kept_rounds.by_game(document):
            self._games, longest = len(games), max(games, key=len)
            game, self._doubts = yield from self._counted(
                kept_rounds.reading(longest), 3 * len(longest)
            )
            return game
        rounds = document.get("rounds")
        steps = 2 * len(rounds) if isinstance(rounds, list) else 1
        game = yield from self._counted(HostedGame.reading(document), steps)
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


def _about_backup(facts: Profile) -> Notice:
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
    return Notice(words, "news")
