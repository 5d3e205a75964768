"""The rules screen."""

import pytest

from game.rules import Rules
from tests.support.pages import set_table
from tests.support.stand_in import StandIn, words


def rules_screen(rules=None, **fields):
    page = StandIn()
    set_table(page, rules, **fields)
    page.press("rules")
    return page


def in_force(page):
    return words(page.find("class", "rules")[0])


def section(page, name):
    [found] = page.find("data-section", name)
    return words(found)


def test_it_describes_the_rules_in_force_and_marks_the_house_rules():
    usual = in_force(rules_screen())
    assert ("House rules" in usual, "Pips do not add up" in usual) == (False, True)
    rules = Rules("2x14", opening="any", first="6-6", redeal=True)
    house = in_force(rules_screen(rules, scoring="penalty"))
    for said in ("has the double 6", "with any tile", "five or more", "100 loses"):
        assert said in house
    basic, extra = house.split("The tiles")[0].split("House rules")
    assert basic.endswith("Basic rulesDiscard")
    assert extra == "2\xa0×\xa014Start with any tileDouble 6 startsDeal again100 loses"
    assert ("do not add up" in house, "stock" in house) == (False, False)


@pytest.mark.parametrize(("is_touch", "unfolded"), [(True, []), (False, ["keys"])])
def test_all_but_the_rules_in_force_is_folded_and_the_keys_too_on_a_touch_device(
    is_touch, unfolded
):
    page = StandIn(is_touch=is_touch)
    page.press("rules")
    folds = {node[1]["data-section"]: "open" in node[1] for node in page.find("class", "fold")}
    assert [*folds] == ["controls", "fair-play", "other-ways", "keys"]
    assert [name for name, is_open in folds.items() if is_open] == unfolded


def test_it_says_what_a_pip_is_and_what_the_computer_sees():
    page = rules_screen()
    assert "The dots on a tile are called pips." in in_force(page)
    assert "The computer and the hint see only their own tiles" in section(page, "fair-play")


def test_the_other_ways_to_play_are_those_not_in_force():
    ways = ("partner", "You pass", "2\xa0×\xa07", "spare tiles", "100 loses")
    usual = section(rules_screen(), "other-ways")
    assert [way for way in ways if way in usual] == list(ways)
    page = rules_screen(Rules("2x7", discard=False, draw=True), scoring="penalty")
    assert [way for way in ways if way in section(page, "other-ways")] == ["partner"]


@pytest.mark.parametrize(("discard", "last"), [(True, "fits, discard"), (False, "fits, you pass")])
def test_a_turn_with_a_stock_is_told_in_the_order_that_it_is_played(discard, last):
    told = in_force(rules_screen(Rules("2x7", discard=discard, draw=True)))
    steps = ("you must place one", "take tiles from the stock", "If the stock is empty", last)
    assert sorted(steps, key=told.index) == list(steps)
