"""A host and its guests with no page: the protocol alone, on a line that loses nothing."""

from collections.abc import Callable, Sequence

from game.seat_state import Command, SeatState
from game.seats import HUMAN, Seat
from game.setup import GameSetup
from ui.group.channel import Outgoing
from ui.group.guest import JoinedGroup
from ui.group.host import HostedGroup
from ui.group.packets import Report, Visitor
from ui.group.results import ACROSS_DEVICES, Results
from ui.group.seating import HOST, Member, Seating
from ui.storage.store import Store

_TODAY = "2026-12-25"


class NativeTable:
    """The host has the first seat, and each guest's device has one person."""

    def __init__(self, setup: GameSetup, keys: Sequence[str]) -> None:
        self.stores = {key: Store({}) for key in (HOST, *keys)}
        seating = Seating(setup._replace(seats=(Seat("", HUMAN),) * setup.rules.seats))
        seating.add(Member(1, "Ani", 0))
        self.host = HostedGroup(seating, Results(self.stores[HOST], "table"))
        self.guests: dict[str, JoinedGroup] = {}
        for number, key in enumerate(keys, 2):
            report = Report((Visitor(number, key[:8]),))
            self.guests[key] = JoinedGroup(report, Results(self.stores[key], "table"))
            self.guests[key].open(key, 1)
        self.now = 0.0
        self.sent: list[Outgoing] = []

    def start(self) -> None:
        self.host.start("game", ACROSS_DEVICES)

    def drain(self, key: str, now: float) -> list[Outgoing]:
        if key != HOST:
            return self.guests[key].drain(now)
        self.host.sync(_TODAY)
        return self.host.drain(now)

    def receive(self, message: Outgoing, now: float) -> None:
        end = self.host if message.way == "up" else self.guests[message.guest]
        end.receive(message.guest, message.text, now)

    def exchange(self) -> None:
        self.now += 0.5
        for key in (*self.guests, HOST):
            for message in self.drain(key, self.now):
                self.sent.append(message)
                self.receive(message, self.now)

    def state(self, key: str) -> SeatState | None:
        """What that device knows of the game."""
        play = (self.host if key == HOST else self.guests[key]).snapshot(self.now).play
        return play.state.holder if play else None

    def act(self, choose: Callable[[SeatState], Command]) -> str | None:
        """Whoever is next moves or deals, if they know that it is up to them. Returns their key."""
        ends: dict[str, HostedGroup | JoinedGroup] = {HOST: self.host, **self.guests}
        for key, end in ends.items():
            is_waiting = isinstance(end, JoinedGroup) and end.report.move
            if (state := self.state(key)) and state.commands and not is_waiting:
                end.submit(state.seat, state.version, choose(state))
                return key
        return None
