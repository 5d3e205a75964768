"""What a guest is sent, and what either end does with what it should never be sent."""

import copy
import json
import random
from unittest import mock

import pytest
from hypothesis import given, settings

from game.rules import Rules
from game.setup import GameSetup, Goal
from game.wire import WireError
from tests.support.native_table import NativeTable
from tests.support.phones import Network, Phone, play_round, step
from tests.support.phones import table as table_of_phones
from tests.support.rounds import rearranged, rule_sets, seeded, seeds, unfinished_round
from ui.group import packets
from ui.group.channel import MOST_A_SECOND, MOST_BYTES, PROTOCOL, Channel
from ui.group.packets import Confirmed, Visitor
from ui.group.results import PlayedRound
from ui.group.seating import HOST


def started(rules, goal=None, watchers=""):
    table = NativeTable(GameSetup(rules, goal), [*"bcde"[: rules.seats - 1], *watchers])
    table.exchange()
    table.start()
    table.exchange()
    return table


def play(table, choose=lambda state: state.commands[0]):
    assert table.act(choose)
    table.exchange()


def report(table, key, serial=9, **fields):
    body = packets.report_body(table.guests[key].report._replace(**fields))
    return Channel(serial).wrap(body, 1)


@settings(max_examples=15)
@given(rules=rule_sets, seed=seeds)
def test_neither_a_device_s_messages_nor_anyone_s_sizes_depend_on_a_hidden_tile(rules, seed):
    rng = seeded(seed)
    position, seat = unfinished_round(rules, rng), rng.randrange(1, rules.seats)
    seen = []
    for played in (position, rearranged(position, seat, rng)):
        with (
            mock.patch("ui.storage.stored_game.random_deal", return_value=played.deal),
            mock.patch("ui.storage.stored_game.new_id", return_value=7),
        ):
            table = started(rules, watchers="w")
        for move in played.moves:
            play(table, lambda _state, move=move: move)
        assert table.state("w").version == len(played.moves)
        own = ("w", "bcde"[seat - 1])
        seen.append(
            [m if m.guest in own else m._replace(text=len(m.text.encode())) for m in table.sent]
        )
    assert seen[0] == seen[1]


def test_a_guest_s_traffic_does_not_grow_with_the_rounds():
    table, largest = started(Rules("2x7"), Goal("wins", 999)), []
    while (state := table.state(HOST)).number <= 100:
        play(table)
        if state.revealed:
            sent, table.sent = table.sent, []
            largest.append(max(len(message.text) for message in sent))
    assert max(largest[-10:]) == max(largest[:10]) <= 4 * packets.SNAPSHOT_BLOCK
    assert len(table.state("b").history.lines) == 0
    assert table.guests["b"].results.latest >= 100


def test_a_move_comes_without_the_tally_and_the_guest_keeps_the_last():
    table = started(Rules())
    while table.state(HOST).number < 2 or not table.state(HOST).table.events:
        play(table)
    sent = packets.read_snapshot(json.loads(table.sent[-1].text)[2])
    assert {person.score.played for person in sent.people} == {0}
    assert table.guests["b"].snapshot(table.now).people == table.host.snapshot(table.now).people
    assert {person.score.played for person in table.host.snapshot(table.now).people} == {1}


@pytest.mark.parametrize("member", [[], {}, "", False])
def test_a_finished_round_names_its_players_by_number(member):
    table = started(Rules())
    while not table.host.results.last:
        play(table)
    entry = table.host.results.last._asdict()
    with pytest.raises(WireError):
        PlayedRound.read(entry | {"players": [member, *entry["players"][1:]]})


def test_a_device_keeps_the_last_twenty_games_and_a_tally_of_all():
    table = started(Rules("2x7"))
    while table.state(HOST).number <= 25:
        play(table)
    guest = table.guests["b"]
    assert [played.number for played in guest.results.after(0)] == [*range(6, 26)]
    assert [person.score.played for person in guest.snapshot(0).people] == [25, 25]
    assert len(table.stores["b"].under("result/")) == 20


def test_a_key_that_a_later_release_adds_is_passed_over():
    table = started(Rules("2x7"))
    [*_, last] = (message for message in table.sent if message.way == "down")
    body = json.loads(last.text)[2]
    more = body | {"new": 1, "people": [person | {"new": 2} for person in body["people"]]}
    assert packets.read_snapshot(more) == packets.read_snapshot(body)


@pytest.fixture
def table():
    """It is the turn of guest b."""
    table = started(Rules())
    while not table.state("b").commands:
        play(table)
    return table


def confirmed(table, ahead=0):
    state = table.state("b")
    return Confirmed(table.host.play.game.id, state.version + ahead, state.commands[0])


def test_a_guest_can_move_for_nobody_else_and_cannot_start_a_round(table):
    host, move, before = table.host, confirmed(table), table.state(HOST).version
    host.receive("c", report(table, "c", move=move), 9)
    host.receive("c", report(table, "b", 10, move=move), 9)
    host.receive("stranger", report(table, "b", move=move), 9)
    host.receive("b", report(table, "b", move=move._replace(move="next-round")), 9)
    host.receive("b", report(table, "b", move=confirmed(table, 1)), 9)
    assert table.state(HOST).version == before
    answers = [json.loads(each.text)[2] for each in host.drain(9) if each.guest == "stranger"]
    assert [sorted(body) for body in answers] == [["host", "people", "statuses"]]
    for serial in (10, 10, 11):
        host.receive("b", report(table, "b", serial, move=move), 9)
    assert table.state(HOST).version == before + 1


def test_what_is_damaged_old_or_too_large_changes_nothing(table):
    guest, host, good = table.guests["b"], table.host, report(table, "b", move=confirmed(table))
    old = [message.text for message in table.sent if message.guest == "b"]
    bad = ["", "{}", "[1]", "[" * 9999, "[2,1e99,null]", "[2,99999999999,[]]", good[:-2], *old]
    before = host.document(), host.play.game.record(), guest.document()
    for text in [*bad, good + " " * MOST_BYTES]:
        host.receive("b", text, 99)
        guest.receive("b", text, 99)
    assert (host.document(), host.play.game.record(), guest.document()) == before


def test_only_twenty_messages_a_second_are_taken_from_a_phone(table):
    def rename(key, serial, name, now):
        [person] = table.guests[key].report.people
        table.host.receive(
            key, report(table, key, serial, people=(person._replace(name=name),)), now
        )
        return table.host.seating.members[person.id].name

    names = [rename("b", 9 + number, str(number), 99 + number / 100) for number in range(50)]
    assert names[-1] == str(MOST_A_SECOND - 1)
    assert (rename("c", 9, "other", 99.5), rename("b", 99, "later", 100.1)) == ("other", "later")


def test_a_crowd_of_keys_neither_grows_the_table_nor_unseats_anyone(table):
    host, members = table.host, dict(table.host.seating.members)
    for number in range(200):
        host.receive(f"key{number}", report(table, "b", people=(Visitor(100 + number),)), 9)
    assert (len(host.membership.devices.by_key), host.seating.members) == (24, members)
    assert [*host.membership.statuses("b").values()] == ["member"]


def _places(value):
    for key in range(len(value)) if isinstance(value, list) else value:
        yield value, key
        if isinstance(value[key], list | dict):
            yield from _places(value[key])


VALUES = [None, True, -1, 0, 1, 7, 10**30, 0.5, "", "x", "6-6", "\ud800", [], [[]], [0, 0], {}]
tries = pytest.mark.parametrize("tries", [10, pytest.param(400, marks=pytest.mark.slow)])


def damaged_pages(way, tries):
    """Pages that were each sent a true message with one value changed."""
    network, rng, samples = Network(), random.Random(1), []
    rules = Rules("3x7", draw=True)
    host, guest = table_of_phones(network, "Ben", rules=rules, scoring="wins", start=False)
    reader = guest if way == "down" else host

    def sample(change):
        stored, before = dict(reader.stored), len(network.sent)
        change()
        sent = [(t, json.loads(text)[2]) for t, text in network.sent[before:] if t.endswith(way)]
        samples.append((stored, *max(sent, key=lambda each: len(str(each)))))

    sample(lambda: guest.tap("add-person"))
    guest.tap("close")
    sample(lambda: (host.tap("start"), [step(network) for _ in range(4)]))
    sample(lambda: play_round(network))
    for stored, topic, body in samples:
        for _ in range(tries):
            changed = copy.deepcopy(body)
            place, key = rng.choice(list(_places(changed)))
            place[key] = rng.choice(VALUES)
            page = Phone(Network(), dict(stored), tab=reader.tab)
            [line] = page.lines.values()
            line.messages.append([topic.split("/")[2], json.dumps([PROTOCOL, 2**62 - 1, changed])])
            page.answer(is_tick=True)
            yield page


@tries
@pytest.mark.parametrize("way", ["down", "up"])
def test_no_message_can_break_a_page_or_what_it_stores(way, tries):
    for page in damaged_pages(way, tries):
        for action in ("show-table", "tally", "table-results", "close", "home"):
            page.send(action)
        again = page.reloaded()
        assert (again.can("open-table"), again.can("kept")) == (True, False)
