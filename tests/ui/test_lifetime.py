import pytest

from tests.support.pages import FIXTURES, LINKS, figures, opened, set_table
from tests.support.stand_in import StandIn


def test_a_round_counts_once():
    page = StandIn(fragment=LINKS["deal"])
    page.play_round()
    counted = [("medium", 1, int("You win!" in page.text), 0)]
    assert figures(page) == counted
    page.press("undo")
    page.play_round()
    page = StandIn(page.stored, LINKS["deal"])
    page.play_round()
    assert figures(page) == counted


@pytest.mark.parametrize("help_", [["undo"], ["hint", "yes"], ["restart", "yes"]])
def test_a_round_with_help_is_practice_even_after_a_reload(help_):
    page = StandIn(fragment=LINKS["deal"])
    page.move()
    page.settle()
    for action in help_:
        page.press(action)
    page.settle()
    page = page.reloaded()
    page.play_round()
    assert figures(page) == [("medium", 0, 0, 1)]
    page.press("next-round")
    page.play_round()
    assert figures(page)[0][1::2] == (1, 1)


@pytest.mark.parametrize("moves", [None, 16])
def test_a_friend_s_game_changes_nothing(moves):
    page = opened("blunder", moves)
    page.play_round()
    assert figures(page) == []


@pytest.mark.parametrize(
    ("changes", "levels"),
    [
        ({"player1": "easy"}, ["mixed"]),
        ({"teams": True, "player2": "easy"}, ["medium"]),
        ({"player2": "human"}, []),
    ],
)
def test_the_level_is_the_opponents(changes, levels):
    page = StandIn()
    set_table(page, **changes)
    page.press("start")
    page.play_round()
    assert [row[0] for row in figures(page)] == levels


def test_backup_clear_and_restore():
    page = StandIn({"lifetime": (FIXTURES / "lifetime-v1.json").read_text()})
    before = figures(page)
    page.send("lifetime")
    assert "Won 8 of 24 · 3 practice rounds. An average player wins 1 round in 4." in page.text
    page.press("backup")
    page.press("clear")
    assert figures(page) == before
    page.press("yes")
    assert (page.screen, figures(page)) == ("lifetime", [])
    page.choose_file((FIXTURES / "blunder.json").read_text(), "restore")
    assert "not a backup" in page.text
    page.choose_file(page.downloads[0][1], "restore")
    assert figures(page) == before


@pytest.mark.parametrize("peek", ["record", "replay"])
def test_a_deal_that_was_seen_before_is_practice(peek):
    page = StandIn(fragment=LINKS["replay" if peek == "replay" else "deal"])
    if peek == "record":
        page = opened("blunder", 0)
        page.move()
    page.send("link", LINKS["deal"])
    page.play_round()
    assert figures(page) == [("medium", 0, 0, 1)]
