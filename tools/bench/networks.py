"""Matches through a proxy with delay, stalls and half-open sockets: python -m tools.bench.networks

Each fault begins just before a guest confirms a move. The time is from the fault's end until that
guest's page shows the move made, which takes both sockets working in both directions.
"""

import argparse
import json
import time
from collections.abc import Sequence
from functools import partial

from game import record
from game.rules import Rules
from game.seats import default_seats
from game.setup import GameSetup, Goal
from gaple.site import site_files
from gaple.site.relays import with_relays
from tests.support import party, stage
from tests.support.brokers import Mosquitto
from tests.support.proxy import Proxy
from tests.support.visitor import Visitor

_ONE_WAY = 0.15  # Seconds.
_STALLS = (5, 0, 12, 0, 30, 0, 60, 0)  # In seconds. At 0 the sockets go half-open instead.
_MOVES_BETWEEN = 3
_SETUP = GameSetup(Rules("2x7"), Goal("wins", 2), default_seats(2))


class _Evening:
    def __init__(self, visitors: Sequence[Visitor]) -> None:
        self._visitors = visitors
        self.confirmed = self.recorded = self.matches = 0

    def next_mover(self) -> Visitor | None:
        """None once a match has ended."""
        host, guest = self._visitors
        while (mover := party.on_turn(self._visitors)) is None:
            host.press("next-round")
            host.page.wait_for_selector("body:not([data-screen=result])")
            if host.screen == "finale":
                self._count_match()
                return None
            guest.wait_for("play")
        mover.select()
        self.confirmed += 1
        return mover

    def rematch(self) -> None:
        self._visitors[0].press("rematch")
        for visitor in self._visitors:
            visitor.wait_for("play")

    def mover(self) -> Visitor:
        while (mover := self.next_mover()) is None:
            self.rematch()
        return mover

    def _count_match(self) -> None:
        documents = []
        for visitor in self._visitors:
            with visitor.page.expect_download() as download:
                visitor.press("export")
            documents.append(json.loads(download.value.path().read_bytes()))
        assert documents[0] == documents[1]
        assert record.from_document(documents[0]).winners
        self.recorded += sum(len(each["moves"]) for each in documents[0]["rounds"])
        self.matches += 1


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with (
        Mosquitto() as broker,
        Proxy(broker.port, delay=_ONE_WAY) as proxy,
        stage.serving(with_relays(site_files(), [proxy.url_for(broker.url)])) as server,
        stage.chromium() as browser,
    ):
        arrive = partial(Visitor.arrive, browser, reduced_motion="reduce")
        host = arrive(server.url, stored=party.stored_table(_SETUP))
        guest = arrive(party.open_lobby(host, "Ani"))
        party.join(guest, "Ben")
        guest.page.set_default_timeout(120_000)
        host.press("start")
        evening = _Evening([host, guest])
        for stall in _STALLS:
            for _ in range(_MOVES_BETWEEN):
                evening.mover().confirm()
            while (mover := evening.mover()) is host:
                mover.confirm()
            if stall:
                proxy.stall(stall)
            else:
                proxy.half_open()
            ends = time.monotonic() + stall
            guest.confirm()
            fault = f"a stall of {stall} s" if stall else "half-open sockets"
            print(f"{fault}: back in play after {time.monotonic() - ends:.1f} s", flush=True)
        while last := evening.next_mover():
            last.confirm()
    print(f"{evening.matches} matches: {evening.confirmed} moves, {evening.recorded} recorded")
    return int(evening.confirmed != evening.recorded)


if __name__ == "__main__":
    raise SystemExit(main())
