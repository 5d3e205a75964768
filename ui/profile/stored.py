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

# The scene for the next start is made after every move, from all stored texts. The cache saves
# it reading the archive each time, so nothing may change the profile that this returns.
_read_archive = lru_cache(maxsize=1)(backup.loads)


def _united(first: Profile, second: Profile) -> Profile:
    both = Profile(first.cleared)
    both.merge(first)
    both.merge(second)
    return both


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
        merged = _united(self.facts, other)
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
            self.facts = _united(theirs, self.facts)
        elif theirs.cleared > self.facts.cleared:
            self.facts = theirs
        # Tabs can split the same facts differently, and would answer each other's writes for ever.
        if vars(self.facts) != vars(theirs):
            self._write()

    def _read(self) -> Profile | None:
        recent = self._store.read(keys.PROFILE, backup.loads)
        old = self._store.read(keys.ARCHIVE, _read_archive)
        self._archive = old or Profile()
        if old is None or (recent and recent.cleared > old.cleared):
            return recent
        facts = Profile(old.cleared)
        vars(facts).update({kind: {**getattr(old, kind)} for kind in _ARCHIVED})
        if recent and recent.cleared == old.cleared:
            facts.merge(recent)
        return facts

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
        for kind in _ARCHIVED:
            every, old = getattr(self.facts, kind), getattr(self._archive, kind)
            setattr(recent, kind, {key: every[key] for key in every.keys() - old.keys()})
        self._store.write(keys.PROFILE, backup.dumps(recent))
