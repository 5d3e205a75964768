"""A tap acts on the screen that it was made on, before Python has started and after."""

import json

import pytest

from game import record
from game.rules import Rules
from gaple.site.document import home
from tests.support.pages import at, moves, opened
from tests.support.rounds import dice, unfinished_round
from tests.support.stand_in import StandIn, words
from tests.support.tour import position
from ui import text
from ui.app.loop import first_scene
from ui.widgets.question import Question

AGAIN = "Please tap again."


def kept(page, **device):
    return json.loads(first_scene(page.start(device=page.device | device)))


def tapped_early(page, *taps, shown=None):
    shown = shown or kept(page)
    page = page.reloaded()
    for name, value in taps:
        page.send(name, value, shown["hash"])
    return page


def picked(page):
    pressed = [node[1] for node in page.find("aria-pressed", "true")]
    return [each["data-tile"] for each in pressed if "data-tile" in each]


def solo(step=16):
    return StandIn({"game": position("blunder", step)})


@pytest.mark.parametrize("entry", [None, "start", "daily", "learn"])
def test_it_is_the_scene_that_a_start_opens_on(entry):
    page = StandIn()
    if entry:
        page.press(entry)
        page.settle()
    shown, first = kept(page), page.reloaded()
    assert shown == first.scene | {"store": [], "effects": []}


def test_a_shared_game_is_kept_covered_though_a_hand_is_showing():
    for rng in dice(Rules(), 10):
        page = at(unfinished_round(Rules(), rng), people={0, 1, 2, 3})
        page.press("reveal")
        assert page.find("data-tile")
        shown = kept(page)
        assert shown["screen"] == "handoff"
        assert "data-tile" not in json.dumps(shown)
        for tile in page.values("data-tile"):
            assert tile.replace("-", "–") not in words(shown["page"])


def test_finding_it_leaves_the_page_as_it_was():
    page = StandIn({"game": position("blunder", 16)}, languages=["id"])
    page.send("tile", "3-4")
    before, stored = page.scene, dict(page.stored)
    assert kept(page, languages=["en"])["language"] == "en"
    page.send("device", {})
    assert (page.scene["page"], page.stored) == (before["page"], stored)


@pytest.mark.parametrize("language", text.LANGUAGES)
@pytest.mark.parametrize(
    "device", [{}, {"shape": "desktop", "install": "prompt", "storing": False}]
)
def test_play_on_the_built_home_starts_a_game_on_any_device(language, device):
    shown = json.loads(home(language))
    assert shown["language"] == language
    page = tapped_early(StandIn(**device), ("start", None), shown=shown)
    assert page.screen == "play"


def test_taps_arrive_in_order():
    page = tapped_early(solo(), ("tile", "4-5"), ("tile", "3-4"))
    assert picked(page) == ["3-4"]
    assert AGAIN not in page.text


def test_taps_on_another_position_are_dropped_and_the_person_is_told():
    page = tapped_early(solo(), ("undo", None), ("tile", "3-4"), shown=kept(solo(12)))
    assert len(moves(page)) == 16
    assert picked(page) == []
    assert AGAIN in page.text


def test_confirm_never_plays_a_move_that_was_not_previewed():
    page = tapped_early(solo(), ("tile", "3-4"), ("confirm", None))
    assert page.can("confirm")
    assert len(moves(page)) == 16
    assert AGAIN in page.text


def test_confirm_plays_the_move_that_the_shown_scene_previewed_and_only_once():
    whole = record.loads(position("blunder")).round
    pages = (solo(step) for step in range(len(whole.moves)) if whole.after(step).turn == 0)
    page = next(page for page in pages if page.can("confirm"))
    before = len(moves(page))
    page = tapped_early(page, ("confirm", None), ("confirm", None))
    assert len(moves(page)) == before + 1
    assert AGAIN not in page.text


def test_a_tap_does_not_land_on_the_screen_that_an_earlier_one_opened():
    page = tapped_early(StandIn(), ("start", None), ("daily", None))
    assert (page.screen, page.tab) == ("play", None)
    assert AGAIN in page.text


@pytest.mark.parametrize("first", ["confirm", "undo"])
@pytest.mark.parametrize("early", [True, False], ids=["before Python", "before the answer"])
def test_reveal_never_shows_the_hand_of_someone_whom_the_cover_did_not_name(first, early):
    page = opened("must-pass-cover")
    page.press("undo")
    shown = kept(page) if early else page.scene
    page = page.reloaded() if early else page
    for action in (first, "reveal"):
        page.send(action, None, shown["hash"])
    assert (page.screen, page.find("data-tile"), AGAIN in page.text) == ("handoff", [], True)
    assert len(moves(page)) == {"confirm": 17, "undo": 15}[first]
    page.press("reveal")
    assert (page.screen, AGAIN in page.text) == ("play", False)


def test_play_does_not_start_the_form_that_together_opened():
    page = tapped_early(StandIn(), ("together", None), ("start", None))
    assert (page.screen, "game" in page.stored) == ("setup", False)


def test_undo_does_not_reach_the_game_behind_a_side_game_that_was_left():
    page = solo()
    page.send("daily")
    page.settle()
    page.move()
    page = tapped_early(page, ("leave", None), ("undo", None))
    assert (page.tab, len(moves(page))) == ("[]", 16)


def test_a_tap_outlives_a_computer_s_move():
    page = solo(17)
    seen = page.scene["hash"]
    while len(moves(page)) == 17:
        page.fire()
    page.send("undo", None, seen)
    assert len(moves(page)) == 16


def test_a_tap_for_a_feature_that_this_start_did_not_open_is_no_fault():
    page = tapped_early(solo(), ("never-imported", None), shown=kept(StandIn()))
    assert (page.screen, AGAIN in page.text) == ("play", True)


@pytest.mark.parametrize(
    ("opening", "change"),
    [
        (("settings", None), ("setting", {"name": "language", "value": "id"})),
        (("edit-seat", "0"), ("person", {"name": "watches", "value": True})),
    ],
    ids=["a language", "a person who leaves their seat"],
)
def test_a_tap_in_a_dialog_outlives_a_change_of_its_title(opening, change):
    page = StandIn()
    page.press("together")
    page.send(*opening)
    seen, title = page.scene["hash"], page.find("id", "dialog-title")
    page.send(*change)
    assert page.find("id", "dialog-title") != title
    page.send("close", None, seen)
    assert page.find("data-dialog") == []


def test_yes_to_one_question_does_not_answer_another():
    page, hashes = solo(), []
    for title in ("Start again?", "Erase everything?"):
        page.app.update(lambda title=title: Question(title, "", "Yes", lambda: None))
        hashes.append(page.scene["hash"])
    page.send("yes", None, hashes[0])
    assert ("Erase everything?" in page.text, AGAIN in page.text) == (True, True)
