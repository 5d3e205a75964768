import json

from hypothesis import given, settings

from tests.support.pages import at, facts, moves, opened
from tests.support.rounds import rule_sets, seeded, seeds, unfinished_round
from tests.support.stand_in import StandIn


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


def test_a_second_tap_confirms_the_preview_that_was_seen_and_a_drag_does_not():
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
