"""The duel on the screen: its ending, its result, its rules and its hint."""

import pytest

from game import ai, record
from game.presets import TOURNAMENT
from game.seats import default_seats
from tests.support.duels import BLOCKER_LOSES, BLOCKER_WINS, TIED, duel_choice, duel_record
from tests.support.pages import at, front
from tests.support.stand_in import walk, words
from ui.coach.reasons import reason
from ui.storage import links
from ui.table.staging import Staging
from ui.text.names import Names
from ui.widgets.rules import sheet


def finished(case):
    return record.loads(duel_record(case)).round


@pytest.mark.parametrize(
    ("case", "person", "sentences"),
    [
        (
            BLOCKER_WINS,
            0,
            [
                "Sari blocked the game. Sari wins the duel with Budi: 8 against 10;",
                "Blocking and winning the duel scores 2 points.",
                "Sari starts the next round",
            ],
        ),
        (BLOCKER_WINS, 1, ["You blocked the game. You win the duel with Budi: 8 against 10;"]),
        (
            BLOCKER_LOSES,
            0,
            [
                "You blocked the game. Sari wins the duel with you: 10 against 18;",
                "Beating the player who blocked scores 3 points.",
                "Sari starts the next round",
            ],
        ),
        (
            TIED,
            0,
            [
                "The duel is a tie on 8, so the player who blocked loses it;",
                "A tied duel scores only 1 point.",
                "You start the next round",
            ],
        ),
    ],
)
def test_the_result_says_who_won_the_duel_what_it_scores_and_who_starts(case, person, sentences):
    page = at(finished(case), [person])
    assert [sentence for sentence in sentences if sentence not in page.text] == []
    marked = [row[1]["data-seat"] for row in page.find("data-total") if "Duel" in words(row)]
    assert sorted(marked) == sorted(finished(case).table.duellists)


def test_the_duel_is_announced_and_its_two_hands_are_turned_first():
    staging, turned = Staging(finished(TIED), 0), []
    while not staging.names_winner:
        turned.append("duel" if staging.announces_duel else staging.turned)
        staging.step += 1
    assert turned == [[], "duel", [3], [3, 0], [3, 0, 1], [3, 0, 1, 2], [3, 0, 1, 2]]


def test_the_table_fades_the_other_two_hands_and_names_the_winner_last():
    played = finished(BLOCKER_LOSES)
    page = at(played.after(len(played.moves) - 1), [0])
    page.send("device", {"reduces_motion": False})
    front(page).game.host.submit(0, 0, played.moves[-1])
    page.send("dismiss")
    texts = []
    while page.can("skip-ending"):
        scene = page.scene
        looks = [node[1].get("class", "").split() for node in walk(scene["page"])]
        assert sum("bystander" in each for each in looks) == (2 if texts else 0)
        texts.append(page.text)
        while page.scene is scene:
            page.fire()
    assert "Duel: You against Sari" in texts[1]
    assert [" win" in text for text in texts] == [False] * 7 + [True]
    assert "Of those two, the fewer pips left wins." in texts[-1]


def test_the_rules_show_the_duel_only_where_it_is_in_force():
    rules, goal = TOURNAMENT
    with_it, without = (words(sheet(rules._replace(block=b), goal)) for b in ("duel", "lowest"))
    for said in ("has a duel with the next player", "Placed the last tile", "only 1 point"):
        assert (said in with_it, said in without) == (True, False)
    assert ("smallest tile wins" in with_it, "smallest tile wins" in without) == (False, True)


def test_a_link_to_a_duel_is_version_3_and_keeps_its_rules():
    state = front(at(finished(TIED), [0])).game.state
    link = links.replay_link(state)
    assert (link[:9], links.read(link).state.result) == ("replay=3.", finished(TIED).result)


def test_the_hint_names_the_duel_that_a_block_would_win():
    position, _ = duel_choice()
    view, names = position.view(position.turn), Names(default_seats(4))
    said = reason(view, ai.finish(ai.appraise(view)), names)
    assert f"win the duel with {names[(view.seat + 1) % 4]}." in said.words
