"""Many tables on one Mosquitto, and a long match's traffic: python -m tools.bench.relay_load

The phones are the page's own protocol, run natively. Their messages are as long as sealed ones.
"""

import argparse
import heapq
import random
import resource
import selectors
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median, quantiles
from typing import Any

from paho.mqtt.client import Client, MQTTMessage

from game.seats import HUMAN, Seat
from game.setup import GameSetup, Goal
from tests.support.brokers import Mosquitto, connect
from ui.features.phones.channel import Outgoing
from ui.features.phones.finished import FinishedRounds
from ui.features.phones.guest import Guest
from ui.features.phones.invitation import Keys
from ui.features.phones.packets import Report
from ui.features.phones.room import Room
from ui.features.phones.seating import HOST, Seating
from ui.storage.store import Section, Store

_SEAL = " " * 40  # A nonce and a tag.
_FRAMING = 13  # The most that MQTT and WebSocket add to a message and its topic.
_MOVE_EVERY, _TICK = 4, 2  # Seconds.
_SETUP = GameSetup(goal=Goal("wins", 999), seats=(Seat("", HUMAN),) * 4)


def _no_rounds() -> FinishedRounds:
    return FinishedRounds(Section(Store({}), ""), "")


class Table:
    """A host and three guests. `publish` is given the phone that sends, a topic and a message."""

    def __init__(self, number: int, publish: Callable[[str, str, Outgoing], None]) -> None:
        seating = Seating.for_table(_SETUP, [HOST])
        self.room = room = Room(Keys("", HOST), str(number), seating, _no_rounds())
        self.guests = {
            key: Guest(Keys("", key), room.invitation, Report("Bambang", None), _no_rounds())
            for key in (f"{seat:064x}" for seat in range(3))
        }
        self.commands = 0  # How many moves were confirmed and rounds begun.
        self._publish, self._rng = publish, random.Random(number)

    def topic(self, guest: str, way: str) -> str:
        return f"gaple/{self.room.invitation.room}/{guest}/{way}"

    def send(self, phone: str, now: float) -> None:
        end = self.room if phone == HOST else self.guests[phone]
        for message in end.drain(now):
            self._publish(phone, self.topic(message.guest, message.way), message)

    def tick(self, now: float) -> None:
        for phone in (*self.guests, HOST):
            self.send(phone, now)

    def receive(self, topic: str, text: str, now: float) -> None:
        *_, guest, way = topic.split("/")
        if way == "up":
            self.room.receive(guest, text, now)
        else:
            self.guests[guest].receive(text, now)
        self.send(HOST if way == "up" else guest, now)

    def act(self, now: float) -> str | None:
        """Whoever is next acts, if they know it. Returns the key of a guest who moved."""
        room, game = self.room, self.room.game
        if game is None:
            if None not in room.seating.owners:
                room.start()
                self.send(HOST, now)
            return None
        if commands := game.state(0).commands:
            game.submit(0, game.version, self._rng.choice(commands))
            self.commands += 1
            self.send(HOST, now)
            return None
        for key, guest in self.guests.items():
            if (state := guest.state) and state.commands and not guest.report.move:
                guest.play(state.version, self._rng.choice(state.view.legal))
                self.commands += 1
                self.send(key, now)
                return key
        return None

    @property
    def lost(self) -> int:
        """The most commands that any of its phones lacks."""
        versions = [guest.state.version if guest.state else -1 for guest in self.guests.values()]
        return self.commands - min(versions)


class _Load:
    def __init__(self, url: str, count: int) -> None:
        self._selector = selectors.DefaultSelector()
        self._clients: dict[tuple[int, str], Client] = {}
        self._moving: dict[int, tuple[float, str, int]] = {}  # Since when, whose, to which version.
        self.latencies: list[float] = []
        self.tables = [Table(number, partial(self._publish, number)) for number in range(count)]
        with ThreadPoolExecutor(16) as pool:
            clients = pool.map(connect, [url] * len(_SETUP.seats) * count)
        for number, table in enumerate(self.tables):
            for phone in (HOST, *table.guests):
                client = self._clients[number, phone] = next(clients)
                client.on_message = partial(self._receive, number)
                client.subscribe(table.topic(*(("+", "up") if phone == HOST else (phone, "down"))))
                connection: Any = client.socket()
                self._selector.register(connection, selectors.EVENT_READ, client)

    def _publish(self, number: int, phone: str, topic: str, message: Outgoing) -> None:
        self._clients[number, phone].publish(topic, message.text + _SEAL, retain=message.retained)

    def _receive(self, number: int, client: Client, _data: object, message: MQTTMessage) -> None:
        table = self.tables[number]
        table.receive(message.topic, message.payload.decode(), time.monotonic())
        if number in self._moving:
            since, mover, version = self._moving[number]
            others = (guest.state for key, guest in table.guests.items() if key != mover)
            if all(state and state.version >= version for state in others):
                self.latencies.append(1000 * (time.monotonic() - since))
                del self._moving[number]

    def _carry(self, until: float) -> None:
        while ready := self._selector.select(max(0, until - time.monotonic())):
            for key, _events in ready:
                if key.data.loop_read() or key.data.loop_write():
                    raise ConnectionError("Mosquitto has dropped a phone.")

    def run(self, seconds: float) -> None:
        rng, start = random.Random(0), time.monotonic()
        due = sorted(
            (start + rng.uniform(0, every), every, number)
            for number in range(len(self.tables))
            for every in (_MOVE_EVERY, _TICK)
        )
        while (step := heapq.heappop(due))[0] < start + seconds:
            when, every, number = step
            self._carry(when)
            table, now = self.tables[number], time.monotonic()
            if every == _TICK:
                table.tick(now)
            elif mover := table.act(now):
                self._moving[number] = now, mover, table.commands
            heapq.heappush(due, (when + every * rng.uniform(0.5, 1.5), every, number))
        self._carry(time.monotonic() + _TICK)
        for client in self._clients.values():
            client.disconnect()


def traffic() -> Iterator[tuple[int, int]]:
    """For each round of a match, its moves and one guest's bytes."""
    flying: list[tuple[str, Outgoing]] = []
    table = Table(0, lambda _phone, topic, message: flying.append((topic, message)))
    own, now, count = next(iter(table.guests)), 0, 0
    while True:
        now += _TICK
        table.tick(now)
        if acts := now % _MOVE_EVERY == 0:
            table.act(now)
        while flying:
            topic, message = flying.pop(0)
            count += (message.guest == own) * (len(topic + message.text + _SEAL) + _FRAMING)
            table.receive(topic, message.text, now)
        if acts and (game := table.room.game) and (played := game.state(0).revealed):
            yield len(played.moves), count
            count = 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    seconds = parser.parse_args().seconds
    rounds = [each for _, each in zip(range(100), traffic(), strict=False)]
    for name, part in ("1 to 10", rounds[:10]), ("91 to 100", rounds[90:]):
        moves, count = map(sum, zip(*part, strict=True))
        print(f"a guest, rounds {name}: {count / 10_000:.1f} KB a round, {count // moves} B a move")
    print(f"the largest round: {max(count for _moves, count in rounds) / 1000:.1f} KB")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 8192), most_files))
    for count in (20, 200):
        with Mosquitto() as broker:
            load = _Load(broker.url, count)
            load.run(seconds)
        made, lost = (sum(getattr(t, name) for t in load.tables) for name in ("commands", "lost"))
        print(
            f"{count} tables: {made} moves, {lost} lost; from guest to guests, median "
            f"{median(load.latencies):.1f} ms, 95% within {quantiles(load.latencies, n=20)[-1]:.1f}"
        )


if __name__ == "__main__":
    main()
