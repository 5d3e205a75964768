import json

import pytest

from game import ai
from game.ladder import RUNGS
from game.record import round_document
from gaple.arena import first_position
from gaple.site import ROOT
from tests.game.test_finish import RECORDS
from tests.support.pages import LINKS, exported, front, set_table
from tests.support.stand_in import StandIn, words
from ui.storage import saves
from ui.text.regulars import habit


def with_rungs(count):
    profile = {"format": "gaple-lifetime", "version": 3, "rungs": [*RUNGS][:count]}
    return StandIn({"profile": json.dumps(profile)})


def states(page):
    return [node[1]["data-state"] for node in page.find("data-rung")]


def at_rung(count):
    page = with_rungs(count)
    page.press("ladder")
    page.press("sit-down", [*RUNGS][count])
    page.settle()
    return page


def finish_match(page, rung, *, wins):
    """Stores the end of a match that is one round from it, as another tab would."""
    document = json.loads(page.stored[f"ladder/{rung}"])
    goal, seats = RUNGS[rung].goal, len(document["seats"])
    own = RUNGS[rung].rules.team(0)
    for number in range(200):
        position = first_position(RUNGS[rung].rules, 9, number)
        while (seat := position.turn) is not None:
            position = position.play(ai.choose(position.view(seat), "medium").move)
        if (0 in position.result.winners) == wins:
            break
    near = [seat for seat in range(seats) if goal.scoring != "penalty" or (seat in own) != wins]
    carried = [(goal.target - 1) * (seat in near) for seat in range(seats)]
    document["rounds"] = [round_document(position) | {"carried": carried}]
    page.stored[f"ladder/{rung}"] = json.dumps(document)
    page.hear()
    page = page.reloaded()
    assert page.screen == "finale"
    return page


def test_the_first_rung_is_open_and_the_rest_are_locked():
    page = StandIn()
    page.press("ladder")
    assert (page.screen, states(page)) == ("ladder", ["open"] + ["locked"] * (len(RUNGS) - 1))
    assert page.find("data-state", "open")[0][0] == "button"
    assert habit("ujang") in words(page.find("data-state", "open")[0])
    page.send("sit-down", "city-final")
    page.send("use-table", "city-final")
    assert page.screen == "ladder"
    assert "style" not in page.scene["page"][1]


def test_a_match_has_no_help_and_waits_through_a_reload_and_leaving():
    page = StandIn()
    page.press("start")
    page.settle()
    game = page.stored["game"]
    page.send("ladder")
    page.press("sit-down", "guard-post")
    page.settle()
    page.move()
    page.settle()
    stored = page.stored["ladder/guard-post"]
    for each in (page, page.reloaded()):
        assert not any(map(each.can, ("hint", "undo", "redo", "restart")))
        for action in ("hint", "undo", "restart"):
            each.send(action)
            each.settle()
        assert (each.screen, each.stored["ladder/guard-post"]) == ("play", stored)
    page.press("leave")
    assert "Continue round 1" in page.text
    page.press("sit-down", "guard-post")
    assert (page.stored["ladder/guard-post"], page.stored["game"]) == (stored, game)


def test_giving_up_loses_the_match_and_another_can_begin_at_once():
    page = at_rung(0)
    page.move()
    first = saves.loads(page.stored["ladder/guard-post"]).id
    page.press("leave")
    page.press("give-up", "guard-post")
    page.press("yes")
    assert page.app.shell.profile.facts.matches[first].outcome == "lost"
    page.press("sit-down", "guard-post")
    assert saves.loads(page.stored["ladder/guard-post"]).id != first


def test_a_lost_match_opens_nothing_and_can_be_tried_again():
    page = finish_match(at_rung(0), "guard-post", wins=False)
    assert not page.app.shell.profile.facts.rungs
    page.press("rung-again")
    assert page.screen == "play"
    page.press("leave")
    assert states(page)[:2] == ["open", "locked"]


def test_each_win_opens_the_next_rung_and_the_last_has_an_ending():
    page = with_rungs(0)
    page.press("ladder")
    for count, rung in enumerate(RUNGS, 1):
        assert "city champion" not in page.text
        page.press("sit-down", rung)
        page = finish_match(page, rung, wins=True)
        page.press("leave")
        assert states(page)[: count + 1] == (["won"] * count + ["open"])[: len(RUNGS)]
    assert "You are the city champion!" in page.text
    page.press("use-table", "barber")
    assert "--cloth" in StandIn(page.stored).scene["page"][1]["style"]


def test_progress_merges_from_a_backup_and_an_unknown_rung_is_refused():
    page, backup = with_rungs(1), {"format": "gaple-lifetime", "version": 3}
    page.choose_file(json.dumps(backup | {"rungs": ["moon"]}), "restore")
    assert "“moon”" in page.text
    page.choose_file(json.dumps(backup | {"rungs": ["porch"]}), "restore")
    if page.screen == "ask":
        page.press("yes")
    assert page.app.shell.profile.facts.rungs == {"guard-post", "porch"}


@pytest.mark.parametrize(("name", "scoring"), [("warung", "penalty"), ("tournament", "finish")])
def test_a_known_game_is_one_tap_and_leaves_the_remembered_table(name, scoring):
    page = StandIn()
    page.press("known-game", name)
    assert json.loads(page.stored["game"])["match"]["scoring"] == scoring
    assert "table" not in page.stored
    page.play_round()
    assert page.reloaded().screen == "result"


def test_a_tournament_round_is_called_and_its_mark_stays_on_the_sheet():
    page = StandIn()
    page.choose_file(json.dumps(RECORDS[2]))
    page.settle()
    page.press("sheet")
    assert all(words in page.text for words in ("Ceki!", "Ceki 2", "fitted both ends"))
    page.press("close")
    page.press("next-round")
    page = page.reloaded()
    page.play_round()
    page.press("sheet")
    assert "Ceki 2" in page.text


def test_the_form_seats_a_regular_and_keeps_the_tournament_count_playable():
    page = StandIn()
    set_table(page, player2="hasan", deal="5x5", scoring="finish")
    page.press("edit-seat", "2")
    assert habit("hasan") in page.text
    page = StandIn(page.stored)
    page.press("start")
    document = json.loads(page.stored["game"])
    assert (document["seats"][2]["regular"], document["match"]["scoring"]) == ("hasan", "finish")
    page.press("rules")
    assert all(call in page.text for call in ("Domi balak", "Ceki", "Palang"))
    page = StandIn({"table": page.stored["table"]})
    page.press("options")
    page.press("change-game")
    page.send("draft", {"name": "discard", "value": True})
    assert "First to 7" in page.text.partition("Now switched off")[2]
    page.press("close")
    page.press("start")
    assert "match" not in json.loads(page.stored["game"])


def test_a_match_that_was_given_up_is_gone_from_behind_the_street_and_from_another_tab():
    page = at_rung(0)
    page.move()
    first, other = front(page).game.id, page.reloaded()
    page.send("ladder")
    page.press("give-up", "guard-post")
    page.press("yes")
    page.press("leave")
    other.hear()
    assert (page.screen, front(other).game.id != first) == ("setup", True)


def test_a_rung_s_last_result_and_finale_can_be_opened_again():
    page = at_rung(0)
    while page.screen != "finale":
        page.play_round()
        totals = page.values("data-total")
        page.press("next-round")
    played, scores = exported(page), page.values("data-score")
    other = StandIn(page.stored)
    other.press("ladder")
    other.press("sit-down", "guard-post")
    page.hear()
    assert page.screen == "finale"
    other.send("past", "result")
    assert other.values("data-total") == totals
    other.send("past", "finale")
    assert (other.values("data-score"), exported(other)) == (scores, played)


def test_the_person_is_seated_under_their_own_name_whatever_is_in_front():
    page = StandIn()
    set_table(page, name0="Ayu")
    page = StandIn(page.stored, LINKS["replay"])
    page.send("ladder")
    page.press("sit-down", "guard-post")
    assert front(page).state.seats[0].name == "Ayu"


def test_a_rung_names_its_rules_first():
    page = with_rungs(4)
    page.press("ladder")
    won, playable = page.find("data-state", "won")[-1], page.find("data-state", "open")[0]
    assert "First to 4 wins · 4 × 6 · discards · teams" in words(won).replace("\xa0", " ")
    assert "passing" in words(playable)


def test_each_place_is_seen_around_its_table():
    styles = (ROOT / "ui/web/styles/places.css").read_text("utf-8")
    assert [rung for rung in RUNGS if f'[data-cloth="{rung}"]' not in styles] == []
    assert (at_rung(2).values("data-cloth"), StandIn().values("data-cloth")) == (["warung"], [])


def erased(page):
    page.send("lifetime")
    page.press("clear")
    page.press("yes")
    return page.reloaded()


def test_erasing_the_record_from_a_rung_s_finale_does_not_award_it_again():
    page = at_rung(0)
    while page.screen != "finale" or not page.app.shell.profile.facts.rungs:
        page.play_round()
        page.press("rung-again" if page.screen == "finale" else "next-round")
    page = erased(page)
    page.send("ladder")
    assert (states(page)[:2], page.app.shell.profile.facts.is_empty) == (["open", "locked"], True)


def test_erasing_the_record_takes_a_half_played_match_and_a_prize_table_along():
    page = at_rung(1)
    page.move()
    page.press("leave")
    page.press("use-table", "guard-post")
    page = erased(page)
    assert not [key for key in page.stored if key.startswith("ladder/")]
    assert page.app.shell.tab.settings.cloth == ""
