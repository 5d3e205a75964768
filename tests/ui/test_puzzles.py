import json

import pytest

from game import record
from game.puzzles import PATH, key_of, read, refutation, stages
from tests.support.pages import front, moves, opened
from tests.support.stand_in import StandIn, words

PUZZLES = list(read(PATH.read_text("utf-8")))
FIRST = PUZZLES[0]
WRONG = next(m for m in record.from_document(FIRST.record).round.legal if m not in FIRST.answers)


def answer(page, move):
    page.send("position", str(move))
    page.press("confirm")
    page.settle()
    return words(page.find("class", "status")[0])


def progress(page, key):
    return json.loads(page.stored.get("profile", "{}")).get(key, [])


def solving(page=None):
    page = page or StandIn()
    page.send("puzzles")
    assert page.screen == "puzzle"
    return page


def test_a_theme_opens_with_its_lesson_and_a_right_answer_gets_its_reason():
    page = solving(opened("blunder", 16))
    assert "A tile is dead if" in page.text
    said = answer(page, FIRST.answers[0])
    assert (said.startswith("Right! "), "in 10" in said) == (True, True)
    assert progress(page, "solved") == [key_of(FIRST.record)]
    assert page.reloaded().values("data-tile") != page.values("data-tile")
    page.press("confirm")
    assert ("A tile is dead if" in page.text, "What is your best move?" in page.text) == (
        False,
        True,
    )
    page.press("leave")
    assert (page.screen, len(moves(page))) == ("play", 16)


def test_a_wrong_answer_is_played_out_and_a_second_try_is_not_a_solution():
    page = solving()
    line = len(page.scene["board"]["spots"])
    played = refutation(FIRST.record, WRONG)
    total = played.result.totals[record.from_document(FIRST.record).round.turn]
    assert answer(page, WRONG).startswith(f"Not that one. Your pips left come to {total}. ")
    assert len(page.scene["board"]["spots"]) > line
    assert len(page.find("aria-label", "Pips left")[0][2]) == 4
    page = page.reloaded()
    assert len(page.scene["board"]["spots"]) == line
    assert answer(page, FIRST.answers[0]).startswith("Right! But only the first try")
    assert progress(page, "solved") == []


def test_show_me_gives_the_answer_and_then_another_puzzle():
    page = solving()
    hand = page.values("data-tile")
    page.press("hint")
    assert page.screen == "ask"
    page.press("yes")
    page.settle()
    [pressed] = [
        n[1]["data-tile"] for n in page.find("data-tile") if n[1]["aria-pressed"] == "true"
    ]
    assert (
        pressed in [str(move.tile) for move in FIRST.answers],
        "The best move: " in page.text,
    ) == (
        True,
        True,
    )
    page.press("confirm")
    assert (page.values("data-tile") != hand, progress(page, "solved")) == (True, [])


def test_a_theme_can_be_chosen():
    page = solving()
    page.press("themes")
    page.press("theme", "partner")
    assert (page.screen, "Helping a partner: " in page.text) == ("puzzle", True)
    assert "Budi is your partner." in page.text


def test_a_puzzle_asks_its_question_and_says_what_a_stuck_player_does():
    page = solving()
    page.press("themes")
    page.press("theme", "discard")
    assert "Which tile should you discard? Stuck players discard." in page.text


@pytest.mark.parametrize("answer", [None, "<!doctype html>\n<title>Sign in</title>", "{}", "[1]"])
def test_a_failed_download_says_so(answer):
    page = StandIn()
    page.fetch = lambda _name: answer
    page.press("puzzles")
    assert (page.screen, "could not be downloaded" in page.text) == ("setup", True)


def test_a_mistake_comes_back_some_days_later_until_it_is_solved():
    page = opened("blunder")
    page.press("review")
    page.settle()

    def on(day):
        return solving(StandIn(page.stored, today=day))

    assert "You went wrong" not in on("2026-12-27").text
    again = on("2026-12-28")
    assert (again.values("data-tile"), "You went wrong" in again.text) == (["3-4", "6-6"], True)
    assert answer(again, "3-4R").startswith("Not that one.")
    assert "You went wrong" not in on("2026-12-29").text
    assert answer(on("2026-12-30"), "6-6L").startswith("Right!")
    page = StandIn(page.stored)
    page.press("review")
    page.settle()
    assert progress(page, "mistakes") == []


def test_progress_is_part_of_the_backup():
    page = solving()
    answer(page, FIRST.answers[0])
    page.send("lifetime")
    page.press("backup")
    other = StandIn()
    other.choose_file(page.downloads[-1][1])
    assert ("1 puzzle is solved." in other.text, "1 solved" in other.text) == (True, True)


@pytest.mark.parametrize(
    "damage", [{"solved": ["x"]}, {"days": {"soon": 1}}, {"mistakes": [{}]}, {"days": []}]
)
def test_a_backup_with_damaged_progress_is_refused(damage):
    page = StandIn()
    page.choose_file(json.dumps({"format": "gaple-lifetime", "version": 1, "rows": []} | damage))
    assert ("The backup " in page.text, page.stored) == (True, {})


@pytest.mark.parametrize("miss", ["wrong", "shown"])
@pytest.mark.parametrize(("today", "solved"), [("2026-12-25", False), ("2026-12-27", True)])
def test_a_puzzle_that_was_failed_or_shown_is_not_solved_by_starting_afresh(miss, today, solved):
    page = solving()
    answer(page, WRONG) if miss == "wrong" else page.hint()
    bookmark = json.dumps([["puzzle", json.dumps([FIRST.record, FIRST.theme, 0, False])]])
    again = StandIn(page.stored, tab=bookmark, today=today)
    answer(again, FIRST.answers[0])
    assert bool(progress(again, "solved")) == solved


def test_a_puzzle_that_was_shown_does_not_come_first_after_a_reload():
    page = solving()
    page.hint()
    assert page.reloaded().values("data-tile") != page.values("data-tile")


def right_moves(puzzle):
    played = [len(posed["rounds"][0]["moves"]) for posed in stages(puzzle.record, puzzle.line)]
    return [puzzle.line[n - played[0]] for n in played] if puzzle.line else puzzle.answers[:1]


def shown(page):
    posed = json.loads(front(page).bookmark.place)[0]
    return next(puzzle for puzzle in PUZZLES if puzzle.record == posed)


def solve(page):
    for move in right_moves(shown(page)):
        assert answer(page, move).startswith("Right!")
        page.press("confirm")


def miss(page):
    legal = record.from_document(shown(page).record).round.legal
    return answer(page, next(move for move in legal if move not in shown(page).answers))


@pytest.mark.parametrize("is_shown", [False, True])
def test_a_puzzle_of_three_moves_is_solved_only_by_all_three_and_survives_a_reload(is_shown):
    puzzle = next(each for each in PUZZLES if len(right_moves(each)) == 3)
    place = [puzzle.record, puzzle.theme, 0, False, puzzle.line, 0, None]
    page = StandIn(tab=json.dumps([["puzzle", json.dumps(place)]]))
    for number, move in enumerate(right_moves(puzzle), 1):
        assert (f"Move {number} of 3." in page.text, progress(page, "solved")) == (True, [])
        page.hint() if is_shown and number == 2 else answer(page, move)
        assert ("Next move" in page.text) == (number < 3)
        if number == 1:
            page.press("confirm")
        page = page.reloaded()
    assert progress(page, "solved") == [puzzle.key] * (not is_shown)


def running():
    page = solving()
    page.press("themes")
    page.press("theme", "run")
    return page


def test_a_run_ends_at_the_first_miss_and_the_best_is_kept():
    page = running()
    for _ in range(2):
        solve(page)
        page = page.reloaded()
    for action in ("leave", "back"):
        page.send(action)
        assert "That ends your run." in page.text
        page.press("close")
    assert (page.screen, "2 in a row" in page.text) == ("puzzle", True)
    assert miss(page).startswith("The run is over. Your best is 2. Not that one.")
    assert "The run is over" in page.reloaded().text
    page.press("confirm")
    assert ("0 in a row" in page.text, "is over" in page.text) == (True, False)
    solve(page)
    page.send("backup")
    other = StandIn()
    other.choose_file(page.downloads[-1][1])
    solving(other).press("themes")
    assert "Best: 2" in other.text


def test_being_shown_the_answer_ends_a_run():
    page = running()
    page.press("hint")
    assert "That ends your run." in page.text
    page.press("yes")
    page.settle()
    assert ("The run is over" in page.text, progress(page, "best_run")) == (True, [])
