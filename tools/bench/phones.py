"""Several phones, in Chromium and through Mosquitto on loopback: python -m tools.bench.phones"""

import argparse
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Browser, WebSocket

from gaple.site import site_files
from gaple.site.relays import with_relays
from gaple.site.size import weight
from tests.support import party, stage
from tests.support.brokers import Mosquitto
from tests.support.visitor import Visitor
from ui.group.seating import MOST_PEOPLE

# Notes when Confirm is let go, and when the next move has been painted. All pages share one clock.
PROBE = """{
  const now = () => performance.timeOrigin + performance.now();
  const moves = () => [...document.querySelectorAll(".chair, canvas")].map((each) => each.ariaLabel ?? each.textContent).join();
  addEventListener("pointerup", ({ target, timeStamp }) => {
    if (target.closest("[data-action=confirm]")) window.confirmed = performance.timeOrigin + timeStamp;
  });
  window.watchForMove = () => {
    const before = moves();
    window.painted = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (moves() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(now())));
      });
      observer.observe(document, { subtree: true, attributeFilter: ["data-screen"] });
    });
  };
}"""  # noqa: E501
_SETTLE_MS = 600  # The last move's animation is over by then.
_NAMES = "Ben", "Cia", "Dan"
_WATCHERS = MOST_PEOPLE - 4


def timed_move(mover: Visitor, watcher: Visitor) -> float:
    """Milliseconds from Confirm on one page to the move painted on the other."""
    mover.select()
    mover.page.wait_for_timeout(_SETTLE_MS)
    watcher.page.evaluate("watchForMove()")
    pressed = mover.button("confirm").element_handle()
    mover.press("confirm")
    painted = watcher.page.evaluate("painted")
    pressed.wait_for_element_state("hidden")  # The mover's own page can be the last to change.
    return float(painted - mover.page.evaluate("confirmed"))


def _on_one_device(browser: Browser, url: str, rounds: int) -> Iterator[float]:
    alone = Visitor.arrive(browser, url, script=PROBE)
    for number in range(3 * rounds):
        alone.press("next-round" if number else "start")
        alone.wait_for("play")
        while party.on_turn([alone]):
            yield timed_move(alone, alone)
    alone.page.context.close()


@contextmanager
def _paused(visitors: Sequence[Visitor]) -> Iterator[None]:
    """Their messages are still sent and delivered, and they answer them afterwards."""
    sessions = [visitor.devtools() for visitor in visitors]
    for session in sessions:
        session.send("Debugger.enable")
        session.send("Debugger.pause")
    yield
    for session in sessions:
        session.detach()


def _to_the_last(players: Sequence[Visitor], watchers: Sequence[Visitor]) -> Iterator[list[float]]:
    """A guest's move, timed on the device that the host serves last.

    For every other move the rest of the pages are paused, as real phones would not be using this
    machine's cores. The first of each pair of times is without that.
    """
    host, *guests = players
    pair: list[float] = []
    while mover := party.on_turn(players):
        *others, last = (each for each in (*guests, *watchers) if each is not mover)
        with _paused(others if pair and mover is not host else ()):
            took = timed_move(mover, last)
        pair += [took] * (mover is not host)
        if len(pair) == 2:
            yield pair
            pair = []


class _Meter:
    """The bytes of a page's WebSocket frames, both ways."""

    def __init__(self, visitor: Visitor) -> None:
        self.count = 0
        visitor.page.on("websocket", self._watch)

    def _watch(self, socket: WebSocket) -> None:
        socket.on("framesent", self._add)
        socket.on("framereceived", self._add)

    def _add(self, payload: bytes | str) -> None:
        self.count += len(payload)


def _deal(visitors: Sequence[Visitor], action: str) -> None:
    visitors[0].press(action)
    for visitor in visitors:
        visitor.wait_for("play")  # A guest follows from a result after a few seconds.


def _seconds_to_a_move(visitors: Sequence[Visitor], since: float) -> float:
    """Until the move of whoever is on turn has been to the host and back."""
    mover = party.on_turn(visitors)
    assert mover is not None
    mover.select()
    mover.confirm()
    return time.monotonic() - since


def _until_guest_is_on_turn(visitors: Sequence[Visitor]) -> Visitor:
    while (mover := party.on_turn(visitors)) in (None, visitors[0]):
        if mover:
            _seconds_to_a_move(visitors, 0)
        else:
            _deal(visitors, "next-round")
    assert mover is not None
    mover.select()
    return mover


def _recovery(visitors: Sequence[Visitor], broker: Mosquitto) -> None:
    host = visitors[0]
    _until_guest_is_on_turn(visitors)
    broker.stop()
    host.page.wait_for_selector(".banner")
    broker.start()
    seconds = _seconds_to_a_move(visitors, time.monotonic())
    print(f"the relay returns, to a guest's move made: {seconds:.1f} s")
    for whose in ("the host's", "a guest's"):
        guest = _until_guest_is_on_turn(visitors)
        (guest if whose == "a guest's" else host).reload()
        seconds = _seconds_to_a_move(visitors, time.monotonic())
        print(f"{whose} reload is ready, to a guest's move made: {seconds:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--watching", type=int, default=_WATCHERS, help="how many on a device each")
    options = parser.parse_args()
    rounds = options.rounds
    with Mosquitto() as broker, stage.chromium() as browser:
        files = with_relays(site_files(), [broker.url])
        print(f"the site, gzipped: {weight(files):,} bytes")
        with stage.serving(files) as server:
            alone = median(_on_one_device(browser, server.url, rounds))
            host = Visitor.arrive(browser, server.url, script=PROBE)
            link = party.open_lobby(host, "Ani")
            guests = [Visitor.arrive(browser, link, script=PROBE) for _ in _NAMES]
            visitors, meter = [host, *guests], _Meter(guests[0])
            for guest, name in zip(guests, _NAMES, strict=True):
                party.join(guest, name)
            watchers = [
                Visitor.arrive(browser, link, script=PROBE) for _ in range(options.watching)
            ]
            for watcher in watchers:
                party.join(watcher, answer="watch")
            # The rest of the twelve watch on the guests' phones.
            for number in range(_WATCHERS - len(watchers)):
                guest = guests[number % len(guests)]
                guest.press("add-person")
                guest.finish_dialog()
            times: list[list[float]] = []
            meter.count = 0
            for number in range(rounds):
                _deal(visitors, "next-round" if number else "start")
                times += _to_the_last(visitors, watchers)
            print(f"Confirm to the move painted, on one device: median {alone:.0f} ms")
            medians = map(median, zip(*times, strict=True))
            for others, apart in zip(("running", "paused"), medians, strict=True):
                print(f"guest to guest, the others {others}: {apart:.0f} ms, {apart / alone:.1f}×")
            print(f"a guest's traffic in a round: {meter.count / rounds / 1000:.1f} KB")
            _recovery(visitors, broker)


if __name__ == "__main__":
    main()
