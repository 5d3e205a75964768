"""Decides whether a round counts, and enters each finished round in the profile."""

from collections.abc import Callable, Iterable

from game.ai import has_reliable_chances
from game.daily import shifted
from game.seats import Seat
from game.view import Table
from ui.profile import unrated
from ui.profile.facts import Entry, Outcome, Profile
from ui.profile.stored import StoredProfile
from ui.profile.totals import PEOPLE, RowKey
from ui.storage import keys
from ui.storage.games import SavedGames
from ui.storage.marks import Counts, FinishedRound
from ui.storage.store import Store
from ui.storage.stored_game import StoredGame, fingerprint

_MOST_SPOILED = 200


def facts_of(finished: FinishedRound, begun: set[str], today: str) -> Profile:
    """What a finished round adds to a profile. `begun` are the days that can join the streak."""
    game, played, seats, seat, counts, marks, rung, among_people = finished
    facts, result = Profile(), played.result
    row = (played.rules, PEOPLE) if among_people else _row(played.table, seats, seat)
    assert result is not None
    if counts in ("real", "practice"):
        outcome = _outcome(seat in result.winners, real=counts == "real")
        facts.rounds[fingerprint(played)] = Entry(row, outcome)
        facts.dailies = {marks.day: " ".join(map(str, played.moves))} if marks.day else {}
    if (winners := played.match_winners) and counts != "apart":
        outcome = _outcome(seat in winners, real=counts == "real" and marks.all_real)
        facts.matches[game] = Entry(row, outcome)
        facts.rungs = {rung} if rung and seat in winners else set()
    if marks.day and marks.day in begun and today <= shifted(marks.day, 1):
        facts.days[marks.day] = result.place(seat)
    return facts


class Scorekeeper:
    def __init__(
        self, store: Store, games: SavedGames, profile: StoredProfile, today: Callable[[], str]
    ) -> None:
        self._store, self._games, self._profile, self._today = store, games, profile, today

    def judge(self, game: StoredGame) -> Counts:
        """How the round counts as it stands now."""
        helped, day, first = game.marks.helped, game.marks.day, game.marks.first
        facts = self._profile.facts
        if not game.policy.counts or len(game.host.match.people) > 1:
            return "apart"
        if first:
            return first.counts if game.is_first_attempt or first.counts == "apart" else "again"
        if facts.has_counted(game.fingerprint):
            return "again"
        is_late = day is not None and day < self._today() and day not in facts.begun
        return "practice" if helped or is_late or self._is_spoiled(game) else "real"

    def sync(self, game: StoredGame) -> None:
        """Store the game, and enter all that has happened in it since the last call."""
        if game.key is None or self._games.is_contested(game):
            return
        if game.policy.is_one_deal and game.marks.first:
            return
        self._note_play(game)
        finished = game.take_ending(self.judge(game)) if game.is_over else None
        if finished and not game.policy.is_one_deal:
            self._games.keep_past(game)
        if game.has_play or game.marks.helped or finished or not game.policy.is_one_deal:
            self._games.save(game)
        if finished:
            self.enter(finished)
            if finished.counts == "real" and has_reliable_chances(finished.played.rules):
                unrated.add(self._store, game, self._today(), len(self._profile.facts.rounds))

    def enter(self, finished: FinishedRound) -> None:
        new = facts_of(finished, self._profile.facts.begun, self._today())
        if not new.is_empty:
            with self._profile.editing() as facts:
                facts.merge(new)
        # A finished daily deal is replayed from the profile.
        self._games.delete(*(keys.DAILY + day for day in new.dailies))

    def gives_up(self, game: StoredGame) -> tuple[bool, bool]:
        """Whether replacing the game would enter its round, and its match, as given up."""
        match, counts = game.host.match, self.judge(game)
        is_open = match.has_play and not game.marks.first and counts in ("real", "practice")
        in_match = match.scoreboard is not None and not match.winners
        is_entered = game.id in self._profile.facts.matches
        return is_open, in_match and game.has_play and counts != "apart" and not is_entered

    def note_given_up(self, game: StoredGame) -> None:
        """On the ladder, giving up loses the match."""
        state, (its_round, its_match) = game.state, self.gives_up(game)
        row = _row(state.table, state.seats, state.seat)
        if its_round or its_match:
            with self._profile.editing() as facts:
                if its_round:
                    facts.rounds[game.fingerprint] = Entry(row, "given_up")
                if its_match:
                    facts.matches[game.id] = Entry(row, "lost" if game.policy.rung else "given_up")

    def note_seen(self, game: StoredGame) -> None:
        """The deal came in a replay or a file, which shows every hand. It is practice anywhere."""
        self.add_spoiled(str(game.fingerprint))

    def add_spoiled(self, text: str) -> None:
        """Add entries as the `spoiled` key lists them. The oldest make way."""
        entries = self._store.text(keys.SPOILED).split()
        if new := [entry for entry in text.split() if entry not in entries]:
            self._store.write(keys.SPOILED, " ".join((entries + new)[-_MOST_SPOILED:]))

    def forget(self, games: Iterable[StoredGame]) -> None:
        """The attempts that these games were no longer spoil their deals."""
        gone, entries = {*map(_own_entry, games)}, self._store.text(keys.SPOILED).split()
        self._store.write(keys.SPOILED, " ".join(e for e in entries if e not in gone) or None)

    def _note_play(self, game: StoredGame) -> None:
        day, today, facts = game.marks.day, self._today(), self._profile.facts
        has_play = game.is_touched and game.host.match.has_play
        # Tomorrow's deal can come in the link of a friend further east.
        is_on_time = has_play and day in (today, shifted(today, 1))
        if day and is_on_time and day not in facts.begun and day not in facts.days:
            with self._profile.editing() as facts:
                facts.begun.add(day)
        # Once a person has played in a set deal, any other attempt at it is practice.
        if game.policy.is_one_deal and (has_play or game.marks.helped):
            self.add_spoiled(_own_entry(game))

    def _is_spoiled(self, game: StoredGame) -> bool:
        others = {*self._store.text(keys.SPOILED).split()} - {_own_entry(game)}
        return str(game.fingerprint) in {entry.partition(":")[0] for entry in others}


def _own_entry(game: StoredGame) -> str:
    return f"{game.fingerprint}:{game.id}"


def _outcome(won: bool, *, real: bool) -> Outcome:
    return "practice" if not real else "won" if won else "lost"


def _row(table: Table, seats: tuple[Seat, ...], seat: int) -> RowKey:
    levels = {each.player for n, each in enumerate(seats) if n not in table.rules.team(seat)}
    return table.rules, levels.pop() if len(levels) == 1 else "mixed"
