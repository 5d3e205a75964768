"""A table's whole week, on real pages that are played by their buttons.

People come, go, watch, swap, lend seats and change games. The relays drop, repeat, delay and
reorder messages and restart, devices reload and sleep, and their storage fills.
"""

import heapq
import itertools
import json
import random
from collections import Counter
from functools import partial
from unittest import mock

from game import wire
from game.daily import shifted
from game.rules import Rules
from tests.support.pages import front, set_table
from tests.support.phones import Network, Phone
from tests.support.stand_in import walk, words

GAMES = (
    (Rules(), {"scoring": ""}),
    (Rules(teams=True, discard=False), {"scoring": "finish", "target": "2"}),
    (Rules("4x6", blank25=True), {"scoring": "points", "target": "25"}),
    (Rules("5x5"), {"scoring": "penalty", "target": "15"}),
    (Rules("2x7", draw=True), {"scoring": "wins", "target": "2"}),
    (Rules("3x7", discard=False), {"scoring": ""}),
    (Rules("2x7"), {"scoring": ""}),
)
# The chance of each for a message, and then of a mishap or a change of people in each second.
_DROP, _REPEAT, _DELAY, _EVENT = 0.05, 0.05, 0.05, 0.12
EVENTS = (
    *("reload", "sleep") * 2,
    *("storage full", "relay restart", "arrival", "second person", "departure"),
    *("lend", "move", "give"),
)
_MOST_SECONDS = 3000  # For one game.
_NAMES = ("Ben", "Cia", "Dewi", "Eka", "Fajar")


class _LossyNetwork(Network):
    def __init__(self, rng, happened):
        super().__init__()
        self._rng, self._happened, self._flying, self._order = rng, happened, [], itertools.count()
        self.now, self.is_lossy = 0, True

    def publish(self, topic, message, retain):
        if not self._happens("dropped", _DROP):
            for _ in range(1 + self._happens("repeated", _REPEAT)):
                due = self.now + self._rng.randint(1, 20) * self._happens("delayed", _DELAY)
                heapq.heappush(self._flying, (due, next(self._order), topic, message, retain))

    def carry(self):
        """One hop, as a second may hold no more than 20 messages."""
        for _ in range(len(self._flying)):
            if self._flying[0][0] <= self.now:
                super().publish(*heapq.heappop(self._flying)[2:])
        self.sent.clear()

    def flush(self):
        for _ in range(6):
            self.carry()
            super().flush()

    def _happens(self, fault, chance):
        happens = self.is_lossy and self._rng.random() < chance
        self._happened[fault] += happens
        return happens


class _Device:
    def __init__(self, phone):
        self.phone, self.wakes_at = phone, None
        self.on_disk = None  # While its storage is full, all that a reload would find.

    @property
    def group(self):
        services = self.phone.app.shell.context.services
        return next(iter(services[0].by_id.values()), None) if services else None


class Week:
    def __init__(self, seed):
        self.rng, self.happened = random.Random(seed), Counter()
        self.network = _LossyNetwork(self.rng, self.happened)
        self.today, self._names = "2026-12-25", iter(_NAMES)
        self.rounds = {}  # By serial, each as the host first had it.
        self.confirmed = {}  # By game and version, each move that a guest stored as confirmed.

    def run(self):
        """Raises `AssertionError` at the first thing that is wrong."""
        with mock.patch("random.SystemRandom", partial(next, itertools.repeat(self.rng))):
            shape = self.rng.choice(("phone", "desktop"))
            self.host = _Device(Phone.host(self.network, name="Ani", shape=shape))
            self.link, self.guests = self.host.phone.invitation, []
            for _ in range(self.rng.randint(1, 3)):
                self._arrive()
            for _evening in range(2):
                for _game in range(self.rng.randint(1, 2)):
                    self._set_up()
                    self._play()
                self._catch_up()
                self._go_home()
            self._catch_up()
        return self.happened

    @property
    def _awake(self):
        return [each for each in (self.host, *self.guests) if each.wakes_at is None]

    def _set_up(self):
        rng, host = self.rng, self.host.phone
        for _ in range(4):
            self._second()
        if host.screen != "lobby":
            host.send("seating")
        rules, match = rng.choice(GAMES)
        set_table(host, rules, **match)
        if host.can("shuffle") and rng.random() < 0.5:
            host.tap("shuffle")
        people = self.host.group.snapshot.people
        host.press("edit-seat", str(rng.randrange(rules.seats)))
        host.send("sit", str(rng.choice(people).id))
        host.tap("start")
        self.happened["games"] += 1

    def _play(self):
        for _ in range(_MOST_SECONDS):
            if self.rng.random() < _EVENT:
                self._event()
            self._second()
            host = self.host.phone
            if self.host.wakes_at is None and not self.host.on_disk and host.screen == "result":
                state = self.host.group.snapshot.play.state.public
                if state.match_is_over or not state.table.scoreboard:
                    return
                host.tap("next-round")
            elif self.host.wakes_at is None and not self.host.on_disk and host.screen == "finale":
                return
        raise AssertionError("the game is stuck")

    def _second(self):
        self.network.now += 1
        for device in (self.host, *self.guests):
            if device.wakes_at is not None and device.wakes_at <= self.network.now:
                self._reopen(device)
        for device in self._awake:
            phone = device.phone
            phone.now += 1
            phone.answer(is_tick=self.network.now % 2 == 0)
            while any(due <= phone.now for due, _callback in phone.timers):
                phone.timers.sort(key=lambda timer: timer[0])
                phone.fire()
            self._act(device)
            self._check(device)
        self.network.flush()

    def _act(self, device):
        """What a person would do with the screen that is in front of them."""
        phone, rng = device.phone, self.rng
        if phone.screen == "setup" and phone.can("open-table"):
            phone.tap("open-table")
        for action, chance in (
            ("admit", 0.5),
            ("take-back", 0.3),
            ("noted", 1),
            ("lend-seat", 0.2),
        ):
            if phone.can(action) and rng.random() < chance:
                self.happened[action] += 1
                phone.tap(action)
        if phone.can("pass-the-phone") and rng.random() < 0.2:
            phone.tap("pass-the-phone")
        if phone.can("reveal"):
            phone.tap("reveal")
        if phone.screen == "play" and (phone.find("data-playable") or phone.can("confirm")):
            for tile in rng.sample(playable := phone.find("data-playable"), bool(playable)):
                phone.send("tile", tile[1]["data-tile"])
            phone.send("end", rng.choice(phone.values("data-end") or "L"))
            phone.send("confirm")
            move = device is not self.host and device.group.role.report.move
            if move and not device.on_disk:
                self.confirmed.setdefault(move[:2], set()).add(move.move)

    def _event(self):
        rng, host = self.rng, self.host.phone
        device, kind = rng.choice(self._awake or [self.host]), rng.choice(EVENTS)
        is_guest, can_host = device is not self.host, self.host.wakes_at is None
        if device.wakes_at is not None or device.group is None:
            return
        match kind:
            case "reload" | "sleep":
                device.phone.switch_off()
                device.wakes_at = self.network.now + (kind == "sleep") * rng.choice((5, 40))
            case "storage full" if not device.on_disk:
                device.on_disk, device.phone.stores = dict(device.phone.stored), False
            case "relay restart":
                self.network.switch(on=True)
            case "arrival" if len(self.guests) < 5:
                self._arrive()
            case "second person" if is_guest and len(device.group.snapshot.own) == 1:
                device.phone.send("add-person")
                device.phone.send("close")
            case "departure" if is_guest and device.group.snapshot.own and not device.on_disk:
                device.phone.send("end-table")
                device.phone.send("yes")
            case "lend" | "move" | "give" if can_host and (play := self.host.group.snapshot.play):
                seat = str(rng.randrange(len(play.players)))
                person = str(rng.choice(self.host.group.snapshot.people).id)
                action = {"lend": "lend-seat", "move": "pass-the-phone", "give": "give-seat"}[kind]
                host.send(action, {"name": person, "value": seat} if kind == "give" else seat)
                host.send("yes")
            case _:
                return
        self.happened[kind] += 1
        for each in self._awake:
            if each.on_disk and kind != "storage full" and rng.random() < 0.5:
                each.on_disk, each.phone.stores = None, True

    def _arrive(self):
        phone = Phone(self.network, fragment=self.link, today=self.today)
        phone.send("person", {"name": "name", "value": next(self._names)})
        phone.tap(self.rng.choice(("join", "join", "join", "watch")))
        self.guests.append(_Device(phone))

    def _reopen(self, device):
        phone = device.phone
        if device.on_disk:
            phone.stored, device.on_disk = device.on_disk, None
        phone.tab = self.rng.choice((phone.tab, None))
        phone.device["today"] = self.today
        device.phone, device.wakes_at = phone.reloaded(), None

    def _go_home(self):
        self.today = shifted(self.today, self.rng.randint(1, 6))
        for device in (self.host, *self.guests):
            device.phone.switch_off()
        self.network.retained.clear()
        for device in (self.host, *self.guests):
            self._reopen(device)

    def _check(self, device):
        phone, is_host_sound = device.phone, self.host.wakes_at is None and not self.host.on_disk
        if is_host_sound:
            for played in self.host.group.role.results.after(max(self.rounds, default=0)):
                self.rounds[played.serial] = played
        main = next(node for node in walk(phone.scene["page"]) if node[0] == "main")
        usable = [node for node in walk(main) if node[0] == "button" and "disabled" not in node[1]]
        assert any(node[1].get("data-action") in ("leave", "start", "home") for node in usable)
        if (group := device.group) and (play := group.snapshot.play):
            self._check_hands(device, play)

    def _check_hands(self, device, play):
        """A device holds the hands of its own people alone, or of those who know that it does."""
        snapshot, is_host = device.group.snapshot, device is self.host
        for state in play.state.own:
            is_own = snapshot.statuses.get(play.players[state.seat]) == "member"
            assert is_own or (is_host and (state.seat in play.shown or state.revealed))
        assert not device.group.has_turn or play.state.public.table.turn in play.state.seats
        shown = device.phone.values("data-tile")
        assert not shown or shown in [[*map(str, own.view.hand)] for own in play.state.own]
        if shown and len(play.state.own) > 1:
            assert device.phone.scene["private"]

    def _catch_up(self):
        """With the faults over, every member soon has every finished round, and the true tally."""
        self.network.is_lossy = False
        for device in (self.host, *self.guests):
            device.on_disk, device.phone.stores = None, True
            device.wakes_at = device.wakes_at and self.network.now
        for _ in range(32):
            self._second()
        self.network.is_lossy = True
        host = self.host.group
        assert host.role.results.after(0) == [*self.rounds.values()]
        expected = _tally_of(self.rounds.values())
        for device in (self.host, *self.guests):
            group = device.group
            if group is None or not group.snapshot.own or group.is_over:
                continue
            held = [_plain(played) for played in group.role.results.after(0)]
            assert held == [*map(_plain, self.rounds.values())]
            assert front(device.phone).is_group
            device.phone.send("tally")
            rows = {row[1]["data-member"]: row for row in device.phone.find("data-member")}
            device.phone.send("close")
            for person in host.snapshot.people:
                row = rows[person.id][1] if person.id in rows else {}
                shown = row.get("data-played", 0), row.get("data-won", 0)
                assert shown == expected.get(person.id, (0, 0)), words(device.phone.scene["page"])
        self._check_moves()

    def _check_moves(self):
        """A move that a guest confirmed is the one that was made, unless the seat changed hands."""
        for played in self.rounds.values():
            moves = wire.read_finished(played.record)[0].moves
            for number, move in enumerate(moves):
                wanted = self.confirmed.get((played.game, 1000 * played.rounds + number))
                self.happened["moves checked"] += bool(wanted)
                is_taken_over = played.lent or played.moved or self.happened["give"]
                assert not wanted or move in wanted or is_taken_over


def _plain(played):
    return json.loads(json.dumps(played))


def _tally_of(rounds):
    """By member, the games played and won, from the records alone."""
    tally = {}
    for played in rounds:
        finished = wire.read_finished(played.record)[0]
        winners = finished.match_winners if finished.scoreboard else finished.result.winners
        for seat, member in enumerate(played.players if winners else ()):
            count, won = tally.get(member, (0, 0))
            tally[member] = count + 1, won + (seat in winners)
    return tally
