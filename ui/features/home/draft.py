"""The next game's table, as it is being set up. It is remembered from one visit to the next."""

from typing import Any

from game.presets import TOURNAMENT, WARUNG
from game.regulars import REGULARS, Regular
from game.rules import ALL_DEALS, OPTIONS, Rules, options_of
from game.scoreboard import SCORINGS, TARGETS, scorings_of
from game.seats import HUMAN, PLAYERS, Seat, assign_faces, clean_name, default_seats, regular_at
from game.setup import GameSetup, Goal
from ui.loop.messages import Field
from ui.storage import last_table
from ui.storage.store import Section
from ui.text import _

MOST_SEATS = max(seats for seats, _size in ALL_DEALS.values())
PRESETS: dict[str, tuple[Rules, Goal | None]] = {
    "classic": (Rules(), None),
    "warung": WARUNG,
    "tournament": TOURNAMENT,
    "two": (Rules("2x7", draw=True), Goal("wins", 3)),
    "pairs": (Rules(teams=True), Goal("points", 101)),
    "hundred": (Rules(), Goal("penalty", 100)),
}
# The presets that the first screen offers, with who sits there.
COMPANY = {"warung": ("yanto", "wati", "nining"), "tournament": ("tigor", "hasan", "lina")}


class EditDraft(Field, action="draft"): ...


class Draft:
    def __init__(self, store: Section) -> None:
        self._store = store
        self.edition = 0  # Rises when the target is set other than by typing it.
        self._load()

    def refresh(self) -> None:
        """Take the table that another tab, or the lobby's form, has stored since."""
        if self._store.read("", str) != self._text:
            self.edition += 1
            self._load()

    def _load(self) -> None:
        self._text = self._store.read("", str)
        setup, guests = self._store.read("", last_table.loads) or (GameSetup(), [])
        # Each seat's person, even while a computer sits there.
        self.guests = (guests + [""] * MOST_SEATS)[:MOST_SEATS]
        self._seats = list(default_seats(MOST_SEATS))  # Those that the deal lacks keep their names.
        self._rules, self._goal, self._faces = setup.rules, setup.goal, setup.faces
        self._regulars: dict[int, Regular] = {}  # By seat. They wear their own faces.
        self.bad_target = False
        self._take(setup)

    def adopt(self, setup: GameSetup) -> None:
        self._take(setup)
        self._save()

    def drop_bad_target(self) -> None:
        if self.bad_target:
            self._aim(self._goal)

    @property
    def setup(self) -> GameSetup:
        return self._table(self._rules, self._seats[: self._rules.seats])

    @property
    def problem(self) -> str | None:
        """Why this table cannot be played, if it cannot."""
        if not self.setup.people:
            return _("At least one player must be a person.")
        if self.bad_target:
            return _("Type a whole number from 1 to 999 to play to.")
        return None

    @property
    def classic(self) -> GameSetup:
        """The default game, for the person of the first seat."""
        return GameSetup(
            seats=(Seat(self.guests[0], HUMAN), *GameSetup().seats[1:]), faces=self._faces
        )

    def known_game(self, name: str) -> GameSetup:
        """One of `COMPANY`, for the person of the first seat."""
        return GameSetup.against(COMPANY[name], *PRESETS[name], self.guests[0], self._faces[0])

    def with_people(self, count: int, rules: Rules) -> GameSetup:
        """This table under `rules` with `count` people. Whoever is seated stays where possible."""
        seats = self._seats[: rules.seats]
        people = sorted(range(len(seats)), key=lambda seat: not seats[seat].is_person)[:count]
        for number, seat in enumerate(seats):
            if number in people:
                seats[number] = Seat(self.guests[number], HUMAN)
            elif seat.is_person:
                seats[number] = Seat("", "medium")
        return self._table(rules, seats)

    def change(self, field: str, value: Any) -> None:
        """`name`, `guest`, `player` and `face` are followed by a seat's number."""
        rules = self._rules
        if field == "preset" and value in PRESETS:
            self._rules = PRESETS[value][0]
            self._aim(PRESETS[value][1])
        elif field == "deal" and value in ALL_DEALS:
            self._rules = rules.with_deal(value)
        elif field in options_of(rules.deal):
            default, other = OPTIONS[field]
            self._rules = rules._replace(
                **{field: default if value == (default is True) else other}
            )
        elif field == "scoring":
            self._aim(Goal(value, SCORINGS[value]) if value in SCORINGS else None)
            if value == "finish":
                paired = rules if "teams" in options_of(rules.deal) else rules.with_deal("4x7")
                self._rules = paired._replace(teams=True, discard=False)
        elif field == "target" and self._goal:
            self._set_target(self._goal, value.strip())
        elif field[-1:].isdigit():
            self._change_seat(int(field[-1]), field[:-1], value)
        if self._goal and not self.setup.goal:
            self._aim(None)
        self._save()

    def _table(self, rules: Rules, seats: list[Seat]) -> GameSetup:
        """It has no match if `rules` do not allow the scoring."""
        faces = list(self._faces)
        for seat, regular in self._regulars.items():
            if seat < len(seats) and regular_at(seats[seat], regular.face):
                faces[seat] = regular.face
        goal = self._goal if self._goal and self._goal.scoring in scorings_of(rules) else None
        return GameSetup(rules, goal, tuple(seats), tuple(faces))

    def _set_target(self, goal: Goal, text: str) -> None:
        self.bad_target = not (text.isdecimal() and len(text) < 9 and int(text) in TARGETS)
        if not self.bad_target:
            self._goal = goal._replace(target=int(text))

    def _change_seat(self, seat: int, field: str, value: str) -> None:
        text, seated = clean_name(value), self._seats[seat]
        if field == "face":
            mine, wanted = self._faces[seat], int(text)
            self._faces = tuple({mine: wanted, wanted: mine}.get(f, f) for f in self._faces)
        elif field == "guest" and not seated.is_person:
            self.guests[seat] = text
        elif field in ("name", "guest"):
            self._seats[seat] = seated._replace(name=text)
        elif field == "player" and text in PLAYERS:
            self._seats[seat] = seated._replace(player=text)
            self._regulars.pop(seat, None)
        elif field == "player" and text in REGULARS:
            # A regular who sat elsewhere leaves that seat to its level.
            self._regulars = {n: each for n, each in self._regulars.items() if each.id != text}
            self._regulars[seat] = REGULARS[text]
            self._seats[seat] = seated._replace(player=REGULARS[text].level)
        self._note_guests()

    def _aim(self, goal: Goal | None) -> None:
        self.edition += self.bad_target or goal != self._goal
        self._goal, self.bad_target = goal, False

    def _take(self, setup: GameSetup) -> None:
        self._rules, self._faces = setup.rules, assign_faces(setup.faces)
        sitting = enumerate(map(regular_at, setup.seats, setup.faces))
        self._regulars = {seat: regular for seat, regular in sitting if regular}
        self._seats[: len(setup.seats)] = setup.seats
        self._aim(setup.goal)
        self._note_guests()

    def _note_guests(self) -> None:
        for number, seat in enumerate(self._seats):
            if seat.is_person:
                self.guests[number] = seat.name

    def _save(self) -> None:
        self._text = last_table.dumps(self.setup, self.guests)
        self._store.write("", self._text)
