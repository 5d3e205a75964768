"""What a guest is sent, and what either end does with what it should never be sent."""

import copy
import json
import random

import pytest
from hypothesis import given, settings

from game.rules import Rules
from game.seats import HUMAN, Seat
from game.setup import GameSetup, Goal
from tests.support.pages import front, set_table
from tests.support.phones import Network, Phone, play_round, step
from tests.support.rounds import rearranged, rule_sets, seeded, seeds, unfinished_round
from tests.support.stand_in import StandIn
from ui.features.phones import packets, stored_room
from ui.features.phones.channel import MOST_A_SECOND, MOST_BYTES, Channel
from ui.features.phones.finished import FinishedRounds
from ui.features.phones.guest import Guest
from ui.features.phones.invitation import Keys
from ui.features.phones.packets import Report
from ui.features.phones.room import Room
from ui.features.phones.seating import HOST, Seating
from ui.features.phones.shared_game import SharedGame
from ui.storage.hosted_game import HostedGame
from ui.storage.store import Section, Store


def no_rounds():
    return FinishedRounds(Section(Store({}), ""), "")


class Table:
    """A guest in every seat but the first, on a line that loses nothing."""

    def __init__(self, rules, goal=None):
        setup = GameSetup(rules, goal, (Seat("", HUMAN),) * rules.seats)
        self.room = room = Room(Keys("", HOST), "", Seating.for_table(setup, [HOST]), no_rounds())
        self.guests = {
            key: Guest(Keys("", key), room.invitation, Report(key, None), no_rounds())
            for key in "bcde"[: rules.seats - 1]
        }
        self.now, self.sent = 0, []
        self.exchange()

    def exchange(self):
        self.now += 0.5
        for guest in self.guests.values():
            for message in guest.drain(self.now):
                self.sent.append(message)
                self.room.receive(message.guest, message.text, self.now)
        for message in self.room.drain(self.now):
            self.sent.append(message)
            self.guests[message.guest].receive(message.text, self.now)

    def deal(self, position):
        game = HostedGame.of_round(position.after(0), self.room.setup.seats, range(8), 7)
        self.room.game = SharedGame(game, 1, 0, self.room.finished)
        self.exchange()

    def play(self, move):
        game = self.room.game
        seat = game.hosted.state.table.turn or 0
        if seat:
            self.guests[self.room.seating.owners[seat]].play(game.version, move)
        else:
            game.submit(0, game.version, move)
        self.exchange()

    def report(self, key, serial=9, **fields):
        body = packets.report_body(self.guests[key].report._replace(**fields))
        return Channel(serial).wrap(body, 1)


@settings(max_examples=15)
@given(rules=rule_sets, seed=seeds)
def test_neither_a_guest_s_messages_nor_anyone_s_sizes_depend_on_a_hidden_tile(rules, seed):
    rng = seeded(seed)
    position, seat = unfinished_round(rules, rng), rng.randrange(1, rules.seats)
    seen = []
    for played in (position, rearranged(position, seat, rng)):
        table = Table(rules)
        table.deal(played)
        for move in played.moves:
            table.play(move)
        assert table.room.game.version == len(played.moves)
        own = table.room.seating.owners[seat]
        seen.append(
            [m if m.guest == own else m._replace(text=len(m.text.encode())) for m in table.sent]
        )
    assert seen[0] == seen[1]


def test_a_guest_s_traffic_does_not_grow_with_the_rounds():
    table, largest = Table(Rules("2x7"), Goal("wins", 999)), []
    table.room.start()
    game = table.room.game
    while (state := game.hosted.state).number <= 100:
        table.play(game.state(state.table.turn or 0).commands[0])
        if state.revealed:
            sent, table.sent = table.sent, []
            largest.append(max(len(message.text) for message in sent))
    assert max(largest[-10:]) == max(largest[:10]) <= 2 * packets.UPDATE_BLOCK
    assert len(table.guests["b"].state.history.lines) == 0
    assert len(table.guests["b"].finished) >= 100


@pytest.fixture
def table():
    """It is the turn of guest b."""
    table = Table(Rules())
    while not (table.room.game and table.guests["b"].state.commands):
        table.room.start()
        table.exchange()
    return table


def test_a_guest_can_move_for_nobody_else_and_cannot_start_a_round(table):
    game = table.room.game
    before, [move] = game.version, table.guests["b"].state.commands
    table.room.receive("c", table.report("c", move=(before, move)), 9)
    table.room.receive("stranger", table.report("b", move=(before, move)), 9)
    table.room.receive("b", table.report("b", move=(before, "next-round")), 9)
    table.room.receive("b", table.report("b", move=(before + 1, move)), 9)
    assert game.version == before
    assert table.room.update_for("stranger", 9) == packets.Update("asking", "")
    for serial in (10, 10, 11):
        table.room.receive("b", table.report("b", serial, move=(before, move)), 9)
    assert game.version == before + 1


def test_what_is_damaged_old_or_too_large_changes_nothing(table):
    guest, room = table.guests["b"], table.room
    good = table.report("b", move=(room.game.version, guest.state.commands[0]))
    old = [message.text for message in table.sent if message.guest == "b"]
    bad = ["", "{}", "[1]", "[" * 9999, "[1,1e99,null]", "[1,99999999999,[]]", good[:-2], *old]
    before = stored_room.dumps(room), guest.dumps()
    for text in [*bad, good + " " * MOST_BYTES]:
        room.receive("b", text, 9)
        guest.receive(text, 9)
    assert (stored_room.dumps(room), guest.dumps()) == before


def test_only_twenty_messages_a_second_are_taken_from_a_phone(table):
    for number in range(50):
        table.room.receive("b", table.report("b", 9 + number, name=str(number)), 9 + number / 100)
    assert table.room.members.by_key["b"].report.name == str(MOST_A_SECOND - 1)
    table.room.receive("c", table.report("c", name="other"), 9.5)
    table.room.receive("b", table.report("b", 99, name="later"), 10.1)
    assert [table.room.members.by_key[key].report.name for key in "bc"] == ["later", "other"]


def test_a_crowd_of_keys_neither_grows_the_room_nor_unseats_anyone(table):
    owners = list(table.room.seating.owners)
    for number in range(200):
        table.room.receive(f"key{number}", table.report("b"), 9)
    assert (len(table.room.members.by_key), table.room.seating.owners) == (24, owners)
    assert table.room.update_for("b", 9).standing == "seated"


def _places(value):
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from _places(value[key])


@pytest.mark.parametrize("tries", [10, pytest.param(600, marks=pytest.mark.slow)])
def test_no_update_from_a_host_can_break_a_guest_s_page(tries):
    network, stored, rng = Network(), {}, random.Random(1)
    set_table(StandIn(stored), Rules("3x7", draw=True), scoring="wins")
    host = Phone.host(network, stored)
    guest = host.invited()
    snapshots = []

    def snapshot():
        [topic] = [topic for topic in network.retained if topic.endswith("down")]
        snapshots.append((dict(guest.stored), json.loads(network.retained[topic][-1])[2]))

    snapshot()
    host.tap("start")
    for _ in range(4):
        step(network)
    snapshot()
    play_round(network)
    snapshot()
    values = [None, True, -1, 0, 1, 7, 10**30, 0.5, "", "x", "6-6", "\ud800", [], [[]], [0, 0], {}]
    for stored, body in snapshots:
        for _ in range(tries):
            changed = copy.deepcopy(body)
            if state := changed[9]:
                state["at"][0] += rng.randrange(2)  # The same version, or the next.
            place, key = rng.choice(list(_places(changed)))
            place[key] = rng.choice(values)
            page = Phone(Network(), dict(stored), tab=guest.tab)
            [line] = page.lines.values()
            line.messages.append(["", json.dumps([1, 2**50, changed])])
            page.answer(is_tick=True)
            state = front(page).state
            resumed = "finale" if state and state.match_is_over else page.screen
            assert page.screen != "fault", changed
            assert page.reloaded().screen == resumed, changed
