import json

import pytest

from tests.support.pages import LINKS, exported, front, opened
from tests.support.stand_in import StandIn, words
from tests.support.tour import position

BLUNDER = json.loads(position("blunder"))


def test_links_of_version_1_open():
    page = StandIn(fragment=LINKS["deal"])
    assert exported(page)["rounds"] == [BLUNDER["rounds"][0] | {"moves": []}]
    page = StandIn(fragment=LINKS["replay"])
    page = page.reloaded()
    assert (page.screen, "Player 1 placed double blank." in page.text) == ("review", True)
    assert list(map(str, front(page).review.analysis.moves)) == BLUNDER["rounds"][0]["moves"]


def test_each_person_can_share_their_own_seat():
    page, game = opened("five"), json.loads(position("five"))
    page.press("share")
    links = [node[1]["value"][1:] for node in page.find("data-link", "deal")]
    for seat, link in zip((0, 1, 3), links, strict=True):
        friend = StandIn(fragment=link)
        assert friend.values("data-tile") == game["rounds"][0]["hands"][seat]
        assert exported(friend)["rules"] == game["rules"]
        assert sum(tile in link for tile in friend.values("data-tile")) < 2


def test_no_link_replaces_a_game():
    page = opened("teams", 0)
    saved = page.stored["game"]
    for kind, screen, way_out in (("deal", "play", "leave"), ("replay", "review", "close")):
        page.send("link", LINKS[kind])
        assert page.screen == screen
        page.press(way_out)
        assert (page.screen, page.stored["game"]) == ("play", saved)


def test_any_damage_to_a_link_is_reported():
    link = LINKS["deal"]
    cuts = [link[:end] for end in range(1, len(link), 3)]
    slips = [
        link[:at] + "AB"[link[at] == "A"] + link[at + 1 :] for at in range(0, len(link) - 1, 3)
    ]
    for damaged in [*cuts, *slips, link.replace("deal", "replay"), "deal=1.ñ"]:
        page = StandIn(fragment=damaged)
        assert (page.screen, "damaged" in page.text) == ("setup", True), damaged
    assert "newer Gaple" in StandIn(fragment=link.replace("=1.", "=4.")).text


def test_the_daily_deal_is_the_same_everywhere_and_ends_beside_expert():
    pages = [StandIn(), StandIn(), StandIn(today="2026-12-26")]
    pages[1].tick = 0.5  # So slow a device that any time cap would cut the search short.
    for page in pages:
        page.press("daily")
    hands = [page.values("data-tile") for page in pages]
    assert hands[0] == hands[1] == ["0-0", "0-5", "0-6", "1-4", "1-6", "2-3", "4-6"] != hands[2]
    for page in pages[:2]:
        page.play_round()
    one, other = (words(page.find("data-daily")[0]) for page in pages[:2])
    assert one == other
    assert "With your tiles, Expert " in one


ADDED = [
    "?utm_source=chat&x=1",
    "&fbclid=IwAR0_a-b",
    ".",
    "),",
    "…",
    "!!",
    "*",
    "_",
    "~",
    "%22",
    "/",
]
ADDED += ["\u200b", "\u200e", "%E2%80%8B", "%E2%81%A9.", "%20see%20you", "#top", "abc"]


@pytest.mark.parametrize("kind", LINKS)
def test_what_a_chat_app_adds_to_a_link_is_passed_over(kind):
    link, clean = LINKS[kind], StandIn(fragment=LINKS[kind]).text
    inside = [link.replace("=", "%3D"), f"{link[:40]}%E2%80%8B{link[40:]}", f"\ufeff{link}"]
    for fragment in [*(link + added for added in ADDED), *inside]:
        assert StandIn(fragment=fragment).text == clean, fragment


@pytest.mark.parametrize("added", ["", "…", "?utm_source=chat"])
def test_a_link_that_is_cut_short_says_so(added):
    link = LINKS["replay"]
    for end in range(len("replay=1."), len(link), 5):
        assert "it is cut short" in StandIn(fragment=link[:end] + added).text
