"""Left and right mean what is seen, and a name never turns the words around it."""

import json
import re

import pytest
from hypothesis import given, settings

from tests.support.pages import at, fixture, opened
from tests.support.rounds import rule_sets, seeded, seeds, unfinished_round
from tests.support.stand_in import StandIn, walk
from tests.support.tour import position

ARABIC = "فاطمة"


def check_ends(page):
    spots = {side: spot[:2] for spot, side, _ in page.scene["board"]["ghosts"]}
    buttons = {node[1]["aria-keyshortcuts"]: node[1] for node in page.find("data-end")}
    left, right = (spots[buttons[key]["data-end"]] for key in "LR")
    assert left[0] <= right[0]
    by_word = {b["aria-label"].split()[0]: spots[b["data-end"]] for b in buttons.values()}
    if "Left" in by_word:
        assert by_word["Left"][0] < by_word["Right"][0]
    else:
        assert by_word["Upper"][1] < by_word["Lower"][1]
    for button in buttons.values():
        word, number = button["aria-label"].split()[0].lower(), button["aria-label"][-1]
        assert f"on the {word} {number}" in page.text


def test_l_picks_the_end_on_the_left_of_the_screen_where_the_line_has_bent_round():
    page = opened("left-key", stored={"settings": '{"positions": true}'})
    page.settle()
    page.send("tile", "3-5")
    check_ends(page)
    assert page.find("aria-keyshortcuts", "L")[0][1]["data-end"] == "R"


@pytest.mark.parametrize("shape", ["phone", "landscape", "desktop"])
@settings(max_examples=60)
@given(rules=rule_sets, seed=seeds)
def test_keys_and_words_agree_with_the_picture_on_any_line(shape, rules, seed):
    now = unfinished_round(rules, seeded(seed))
    page = at(now, [now.turn], {"settings": '{"positions": true}'})
    page.send("device", {"shape": shape})
    for tile in {move.tile for move in now.legal if move.kind == "L"}:
        page.send("tile", str(tile))
        if len(page.find("data-end")) == 2:
            check_ends(page)


def texts(page):
    """Every run of text, as the browser lays it out or reads it aloud."""
    nodes = [*walk(page.scene["page"])]
    found = [child for node in nodes for child in node[2] if isinstance(child, str)]
    found += [node[1].get("aria-label", "") for node in nodes]
    pictures = page.effects("Picture", "strokes")
    return found + [stroke["words"] or "" for strokes in pictures for stroke in strokes]


def test_a_direction_mark_in_a_name_is_never_shown_but_is_kept():
    page = opened("direction-mark")
    page.send("log")
    assert "Ani placed" in page.text
    assert "\u202e" not in "".join(texts(page))
    assert json.loads(page.stored["game"])["seats"] == fixture("direction-mark.json")["seats"]


def test_a_name_that_reads_from_the_right_is_isolated_wherever_it_is_written():
    game = json.loads(position("pairs"))
    game["seats"][0]["name"] = ARABIC
    page, seen = StandIn(), []
    page.choose_file(json.dumps(game))
    for action in ("share-picture", "last-round", "log", "lifetime", "review", "close", "share"):
        page.send(action)
        seen += texts(page)
    friend = StandIn(fragment=page.find("data-link", "deal")[0][1]["value"][1:])
    seen += texts(friend)
    friend.play_round()
    seen += texts(friend)
    named = [text for text in seen if ARABIC in text]
    assert len(named) > 20
    assert [t for t in named if ARABIC in re.sub("\u2068[^\u2068\u2069]*\u2069", "", t)] == []
