"""What a host accepts, and what it sends."""

import json
from unittest import mock

import pytest
from hypothesis import given, settings

from game import ai, wire
from game.host import Host
from game.match import Match
from game.rules import Rules
from game.seats import Seat, default_seats
from game.tiles import PASS
from tests.support.rounds import (
    random_round,
    random_scoreboard,
    rearranged,
    rule_sets,
    seeded,
    seeds,
    unfinished_round,
)


def hosted(position, **options):
    people = [Seat(f"P{seat}", "human") for seat in range(position.rules.seats)]
    return Host(Match(people, position.after(0)), **options)


def as_sent(device):
    return json.loads(json.dumps(wire.state_document(device)))


def sent_to(seat, position):
    """Every state that the seat is sent on the way to `position`."""
    host = hosted(position)
    texts = [json.dumps(wire.state_document(host.device_state([seat])))]
    for move in position.moves:
        assert host.submit(host.match.round.turn, host.version, move)
        texts.append(json.dumps(wire.state_document(host.device_state([seat]))))
    return texts


@settings(max_examples=80)
@given(rules=rule_sets, seed=seeds)
def test_rearranging_hidden_tiles_changes_no_byte_that_a_seat_is_sent(rules, seed):
    rng = seeded(seed)
    position = unfinished_round(rules, rng, rng.choice([None, random_scoreboard(rules, rng)]))
    seat = rng.randrange(rules.seats)
    twin = rearranged(position, seat, rng)
    assert sent_to(seat, twin) == sent_to(seat, position)


@settings(max_examples=40)
@given(rules=rule_sets, seed=seeds)
def test_a_watcher_is_sent_the_same_however_all_hands_lie(rules, seed):
    rng = seeded(seed)
    position = unfinished_round(rules, rng)
    twin = rearranged(rearranged(position, 0, rng), 1, rng)
    sent = []
    for played in (position, twin):
        host = hosted(played)
        for move in played.moves:
            host.submit(host.match.round.turn, host.version, move)
        sent.append(as_sent(host.device_state([])))
    assert sent[0] == sent[1]
    assert wire.read_state(sent[0]).public.table == position.table


@settings(max_examples=40)
@given(rules=rule_sets, seed=seeds)
def test_every_state_comes_through_the_wire_unchanged(rules, seed):
    rng = seeded(seed)
    host = hosted(random_round(rules, rng, 0, random_scoreboard(rules, rng)), rewinds=False)
    while not host.match.winners and host.version < 60:
        sent = host.device_state([rng.randrange(rules.seats)])
        [state], [read] = sent.own, wire.read_state(as_sent(sent)).own
        moves = tuple(command for command in state.commands if command != "next-round")
        if state.cause == "deal":
            state = state._replace(moves_before=0)
        assert read == state._replace(commands=moves, history=state.history._replace(lines=()))
        seat = host.match.round.turn or 0
        with mock.patch("random.SystemRandom", return_value=rng):  # It deals the next round.
            assert host.submit(seat, host.version, rng.choice(host.state(seat).commands))


def test_a_round_that_ends_on_a_draw_marks_no_tile_as_just_drawn():
    rounds = (random_round(Rules("2x7", draw=True), seeded(seed)) for seed in range(3000))
    position = next(each for each in rounds if each.moves[-1].kind == "draw")
    assert [hosted(position).state(seat).drawn for seat in range(2)] == [(), ()]


def test_a_command_counts_once_from_its_own_seat_on_its_own_version():
    position = random_round(Rules("4x6"), seeded(1), 0)
    host, seat, move = hosted(position), position.turn, position.legal[0]
    refused = [(seat, 1, move), ((seat + 1) % 4, 0, move), (seat, 0, PASS), (seat, 0, "next-round")]
    assert [host.submit(*each) for each in refused] == [False] * 4
    assert (host.submit(seat, 0, move), host.submit(seat, 0, move)) == (True, False)
    assert host.submit(seat, 1, "undo")
    assert (host.match.round, host.submit(seat, 0, move)) == (position, False)


def test_a_host_that_does_not_rewind_offers_only_moves():
    position = random_round(Rules(), seeded(1), 0)
    host = hosted(position, rewinds=False)
    host.submit(position.turn, 0, position.legal[0])
    assert host.state(position.turn).commands == ()


def test_computers_follow_a_script_until_the_round_leaves_it():
    played = random_round(Rules(), seeded(5))
    steps = [step for step, event in enumerate(played.table.events) if event.seat]
    for script, follows in ((played.moves, True), ((PASS, *played.moves[1:]), False)):
        hosts = (Host(Match(default_seats(4), played.after(n)), script=script) for n in steps)
        chosen = [
            ai.finish(host.think(host.computer_on_turn)) for host in hosts if host.match.round.moves
        ]
        assert (chosen == [played.moves[step] for step in steps if step]) == follows


@pytest.mark.parametrize(
    "changes",
    [
        {"version": True},
        {"own": [{"seat": 4, "hand": "", "discards": "", "drawn": ""}]},
        {"wins": [0, 0, 0]},
        {"wins": [9, 0, 0, 0]},
        {"rules": None},
        {"seats": [{"name": "", "player": "easy"}] * 4},
        {"start": [None, "1-2", 0]},
        {"play": "0-0 1-2L"},
        {"play": "0-0 0-1L 1-1L 1-1L"},
        {"play": "0-0 +1"},
        {"play": "0-0" + " -" * 40},
        {"own": [{"seat": 0, "hand": "1-2", "discards": "", "drawn": ""}]},
        {"own": [{"seat": 0, "hand": "1-2 1-2 1-3 1-4 1-5 1-6 2-2", "discards": "", "drawn": ""}]},
        {"record": {"format": "gaple"}},
    ],
    ids=str,
)
def test_a_state_that_breaks_the_rules_is_refused(changes):
    position = random_round(Rules(), seeded(1), 0)
    host = hosted(position)
    host.submit(position.turn, 0, position.legal[0])
    document = as_sent(host.device_state([position.turn]))
    assert wire.read_state(document).holder.view == host.state(position.turn).view
    with pytest.raises(wire.WireError):
        wire.read_state(document | changes)
