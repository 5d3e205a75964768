"""A round's ending on the table, and the story of a match."""

import json

import pytest
from hypothesis import given, settings

from game.rules import Rules
from game.scoreboard import Scoreboard
from game.seats import Seat
from game.sheet import Sheet, SheetLine
from tests.support.pages import at, front, moves, opened
from tests.support.rounds import random_round, rule_sets, seeded, seeds
from tests.support.stand_in import StandIn, walk, words
from tests.support.tour import position
from ui.text.names import Names
from ui.text.story import story
from ui.widgets.sheet import column_names


def ended():
    page = opened("blunder", 24, reduces_motion=False)
    page.move()
    return page


def classes(page):
    return [name for node in walk(page.scene["page"]) for name in node[1].get("class", "").split()]


def sounds(page):
    return [effect[1] for effect in page.scene["effects"] if effect[0] == "Sound"]


def next_step(page):
    scene = page.scene
    while page.scene is scene:
        page.fire()


@settings(max_examples=25)
@given(rules=rule_sets, seed=seeds)
def test_nothing_names_the_winner_until_every_hand_is_counted(rules, seed):
    played = random_round(rules, seeded(seed))
    if not played.moves:
        return
    last = played.table.events[-1].seat
    page = at(played.after(len(played.moves) - 1), range(rules.seats))
    page.send("device", {"reduces_motion": False})
    front(page).game.host.submit(last, 0, played.moves[-1])
    page.send("dismiss")
    began = page.now
    for turned in [*range(rules.seats + 1), rules.seats]:
        assert (page.screen, classes(page).count("sum")) == ("result", turned)
        assert {"won", "winner", "confetti"}.isdisjoint(classes(page))
        assert {"win", "end"}.isdisjoint(sounds(page))
        assert " win" not in page.text.lower()
        assert [row[1]["data-total"] for row in page.find("data-total")] == [
            played.result.totals[seat] for seat in played.result.ranking
        ]
        next_step(page)
    assert (classes(page).count("won"), sounds(page)) == (len(played.result.winners), ["win"])
    next_step(page)
    assert "verdict" in classes(page)
    assert page.now - began == pytest.approx(4.4, abs=0.05)  # By the stand-in's own clock.


@pytest.mark.parametrize("way", ["skip-ending", "escape"])
def test_a_skip_goes_to_the_result_and_does_nothing_else(way):
    page = ended()
    stored, seen = dict(page.stored), page.scene["hash"]
    page.send(way, None, seen)
    assert ("Lito wins" in page.text, sounds(page)) == (True, ["end"])
    page.send("next-round", None, seen)
    page.settle()
    assert ("verdict" in classes(page), page.stored) == (True, stored)


def test_an_ending_is_staged_once_and_only_for_a_move_just_made():
    page = ended()
    assert "verdict" in classes(page.reloaded())
    page.press("undo")
    page.settle()
    assert (page.screen, len(moves(page))) == ("play", 24)
    page.press("redo")
    assert "verdict" in classes(page)
    page = ended()
    page.send("home")
    page.press("resume")
    assert "verdict" in classes(page)


@pytest.mark.parametrize("side_game", ["learn", "daily"])
def test_a_side_game_s_ending_goes_on_to_its_result(side_game):
    page = StandIn(reduces_motion=False)
    page.press(side_game)
    while page.screen != "result":
        if page.can("confirm") and not page.find("data-playable"):
            page.press("confirm")
        elif page.can("hint") and side_game == "learn":
            page.press("hint")
            page.press("confirm")
        elif page.can("hint"):
            page.move()
        else:
            page.fire()
    assert page.can("skip-ending")
    for _ in range(7):
        next_step(page)
    assert "verdict" in classes(page)


def test_the_whole_sheet_can_be_read_in_the_middle_of_a_round():
    page = opened("pairs", 3).reloaded()
    page.press("sheet")
    titles = [words(cell) for cell in page.find("scope", "row")]
    assert (page.screen, titles) == ("sheet", [*"123456", "Score"])


@pytest.mark.parametrize(
    ("given", "heads"),
    [
        (["", "", "", ""], ["Player 1", "Player 2", "Player 3", "Player 4"]),
        (["Muhammad Rizki", "Muhammad Fajar", "Ani", "Ani"], ["Rizki", "Fajar", "Ani 1", "Ani 2"]),
        (
            ["Muhammadi", "Muhammada", "Siti Aminah", "Siti"],
            ["Muhamm… 1", "Muhamm… 2", "Aminah", "Siti"],
        ),
    ],
)
def test_each_column_has_a_short_name_of_its_own(given, heads):
    sheet = Sheet(Rules(), Scoreboard.start(Rules(), "wins", 3), 0, [])
    names = Names([Seat(name, "human") for name in given])
    assert column_names(sheet, names) == [[head] for head in heads]


@pytest.mark.parametrize(
    ("scoring", "gains", "told"),
    [
        (
            "penalty",
            [(30, 5), (1, 60)],
            [
                (1, "Won the first round."),
                (0, "Behind by 25 after round 1."),
                (1, "Got 60 in round 2, the most in one round."),
                (0, "Won it in the very last round."),
            ],
        ),
        (
            "wins",
            [(1, 0), (1, 0), (0, 1), (1, 0)],
            [(0, "Led from the first round to the last."), (0, "Won 2 rounds in a row.")],
        ),
        (
            "wins",
            [(1, 0), (0, 1), (1, 0), (1, 0)],
            [
                (0, "Won the first round."),
                (0, "Went ahead in round 3, and stayed there."),
                (0, "Won 2 rounds in a row."),
            ],
        ),
    ],
)
def test_the_story_of_a_match(scoring, gains, told):
    best = min if scoring == "penalty" else max
    lines = [SheetLine(gain, gain.index(best(gain)), False) for gain in gains]
    scores = tuple(map(sum, zip(*gains, strict=True)))
    sheet = Sheet(Rules("2x7"), Scoreboard(scoring, max(scores), scores), len(lines), lines)
    assert [moment[1:] for moment in story(sheet)] == told


def test_back_leads_from_the_table_to_home_and_only_then_out_of_the_page():
    page = StandIn({"game": position("blunder", 16)})
    assert page.scene["layers"] == 1
    page.send("back")
    assert (page.screen, page.scene["layers"], page.can("resume")) == ("setup", 0, True)
    page.press("together")
    assert page.scene["layers"] == 1


def test_the_cover_names_the_seat_that_must_pass():
    rules = Rules(discard=False)
    played = random_round(rules, seeded(0))
    now = played.after([move.kind for move in played.moves].index("pass"))
    page = at(now, range(4), {"settings": json.dumps({"quick": True})})
    page.settle()
    assert f"Player {now.turn + 1} has no tile that fits. Anyone can press Pass." in page.text
