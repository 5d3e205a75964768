"""The people at the table, and the taps that a turn takes."""

import json

import pytest
from hypothesis import given, settings

from game.notation import parse_move, parse_tile
from game.rules import Rules
from game.scoring import score
from game.seats import default_seats
from game.tiles import PASS
from tests.support.pages import at, front, moves, opened
from tests.support.rounds import dice, random_round, rule_sets, seeded, seeds, unfinished_round
from tests.support.stand_in import StandIn, walk, words
from ui.text.names import Names
from ui.text.narration import next_leader


def bubbles(page):
    return [words(bubble) for bubble in page.find("class", "bubble")]


@settings(max_examples=150)
@given(rules=rule_sets, seed=seeds)
def test_what_is_no_choice_is_chosen_already_and_nothing_else(rules, seed):
    now = unfinished_round(rules, seeded(seed))
    page, ends = at(now, [now.turn]), now.table.ends
    tiles = {move.tile for move in now.legal}
    alike = bool(ends) and ends[0] == ends[1]
    pressed = [n[1]["data-tile"] for n in page.find("data-tile") if n[1]["aria-pressed"] == "true"]
    assert pressed == [str(tile) for tile in tiles if tile and len(tiles) == 1]
    assert page.can("confirm") == (len(tiles) == 1 and (len(now.legal) == 1 or alike))
    for tile in tiles - {None}:
        for _ in range(2):
            page.send("tile", str(tile))
            assert page.can("confirm") == (alike or [m.tile for m in now.legal].count(tile) == 1)
    assert len(moves(page)) == len(now.moves)


def test_the_only_tile_stays_chosen_through_escape_and_a_refusal():
    page = opened("blunder", 0)
    for action, value in (("escape", None), ("tile", "6-6"), ("escape", None)):
        page.send(action, value)
        assert page.can("confirm")


def test_a_pass_is_confirmed_from_the_cover_and_nothing_else_is():
    rules = Rules(discard=False)
    played = random_round(rules, dice(rules, 1)[0])
    for count, move in enumerate(played.moves):
        page = at(played.after(count), range(4))
        assert (page.screen, page.can("confirm")) == ("handoff", move == PASS)
        page.send("confirm")
        assert moves(page)[count:] == ["pass"] * (move == PASS)
        assert not page.find("data-tile")
    assert PASS in played.moves


@pytest.mark.parametrize(
    ("deal", "places"),
    [
        ("2x7", "top"),
        ("3x7", "left right"),
        ("4x6", "left top right"),
        ("5x5", "left top-left top-right right"),
    ],
)
def test_seats_sit_clockwise_from_the_holder_each_with_a_fan_of_backs(deal, places):
    rules = Rules(deal)
    page = at(random_round(rules, dice(rules, 1)[0], 0), [1])
    chairs = page.find("data-chair")
    assert [chair[1]["data-place"] for chair in chairs] == [*places.split(), "bottom"]
    assert page.values("data-chair") == [(2 + step) % rules.seats for step in range(rules.seats)]
    assert {len(fan[2]) for fan in page.find("class", "fan")} == {rules.hand_size}
    assert len({chair[1]["class"] for chair in chairs}) == rules.seats


@pytest.mark.parametrize("reacting", [True, False])
def test_seats_react_to_the_last_move_unless_that_is_switched_off(reacting):
    played = json.loads(opened("blunder").stored["game"])["rounds"][0]["moves"]
    page = opened("blunder", 0, stored={"settings": json.dumps({"reactions": reacting})})
    host, seen = front(page).game.host, []
    assert not bubbles(page)
    for text in played[:-1]:
        host.submit(host.match.round.turn, host.version, parse_move(text))
        page.send("dismiss")
        seen += bubbles(page)
    assert set(seen) == ({"Double!", "Can’t play!", "Last tile!"} if reacting else set())
    page.press("undo")
    assert not bubbles(page)


@settings(max_examples=60)
@given(rules=rule_sets, seed=seeds)
def test_the_tiles_since_my_last_turn_carry_their_players_colours(rules, seed):
    now = unfinished_round(rules, seeded(seed))
    placers = []
    for event, move in zip(now.table.events, now.moves, strict=True):
        if event.seat == now.turn and move.kind != "draw":
            placers = []
        elif move.kind in ("open", "L", "R"):
            placers.append(event.seat)
    assert at(now, [now.turn]).scene["board"]["recent"] == placers


def test_a_double_a_last_tile_and_a_block_are_seen_and_heard_to_slam():
    rules, kinds = Rules(discard=False), set()
    for rng in dice(rules, 6):
        played = random_round(rules, rng)
        page = at(played.after(0), range(4))
        page.send("device", {"reduces_motion": False})
        for count, move in enumerate(played.moves, 1):
            host = front(page).game.host
            host.submit(played.table.events[count - 1].seat, host.version, move)
            page.send("dismiss")
            is_double = bool(move.tile and move.tile.is_double)
            kind = played.result.end if count == len(played.moves) else is_double and "double"
            heard = "slam" in page.effects("Sound", "cue")
            assert page.scene["board"]["slams"] == heard == bool(kind)
            kinds.add(kind)
    assert kinds == {False, "double", "out", "blocked"}


def test_a_blocked_line_gets_its_shout():
    rules = Rules()
    for rng in dice(rules, 12):
        played = random_round(rules, rng)
        page = at(played.after(len(played.moves) - 1), range(4))
        front(page).game.host.submit(played.table.events[-1].seat, 0, played.moves[-1])
        page.send("dismiss")
        blocked = played.result.end == "blocked"
        assert ("Gaple!" in page.text, "blocked" in page.effects("Sound", "cue")) == (blocked,) * 2


@pytest.mark.parametrize(
    ("tiles", "ending"),
    [
        ("2-2·6-6·1-3·5-5", "double. The partners tied, and 1–3 is lower than double 2."),
        ("·6-6·0-0·5-5", "double. The partners tied, so the one with no tiles at all goes first."),
        ("2-2·6-6·1-2·5-5", "Budi starts the next round, if dealt a double."),
    ],
)
def test_a_tie_between_partners_that_decides_who_opens_is_explained(tiles, ending):
    remainders = [list(map(parse_tile, seat.split())) for seat in tiles.split("·")]
    rules = Rules(teams=True)
    result = score(remainders, rules, out=False)
    assert next_leader(remainders, rules, result, Names(default_seats(4))).endswith(ending)


def test_no_tile_s_name_can_break_across_lines():
    page = opened("blunder", 20, stored={"settings": '{"positions": true}'}, shape="desktop")
    found = []
    for action in ("hint", "log", "close", "learn"):
        page.send(action)
        page.settle()
        for _, attributes, children in walk(page.scene["page"]):
            found += [attributes.get("class") for c in children if isinstance(c, str) and "–" in c]
    assert set(found) == {"unbroken"}


def test_ready_to_play_offline_waits_until_nobody_is_playing():
    page = opened("blunder", 24)
    page.send("device", {"ready": True})
    assert "Ready to play" not in page.text
    page.play_round()
    assert "Ready to play" in page.text
    assert "Ready to play" not in StandIn(page.stored, ready=True).text
