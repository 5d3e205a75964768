"""What follows from a profile's facts: the lifetime figures, the streak and the puzzles to come."""

from collections import Counter

from game.daily import shifted
from game.document import Document
from ui.profile.facts import Outcome, Profile
from ui.profile.totals import Figures, RowKey

# The figures that each round and each match adds to.
_ROUNDS: dict[Outcome, tuple[str, ...]] = {
    "won": ("played", "won"),
    "lost": ("played",),
    "practice": ("practice",),
    "given_up": ("given_up",),
}
_MATCHES: dict[Outcome, tuple[str, ...]] = {
    "won": ("matches", "matches_won"),
    "lost": ("matches",),
    "practice": ("practice_matches",),
    "given_up": ("matches_given_up",),
}


def lifetime(profile: Profile) -> dict[RowKey, Figures]:
    parts = [part for totals in profile.totals for part in totals.rows.items()]
    for entries, fields in ((profile.rounds, _ROUNDS), (profile.matches, _MATCHES)):
        for (row, outcome), count in Counter(entries.values()).items():
            parts.append((row, Figures(**dict.fromkeys(fields[outcome], count))))
    rows: dict[RowKey, Figures] = {}
    for row, figures in parts:
        rows[row] = rows.get(row, Figures()).plus(figures)
    return rows


def streak(profile: Profile, today: str) -> int:
    """It lasts until a whole day is missed. Tomorrow's deal may have been played early."""
    # Yesterday is not missed yet if its deal can still be finished.
    recent = (1, 0, -1, -2) if unfinished_day(profile, today) else (1, 0, -1)
    return max(_run(profile, shifted(today, days)) for days in recent)


def unfinished_day(profile: Profile, today: str) -> str | None:
    """Yesterday, if its daily deal was left half played, as finishing that still counts."""
    return day if (day := shifted(today, -1)) in profile.begun else None


def can_solve(profile: Profile, puzzle: int, today: str) -> bool:
    """A puzzle that was failed or shown counts again only after a wait."""
    return profile.missed.get(puzzle, today) <= today


def due_mistakes(profile: Profile, today: str) -> dict[int, Document]:
    """The person's own mistakes that are to come back as puzzles, by key."""
    return {key: each.record for key, each in profile.mistakes.items() if each.due <= today}


def longest_streak(profile: Profile) -> int:
    ends = (day for day in profile.days if shifted(day, 1) not in profile.days)
    return max((_run(profile, day) for day in ends), default=0)


def _run(profile: Profile, last: str) -> int:
    length = 0
    while shifted(last, -length) in profile.days:
        length += 1
    return length
