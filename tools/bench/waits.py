"""Each wait that a person meets, as `slow_device` times them. A part yields names and times."""

import json
import random
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count, cycle, islice
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from game import ai, record
from game.deal import random_deal
from game.match import Match
from game.round import Round
from game.rules import Rules
from game.seats import HUMAN, Seat
from game.tiles import Move
from gaple.arena import first_position
from tests.support import party, stage
from tests.support.visitor import Visitor
from tools.bench.page import touch
from tools.bench.phones import PROBE, timed_move
from tools.bench.throttle import python_seconds
from ui.profile import backup
from ui.profile.facts import Entry, Profile, Rating

Times = Iterator[tuple[str, float]]  # In milliseconds.

_PROBES = stage.NEXT_SCENE + Path(__file__).with_name("probes.js").read_text("utf-8")
# It runs before the page opens its database, and only in a new profile.
_STORE_PROFILE = """
indexedDB.open(`gaple:${location.pathname}:`, 1).onupgradeneeded = ({ target: { result } }) => {
  result.createObjectStore("rounds");
  result.createObjectStore("texts").put(%s, "profile");
};"""
_IS_RATED = """(name) => new Promise((resolve) => {
  indexedDB.open(name).onsuccess = ({ target }) => {
    const waiting = IDBKeyRange.bound("unrated/", "unrated0");
    const counted = target.result.transaction("texts").objectStore("texts").count(waiting);
    counted.onsuccess = () => resolve(!counted.result);
    target.result.close();
  };
})"""
_THOUGHT = 5  # Seconds.
_MEDIUM = ("medium",) * 3
_LEVELS = ("medium", "easy", "hard"), ("easy", "hard", "medium"), ("hard", "medium", "easy")
_RESULT = "body[data-screen=result]"


class Phone(NamedTuple):
    browser: Browser
    url: str
    rounds_stored: int
    seed: int
    repeats: int

    @contextmanager
    def opened(self, match: Match | None = None, url: str = "") -> Iterator[Visitor]:
        profile = json.dumps(_profile(self.rounds_stored))
        visitor = Visitor.arrive(
            self.browser,
            url or self.url,
            settings={"speed": "normal"},
            stored={"game": record.dumps(match)} if match else {},
            script=_PROBES + PROBE + (_STORE_PROFILE % profile if self.rounds_stored else ""),
        )
        visitor.page.set_default_timeout(120_000)
        yield visitor
        visitor.page.context.close()

    def games(self, players: Sequence[str] = _MEDIUM) -> Iterator[Match]:
        """Finished rounds, in which the person at seat 0 has played as `medium` does."""
        seats = [Seat("", player) for player in (HUMAN, *players)]
        for number in count():
            position = first_position(Rules(), self.seed, number)
            while (seat := position.turn) is not None:
                position = position.play(ai.choose(position.view(seat), "medium", number).move)
            yield Match(seats, position, seed=number)


def _profile(rounds: int) -> str:
    rng, facts = random.Random(0), Profile()
    for number in range(rounds):
        deal = rng.getrandbits(32)
        facts.rounds[deal] = Entry((Rules(), "medium"), rng.choice(("won", "lost")))
        if number >= rounds - 100:
            facts.ratings[deal] = Rating("2026-01-01", number, 70, (170, 70, 50, 10), {})
    return backup.dumps(facts)


def _at(match: Match, moves: int) -> Match:
    return Match(match.seats, match.round.after(moves), seed=match.seed)


def _press(visitor: Visitor, action: str, done: str | None = None) -> float:
    selector = action if "[" in action else f"button[data-action={action}]"
    return float(visitor.page.evaluate("given => probes.wait(...given)", [selector, done]))


def _position(visitor: Visitor) -> Round:
    return record.loads(visitor.game()).round


def _select(visitor: Visitor, move: Move) -> None:
    for selector in (f"[data-tile='{move.tile}']", f"[data-end={move.side}]"):
        if visitor.page.locator(f"{selector}[aria-pressed=false]").count():
            _press(visitor, selector)


def _own_turns(visitor: Visitor, match: Match) -> Iterator[tuple[bool, Move]]:
    """Whether each has a choice, and the move to make. The caller makes it."""
    while True:
        visitor.page.evaluate("probes.turns()")
        if (position := _position(visitor)).turn is None:
            return
        view = position.view(0)
        yield view.has_choice, ai.choose(view, "medium", match.seed).move


def _marks(visitor: Visitor, which: str) -> Times:
    for mark in ("shown", "ready"):
        find = f"performance.getEntriesByName('gaple:{mark}')[0].startTime"
        yield f"{which}, to {mark}", visitor.page.evaluate(find)


def start(phone: Phone) -> Times:
    for _ in range(2 * phone.repeats):
        with phone.opened() as visitor:
            if not phone.rounds_stored:
                yield from _marks(visitor, "a first start")
            time.sleep(_THOUGHT)
            visitor.reload()
            yield from _marks(visitor, "a reload")


def openings(phone: Phone) -> Times:
    for _ in range(phone.repeats):
        yield from _openings(phone)


def _openings(phone: Phone) -> Times:
    """The first opening of each feature, a puzzle's answer and an import."""
    with phone.opened() as visitor:
        time.sleep(_THOUGHT)
        for action in ("rules", "menu", "settings", "lifetime"):
            if not visitor.button(action).count():
                _press(visitor, "menu", "[data-dialog=menu]")
            yield f"opening `{action}`", _press(visitor, action, f"[data-dialog={action}]")
            _press(visitor, "dialog [data-action=close]", "body:not(:has([data-dialog]))")
            time.sleep(1)
        for action in ("together", "ladder", "learn", "daily", "puzzles"):
            done = "body[data-screen=puzzle]" if action == "puzzles" else "body:not(:has(.home))"
            yield f"opening `{action}`", _press(visitor, action, done)
            time.sleep(1)
            if action != "puzzles":
                _press(visitor, ".bar > [data-action]", ".home")
                time.sleep(1)
        time.sleep(_THOUGHT)
        visitor.select()
        yield "a puzzle's answer", _press(visitor, "confirm", "[aria-keyshortcuts='C N']")
        match, rng = next(phone.games()), random.Random(phone.seed)
        for _ in range(100):
            match.next_round(random_deal(match.rules, rng=rng))
            while match.round.legal:
                match.round = match.round.play(match.round.legal[0])
        text, began = record.dumps(match), time.monotonic()
        visitor.choose_file(text)
        visitor.page.evaluate("selector => probes.until(selector)", _RESULT)
        yield "importing 100 rounds", 1000 * (time.monotonic() - began)


def _played_at_a_pace(phone: Phone, match: Match) -> Times:
    with phone.opened(_at(match, 0)) as visitor:
        before = python_seconds(phone.browser)
        for _has_choice, move in _own_turns(visitor, match):
            time.sleep(_THOUGHT)
            _select(visitor, move)
            _press(visitor, "confirm")
        visitor.page.wait_for_selector("[data-action=review]:visible")
        yield "the review", _press(visitor, "review", "[data-screen=review]:not(:has(progress))")
        while not visitor.page.evaluate(_IS_RATED, visitor.prefix):
            time.sleep(1)
        yield "Python's time", 1000 * (python_seconds(phone.browser) - before)


def _hint(phone: Phone, match: Match) -> Times:
    """At the person's first choice. A round with a hint is not rated, so it is played apart."""
    positions = map(match.round.after, count())
    first = next(each for each in positions if each.view(0).has_choice)
    with phone.opened(_at(match, len(first.moves))) as visitor:
        time.sleep(_THOUGHT)
        _press(visitor, "hint", "[data-action=yes]")
        before = python_seconds(phone.browser)
        yield "a hint", _press(visitor, "yes", ".status.hinted")
        yield "Python's time", 1000 * (python_seconds(phone.browser) - before)


def coach(phone: Phone) -> Times:
    for match in islice(phone.games(), phone.repeats):
        played, hinted = dict(_played_at_a_pace(phone, match)), dict(_hint(phone, match))
        yield "a hint, after 5 s of thought", hinted["a hint"]
        yield "the review of a round at that pace", played["the review"]
        time_taken = played["Python's time"] + hinted["Python's time"]
        yield "processor time for that round, a hint, its review and its rating", time_taken


def taps(phone: Phone) -> Times:
    """They come in the first seconds of each turn, while the most goes on behind them."""
    rng = random.Random(phone.seed)
    for number, levels in zip(range(phone.repeats), cycle(_LEVELS)):
        match = next(islice(phone.games(levels), number, None))
        with phone.opened(_at(match, 0)) as visitor:
            for _has_choice, move in _own_turns(visitor, match):
                for tile in (visitor.hand() * 8)[:8]:
                    time.sleep(rng.uniform(0.2, 0.5))
                    yield "a tap on a tile", touch(visitor, f"[data-tile='{tile}']")
                _select(visitor, move)
                time.sleep(rng.uniform(0.2, 0.7))
                yield "Confirm", touch(visitor, "[data-action=confirm]")
                # The first of these turns began while the tap was being timed.
                for seat, took in visitor.page.evaluate("probes.turns()")[1:]:
                    yield f"a turn of `{levels[seat - 1]}`", took


def expert(phone: Phone) -> Times:
    match = next(phone.games(("expert",) * 3))
    with phone.opened(_at(match, 0)) as visitor:
        for _has_choice, move in _own_turns(visitor, match):
            time.sleep(_THOUGHT)
            _select(visitor, move)
            held = _position(visitor).table.held
            _press(visitor, "confirm")
            for seat, took in visitor.page.evaluate("probes.turns()"):
                if held[seat] > 1:  # A last tile is played without a search.
                    yield "a turn of `expert`", took


def ending(phone: Phone) -> Times:
    ended_by_person = (each for each in phone.games() if each.round.table.events[-1].seat == 0)
    for match in islice(ended_by_person, 2 * phone.repeats):
        with phone.opened(_at(match, -1)) as visitor:
            _select(visitor, match.round.moves[-1])
            time.sleep(_THOUGHT)
            yield "a round's end", _press(visitor, "confirm", _RESULT)
            time.sleep(0.4)
            yield "skipping its ending", _press(visitor, "skip-ending")


def guest(phone: Phone) -> Times:
    """The host is as slow as the guest."""
    with phone.opened() as host, phone.opened(url=party.open_lobby(host, "Ani")) as other:
        party.join(other, "Ben")
        host.press("start")
        while mover := party.on_turn([host, other]):
            took = timed_move(mover, host)
            if mover is other:
                yield "a guest's move, to the host's screen", took


PARTS: dict[str, Callable[[Phone], Times]] = {
    part.__name__: part for part in (coach, taps, expert, ending, openings, start, guest)
}
