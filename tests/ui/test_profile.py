"""Facts merge by union: between two tabs, and between a backup and a phone."""

import json

import pytest

from game.ai import search
from tests.support.pages import LINKS, facts, figures, fixture
from tests.support.stand_in import StandIn, words
from ui.profile import backup
from ui.profile.figures import streak

RELEASED = fixture("lifetime-v1.json")


@pytest.fixture(autouse=True)
def short_search(monkeypatch):
    monkeypatch.setattr(search, "TURNS", 1)


def play_daily(page, day):
    page.set_date(f"2026-12-{day}")
    page.send("daily")
    page.play_round()


def backed_up(page):
    page.send("backup")
    return page.downloads[-1][1]


def played(page):
    return sum(row[1] for row in figures(page))


def test_an_older_backup_wipes_nothing_and_counts_nothing_twice():
    page = StandIn({"lifetime": json.dumps(RELEASED)})
    play_daily(page, 23)
    older = backed_up(page)
    play_daily(page, 24)
    play_daily(page, 25)
    before = page.stored["profile"]
    for text in (older, json.dumps(RELEASED), backed_up(page)):
        page.choose_file(text, "restore")
        assert page.stored["profile"] == before
    assert (streak(facts(page), "2026-12-25"), played(page)) == (3, 43)


def test_two_phones_merge_to_the_same_whichever_is_restored():
    one, other = StandIn({"lifetime": json.dumps(RELEASED)}), StandIn()
    other.choose_file(json.dumps(fixture("lifetime-v2.json")))
    for page, days in ((one, (23, 24)), (other, (24, 25))):
        for day in days:
            play_daily(page, day)
    texts = backed_up(one), backed_up(other)
    one.choose_file(texts[1])
    other.choose_file(texts[0])
    assert sorted(figures(one)) == sorted(figures(other))
    assert (played(one), streak(facts(one), "2026-12-25")) == (40 + 20 + 3, 3)


@pytest.mark.parametrize(
    ("phone", "file", "total"),
    [
        ((3, [1, 2, 3]), (2, [1, 2]), 3),
        ((2, [1, 2]), (3, [1, 2, 3]), 3),
        ((3, [1, 2, 3]), (2, [7, 8]), 5),
        ((3, [1, 2, 3]), (3, [1, 8, 9]), 6),
        ((3, [1, 2, 3]), (4, [1, 2, 8, 9]), 4),
        ((2500, [*range(1500, 2500)]), (5, [1, 2, 3, 4, 5]), 2500),
    ],
    ids=["older", "newer", "another phone", "one daily deal alike", "parted", "long ago"],
)
def test_the_totals_of_older_releases_add_up_only_if_they_are_another_device_s(phone, file, total):
    def text(count, deals):
        row = {"rules": {}, "level": "easy", "played": count, "won": 1, "practice": 0}
        return json.dumps({"format": "gaple-lifetime", "version": 1, "rows": [row], "deals": deals})

    page = StandIn({"lifetime": text(*phone)})
    for _ in range(2):
        page.choose_file(text(*file))
        assert played(page) == total


@pytest.mark.parametrize("told", [True, False], ids=["in time", "too late"])
def test_rounds_that_end_in_two_tabs_all_count(told):
    one = StandIn()
    other = StandIn(one.stored, LINKS["deal"])
    play_daily(one, 25)
    if told:
        other.hear()
    other.play_round()
    one.hear()
    assert (played(one), [*facts(one).days]) == (2, ["2026-12-25"])
    copies = [backup.dumps(backup.loads(backed_up(page))) for page in (one, other)]
    assert copies == [one.stored["profile"]] * 2
    assert other.screen == "result"


def test_another_tab_does_not_bring_back_a_record_that_was_cleared():
    one = StandIn({"lifetime": json.dumps(RELEASED)})
    other = StandIn(one.stored)
    for action in ("lifetime", "clear", "yes"):
        one.send(action)
    other.hear()
    play_daily(other, 25)
    assert played(one) == 1


def test_the_question_before_clearing_makes_the_backup():
    page = StandIn({"lifetime": json.dumps(RELEASED)})
    page.send("lifetime")
    page.press("clear")
    page.press("backup")
    assert (page.screen, page.downloads[0][1]) == ("ask", page.stored["profile"] + "\n")


def with_row(**changes):
    return {"rows": [RELEASED["rows"][0] | changes]}


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"days": {"9999-12-31": 1}}, "9999-12-31"),
        ({"days": {"0001-01-01": 1}}, "0001-01-01"),
        ({"days": {"2026-02-30": 1}}, "2026-02-30"),
        ({"days": {"2026-12-01": 0}}, "“days”"),
        ({"mistakes": [{"due": "9999-12-31", "record": {"rounds": [1]}}]}, "9999-12-31"),
        ({"deals": [True]}, "“deals”"),
        ({"rows": 3}, "“rows”"),
        (with_row(played=10**30), "“played”"),
        (with_row(won=25), "“won” is 25"),
        (with_row(practice=-1), "“practice” is -1"),
        (with_row(level="godlike"), "godlike"),
        (with_row(rules={"deal": "9x9"}), "9x9"),
        ({"version": 3, "log": [{"rules": {}, "level": "easy", "rounds": {"x": [1]}}]}, "“log”"),
        ({"version": 5}, "newer"),
    ],
)
def test_a_refused_backup_names_its_cause(damage, cause):
    page = StandIn()
    page.choose_file(json.dumps(RELEASED | damage), "restore")
    assert (cause in words(page.find("class", "notice error")[0]), page.stored) == (True, {})


def test_a_backup_of_version_3_opens_whole():
    document = fixture("lifetime-v3.json")
    assert json.loads(backup.dumps(backup.read(document))) == document
    assert document.keys() >= {"log", "totals", "solved", "missed", "begun", "days", "dailies"}
