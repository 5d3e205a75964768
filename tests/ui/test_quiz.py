"""The counting quiz: each answer follows from public play, and a wrong one is shown why."""

import json
from collections import Counter

import pytest

from game import ai
from game.quiz import RULES, questions_about, quiz
from tests.support.pages import front
from tests.support.rounds import random_round, rearranged, seeded
from tests.support.stand_in import StandIn, words


def true_answers(now, question):
    if question.kind == "down":
        return [7 - sum(question.number in tile for hand in now.hands for tile in hand)]
    if question.kind == "holder":
        return [seat for seat, hand in enumerate(now.hands) if question.tile in hand]
    return [
        seat for seat, hand in enumerate(now.hands) if all(question.number not in t for t in hand)
    ]


def test_each_answer_holds_in_every_deal_that_could_have_been_played_so():
    asked = Counter()
    for rng in map(seeded, range(60)):
        finished = random_round(RULES, rng)
        for now in map(finished.after, range(len(finished.moves))[-8:]):
            worlds = now, rearranged(now, rng.randrange(4), rng, swaps=8)
            for question in questions_about(now.table):
                asked[question.kind] += 1
                assert all(question.answer in true_answers(each, question) for each in worlds)
                assert set() < {*question.evidence} <= {*now.table.placed}
    assert (len(asked), min(asked.values()) > 50) == (3, True), asked


@pytest.mark.parametrize("seed", range(5))
def test_a_quiz_asks_one_of_each_kind_and_ends_on_the_hardest(seed):
    tables, questions = ai.finish(quiz(seed))
    assert [questions[moves].kind for moves in sorted(questions)] == ["down", "void", "holder"]
    assert max(questions) == len(tables) - 1


def counting():
    page = StandIn()
    page.press("puzzles")
    page.press("themes")
    page.press("counting")
    page.settle()
    return page


def status(page):
    return words(page.find("class", "status")[0])


def right_answer(page):
    seed, moves, _given = json.loads(front(page).bookmark.place)
    return ai.finish(quiz(seed)).questions[moves].answer


def test_the_round_stops_to_ask_and_a_wrong_answer_is_shown_why():
    page = counting()
    for asked, why in (("How many", "are down."), ("no", "could not play"), ("must be", "So ")):
        assert asked in status(page)
        assert ("has no" in page.text, page.scene["board"]["lit"]) == (False, [])
        assert (page.can("confirm"), page.find("data-tile")) == (False, [])
        page.press("answer", str((right_answer(page) + 1) % 4))
        page = page.reloaded()
        page.settle()
        assert status(page).startswith("Not that one.")
        assert (why in status(page), bool(page.scene["board"]["lit"])) == (True, True)
        assert not page.can("answer")
        last = page.text
        page.press("confirm")
        page.settle()
    assert ("0 of 3 right" in last, "Another round" in last) == (True, True)
    page.press("answer", str(right_answer(page)))
    assert (status(page).startswith("Right!"), "1 of 1 right" in page.text) == (True, True)
    page.press("leave")
    assert "What is your best move?" in page.text


@pytest.mark.parametrize("place", [[0, -99, []], [0, 99, []], [0, 3, [1, 1, 1, 1]]])
def test_a_damaged_bookmark_starts_the_round_again(place):
    page = StandIn(tab=json.dumps([["counting", json.dumps(place)]]))
    page.settle()
    assert ("How many" in status(page), page.can("answer")) == (True, True)
