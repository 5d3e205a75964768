"""The one place that decides whether a round counts, and that enters it in the profile."""

from collections.abc import Callable

from game.ai import has_reliable_chances
from game.daily import shifted
from game.seat_state import SeatState
from ui.profile.facts import Entry, Outcome, united
from ui.profile.stored import StoredProfile
from ui.profile.totals import RowKey
from ui.profile.unrated import Unrated
from ui.storage import keys
from ui.storage.flags import Counts
from ui.storage.hosted_game import HostedGame
from ui.storage.store import Store

_MOST_SPOILED = 200


class Scorekeeper:
    def __init__(self, store: Store, profile: StoredProfile, today: Callable[[], str]) -> None:
        self._store, self._profile, self._today = store, profile, today

    def judge(self, game: HostedGame) -> Counts:
        """How the round counts as it stands now.

        "again" is any ending of a deal but its first. "apart" is a round that people share, or
        that somebody else may have played: the one that an imported record stops in.
        """
        flags = game.flags
        if not _is_solo(game):
            return "apart"
        if flags.first:
            return flags.first.counts if game.is_first_attempt else "again"
        if flags.counted:
            return "apart"
        if self._profile.facts.has_counted(game.fingerprint):
            return "again"
        is_practice = flags.practice or self._is_spoiled(game) or self._is_late(flags.daily)
        return "practice" if is_practice else "real"

    def note_move(self, game: HostedGame) -> None:
        """A person has moved. In a daily deal on its own day, that opens the day for the streak."""
        day, facts = game.flags.daily, self._profile.facts
        if day == self._today() and day not in facts.begun and day not in facts.days:
            with self._profile.editing() as facts:
                facts.begun.add(day)

    def note_change(self, game: HostedGame) -> None:
        """The position has changed. If that ended the round, enter whatever it settles."""
        if not (game.is_over and _is_solo(game)):
            return
        state, counts, is_new = game.state, self.judge(game), not game.flags.counted
        if is_new:
            game.mark_ended(counts)
        if state.cause == "redo" and not is_new:
            return
        with self._profile.editing() as facts:
            row, revealed = _row(state), state.revealed
            assert revealed is not None
            assert state.result is not None
            if is_new and counts in ("real", "practice"):
                outcome = _outcome(state.seat in state.result.winners, real=counts == "real")
                facts.rounds[game.fingerprint] = Entry(row, outcome)
                if counts == "real" and has_reliable_chances(state.table.rules):
                    Unrated(self._store).add(game, self._today(), len(facts.rounds))
            if (winners := revealed.match_winners) and counts != "apart":
                real = is_new and counts == "real" and game.all_real
                entry = Entry(row, _outcome(state.seat in winners, real=real))
                facts.matches = united(facts.matches, {game.id: entry})
            if day := game.flags.daily:
                if counts in ("real", "practice"):
                    facts.dailies.setdefault(day, " ".join(map(str, revealed.moves)))
                if day in facts.begun and self._today() <= shifted(day, 1):
                    facts.begun.remove(day)
                    facts.days[day] = state.result.place(state.seat)

    def gives_up(self, game: HostedGame) -> tuple[bool, bool]:
        """Whether replacing the game would enter its round, and its match, as given up."""
        state, counts = game.state, self.judge(game)
        is_open = (
            game.host.match.has_play and not game.flags.counted and counts in ("real", "practice")
        )
        in_match = state.table.scoreboard is not None and not state.match_is_over
        is_entered = game.id in self._profile.facts.matches
        return is_open, in_match and game.has_play and counts != "apart" and not is_entered

    def note_replaced(self, game: HostedGame) -> None:
        its_round, its_match = self.gives_up(game)
        if its_round or its_match:
            with self._profile.editing() as facts:
                entry = Entry(_row(game.state), "given_up")
                facts.rounds |= {game.fingerprint: entry} if its_round else {}
                facts.matches |= {game.id: entry} if its_match else {}

    def note_seen(self, game: HostedGame) -> None:
        """The deal came in a replay or a file, which shows every hand. It is practice anywhere."""
        self.add_spoiled(str(game.fingerprint))

    def note_tried(self, game: HostedGame) -> None:
        """Once a person has played in a deal, any other attempt at it is practice."""
        if not game.flags.counted and (game.host.match.has_play or game.flags.practice):
            self.add_spoiled(_own_entry(game))

    def add_spoiled(self, text: str) -> None:
        """Add entries as the `spoiled` key lists them. The oldest make way."""
        entries = self._store.text(keys.SPOILED).split()
        if new := [entry for entry in text.split() if entry not in entries]:
            self._store.write(keys.SPOILED, " ".join((entries + new)[-_MOST_SPOILED:]))

    def _is_spoiled(self, game: HostedGame) -> bool:
        others = {*self._store.text(keys.SPOILED).split()} - {_own_entry(game)}
        return str(game.fingerprint) in {entry.partition(":")[0] for entry in others}

    def _is_late(self, day: str | None) -> bool:
        """Whether a daily deal's day has passed with no move in it."""
        return day is not None and day < self._today() and day not in self._profile.facts.begun


def _is_solo(game: HostedGame) -> bool:
    return len(game.host.match.people) == 1


def _own_entry(game: HostedGame) -> str:
    return f"{game.fingerprint}:{game.id}"


def _outcome(won: bool, *, real: bool) -> Outcome:
    return "practice" if not real else "won" if won else "lost"


def _row(state: SeatState) -> RowKey:
    rules = state.table.rules
    levels = {s.player for n, s in enumerate(state.seats) if n not in rules.team(state.seat)}
    return rules, levels.pop() if len(levels) == 1 else "mixed"
