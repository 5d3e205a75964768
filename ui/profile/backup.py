"""A profile as text, for storage and for a copy. docs/interfaces.md has the format."""

import json
from collections.abc import Callable, Iterator
from typing import Any, TypeVar, get_args

from game.daily import shifted
from game.document import Document, RecordError, check_version, quoted
from game.puzzles import THEMES, key_of
from game.rules import has_duel
from game.seats import LEVELS
from game.terms import read_rules, rules_document
from ui.profile.facts import MOST_LOST, Entry, Mistake, Outcome, Profile, Rating, Week
from ui.profile.totals import PEOPLE, Figures, RowKey, Totals
from ui.storage.saves import compact
from ui.storage.store import DAMAGE

FORMAT = "gaple-lifetime"
VERSION = 4
_PLAIN_VERSION = 3  # For one that release 1.2 can read whole.
OPPONENTS = (*LEVELS, "mixed", PEOPLE)

_TOTALS = Figures._fields[:5]
_MOST_ROUNDS = 10_000_000
_LONGEST_RECORD = 4000  # Of one round, in characters.
_T = TypeVar("_T")


def dumps(profile: Profile, texts: dict[str, str] | None = None) -> str:
    """The same facts give the same text, so that two tabs can tell that they agree.

    A copy also has the other stored `texts`, by key.
    """
    log: dict[RowKey, Document] = {}
    for kind, entries in (("rounds", profile.rounds), ("matches", profile.matches)):
        for number, (row, outcome) in sorted(entries.items()):
            log.setdefault(row, {}).setdefault(kind, {}).setdefault(outcome, []).append(number)
    parts = {
        "cleared": profile.cleared,
        "log": [_row_document(row) | entries for row, entries in log.items()],
        "totals": [_totals_document(totals) for totals in profile.totals],
        "solved": sorted(profile.solved),
        "missed": dict(sorted(profile.missed.items())),
        "mistakes": [mistake._asdict() for mistake in profile.mistakes.values()],
        "begun": sorted(profile.begun),
        "days": dict(sorted(profile.days.items())),
        "dailies": dict(sorted(profile.dailies.items())),
        "rungs": sorted(profile.rungs),
        "ratings": {deal: rating._asdict() for deal, rating in profile.ratings.items()},
        "weeks": {day: week._asdict() for day, week in sorted(profile.weeks.items())},
        "best_run": profile.best_run,
        "texts": texts,
    }
    has_new_rows = any(level == PEOPLE or has_duel(rules) for rules, level in log)
    is_new = has_new_rows or texts or profile.weeks or profile.best_run
    version = VERSION if is_new else _PLAIN_VERSION
    return compact({"format": FORMAT, "version": version} | {k: v for k, v in parts.items() if v})


def loads(text: str) -> Profile:
    """From this device's storage, where one impossible value must not cost all the rest."""
    return _Reader(json.loads(text)).profile


def read(document: Document) -> Profile:
    """From a file, which is refused for its first impossible value."""
    reader = _Reader(document)
    if reader.errors:
        raise reader.errors[0]
    return reader.profile


def _row_document(row: RowKey) -> Document:
    return {"rules": rules_document(row[0]), "level": row[1]}


def _totals_document(totals: Totals) -> Document:
    rows = [
        _row_document(row) | dict(zip(_TOTALS, figures, strict=False))
        for row, figures in totals.rows.items()
    ]
    return {"rows": rows, "deals": totals.deals}


class _Reader:
    def __init__(self, document: Document) -> None:
        if document.get("format") != FORMAT:
            raise RecordError("That file is not a backup of your Gaple record.")
        check_version(document, VERSION)
        if document["version"] < _PLAIN_VERSION:
            from ui.storage.old_formats import upgraded_profile  # Here, as few starts need it.

            document = upgraded_profile(document)
        self.errors: list[RecordError] = []
        cleared = document.get("cleared")
        self.profile = profile = Profile(cleared if type(cleared) is int else 0)
        for rounds, matches in self._each(document, "log", list, _log_row):
            profile.rounds |= rounds
            profile.matches |= matches
        profile.totals = [t for t in self._each(document, "totals", list, self._totals) if t.rows]
        profile.solved = set(self._each(document, "solved", list, _checksum))
        profile.missed = dict(self._each(document, "missed", dict, _missed))
        mistakes = self._each(document, "mistakes", list, _mistake)
        profile.mistakes = {key_of(mistake.record): mistake for mistake in mistakes}
        profile.begun = set(self._each(document, "begun", list, _day))
        profile.days = dict(self._each(document, "days", dict, _place))
        profile.dailies = dict(self._each(document, "dailies", dict, _daily))
        profile.rungs = set(self._each(document, "rungs", list, _rung))
        profile.weeks = dict(self._each(document, "weeks", dict, _week))
        best_run = {"best_run": [document.get("best_run", 0)]}
        profile.best_run = sum(self._each(best_run, "best_run", list, _run))
        profile.note_ratings(dict(self._each(document, "ratings", dict, _rating)))

    def _each(
        self,
        holder: Document,
        key: str,
        kind: type[list[Any] | dict[str, Any]],
        read: Callable[[Any], _T],
    ) -> Iterator[_T]:
        """The items under `key` that can be read. The others go to `errors`."""
        damaged = RecordError("The backup is damaged: its “{key}” cannot be read.", key=key)
        items: Any = holder.get(key, kind())
        if not isinstance(items, kind):
            raise damaged
        for item in items.items() if isinstance(items, dict) else items:
            try:
                yield read(item)
            except RecordError as error:
                self.errors.append(error)
            except DAMAGE:
                self.errors.append(damaged)

    def _totals(self, entry: Document) -> Totals:
        rows = dict(self._each({"rows": None} | entry, "rows", list, _totals_row))
        return Totals(rows, tuple(self._each(entry, "deals", list, _checksum)))


def _row(entry: Document) -> RowKey:
    if entry["level"] not in OPPONENTS:
        raise RecordError(
            "The backup names an unknown level: “{text}”.", text=quoted(entry["level"])
        )
    return read_rules(entry["rules"]), entry["level"]


def _log_row(entry: Document) -> list[dict[int, Entry]]:
    row = _row(entry)
    both: list[dict[int, Entry]] = [{}, {}]
    for entries, kind in zip(both, ("rounds", "matches"), strict=True):
        for outcome, numbers in entry.get(kind, {}).items():
            if outcome not in get_args(Outcome):
                raise ValueError(outcome)
            entries |= dict.fromkeys(map(_checksum, numbers), Entry(row, outcome))
    return both


def _totals_row(entry: Document) -> tuple[RowKey, Figures]:
    figures = Figures(*(entry[name] for name in _TOTALS))
    most = {"won": figures.played, "matches_won": figures.matches}
    for name, count in zip(_TOTALS, figures, strict=False):
        _count(name, count, most.get(name, _MOST_ROUNDS))
    return _row(entry), figures


def _count(name: str, count: Any, most: int) -> int:
    if type(count) is not int or not 0 <= count <= most:
        raise RecordError(
            "The backup holds an impossible count: “{key}” is {text}.", key=name, text=quoted(count)
        )
    return count


def _rung(name: Any) -> str:
    from game.ladder import RUNGS  # Here, as a profile with no rung should not wait for it.

    if name not in RUNGS:
        raise RecordError(
            "The backup names an unknown match of the ladder: “{text}”.", text=quoted(name)
        )
    return str(name)


def _rating(item: tuple[str, Any]) -> tuple[int, Rating]:
    day, number, lost, levels, themes = Rating(**item[1])
    if len(levels) != len(LEVELS) or not themes.keys() <= {*THEMES}:
        raise ValueError("not a rating")
    return _checksum(int(item[0])), Rating(
        _day(day),
        _count("number", number, _MOST_ROUNDS),
        _count("lost", lost, MOST_LOST),
        tuple(_count("levels", each, MOST_LOST) for each in levels),
        {theme: _count(theme, cost, lost) for theme, cost in themes.items()},
    )


def _week(item: tuple[str, Any]) -> tuple[str, Week]:
    rounds, lost, levels = Week(**item[1])
    most = MOST_LOST * _count("rounds", rounds, _MOST_ROUNDS)
    if len(levels) != len(LEVELS):
        raise ValueError("not a week")
    levels = tuple(_count("levels", each, most) for each in levels)
    return _day(item[0]), Week(rounds, _count("lost", lost, most), levels)


def _run(length: Any) -> int:
    return _count("best_run", length, _MOST_ROUNDS)


def _checksum(value: Any) -> int:
    if type(value) is not int or not 0 <= value < 2**32:
        raise ValueError(value)
    return value


def _day(text: Any) -> str:
    """A device whose clock was reset says 1970, and that must still be read back."""
    try:
        if "1969" <= (day := shifted(text, 0)) < "2200":
            return day
    except DAMAGE:
        pass
    raise RecordError("The backup holds an impossible date: “{text}”.", text=quoted(text))


def _missed(item: tuple[str, Any]) -> tuple[int, str]:
    return _checksum(int(item[0])), _day(item[1])


def _mistake(entry: Document) -> Mistake:
    record = entry["record"]
    if not record["rounds"] or len(compact(record)) > _LONGEST_RECORD:
        raise ValueError("not a record of one round")
    return Mistake(_day(entry["due"]), record)


def _place(item: tuple[str, Any]) -> tuple[str, int]:
    day, place = _day(item[0]), item[1]
    if type(place) is not int or not 1 <= place <= 4:
        raise ValueError(place)
    return day, place


def _daily(item: tuple[str, Any]) -> tuple[str, str]:
    if type(item[1]) is not str or len(item[1]) > _LONGEST_RECORD:
        raise ValueError("not the moves of one round")
    return _day(item[0]), item[1]
