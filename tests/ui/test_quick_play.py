import json

import pytest
from hypothesis import given, settings

from game.presets import WARUNG
from tests.support.pages import at, facts, moves, opened
from tests.support.phones import Phone, play_until_turn_of, version
from tests.support.rounds import random_round, rule_sets, seeded, seeds, unfinished_round
from tests.support.stand_in import StandIn
from tests.support.tour import position


def quick():
    return {"settings": json.dumps({"quick": True})}


@settings(max_examples=60)
@given(rules=rule_sets, seed=seeds)
def test_only_a_move_that_is_no_choice_makes_itself_and_only_for_one_person_who_asked(rules, seed):
    now = unfinished_round(rules, seeded(seed))
    page = at(now, [now.turn], quick())
    while page.timers and len(moves(page)) == len(now.moves):
        page.fire()
    assert len(moves(page)) - len(now.moves) == (not now.view(now.turn).has_choice)
    shared = at(now, range(rules.seats), quick())
    shared.press("reveal")
    for waiting in (shared, at(now, [now.turn])):
        assert (waiting.timers, waiting.can("confirm-tile")) == ([], False)


def test_a_second_tap_confirms_the_preview_that_was_seen_and_selecting_does_not():
    page = opened("blunder", 16, stored=quick())
    assert not page.can("confirm-tile")
    page.send("tile", "4-5")
    page.send("end", "L")
    seen = page.scene["hash"]
    for _ in range(2):
        page.send("tile", "3-4")
    page.send("confirm-tile", None, seen)
    [tile] = page.find("data-action", "confirm-tile")
    assert (len(moves(page)), tile[1]["data-tile"]) == (16, "3-4")
    page.press("confirm-tile")
    assert moves(page)[16][:3] == "3-4"


def test_a_forced_move_that_was_undone_stays_undone():
    page = opened("blunder", 0, stored=quick())
    page.settle()
    made = moves(page)
    while page.can("undo"):
        page.press("undo")
    page = page.reloaded()
    page.settle()
    assert (made[0], moves(page), page.can("redo")) == ("0-0", [], True)


def test_nothing_moves_for_a_person_who_is_away_or_only_glances_at_the_daily_deal():
    away = opened("blunder", 0, stored=quick(), visible=False)
    away.settle()
    glance = StandIn(quick(), today="2026-12-29")
    glance.press("daily")
    glance.settle()
    assert (moves(away), glance.can("confirm"), facts(glance).begun) == ([], True, set())


@pytest.mark.parametrize(
    ("stored", "drop", "made"),
    [
        (quick(), ["4-5", "L"], ["4-5L"]),
        (quick(), ["4-5", "R"], ["4-5R"]),
        (quick(), ["4-5", None], []),
        (quick(), ["3-4", "R"], []),
        (quick(), ["0-0", "L"], []),
        ({}, ["4-5", "L"], []),
    ],
)
def test_a_drop_plays_a_tile_only_on_an_end_that_it_fits(stored, drop, made):
    page = opened("blunder", 16, stored=dict(stored))
    page.send("drop", drop)
    assert moves(page)[16:] == made


def test_a_drop_opens_an_empty_table_but_not_on_a_shared_device():
    starts = (random_round(WARUNG[0], seeded(seed), 0) for seed in range(20))
    now = next(start for start in starts if len(start.legal) > 1)
    alone, shared = at(now, [now.turn], quick()), at(now, range(4), quick())
    shared.press("reveal")
    for page in (alone, shared):
        page.send("drop", [str(now.legal[0].tile), None])
    assert (moves(alone), moves(shared)) == ([str(now.legal[0])], [])


def test_a_guest_who_has_a_phone_to_themselves_can_drop_a_tile(network):
    host = Phone.host(network, name="Ani")
    guest = host.invited("Ben")
    host.tap("start")
    while True:
        play_until_turn_of(guest)
        tile = guest.find("data-playable")[0][1]["data-tile"]
        guest.send("tile", tile)
        if ends := guest.values("data-end"):
            break
        guest.move()
        network.flush()
    before = version(guest)
    guest.send("setting", {"name": "quick", "value": True})
    guest.send("drop", [tile, ends[0]])
    network.flush()
    assert (version(guest) > before, tile in guest.values("data-tile")) == (True, False)


def at_finale(stored=None):
    page = StandIn({"game": position("pairs", 24), **(stored or {})})
    page.play_round()
    assert not page.can("use-quick-play")
    page.press("next-round")
    assert page.screen == "finale"
    return page


def test_it_is_offered_on_the_first_finale_and_never_again():
    page = at_finale()
    assert page.can("use-quick-play")
    assert not page.reloaded().can("use-quick-play")
    page.press("use-quick-play")
    assert (json.loads(page.stored["settings"])["quick"], page.can("use-quick-play")) == (
        True,
        False,
    )
    assert not at_finale(quick()).can("use-quick-play")
