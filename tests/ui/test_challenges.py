"""A shared deal carries the sender's result."""

import json
import re

import pytest

from game import record
from game.match import Match
from game.rules import Rules
from game.seats import default_seats
from tests.support.pages import LINKS, exported, moves, opened
from tests.support.rounds import dice, play_at_random, random_round
from tests.support.stand_in import StandIn, walk, words
from tests.support.tour import position


def link(page, kind):
    page.send("share")
    return page.find("data-link", kind)[0][1]["value"].partition("#")[2]


def standing(page):
    place = page.values("data-seat").index(0)
    return str(place + 1), str(page.values("data-total")[place])


def challenged():
    """The sender's page at its result, and the friend's at the start."""
    sender = StandIn()
    sender.choose_file(position("blunder", 0).replace('"name": ""', '"name": "Ani"', 1))
    sender.play_round()
    return sender, StandIn(fragment=link(sender, "deal"))


def table(page):
    rows = (node for node in walk(page.find("data-duel")[0]) if node[0] == "tr")
    return [[words(cell) for cell in row[2]] for row in rows]


KEPT_IN_BROWSER = ("effects", "store")


def test_the_friend_is_told_what_to_beat_but_none_of_the_moves():
    sender, page = challenged()
    place, total = standing(sender)
    told = rf"Ani played these tiles and came {place}\w\w, with {total} pips? left\. "
    assert re.search(told + r"Can you do better\? Your turn\.", page.text)
    shown = json.dumps(
        {key: value for key, value in page.scene.items() if key not in KEPT_IN_BROWSER}
    )
    assert not [move for move in moves(sender)[1:4] if move.strip("xLR") in shown]


def test_a_sender_with_no_name_can_give_one_which_changes_no_stored_game():
    sender = opened("blunder")
    assert "Your friend played these tiles" in StandIn(fragment=link(sender, "deal")).text
    stored = dict(sender.stored)
    sender.send("sign", {"name": "sender", "value": " <b>Ani "})
    fragment = sender.find("data-link", "deal")[0][1]["value"].partition("#")[2]
    assert "<b>Ani played these tiles" in StandIn(fragment=fragment).text
    assert sender.stored == stored | {"settings": sender.stored["settings"]}


def test_both_results_stand_side_by_side_and_can_be_sent_back():
    sender, page = challenged()
    page.move()
    page.settle()
    page = page.reloaded()
    page.send("tile", page.find("data-playable")[-1][1]["data-tile"])
    page.send("end", "R")
    page.press("confirm")
    page.play_round()
    ranks, totals = zip(standing(sender), standing(page), strict=True)
    assert table(page) == [["", "Ani", "You"], ["Came", *ranks], ["Pips left", *totals]]
    assert ("You beat the challenge!" if ranks[1] < ranks[0] else "Ani did better.") in page.text
    assert "You first played differently on move 5.Ani: 0–3 on the " in page.text
    reply = StandIn(fragment=link(page, "reply"))
    assert (table(reply)[0], table(reply)[1:]) == (["", "Ani", "Friend"], table(page)[1:])
    assert "Move 5 of" in reply.text
    page.press("close")
    page.press("review", "4")
    assert ("Move 5 of" in page.text, "Ani: 0–3 on the " in page.text) == (True, True)


def test_the_same_play_is_a_dead_heat_and_help_is_owned_up_to():
    _, page = challenged()
    page.move()
    page.press("undo")
    page.play_round()
    assert ("A tie!" in page.text, "Every move was the same." in page.text) == (True, True)
    assert table(page)[0] == ["", "Ani", "Youpractice"]
    assert table(StandIn(fragment=link(page, "reply")))[0][2] == "Friendpractice"


def test_a_released_link_is_no_challenge_and_a_foreign_key_does_no_harm():
    page = StandIn(fragment=LINKS["deal"])
    page.play_round()
    assert not page.find("data-duel")
    for entry in (
        3,
        {"name": "", "moves": [1], "practice": False},
        {"name": "", "moves": ["6-6"], "practice": False},
    ):
        page = opened("blunder", 0)
        page.choose_file(json.dumps(json.loads(position("blunder", 4)) | {"challenge": entry}))
        assert "challenge" not in page.stored["game"]


@pytest.mark.parametrize("others", ["expert", "human"])
def test_the_same_moves_get_the_same_replies(others):
    """The sender's were made with a match's score in mind, in a hurry, or by people."""
    sender = StandIn()
    sender.choose_file(position("pairs").replace("medium", others))
    sender.press("last-round")
    played = record.loads(sender.stored["game"]).round
    page = StandIn(fragment=link(sender, "deal"))
    for event, move in zip(played.table.events, played.moves, strict=True):
        if event.seat == 0:
            page.settle()
            page = page.reloaded()
            page.send("position", str(move))
            page.press("confirm")
    while page.screen != "result":
        page.fire()
    assert exported(page)["rounds"][0]["moves"] == moves(sender)


def test_in_teams_the_verdict_follows_the_figures_beside_it():
    rules, verdicts = Rules(teams=True), set()
    for rng in dice(rules, 25):
        start = random_round(rules, rng, 0)
        first, second = (play_at_random(start, rng) for _ in range(2))
        theirs = {"name": "Ani", "moves": [*map(str, first.moves)], "practice": False}
        game = record.to_document(Match(default_seats(4), second)) | {"challenge": theirs}
        page = StandIn(tab=json.dumps([["deal", json.dumps(game)]]))
        _, (_, *places), (_, *totals) = table(page)
        ani, own = (tuple(map(int, figures)) for figures in zip(places, totals, strict=True))
        assert own[0] == (1 if 0 in second.result.winners else 2)
        assert ("You beat" in page.text, "Ani did better" in page.text) == (own < ani, ani < own)
        verdicts.add(own < ani)
    assert verdicts == {True, False}


def listed(page):
    page.send("challenges")
    return [words(row) for row in page.find("data-action", "challenge")]


def from_ani(name):
    sender = StandIn()
    sender.choose_file(re.sub('"name": "[^"]*"', '"name": "Ani"', position(name), count=1))
    return link(sender, "deal")


def test_a_challenge_that_is_left_before_its_first_move_is_listed():
    page = StandIn(fragment=from_ani("blunder"))
    page.press("leave")
    assert len(listed(StandIn(page.stored))) == 1


def test_two_challenges_from_one_friend_can_be_told_apart():
    page = StandIn()
    for name in ("blunder", "teams"):
        page.send("link", from_ani(name))
        page.settle()
        page.move()
    first, second = listed(page)
    assert first != second


def test_the_sender_keeps_a_reply():
    sender, friend = challenged()
    friend.play_round()
    sender.send("close")
    sender.send("link", link(friend, "reply"))
    sender = StandIn(sender.stored)
    assert "Reply from" in "".join(listed(sender))
    sender.press("challenge", "0")
    assert "Every move was the same." in sender.text


def test_share_remembers_the_sender_s_name():
    sender = opened("blunder")
    sender.send("share")
    sender.send("sign", {"name": "sender", "value": "Ani"})
    assert "Ani played" in StandIn(fragment=link(sender.reloaded(), "deal")).text


def test_a_challenge_that_cannot_be_beaten_does_not_ask_for_better():
    rules = Rules(discard=False)
    rounds = (random_round(rules, rng) for rng in dice(rules, 50))
    won = next(each for each in rounds if not each.remainders[0])
    sender = StandIn()
    sender.choose_file(record.dumps(Match(default_seats(4), won)))
    told = StandIn(fragment=link(sender, "deal")).text
    assert ("Can you do better?" in told, "Can you do as well?" in told) == (False, True)


def test_a_link_is_sent_with_a_sentence_in_the_sender_s_language():
    sender = opened("blunder", languages=["id"], can_share=True, address="https://gaple.example/")
    sender.send("share")
    texts = [button[1]["data-value"] for button in sender.find("data-action", "send")]
    links = [field[1]["value"] for field in sender.find("data-link")]
    assert texts == [
        f"Bisa lebih jago dari aku dengan kartu gaple ini? {links[0]}",
        f"Lihat ronde gaple ini: {links[1]}",
    ]


def test_in_teams_the_better_hand_of_each_attempt_is_compared():
    sender = opened("teams")
    totals = dict(zip(sender.values("data-seat"), sender.values("data-total"), strict=True))
    assert totals[0] != totals[2]
    told = StandIn(fragment=link(sender, "deal")).text
    assert f"Its better hand had {min(totals[0], totals[2])} pip" in told
