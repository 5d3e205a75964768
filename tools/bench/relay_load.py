"""Many tables on one Mosquitto, and an old table's traffic: python -m tools.bench.relay_load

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
from statistics import mean, median, quantiles
from typing import Any, NamedTuple

from paho.mqtt.client import Client, MQTTMessage

from game.setup import GameSetup, Goal
from tests.support.brokers import Mosquitto, connect
from tests.support.native_table import NativeTable
from ui.group.channel import Outgoing
from ui.group.seating import HOST, MOST_PEOPLE
from ui.storage.saves import compact

_SEAL = " " * 40  # A nonce and a tag.
_FRAMING = 15  # The most that MQTT and WebSocket add to a message and its topic.
_MOVE_EVERY, _TICK = 4, 2  # Seconds.


class Table(NativeTable):
    """`publish` is given the phone that sends, a topic and a message."""

    def __init__(
        self,
        number: int,
        setup: GameSetup,
        people: int,
        publish: Callable[[str, str, Outgoing], None],
    ) -> None:
        super().__init__(setup, [f"{guest:064x}" for guest in range(people - 1)])
        self.commands = 0  # How many moves were confirmed and rounds begun.
        self._room, self._publish, self._rng = f"{number:020x}", publish, random.Random(number)

    def topic(self, guest: str, way: str) -> str:
        return f"gaple/{self._room}/{guest}/{way}"

    def send(self, phone: str, now: float) -> None:
        for message in self.drain(phone, now):
            self._publish(phone, self.topic(message.guest, message.way), message)

    def tick(self, now: float) -> None:
        for phone in (*self.guests, HOST):
            self.send(phone, now)

    def deliver(self, topic: str, text: str, now: float) -> None:
        guest, is_up = topic.split("/")[2], topic.endswith("up")
        self.receive(Outgoing(guest, "up" if is_up else "down", text), now)
        self.send(HOST if is_up else guest, now)

    def go_on(self, now: float) -> str | None:
        """Returns the key of a guest who moved."""
        if self.host.play is None:
            if len(self.host.seating.members) > len(self.guests):
                self.start()
                self.send(HOST, now)
            return None
        if mover := self.act(lambda state: self._rng.choice(state.commands)):
            self.commands += 1
            self.send(mover, now)
        return None if mover == HOST else mover

    def has_reached_all(self, version: int, but: str = "") -> bool:
        states = (self.state(key) for key in self.guests if key != but)
        return all(state and state.version >= version for state in states)

    @property
    def lost(self) -> int:
        """Commands that the host has not carried out, and one more if a guest is behind."""
        play = self.host.play
        assert play is not None
        behind = not self.has_reached_all(play.state(()).public.version)
        return self.commands - play.game.host.version + behind


class _Load:
    def __init__(self, url: str, count: int) -> None:
        self._selector = selectors.DefaultSelector()
        self._clients: dict[tuple[int, str], Client] = {}
        self._moving: dict[int, tuple[float, str, int]] = {}  # Since when, whose, to which version.
        self.latencies: list[float] = []
        setup = GameSetup(goal=Goal("wins", 999))
        self.tables = [Table(n, setup, 4, partial(self._publish, n)) for n in range(count)]
        with ThreadPoolExecutor(16) as pool:
            clients = pool.map(connect, [url] * len(setup.seats) * count)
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
        table.deliver(message.topic, message.payload.decode(), time.monotonic())
        if number in self._moving:
            since, mover, version = self._moving[number]
            if table.has_reached_all(version, but=mover):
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
            elif (mover := table.go_on(now)) and (state := table.state(mover)):
                self._moving[number] = now, mover, state.version + 1
            heapq.heappush(due, (when + every * rng.uniform(0.5, 1.5), every, number))
        self._carry(time.monotonic() + _TICK)
        for client in self._clients.values():
            client.disconnect()


class Game(NamedTuple):
    moves: int
    # In bytes.
    traffic: int  # One guest's, both ways.
    stored_by_guest: int
    stored_by_host: int


def games() -> Iterator[Game]:
    """Those of a table of 12 people, which are one round each."""
    flying: list[tuple[str, Outgoing]] = []
    table = Table(0, GameSetup(), MOST_PEOPLE, lambda _phone, *sent: flying.append(sent))
    own, now, count = next(iter(table.guests)), 0, 0

    def stored(key: str, document: object) -> int:
        return len(compact(document)) + sum(map(len, table.stores[key].under("").values()))

    while True:
        now += _TICK
        table.tick(now)
        if acts := now % _MOVE_EVERY == 0:
            table.go_on(now)
        while flying:
            topic, message = flying.pop(0)
            count += (message.guest == own) * (len(topic + message.text + _SEAL) + _FRAMING)
            table.deliver(topic, message.text, now)
        if acts and (state := table.state(HOST)) and state.revealed:
            sizes = stored(own, table.guests[own].document()), stored(HOST, table.host.document())
            yield Game(len(state.revealed.moves), count, *sizes)
            count = 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    seconds = parser.parse_args().seconds
    played = [each for _, each in zip(range(205), games(), strict=False)]
    for first in (21, 196):
        moves, traffic, guest, host = map(mean, zip(*played[first - 1 :][:10], strict=True))
        print(
            f"games {first} to {first + 9}: a guest's traffic is {traffic / 1000:.1f} KB a game, "
            f"or {traffic / moves:.0f} B a move; it stores {guest / 1000:.1f} KB, and the host "
            f"{host / 1000:.1f} KB"
        )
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
