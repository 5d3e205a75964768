"""Each day's first attempt at its daily deal, whichever tab or link it is played through."""

from game.notation import parse_move
from ui.profile.stored import StoredProfile
from ui.storage import keys, saves
from ui.storage.hosted_game import HostedGame, daily_game
from ui.storage.store import Section, Store


class Dailies:
    def __init__(self, store: Store, profile: StoredProfile) -> None:
        self._store, self._profile = Section(store, keys.DAILY), profile

    def first_attempt(self, day: str) -> HostedGame | None:
        """One that is under way is in storage, and one that is finished is in the profile."""
        facts = self._profile.facts
        if (game := self._store.read(day, saves.loads)) or day not in facts.dailies:
            return game
        try:
            game = daily_game(day, [*map(parse_move, facts.dailies[day].split())])
        except ValueError:  # A restored backup could hold anything.
            return None
        entry = facts.rounds.get(game.fingerprint)
        # An older release stored no entry, but only days of the streak.
        is_real = entry.outcome != "practice" if entry else day in facts.days
        game.mark_ended("real" if is_real else "practice")
        return game

    def save(self, day: str, game: HostedGame) -> None:
        facts = self._profile.facts
        if game.flags.first and day in facts.dailies and game.fingerprint in facts.rounds:
            self._store.write(day, None)
        elif game.is_first_attempt and (game.has_play or game.flags.practice):
            self._store.write(day, saves.dumps(game))
