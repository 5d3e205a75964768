"""What a host accepts, and what it sends."""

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


def sent_to(seat, position):
    """Every state that the seat is sent on the way to `position`."""
    host = hosted(position)
    texts = [wire.encode_state(host.state(seat))]
    for move in position.moves:
        assert host.submit(host.match.round.turn, host.version, move)
        texts.append(wire.encode_state(host.state(seat)))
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
def test_every_state_and_command_comes_through_the_wire_unchanged(rules, seed):
    rng = seeded(seed)
    host = hosted(random_round(rules, rng, 0, random_scoreboard(rules, rng)))
    for _ in range(60):
        seat = host.match.round.turn or 0
        state = host.state(seat)
        assert wire.decode_state(wire.encode_state(state)) == state
        commands = [each for each in state.commands if each not in ("undo", "redo", "restart")]
        command = rng.choice(state.commands if rng.random() < 0.1 or not commands else commands)
        assert wire.decode_command(wire.encode_command(3, command)) == (3, command)
        assert host.submit(seat, state.version, command)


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
    "text", ["", "[]", "{}", '[1, "9-9"]', '["1", "pass"]', "[1, 2]", "[" * 9999]
)
def test_a_malformed_message_is_refused(text):
    for decode in (wire.decode_command, wire.decode_state):
        with pytest.raises(wire.WireError):
            decode(text)
