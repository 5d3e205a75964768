"""A round's ending on the table, and the story of a match."""

import json

import pytest
from hypothesis import given, settings

from game.rules import Rules
from game.scoreboard import Scoreboard
from game.seats import Seat
from game.sheet import Sheet, SheetLine
from tests.support.pages import FIXTURES, at, front, moves, opened
from tests.support.rounds import random_round, rule_sets, seeded, seeds
from tests.support.stand_in import StandIn, walk, words
from tests.support.tour import position
from ui import text
from ui.text import standings
from ui.text.names import Names
from ui.text.standings import story
from ui.widgets.picture import picture
from ui.widgets.sheet import column_names


def ended():
    page = opened("blunder", 24, reduces_motion=False)
    page.move()
    return page


def classes(page):
    return [name for node in walk(page.scene["page"]) for name in node[1].get("class", "").split()]


def sounds(page):
    return page.effects("Sound", "cue")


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


def test_while_the_hands_are_counted_the_call_lies_with_the_seat_that_went_out():
    rounds = (random_round(Rules(), seeded(seed)) for seed in range(99))
    played = next(each for each in rounds if not each.hands[2])
    page = at(played.after(len(played.moves) - 1), [0])
    page.send("device", {"reduces_motion": False})
    while "counting" not in classes(page):
        page.fire()
    chairs = page.find("data-chair")
    assert [chair[1]["data-chair"] for chair in chairs if "Out!" in words(chair)] == [2]
    assert page.text.count("Out!") == 1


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
        (
            ["Pak Budi", "Bu Siti", "Haji Somad", "Tito Ramon"],
            ["Budi", "Bu Siti", "Somad", "Ramon"],
        ),
        (
            ["LOLA Remedios", "Pak Haji Umar", "Hj. Aminah", "M. Ridwan"],
            ["Remedi…", "Umar", "Aminah", "Ridwan"],
        ),
        (
            ["Pak Budi", "Ibu Budi", "Pak Andi", "Budi"],
            ["Pak Budi", "Ibu Budi", "Andi", "Budi"],
        ),
        (
            ["Pak Budi", "Pak Budi", "Ibu Hajjah", "Tito"],
            ["Budi 1", "Budi 2", "Ibu Hajjah", "Tito"],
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
                (1, "Took the heaviest penalty: 60 in round 2."),
                (0, "Went ahead only in the very last round."),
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


@pytest.mark.parametrize(
    ("number", "said"),
    [
        (2, "The last tile fitted both ends. That scores 2 points."),
        (
            3,
            "The last tile fitted both ends. That scores 2 points. "
            "Nobody else held either of its numbers, so it scores 1 more: 3 in all.",
        ),
        (4, "a double that fitted both ends. That scores 3 points."),
        (5, "That scores 3 points. Nobody else held its number, so it scores 1 more: 4 in all."),
        (6, "winning pair placed the last tile, and then nobody could play. That scores 2 points."),
        (
            7,
            "Nobody could play. That scores 2 points. "
            "The losing pair placed the last tile, so it scores 1 more: 3 in all.",
        ),
    ],
    ids=["ceki 2", "ceki 3", "palang 3", "palang 4", "gaple 2", "gaple 3"],
)
def test_a_tournament_result_gives_the_cause_of_each_point(number, said):
    cases = map(json.loads, (FIXTURES / "house-cases.jsonl").read_text().splitlines())
    game = [case["record"] for case in cases if case["case"].startswith("finish")][number]
    page = StandIn({"game": json.dumps(game | {"seats": None})})
    assert words(page.find("id", "why")[0]).endswith(said)


def overtaken():
    """Under `penalty`, seat 0 wins the match by its last round, which seat 2 wins."""
    lines = [SheetLine((20, 5, 70), 1, False), SheetLine((9, 96, 2), 2, False)]
    return Sheet(Rules("3x7"), Scoreboard("penalty", 100, (29, 101, 72)), 2, lines)


@pytest.mark.parametrize(
    ("language", "penalty", "overtaking"),
    [
        ("id", "Kena paling banyak: 96 di ronde 2.", "Baru menyalip di ronde terakhir."),
        ("fil", "Pinakamabigat ang multa: 96 sa round 2.", "Sa huling round lang lumamang."),
    ],
)
def test_a_penalty_is_no_praise_and_an_overtaking_no_round_won(language, penalty, overtaking):
    text.use(language)
    assert [moment[1:] for moment in story(overtaken())][-2:] == [(1, penalty), (0, overtaking)]


def test_a_tie_for_the_lowest_penalty_is_not_called_the_top_score_in_indonesian():
    text.use("id")
    sheet = overtaken()._replace(scoreboard=Scoreboard("penalty", 100, (9, 9, 40)))
    said = standings.at_stake(sheet, Names([Seat("", "human")] * 3))
    assert said.startswith("Belum ada yang unggul.")


def test_the_picture_marks_the_leader_in_gold_and_writes_nothing_in_red():
    strokes = picture(overtaken(), Names([Seat("", "human")] * 3), "2026-12-25").strokes
    assert [stroke.words for stroke in strokes if stroke.colour == "red"] == []
    score = [stroke.words for stroke in strokes].index("29")
    assert (strokes[score - 1].colour, strokes[score - 1].left) == ("gold", strokes[score].left)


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


def test_a_one_time_notice_waits_for_the_result():
    page = StandIn({"game": position("blunder", 24)}, reduces_motion=False, clears_storage=True)
    page.move()
    while not page.can("skip-ending"):
        page.fire()
    assert "erases your games" not in page.text
    page.press("skip-ending")
    assert "erases your games" in page.text
