"""What tests/support/harness.py gives every test. test_engines.py tries it in other browsers."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from tests.support.harness import START
from tests.support.visitor import Visitor


def test_a_fault_fails_any_test_that_does_not_expect_it(tmp_path):
    tests, report = Path(__file__).with_name("faulting.py"), tmp_path / "report.xml"
    options = [f"--junitxml={report}", f"--basetemp={tmp_path / 'temporary'}"]
    done = subprocess.run([sys.executable, "-m", "pytest", tests, *options], capture_output=True)
    troubles = {
        case.get("name"): [trouble.text.partition(":")[0] for trouble in case]
        for case in ElementTree.parse(report).iter("testcase")
    }
    assert done.returncode == 1
    assert troubles == {
        "test_a_visitor_s_second_tab": ["Gaple fault"],
        "test_a_page_without_a_visitor": ["Gaple fault"],
        "test_a_profile_on_disk": ["Gaple fault"],
        "test_a_fault_that_is_expected": [],
    }


def deal(visitor):
    """The hand of a new game. It leaves storage empty, so that the next load starts afresh."""
    visitor.press("start")
    visitor.wait_for("play")
    hand = tuple(visitor.hand())
    visitor.page.goto(f"{visitor.url}notices.txt")
    wipe = "(name) => new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done))"
    visitor.page.evaluate(wipe, visitor.prefix)
    return hand


def test_each_load_tab_and_profile_has_its_own_deal_in_every_run(browser, url, harness):
    def deals():
        hands = []
        harness.reseed("seed")
        first, second = (browser.new_context(service_workers="block") for _ in range(2))
        with first, second:
            page = first.new_page()
            for each in (page, page, first.new_page(), second.new_page()):
                visitor = Visitor(each, url)
                each.goto(url)
                visitor.wait_until_ready()
                hands.append(deal(visitor))
        return hands

    hands = deals()
    assert len(set(hands)) == 4
    assert deals() == hands


def test_python_is_told_the_fixed_date_and_the_clock_runs(visit):
    visitor = visit()
    visitor.press("daily")
    visitor.wait_for("play")
    assert START.date().isoformat() in str(visitor.page.evaluate("({ ...sessionStorage })"))
    before = visitor.page.evaluate("Date.now()")
    visitor.wait_until(lambda: visitor.page.evaluate("Date.now()") > before)
