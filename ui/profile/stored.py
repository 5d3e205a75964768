"""The profile's place in storage."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.document import MAX_BYTES, RecordError
from ui.profile import backup
from ui.profile.facts import Profile
from ui.storage import keys
from ui.storage.store import Store

_LARGEST_RESTORE = MAX_BYTES * 4 // 5  # Leaves years of room below the size that can be opened.


class StoredProfile:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.facts = store.read(keys.PROFILE, backup.loads) or Profile()

    @contextmanager
    def editing(self) -> Iterator[Profile]:
        """The facts, to be changed and then stored."""
        yield self.facts
        self._store.write(keys.PROFILE, backup.dumps(self.facts))

    def clear(self) -> None:
        self.facts = Profile(self.facts.cleared + 1)
        self._store.write(keys.PROFILE, backup.dumps(self.facts))

    def restore(self, other: Profile) -> None:
        """Add a backup's facts to this device's."""
        merged = Profile(self.facts.cleared)
        for each in (self.facts, other):
            merged.merge(each)
        if len(text := backup.dumps(merged)) > _LARGEST_RESTORE:
            raise RecordError("The backup is too large to add to your record.")
        self.facts = merged
        self._store.write(keys.PROFILE, text)

    def merge_stored(self) -> None:
        """Another tab has stored its profile, which may lack this tab's latest facts."""
        theirs = self._store.read(keys.PROFILE, backup.loads)
        if theirs is None:
            return
        if theirs.cleared == self.facts.cleared:
            theirs.merge(self.facts)
        if theirs.cleared >= self.facts.cleared:
            self.facts = theirs
        self._store.write(keys.PROFILE, backup.dumps(self.facts))
