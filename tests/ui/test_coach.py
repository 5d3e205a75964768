import json

import pytest
from hypothesis import given, settings

from game import ai, record
from game.ai import search
from game.ai.appraisals import Appraisals
from game.analysis import Analysis
from game.rules import Rules
from gaple.review import review
from tests.support.pages import at, front, opened
from tests.support.rounds import (
    random_round,
    rearranged,
    rule_sets,
    seeded,
    seeds,
)
from tests.support.stand_in import words


def reviewed(name="blunder"):
    page = opened(name)
    page.press("review")
    page.settle()
    page.press("details")
    return page


@pytest.mark.parametrize(
    ("name", "untrue"),
    [("hint-lightest-counts-25", "no lighter tile"), ("hint-blank-is-protected", "can count 25")],
)
def test_a_hint_counts_the_double_blank_as_the_scorer_does(name, untrue):
    page = opened(name)
    page.press("hint")
    page.settle()
    assert (len(page.find("class", "status hinted")), untrue in page.text) == (1, False)


def finished_and_reviewed(page):
    page.press("confirm")
    page.play_round()
    page.press("review")
    page.settle()
    page.press("details")
    page.press("step", "10")
    return page


def test_the_hint_s_move_is_the_review_s_best():
    page = opened("review-faults-the-hint")
    page.press("hint")
    page.settle()
    assert "The best move" in finished_and_reviewed(page).text


def test_a_move_far_behind_is_no_sound_move_and_its_loss_no_bad_luck():
    page = opened("review-wide-gap-called-sound")
    page.send("tile", "2-6")
    finished_and_reviewed(page)
    assert ("Mistake" in page.text, "nothing was clearly better" in page.text) == (True, False)
    assert "bad luck" not in words(page.find("data-summary")[0])
    lines = list(review(record.from_document(json.loads(page.stored["game"]))))
    assert [line["step"] for line in lines if line["verdict"] == "mistake"] == [
        node[1]["data-value"] for node in page.find("data-mistake")
    ]


def test_luck_is_not_blamed_while_a_move_is_in_doubt():
    page = reviewed()
    review = front(page).review.analysis
    doubt = {"mistakes": frozenset(), "unsure": frozenset({review.moves[20]})}
    review.appraisals[20] = review.appraisals[20]._replace(**doubt)
    page.press("step", "20")
    assert "hard to say if another move was better" in page.text
    assert words(page.find("data-summary")[0]) == "No clear mistakes. 1 move was hard to judge."


def test_the_blunder_alone_is_marked_and_the_better_move_is_held_back():
    page = reviewed()
    assert [node[1]["data-value"] for node in page.find("data-mistake")] == [20]
    page.press("step", "20")
    assert "The best move:" not in page.text
    assert not page.can("preview")
    page.press("disclose")
    assert (
        "The best move: double 6 on the right 6. Only you can play on the 4 that stays open."
        in page.text
    )
    assert [node[1]["data-value"] for node in page.find("data-action", "preview")] == [
        "6-6L",
        "3-4R",
    ]
    page.press("step", "24")
    assert "There was no choice." in page.text


def test_it_shows_progress_and_then_asks_about_the_biggest_mistake_with_no_figure():
    page = opened("blunder")
    page.press("review")
    assert [bar[1]["value"] for bar in page.find("aria-label", "Looking at the moves…")] == [0]
    page.settle()
    assert "You made 1 mistake. It was here. You chose: 3–4 on the " in page.text
    assert (page.values("data-tile"), "%" in page.text) == (["3-4", "6-6"], False)
    page.send("tile", "3-4")
    page.press("confirm")
    assert ("Not that one." in page.text, "%" in page.text) == (True, False)
    page.press("close")
    assert page.screen == "result"


def test_it_never_jumps_away_from_a_step_that_was_chosen():
    page = opened("blunder")
    page.press("review")
    page.press("step-by", "1")
    page.settle()
    assert ("Move 2 of 25" in page.text, page.find("data-tile")) == (True, [])
    page.press("mistake", "20")
    assert page.values("data-tile") == ["3-4", "6-6"]
    page.press("close")
    assert "Move 21 of 25" in page.text


def test_the_mistakes_come_from_the_biggest_down():
    page = opened("blunder")
    page.press("review")
    review = front(page).review.analysis
    while 16 not in review.appraisals:
        page.fire()
    played = review.moves[16]
    slip = dict.fromkeys(review.appraisals[16].chances, 0.5) | {played: 0.3}
    review.appraisals[16] = review.appraisals[16]._replace(chances=slip, mistakes={played})
    page.settle()
    assert "2 mistakes. This is the bigger one. You chose: 3–4" in page.text
    page.press("disclose")
    assert page.find("data-action", "mistake")[0][1]["data-value"] == 16
    page.press("mistake", "16")
    assert ("bigger" in page.text, "find a better move?" in page.text) == (False, True)
    page.press("disclose")
    assert not page.can("mistake")


def test_trying_again_leaves_the_real_result_alone():
    page = reviewed()
    saved = dict(page.stored)
    page.press("step", "20")
    page.press("try")
    assert page.values("data-tile") == ["3-4", "6-6"]
    assert "2–3" not in json.dumps(page.scene, ensure_ascii=False)
    for tile, answer in (("3-4", "There is a better move."), ("6-6", "You found a better move!")):
        page.send("tile", tile)
        page.press("confirm")
        assert answer in page.text
    page.press("close")
    assert (page.screen, page.stored) == ("result", saved)
    assert "Lito wins" in page.text


def test_one_seat_s_view_shows_no_other_s_tiles():
    page = reviewed()
    page.press("step", "0")
    named = lambda: {n[1]["aria-label"] for n in page.find("class", "mini")}  # noqa: E731
    assert len(named()) == 28
    page.send("eyes", {"value": "1"})
    assert named() == {"0–2", "0–6", "1–5", "2–3", "2–4", "2–5", "double 3"}
    assert not page.can("preview")


def test_a_loss_without_mistakes_is_called_bad_luck():
    rng = seeded(4)
    now = random_round(Rules(), rng, 0)
    while now.result is None:
        view = now.view(now.turn)
        best = ai.finish(ai.appraise(view)).best if view.seat == 0 else ai.choose(view, "hard").move
        now = now.play(best)
    review = appraised(Analysis(now, [0], Appraisals()))
    summary = review.summary(0)
    assert (summary.mistakes, summary.won) == (0, now.result.winners == (0,))
    last = review.decisions[-1]
    assert review.luck(last) == summary.won - review.chance(last)


def appraised(review):
    for step in review.decisions:
        ai.finish(review.appraise(step))
    return review


@settings(max_examples=3)
@given(rules=rule_sets, seed=seeds)
def test_rearranging_unseen_tiles_changes_no_chance_in_a_review(rules, seed):
    rng = seeded(seed)
    finished = random_round(rules, rng)
    one, other = (
        appraised(Analysis(each, [0], Appraisals()))
        for each in (finished, rearranged(finished, 0, rng))
    )
    assert one.decisions
    for step in one.decisions:
        assert one.appraisals[step].chances == other.appraisals[step].chances
        assert one.is_mistake(step) == other.is_mistake(step)


def test_the_guided_round_teaches_and_leaves_the_real_game_alone():
    page = opened("blunder", 16)
    saved, before = dict(page.stored), page.text
    page.press("menu")
    page.press("learn")
    assert "dots on a tile are called pips" in page.text
    for tile, side in [
        ("0-5", "R"),
        ("2-5", "R"),
        ("1-1", ""),
        ("4-4", "R"),
        ("1-5", "R"),
        ("1-4", "L"),
    ]:
        advice = page.text
        page.settle()
        assert (page.text, page.find("data-playable")) == (advice, [])
        page.press("confirm")
        page.settle()
        page.send("tile", "1-2")
        assert not page.can("confirm")
        page.send("tile", tile)
        if tile == "2-5":
            assert page.find("class", "end pointed")[0][1]["aria-label"] == "Right end, on 5"
            page.send("end", "L")
            assert "choose the other end" in page.text
        if side:
            page.send("end", side)
        assert ("Now confirm" in page.text) == (tile == "2-5")
        page.press("confirm")
    page.play_round()
    assert words(page.find("data-seat")[0]).startswith("You")
    assert "Sari ran out of tiles. You have the fewest pips left." in page.text
    page.press("leave")
    assert (page.stored, page.text) == (saved, before)


@pytest.mark.parametrize("aid", ["unseen", "lacks"])
def test_counting_aids_are_off_until_switched_on(aid):
    page = opened("blunder", 20)
    assert not page.find("class", aid)
    page.send("setting", {"name": aid, "value": True})
    shown = "|".join(map(words, page.find("class", aid)))
    assert (
        shown
        == {"unseen": "Tiles you have not seen0102111315162335", "lacks": "has no 4|has no 0, 2"}[
            aid
        ]
    )


def test_a_review_of_2x14_gives_no_percentages(monkeypatch):
    monkeypatch.setattr(search, "TURNS", 1)
    rules = Rules("2x14")
    played = random_round(rules, seeded(2))
    page = at(played, [0])
    page.press("review")
    page.settle()
    assert "%" not in page.text
    page.press("details")
    assert page.find("data-mistake")
    for step in range(len(played.moves) + 1):
        for action, value in (("step", str(step)), ("disclose", None)):
            page.send(action, value)
            assert ("%" in page.text, "hance" in page.text) == (False, False)
