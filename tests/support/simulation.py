"""A match over relays that drop, repeat, delay and reorder, with phones and relays that restart."""

import heapq
import itertools
import json
import random
from functools import partial
from unittest import mock

from game.rules import Rules
from game.seats import default_seats
from game.setup import GameSetup, Goal
from ui.features.phones import stored_room
from ui.features.phones.finished import FinishedRounds
from ui.features.phones.guest import Guest
from ui.features.phones.invitation import Keys
from ui.features.phones.packets import Report
from ui.features.phones.room import Room
from ui.features.phones.seating import HOST, Seating
from ui.storage import export
from ui.storage.store import Section, Store

RULES = (
    Rules(),
    Rules(teams=True, discard=False),
    Rules("4x6", blank25=True),
    Rules("5x5"),
    Rules("2x7", draw=True),
    Rules("3x7", draw=True, discard=False),
    Rules("3x7"),
    Rules("2x14", opening="any"),
)
GOALS = Goal("wins", 2), Goal("points", 30), Goal("penalty", 20)
_STEP = 0.25  # Seconds.
# The chance of each, for a message and then for a step.
_DROP, _REPEAT, _DELAY = 0.1, 0.1, 0.1
_RESTART, _RELAY_RESTART = 0.01, 0.005
_MOST_STEPS = 50_000


class _Phone:
    """It stores and then sends, as the page does, and can die before either."""

    def __init__(self, key):
        self.key, self.disk, self.back_at = key, {}, 0.0
        self._open()

    def _open(self):
        self._store = Store(self.disk)
        self.section = Section(self._store, "")
        self.finished = FinishedRounds(self.section, "round/")
        self.again = True

    def commit(self):
        self.section.write("table", self.dumps())
        if self._store.drain()["store"]:
            self.disk = self._store.under("")

    def restart(self, back_at):
        self._open()
        self.back_at = back_at
        self.end = self.loads(self.disk["table"])


class _HostPhone(_Phone):
    def dumps(self):
        return stored_room.dumps(self.end)

    def loads(self, text):
        return stored_room.loads(text, self.finished, self.back_at)


class _GuestPhone(_Phone):
    def dumps(self):
        return self.end.dumps()

    def loads(self, text):
        return Guest.loads(text, self.finished)


class Simulation:
    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.now, self.flying, self._order = 0.0, [], itertools.count()
        self.relays = [{} for _ in range(rng.randint(1, 2))]  # What each retains.
        self.confirmed = {}  # By version: the move that its phone stored as confirmed.
        self.faults = dict.fromkeys(("dropped", "repeated", "delayed", "phones", "relays"), 0)
        rules = rng.choice(RULES)
        goal = Goal("finish", 4) if rules.teams else rng.choice(GOALS)
        setup = GameSetup(rules, goal, default_seats(rules.seats))
        self.host = host = _HostPhone(HOST)
        seating = Seating.for_table(setup, [HOST])
        host.end = Room(Keys("", HOST), "secret", seating, host.finished)
        self.guests = [_GuestPhone(f"guest{n}") for n in range(rng.randint(1, rules.seats - 1))]
        for guest in self.guests:
            report = Report(guest.key, None)
            guest.end = Guest(Keys("", guest.key), host.end.invitation, report, guest.finished)
        self.phones = {phone.key: phone for phone in (host, *self.guests)}
        for phone in self.phones.values():
            phone.commit()

    def run(self):
        """Play until every phone has the whole match. Returns each one's export."""
        with mock.patch("random.SystemRandom", partial(next, itertools.repeat(self.rng))):
            for _ in range(_MOST_STEPS):
                if self._is_done():
                    games = (phone.finished.as_game() for phone in self.phones.values())
                    return [json.loads(export.records(game, {})[0][0]) for game in games]
                self._step()
        raise TimeoutError("the match is stuck")

    def _is_done(self):
        game = self.host.end.game
        if not (game and (state := game.hosted.state).match_is_over):
            return False
        return all(len(phone.finished) == state.number for phone in self.phones.values())

    def _step(self):
        rng = self.rng
        self.now += _STEP
        due = []
        while self.flying and self.flying[0][0] <= self.now:
            due.append(heapq.heappop(self.flying)[2:])
        for phone in self.phones.values():
            if phone.back_at > self.now:
                continue
            if phone.again:
                for relay in self.relays:
                    for (guest, way), text in relay.items():
                        self._carry(guest, way, text)
            for to, guest, text in due:
                if to == phone.key:
                    phone.end.receive(*[guest] * (phone is self.host), text, self.now)
            move = self._act_as_host() if phone is self.host else self._act_as_guest(phone.end)
            dies = rng.choice(("unstored", "unsent", "sent")) if rng.random() < _RESTART else None
            if dies != "unstored":
                phone.commit()
                if move:
                    assert self.confirmed.setdefault(*move) == move[1]
            if dies in (None, "sent"):
                self._publish(phone.end.drain(self.now, again=phone.again))
                phone.again = False
            if dies:
                self.faults["phones"] += 1
                phone.restart(self.now + rng.choice((0, 1, 30)))
        if rng.random() < _RELAY_RESTART:
            self.faults["relays"] += 1
            rng.choice(self.relays).clear()
            self.flying = []
            for phone in self.phones.values():
                phone.again = True

    def _act_as_host(self):
        """It also moves for the computers, at random, which is quicker."""
        room = self.host.end
        if not room.game:
            if all(guest.key in room.seating.owners for guest in self.guests):
                room.start()
            return None
        game = room.game
        seat = game.hosted.state.table.turn
        if seat is None:
            game.submit(room.seating.seat_of(HOST), game.version, "next-round")
        elif room.seating.owners[seat] in (HOST, None):
            move = game.version, self.rng.choice(game.state(seat).commands)
            game.submit(seat, *move)
            return move
        return None

    def _act_as_guest(self, guest):
        """It goes on pressing Confirm, on any move, for as long as it seems to be its turn."""
        state = guest.state
        if not (state and state.commands):
            return None
        guest.play(state.version, self.rng.choice(state.commands))
        return guest.report.move

    def _publish(self, messages):
        for (guest, way, text, retained), relay in itertools.product(messages, self.relays):
            if not self._happens("dropped", _DROP):
                if retained:
                    relay[guest, way] = text
                self._carry(guest, way, text)

    def _carry(self, guest, way, text):
        for _ in range(1 + self._happens("repeated", _REPEAT)):
            delay = self.rng.uniform(0, 20) * self._happens("delayed", _DELAY)
            to = HOST if way == "up" else guest
            heapq.heappush(self.flying, (self.now + delay, next(self._order), to, guest, text))

    def _happens(self, fault, chance):
        happens = self.rng.random() < chance
        self.faults[fault] += happens
        return happens


def moves_by_version(record):
    """A deal takes a version, as each move does."""
    steps = [step for played in record["rounds"] for step in (*played["moves"], None)]
    return {version: move for version, move in enumerate(steps) if move}
