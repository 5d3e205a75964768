"""The profile's place in storage.

Its older rounds, matches and daily deals never change, so they are an archive under a key of their
own. A round's end then writes little, however much has been played.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from game.document import MAX_BYTES, RecordError
from ui.profile import backup
from ui.profile.facts import Profile
from ui.storage import keys
from ui.storage.store import Store

_LARGEST_RESTORE = MAX_BYTES * 4 // 5  # Leaves years of room below the size that can be opened.
_MOST_RECENT = 300  # Rounds outside the archive.
_ARCHIVED = ("rounds", "matches", "dailies")

# Each move's first scene reads the archive again. Nothing changes the profile that this returns.
_read_archive = lru_cache(maxsize=1)(backup.loads)


class StoredProfile:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.facts = self._read() or Profile()
        self._archive_if_due()

    @contextmanager
    def editing(self) -> Iterator[Profile]:
        """The facts, to be changed and then stored."""
        yield self.facts
        self._write()

    def clear(self) -> None:
        self.facts = Profile(self.facts.cleared + 1)
        self._write()

    def restore(self, other: Profile) -> None:
        """Add a backup's facts to this device's."""
        merged = Profile(self.facts.cleared)
        for each in (self.facts, other):
            merged.merge(each)
        if len(backup.dumps(merged)) > _LARGEST_RESTORE:
            raise RecordError("The backup is too large to add to your record.")
        self.facts = merged
        self._archive_if_due()
        self._write()

    def merge_stored(self) -> None:
        """Another tab has stored its profile, which may lack this tab's latest facts."""
        if (theirs := self._read()) is None:
            return
        if theirs.cleared == self.facts.cleared:
            theirs.merge(self.facts)
        if theirs.cleared >= self.facts.cleared:
            self.facts = theirs
        self._write()

    def _read(self) -> Profile | None:
        recent = self._store.read(keys.PROFILE, backup.loads)
        self._archive = self._store.read(keys.ARCHIVE, _read_archive) or Profile()
        if recent is None and self._store.text(keys.ARCHIVE):
            recent = Profile(self._archive.cleared)
        if recent and recent.cleared == self._archive.cleared:
            for name in _ARCHIVED:
                vars(recent)[name] |= vars(self._archive)[name]
        return recent

    def _archive_if_due(self) -> None:
        """It rewrites everything, so it is done at a start or a restore and never in play."""
        if len(self.facts.rounds) - len(self._archive.rounds) > _MOST_RECENT:
            self._archive = old = Profile(self.facts.cleared)
            # What was given up may yet be finished.
            old.rounds, old.matches = (
                {key: entry for key, entry in entries.items() if entry.outcome != "given_up"}
                for entries in (self.facts.rounds, self.facts.matches)
            )
            old.dailies = dict(self.facts.dailies)
            self._store.write(keys.ARCHIVE, backup.dumps(old))
            self._write()

    def _write(self) -> None:
        if self._archive.cleared != self.facts.cleared:
            self._archive = Profile(self.facts.cleared)
            self._store.write(keys.ARCHIVE, None)
        recent = Profile()
        vars(recent).update(vars(self.facts))
        for name in _ARCHIVED:
            facts, old = vars(self.facts)[name], vars(self._archive)[name]
            vars(recent)[name] = {key: facts[key] for key in facts.keys() - old.keys()}
        self._store.write(keys.PROFILE, backup.dumps(recent))
