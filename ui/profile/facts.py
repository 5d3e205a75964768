"""The facts of a profile. Each has an identity, so two profiles merge by union."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Literal, NamedTuple

from game.daily import shifted
from game.document import Document
from game.puzzles import key_of
from ui.profile import totals
from ui.profile.totals import RowKey, Totals

Outcome = Literal["won", "lost", "practice", "given_up"]

_FIRST_WAIT, _LATER_WAIT = 3, 2  # In days, until a puzzle comes back.
_MOST_MISTAKES = 30
_MOST_RATINGS = 100
PER_MILLE = 1000  # A rating's unit of chance.
MOST_LOST = 20 * PER_MILLE  # A seat has no more choices than that in a round.


class Entry(NamedTuple):
    row: RowKey
    outcome: Outcome


class Mistake(NamedTuple):
    due: str
    record: Document


class Rating(NamedTuple):
    """The chance to win that the person's choices gave up in one round."""

    day: str
    number: int  # Orders the rounds of a day.
    lost: int
    levels: tuple[int, ...]  # What each level would have given up in the same positions.
    themes: dict[str, int]  # The part of `lost` that each kind of mistake cost.


class Week(NamedTuple):
    """The sum of some ratings."""

    rounds: int
    lost: int
    levels: tuple[int, ...]


def summed(weeks: Sequence[Week]) -> Week:
    rounds, lost, levels = zip(*weeks, strict=True)
    return Week(sum(rounds), sum(lost), tuple(map(sum, zip(*levels, strict=True))))


def _fullest(own: Mapping[str, Week], other: Mapping[str, Week]) -> dict[str, Week]:
    """A sum does not name its rounds, so of two for one week the one with more stands."""
    return {**other, **{day: max(week, other.get(day, week)) for day, week in own.items()}}


def _monday(day: str) -> str:
    return shifted(day, -date.fromisoformat(day).weekday())


def weeks_of(ratings: Iterable[Rating], known: Mapping[str, Week]) -> dict[str, Week]:
    by_monday: dict[str, list[Week]] = {}
    for day, _number, lost, levels, _themes in ratings:
        by_monday.setdefault(_monday(day), []).append(Week(1, lost, levels))
    return _fullest(known, {day: summed(each) for day, each in by_monday.items()})


def rate(profile: "Profile", deal: int, rating: Rating) -> None:
    """Enter a rating that was made here, and so is in no week's sum yet."""
    if deal not in profile.ratings:
        weeks, monday = weeks_of(profile.ratings.values(), profile.weeks), _monday(rating.day)
        new = Week(1, rating.lost, rating.levels)
        profile.weeks = weeks | {monday: summed([weeks[monday], new]) if monday in weeks else new}
        profile.note_ratings({deal: rating})


def _unite(own: dict[int, Entry], other: dict[int, Entry]) -> None:
    """`own` stands, unless it says given up: another tab may have played that game to its end."""
    for key, entry in other.items():
        if key not in own or own[key].outcome == "given_up":
            own[key] = entry


class Profile:
    def __init__(self, cleared: int = 0) -> None:
        self.cleared = cleared  # Times erased, so that another tab does not bring the facts back.
        self.rounds: dict[int, Entry] = {}  # By the checksum of the deal.
        self.matches: dict[int, Entry] = {}  # By the id of the game.
        self.totals: list[Totals] = []
        # Puzzles, by key.
        self.solved: set[int] = set()
        self.missed: dict[int, str] = {}  # The day from which it can be solved again.
        self.mistakes: dict[int, Mistake] = {}
        self.best_run = 0
        # Daily deals, by date.
        self.begun: set[str] = set()  # It had a move in time, and is not in `days` yet.
        self.days: dict[str, int] = {}  # The days of the streak, with the place taken.
        self.dailies: dict[str, str] = {}  # The moves of the first attempt that was finished.
        self.rungs: set[str] = set()  # Those of the ladder that were won.
        self.ratings: dict[int, Rating] = {}  # By the checksum of the deal.
        self.weeks: dict[str, Week] = {}  # By Monday. They outlast the ratings.

    @property
    def is_empty(self) -> bool:
        return vars(self) == vars(Profile(self.cleared))

    def has_counted(self, deal: int) -> bool:
        if entry := self.rounds.get(deal):
            return entry.outcome != "given_up"
        return any(deal in each.deals for each in self.totals)

    def merge(self, other: "Profile") -> None:
        """Add what `other` knows. Where they differ on one round or day, this one stands."""
        self.totals = totals.merged(self.totals, other.totals)
        _unite(self.rounds, other.rounds)
        _unite(self.matches, other.matches)
        for deal in (deal for each in self.totals for deal in each.deals):
            self.rounds.pop(deal, None)
        self.days, self.dailies = other.days | self.days, other.dailies | self.dailies
        self.begun = (self.begun | other.begun) - self.days.keys()
        self.solved |= other.solved
        for key, day in other.missed.items():
            self.missed[key] = max(day, self.missed.get(key, day))
        for key, mistake in other.mistakes.items():
            self.mistakes[key] = max(mistake, self.mistakes.get(key, mistake), key=lambda m: m.due)
        self._prune_puzzles()
        self.rungs |= other.rungs
        self.best_run = max(self.best_run, other.best_run)
        self.weeks = _fullest(self.weeks, other.weeks)
        self.note_ratings(other.ratings)

    def note_ratings(self, ratings: dict[int, Rating]) -> None:
        """Only the latest are kept, from the oldest on."""
        known = sorted((ratings | self.ratings).items(), key=lambda each: (each[1][:2], each[0]))
        if len(known) > _MOST_RATINGS:
            self.weeks = weeks_of(dict(known).values(), self.weeks)
        self.ratings = dict(known[-_MOST_RATINGS:])

    def note_mistake(self, record: Document, today: str) -> None:
        self.mistakes.setdefault(key_of(record), Mistake(shifted(today, _FIRST_WAIT), record))
        self._prune_puzzles()

    def note_answer(self, record: Document, today: str, *, solved: bool) -> None:
        key, again = key_of(record), shifted(today, _LATER_WAIT)
        if solved:
            self.solved.add(key)
        else:
            self.missed[key] = again
            if key in self.mistakes:
                self.mistakes[key] = Mistake(again, record)
        self._prune_puzzles()

    def _prune_puzzles(self) -> None:
        self.missed = {key: day for key, day in self.missed.items() if key not in self.solved}
        unsolved = self.mistakes.keys() - self.solved
        open_keys = sorted(unsolved, key=lambda key: (self.mistakes[key].due, key))
        self.mistakes = {key: self.mistakes[key] for key in open_keys[-_MOST_MISTAKES:]}
