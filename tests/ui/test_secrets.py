import json

import pytest
from hypothesis import assume, given, settings

from game import record
from game.ai.pace import reference_search
from game.rules import RULE_SETS
from game.tiles import PASS
from tests.support.pages import at, moves, opened
from tests.support.rounds import (
    WAYS_TO_PLAY,
    dice,
    name_of,
    random_scoreboard,
    rearranged,
    seeded,
    seeds,
    unfinished_round,
)
from tests.support.stand_in import StandIn
from tests.support.tour import position as fixture_at

AIDS = {"settings": '{"unseen": true, "lacks": true, "positions": true}'}
every_rule_set = pytest.mark.parametrize("rules", RULE_SETS, ids=name_of)
HOUSE = [rules for rules in WAYS_TO_PLAY if rules.is_house]


def shown(page):
    """The scene, less the autosave."""
    return json.dumps({key: value for key, value in page.scene.items() if key != "store"})


@every_rule_set
@settings(max_examples=8)
@given(seed=seeds)
def test_the_scene_is_the_same_however_unseen_tiles_lie(rules, seed):
    rng = seeded(seed)
    assert_same_scenes(unfinished_round(rules, rng), rng)


@pytest.mark.parametrize("rules", HOUSE, ids=name_of)
def test_so_it_is_under_house_rules_and_in_a_match(rules):
    for rng in dice(rules, 2):
        assert_same_scenes(unfinished_round(rules, rng, random_scoreboard(rules, rng)), rng)


def assert_same_scenes(position, rng):
    seat = rng.randrange(position.rules.seats)
    one, other = (at(each, [seat], AIDS) for each in (position, rearranged(position, seat, rng)))
    for action, value in [("tile", str(tile)) for tile in position.hands[seat]] + [("log", None)]:
        one.send(action, value)
        other.send(action, value)
        assert shown(one) == shown(other)


@every_rule_set
@settings(max_examples=2)
@given(seed=seeds)
@pytest.mark.slow
def test_the_hint_and_the_computer_s_move_are_too(rules, seed):
    rng = seeded(seed)
    position = unfinished_round(rules, rng)
    twins = position, rearranged(position, position.turn, rng)
    hinted = [at(each, [position.turn]) for each in twins]
    watching = [at(each, [(position.turn + 1) % rules.seats]) for each in twins]
    for page in hinted:
        page.hint()
    for page in watching:
        page.settle()
    assert hinted[0].can("confirm")
    assert shown(hinted[0]) == shown(hinted[1])
    assert moves(watching[0])[len(position.moves)] == moves(watching[1])[len(position.moves)]


@every_rule_set
@settings(max_examples=5)
@given(seed=seeds)
def test_under_the_cover_even_the_person_s_own_tiles_make_no_difference(rules, seed):
    rng = seeded(seed)
    position = unfinished_round(rules, rng)
    twin = rearranged(rearranged(position, 0, rng), 1, rng)
    assume((position.legal == [PASS]) == (twin.legal == [PASS]))  # The cover offers a pass.
    one, other = (at(each, range(rules.seats), AIDS) for each in (position, twin))
    one.press("reveal")
    one.send("tile", str(position.hands[position.turn][0]))
    one.send("away")
    assert one.screen == "handoff"
    assert shown(one) == shown(other)


@pytest.mark.parametrize("cause", ["confirm", "undo", "redo", "restart", "away", "learn"])
def test_the_cover_comes_down(cause):
    page = opened("five", 15)
    page.press("undo")
    page.press("reveal")
    page.press("hint")
    page.settle()
    page.send(cause)
    page.send("yes")
    page.send("leave")
    assert page.screen == "handoff"
    assert not page.find("data-tile")
    assert not page.scene["board"]["ghosts"]
    assert not page.can("confirm")


def test_computers_play_on_under_the_cover_and_reveal_waits_for_them():
    page = opened("five", 12)
    assert not page.can("reveal")
    page.send("reveal")
    assert page.screen == "handoff"
    page.settle()
    assert (page.screen, len(moves(page)), page.can("reveal")) == ("handoff", 13, True)
    assert "Lola’s turn." in page.text


def test_a_hint_still_being_thought_of_goes_with_the_hand():
    page = opened("five", 11)
    page.press("reveal")
    page.press("hint")
    page.send("away")
    page.press("reveal")
    page.settle()
    assert (page.can("hint"), page.find("class", "status hinted")) == (True, [])


@pytest.mark.parametrize("tick", [1e-5, 0.004], ids=["a fast phone", "a slow one"])
def test_expert_takes_as_long_with_one_move_as_with_many(tick):
    played, waits = record.loads(fixture_at("blunder")).round, {}
    for step in range(1, len(played.moves)):
        now = played.after(step)
        # How many tiles it holds is public, and with one it may answer sooner.
        if now.turn and len(now.hands[now.turn]) > 1 and min(len(now.legal), 3) not in waits:
            page = StandIn({"game": fixture_at("blunder", step).replace("medium", "expert")})
            page.tick = tick
            while len(moves(page)) == step:
                page.fire()
            waits[min(len(now.legal), 3)] = page.now
    assert [waits[2], waits[3]] == pytest.approx([waits[1]] * 2, rel=0.05)


def test_on_the_cover_of_a_seat_that_must_pass_the_main_button_is_pass():
    page = opened("must-pass-cover", -1)
    main = [
        n[1]["data-action"] for n in page.find("data-action") if "primary" in n[1].get("class", "")
    ]
    assert (page.screen, main) == ("handoff", ["confirm"])


@pytest.mark.parametrize(("seconds", "visible"), [(60, True), (0, False)])
def test_expert_s_deadline_follows_a_device_that_has_slowed_down(seconds, visible):
    page = StandIn({"game": fixture_at("blunder", 4).replace("medium", "expert")}, visible=True)
    page.settle()
    page.now, page.tick = page.now + seconds, 0.004
    page.send("device", {"visible": visible})
    page.move()
    began = page.now
    while len(moves(page)) == 5:
        page.fire()
    assert page.now - began > 13 * page.tick * sum(1 for _ in reference_search())
