"""A copy is one file with all that a wiped browser would lose."""

import json
from functools import partial

import pytest

from game.rules import Rules
from tests.support.pages import exported, facts, figures, fixture, front, opened, set_table
from tests.support.phones import play_round, table
from tests.support.stand_in import StandIn, words


def copy_of(page):
    page.send("backup")
    return page.downloads[-1][1]


def test_a_copy_brings_back_every_game_the_settings_and_the_record():
    stored = fixture("storage-v3-evening.json")
    safari = StandIn(dict(stored["texts"]), clears_storage=True)
    safari.send("home")
    safari.press("backup")
    wiped = StandIn()
    wiped.choose_file(safari.downloads[0][1])
    assert (len(safari.downloads), wiped.screen) == (1, "finale")
    wiped = wiped.reloaded()
    assert (exported(wiped), wiped.scene["theme"]) == (stored["game"], "ivory")
    assert vars(facts(wiped)) == vars(facts(safari))
    wiped.send("ladder")
    wiped.press("sit-down", "porch")
    assert exported(wiped) == stored["rung"]
    wiped.send("daily")
    assert wiped.values("data-tile") == stored["daily_hand"]
    wiped.send("link", stored["links"][1])
    assert wiped.values("data-tile") == stored["challenge_hand"]
    wiped.send("past", "finale")
    assert exported(wiped) == stored["finale"]


def test_opening_a_copy_adds_to_what_is_there_and_asks_before_it_replaces_a_game():
    there, here = opened("blunder", 16), opened("teams", 5)
    there.send("daily")
    there.play_round()
    here.play_round()
    here.press("next-round")
    here.play_round()
    own, played = exported(here), len(facts(here).rounds)
    here.choose_file(copy_of(there))
    assert here.screen == "ask"
    here.press("close")
    assert (exported(here), len(facts(here).rounds)) == (own, played + 1)


def test_an_older_copy_never_takes_a_game_back():
    page = opened("blunder", 8)
    older = copy_of(page)
    page.move()
    page.settle()
    game = exported(page)
    page.choose_file(older)
    assert (page.screen, exported(page)) == ("play", game)


def test_a_copy_has_a_table_on_one_device_with_its_tally():
    page = StandIn()
    page.press("together")
    set_table(page, Rules("2x7"))
    page.press("start")
    page.play_round()
    other = StandIn()
    other.choose_file(copy_of(page))
    other.tap("open-table")
    other.send("tally")
    assert (other.values("data-played"), sorted(other.values("data-won"))) == ([1, 1], [0, 1])


def test_a_copy_with_one_damaged_game_is_refused_whole():
    document = json.loads(copy_of(opened("blunder", 16)))
    document["texts"]["game"] = document["texts"]["game"][:-40]
    page = StandIn()
    page.choose_file(json.dumps(document))
    assert ("“game” cannot be read" in page.text, page.stored) == (True, {})


def test_two_backups_of_version_1_with_no_deal_in_common_add_up():
    released, page = fixture("lifetime-v1.json"), StandIn()
    for first, count in ((0, 1000), (5000, 300)):
        row = released["rows"][0] | {"played": count, "won": count // 4, "practice": 0}
        deals = [*range(first, first + count)]
        page.choose_file(json.dumps(released | {"rows": [row], "deals": deals}), "restore")
    assert [row[1] for row in figures(page)] == [1300]


def test_what_a_chat_app_s_browser_copied_as_text_can_be_pasted_back():
    chat = opened("blunder", 16, saves_files=False)
    chat.press("export")
    [[text]] = chat.effects("OfferTexts", "texts")
    page = StandIn()
    page.press("menu")
    page.press("paste")
    page.send("pasted", {"name": "pasted", "value": f"[2/1 19:02] Ani: {text.strip()} "})
    page.press("open-pasted")
    assert exported(page) == json.loads(text)


def test_pasting_something_else_names_the_cause_and_loses_nothing():
    page = opened("blunder", 16)
    stored = dict(page.stored)
    page.send("paste")
    page.send("pasted", {"name": "pasted", "value": "See you on Sunday"})
    page.press("open-pasted")
    assert "not" in words(page.find("class", "notice error")[0])
    assert page.stored == stored


def match_on_two_devices():
    """Both are at the start of the second round of one match."""
    one, other = StandIn(), StandIn()
    set_table(one, Rules("2x7"), scoring="wins", target="9")
    one.press("start")
    one.play_round()
    one.press("next-round")
    other.choose_file(copy_of(one))
    return one, other


def test_a_game_that_went_on_elsewhere_is_taken_with_no_question_and_is_not_given_up():
    one, other = match_on_two_devices()
    other.play_round()
    other.press("next-round")
    one.choose_file(copy_of(other))
    assert (one.screen, exported(one.reloaded())) == ("play", exported(other))
    assert not facts(one).matches


def test_a_copy_s_game_that_is_declined_changes_nothing_of_the_one_that_stays():
    one, other = match_on_two_devices()
    for page, rounds in ((one, 2), (other, 3)):
        for _ in range(rounds):
            page.play_round()
            page.press("next-round")
    own, sheet = exported(one), front(one).game.host.history
    one.choose_file(copy_of(other))
    one.press("close")
    one = one.reloaded()
    assert (exported(one), front(one).game.host.history) == (own, sheet)


def test_an_older_copy_leaves_a_daily_deal_that_was_undone_and_played_anew():
    page = StandIn()
    page.send("daily")
    for action in (page.settle, page.move) * 4 + (partial(page.press, "undo"),) * 4:
        action()
    older = copy_of(page)
    page.move()
    hand = page.values("data-tile")
    page.choose_file(older)
    assert page.reloaded().values("data-tile") == page.values("data-tile") == hand


@pytest.mark.parametrize("key", ["past/result", "ladder/porch", "round/7/1", "sheet/7"])
def test_one_damaged_text_does_not_cost_the_copy(key):
    page = StandIn(opened("blunder", 16).stored | {key: '{"cut'})
    wiped = StandIn()
    wiped.choose_file(copy_of(page))
    assert (exported(wiped), '{"cut' in wiped.stored.values()) == (exported(page), True)


def test_a_table_is_taken_from_a_copy_whole_or_not_at_all():
    page = StandIn()
    page.press("together")
    set_table(page, Rules("2x7"))
    page.press("start")
    page.play_round()
    behind = StandIn(dict(page.stored))
    page.press("next-round")
    page.play_round()
    behind.choose_file(newer := copy_of(page))
    behind.send("tally")
    assert behind.values("data-played") == [2, 2]
    page.press("seating")
    set_table(page, Rules())
    page.press("start")
    page.choose_file(newer)
    page.send("show-table")
    assert len(page.values("data-seat")) == 4


def test_a_guest_s_copy_has_no_hand_and_opens_as_a_table_to_join_again(network):
    host, guest = table(network, "Ben")
    play_round(network)
    host.tap("next-round")
    guest.settle()
    text, wiped = copy_of(guest), StandIn()
    assert " ".join(guest.values("data-tile")) not in text
    wiped.choose_file(text)
    wiped.tap("open-table")
    assert "open its invitation again" in wiped.text
