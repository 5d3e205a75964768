"""House rules and matches on the page."""

import json
import random
import re

import pytest

from game import record
from game.ai import search
from game.rules import HOUSE_DEALS, Rules
from game.scoreboard import Scoreboard
from game.seats import default_seats
from game.sheet import Sheet, SheetLine
from gaple.analyse import analyse
from tests.support.pages import at, exported, facts, fixture, moves, opened, set_table
from tests.support.rounds import WAYS_TO_PLAY, dice, name_of, random_round, seeded
from tests.support.stand_in import StandIn, walk, words
from tests.support.tour import position
from ui.profile.figures import lifetime
from ui.text import standings
from ui.text.names import Names

TWO_PEOPLE = position("stock", 5).replace("medium", "human")


def sheet_of(page):
    [table] = page.find("aria-label", "Score sheet")
    return [[words(cell) for cell in row[2]] for row in walk(table) if row[0] == "tr"]


def scores(page):
    return {node[1]["data-seat"]: node[1]["data-score"] for node in page.find("data-score")}


def play_match(page):
    while page.screen != "finale":
        page.play_round()
        page.press("next-round")


def started(rules=None, **fields):
    page = StandIn()
    set_table(page, rules, **fields)
    page.press("start")
    return page


@pytest.mark.parametrize("rules", [r for r in WAYS_TO_PLAY if r.is_house][::3], ids=name_of)
def test_a_match_from_the_form_ends_as_the_command_line_says(rules):
    page = started(rules, player1="human", scoring="penalty", target="12")
    play_match(page)
    document = exported(page)
    said = analyse(json.dumps(document).encode())["match"]
    assert record.from_document(document).rules == rules
    assert scores(page) == dict(enumerate(said["scores"]))
    assert len(sheet_of(page)) == len(document["rounds"]) + 2
    assert said["winners"]


def test_the_drawer_keeps_the_hand_until_they_have_moved():
    page = StandIn({"game": TWO_PEOPLE})
    page.press("reveal")
    assert (page.values("data-stock"), "you must take more" in page.text) == ([13], True)
    page.press("confirm")
    drawn = [tile for tile in page.find("data-tile") if "drawn" in tile[1]["class"]]
    assert (page.screen, len(page.find("data-tile")), len(drawn)) == ("play", 16, 11)
    assert (page.values("data-stock"), "draw" in page.effects("Sound", "cue")) == ([2], True)
    assert "Ani drew 11 tiles." in words(page.reloaded().find("class", "cover")[0])
    page.press("confirm")
    assert (page.screen, page.find("data-tile")) == ("handoff", [])
    assert "Ani drew 11 tiles. Ani placed 3–6." in page.text


def test_undo_goes_back_across_a_draw_and_covers_the_hand():
    page = StandIn({"game": TWO_PEOPLE})
    page.move()
    page.press("undo")
    assert (page.screen, len(moves(page)), page.values("data-stock")) == ("handoff", 5, [13])
    assert json.loads(page.stored["game"])["page"]["practice"]
    page.press("redo")
    assert (page.screen, moves(page)[5:]) == ("handoff", ["draw"])


def test_one_key_goes_round_the_tiles_that_fit_in_a_long_hand():
    [rng] = dice(Rules("2x14"), 1)
    now = random_round(Rules("2x14"), rng, 3)
    page, picked = at(now, [now.turn]), []
    fitting = [tile[1]["data-tile"] for tile in page.find("data-playable")]
    for _ in range(len(fitting) + 1):
        [tile] = [n[1] for n in page.find("data-tile") if "T" in n[1].get("aria-keyshortcuts", "")]
        page.send("tile", tile["data-tile"])
        picked.append(tile["data-tile"])
    assert (picked, len(fitting) > 2) == ([*fitting, fitting[0]], True)


def test_the_score_and_the_target_are_in_sight_during_play():
    page = opened("pairs", 0)
    assert "First to 101" in page.text
    assert [words(score) for score in page.find("class", "score")] == ["37 points", "88 points"] * 2


def test_a_result_gives_each_figure_once_and_has_the_sheet_one_tap_away():
    game = json.loads(position("pairs"))
    del game["rounds"][4:]
    page = StandIn({"game": json.dumps(game)})
    assert scores(page) == {0: 69, 1: 15, 2: 69, 3: 15}
    assert ("Your team leads." in page.text, page.find("class", "sheet")) == (True, [])
    # Each side's score, what the round scored, and the four totals.
    figures = re.findall(r"\d+", words(page.find("class", "panel")[0]))
    assert sorted(map(int, figures)) == [2, 8, 9, 12, 15, 17, 69]
    page.press("sheet")
    assert sheet_of(page) == [
        ["Round", "YouBudiYou & Budi", "SariLitoSari & Lito"],
        ["1", "·0", "15"],
        ["2", "16", "·0"],
        ["3", "36", "·0"],
        ["4", "17", "·0"],
        ["Score", "69", "15"],
    ]


@pytest.mark.parametrize(
    ("scoring", "target", "now", "sentence"),
    [
        ("wins", 3, (2, 0, 1), "You lead."),
        ("wins", 3, (0, 1, 1), "It is a tie for first place."),
        ("penalty", 100, (95, 20, 40), "Sari leads."),
        ("penalty", 100, (104, 40, 40), "It is a tie for the lowest score, so play goes on."),
        ("penalty", 100, (104, 40, 39), "That decides the match."),
    ],
)
def test_what_is_at_stake(scoring, target, now, sentence):
    sheet = Sheet(Rules("3x7"), Scoreboard(scoring, target, now), 1, [SheetLine(now, 0, False)])
    assert standings.at_stake(sheet, Names(default_seats(4))) == sentence


def test_the_finale_has_the_whole_sheet_and_a_true_story_even_after_a_reload():
    page = opened("pairs").reloaded()
    assert (page.screen, "Your team wins the match!" in page.text) == ("finale", True)
    assert [row[1] for row in sheet_of(page)[1:]] == [
        "·0",
        "16",
        "36",
        "17",
        "19",
        "·0",
        "18",
        "106",
    ]
    assert [words(moment) for moment in page.find("class", "story")[0][2]] == [
        "You & Budi Behind by 15 after round 1.",
        "You & Budi Went ahead in round 2, and stayed there.",
        "You & Budi Got 36 in round 3, the most in one round.",
        "You & Budi Won 4 rounds in a row.",
    ]
    assert exported(page) == fixture("pairs.json")


def test_undo_from_the_finale_reopens_the_last_round_and_a_rematch_keeps_the_table():
    page = opened("stock")
    page.press("undo")
    assert (page.screen, "Round 3" in page.text) == ("play", True)
    page.press("redo")
    assert page.screen == "result"
    page.press("next-round")
    page.send("next-round")
    page.press("rematch")
    game = exported(page)
    assert (len(game["rounds"]), "carried" in game["rounds"][0]) == (1, False)
    assert all(game[key] == fixture("stock.json")[key] for key in ("rules", "match", "seats"))


def test_the_picture_holds_the_sheet():
    page = opened("pairs")
    page.press("share-picture")
    [[_, name, strokes]] = map(dict.values, page.scene["effects"])
    strokes = [[*stroke.values()] for stroke in strokes]
    written = [stroke[5] for stroke in strokes]
    assert name == "gaple-2026-12-25.png"
    assert {"Player 1 and Budi win the match", "Player 1 & Budi", "7", "106", "37"} <= set(written)
    assert all(top + tall <= strokes[0][4] for _, _, top, _, tall, *_ in strokes)


def test_a_move_writes_no_more_late_in_a_match_than_early():
    page, sizes = started(Rules("2x7"), scoring="wins", target="999"), []
    for _ in range(30):
        page.settle()
        if page.screen == "play":
            page.move()
            sizes += [len(text) for key, text in page.scene["store"] if key != "profile"]
        page.play_round()
        page.press("next-round")
    assert max(sizes) < min(sizes) + 100


@pytest.mark.parametrize("lost", ["sheet", "round/"])
def test_the_score_outlives_the_loss_of_earlier_rounds(lost):
    stored = {k: text for k, text in opened("pairs").stored.items() if not k.startswith(lost)}
    page = StandIn(stored)
    assert scores(page) == {0: 106, 1: 37, 2: 106, 3: 37}
    assert record.from_document(exported(page)).winners == (0, 2)
    assert bool(page.find("class", "story")) == (lost != "sheet")


def test_kept_rounds_of_a_match_come_back_with_their_rules():
    page = StandIn(opened("stock").stored | {"game": "{broken"})
    page.press("kept")
    page.choose_file(page.downloads[-1][1])
    game, whole = exported(page), fixture("stock.json")
    assert (game["rounds"], game["match"]) == (whole["rounds"][:2], whole["match"])


@pytest.mark.parametrize("slip", [None, "undo", "hint"])
def test_a_match_counts_only_if_every_round_did(slip, monkeypatch):
    rng = seeded(3)
    monkeypatch.setattr(random, "SystemRandom", lambda: rng)
    monkeypatch.setattr(search, "TURNS", 1)
    page = started(Rules("2x14"), scoring="wins", target="2")
    page.settle()
    page.move()
    page.settle()
    if slip == "hint":
        while page.can("confirm"):
            page.move()
            page.settle()
        page.hint()
    elif slip:
        page.press(slip)
    page.play_round()
    page = page.reloaded()
    play_match(page)
    [((rules, _), row)] = lifetime(facts(page)).items()
    won = "You win the match!" in page.text
    assert (row.matches, row.matches_won) == ((0, 0) if slip else (1, won))
    assert (rules.deal, row.practice_matches) == ("2x14", bool(slip))
    assert ("This match counts as practice." in page.text) == bool(slip)
    page.send("lifetime")
    assert ("1 practice match" in page.text) == bool(slip)


def test_house_rules_have_rows_of_their_own_each_with_its_par():
    page = StandIn({"lifetime": json.dumps(fixture("lifetime-v2.json"))})
    page.send("lifetime")
    usual, house = page.text.split("With house rules")
    assert ("1 round in 4" in usual, "won 1 of 2 matches" in usual) == (True, True)
    assert ("3\xa0×\xa07 · passing · stock" in house, "1 round in 3" in house) == (True, True)
    page.press("backup")
    [totals] = json.loads(page.downloads[-1][1])["totals"]
    assert totals == {key: fixture("lifetime-v2.json")[key] for key in ("rows", "deals")}


@pytest.mark.parametrize(
    ("name", "versions"), [("blunder", "11"), ("pairs", "12"), ("stock", "22")]
)
def test_a_link_has_version_2_only_where_it_needs_it(name, versions):
    page = opened(name)
    page.send("last-round")
    page.press("share")
    links = [node[1]["value"].partition("#")[2] for node in page.find("data-link")]
    assert [link[: link.index(".")] for link in links] == [
        f"deal={versions[0]}",
        f"replay={versions[1]}",
    ]
    assert [StandIn(fragment=link).screen for link in links] == ["play", "review"]


def test_links_and_storage_of_version_2_open():
    links = fixture("links-v2.json")
    assert StandIn(fragment=links["deal"]).values("data-stock") == [13]
    review = StandIn(fragment=links["replay"])
    review.press("details")
    assert "Chance to win the match: Ani" in review.text
    page = StandIn(fixture("storage-v2.json"))
    assert (len(sheet_of(page)), exported(page)) == (5, fixture("stock.json"))


@pytest.mark.parametrize("deal", HOUSE_DEALS)
def test_the_hint_and_the_review_work_in_a_match(deal, monkeypatch):
    monkeypatch.setattr(search, "TURNS", 1)
    page = started(Rules(deal, draw=deal != "2x14"), scoring="points")
    page.settle()
    while page.screen == "play":
        page.hint()
        assert page.find("class", "status hinted")
        page.press("confirm")
        page.settle()
    page.press("review")
    page.settle()
    assert "%" not in page.text
    page.press("details")
    has_figures = "Chance to win the match" in page.text
    assert ("%" in page.text) == has_figures
    assert (len(page.find("data-summary")), has_figures) == (1, deal != "2x14")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (('"draw": true', '"draw": true, "first": "6-6"'), "the deal 2x7 has no “first” option"),
        (('"stock": ["', '"stock": ["0-0", "'), "the stock must be the 13 leftovers"),
        (('"3-5R"', '"draw"'), "as the seat has a tile that fits"),
        (('"target": 2', '"target": 1000'), "from 1 to 999"),
        (('"target": 2', '"target": 1'), "Round 2 comes after the end of the match."),
    ],
)
def test_a_bad_record_is_explained_and_changes_nothing(change, cause):
    page = opened("blunder", 16)
    stored = dict(page.stored)
    page.choose_file(position("stock").replace(*change))
    assert (cause in page.text, page.screen, page.stored) == (True, "play", stored)


@pytest.mark.parametrize(
    ("scoring", "teams", "scores", "losers"),
    [
        ("penalty", False, (40, 120, 101, 70), [1]),
        ("penalty", False, (40, 120, 120, 70), [1, 2]),
        ("penalty", True, (120, 40, 120, 40), [0]),
        ("penalty", False, (40, 99, 60, 70), []),
        ("penalty", False, (40, 120, 40, 70), []),
        ("points", False, (40, 120, 60, 70), []),
    ],
)
def test_only_a_finished_match_of_penalties_has_a_loser(scoring, teams, scores, losers):
    assert Sheet(Rules(teams=teams), Scoreboard(scoring, 100, scores), 1, ()).losers == losers


@pytest.mark.parametrize(("scoring", "pegs"), [("penalty", 1), ("points", 0)])
def test_the_loser_is_named_and_wears_a_peg_on_the_finale_and_its_picture(scoring, pegs):
    scoreboard = Scoreboard(scoring, 500, (0, 499, 100, 100))
    rounds = (random_round(Rules(), seeded(seed), scoreboard=scoreboard) for seed in range(99))
    page = at(next(played for played in rounds if played.match_winners), [0])
    name = Names(default_seats(4))[1]
    assert page.text.count(f"{name} Lost the match") == len(page.find("href", "#pegged")) == pegs
    page.press("share-picture")
    [strokes] = page.effects("Picture", "strokes")
    assert [stroke["face"] for stroke in strokes].count([1, "pegged"]) == pegs
    assert [stroke["words"] for stroke in strokes].count(standings.forfeit()) == pegs
