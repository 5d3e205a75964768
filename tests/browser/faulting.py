"""Tests that meet a fault and do not look for it. test_harness.py runs them, to see them fail."""

from tests.support import stage
from tests.support.engines import CAUSE_A_FAULT, run
from tests.support.hosting import wait_for_boot


def cause_a_fault(page, url):
    page.goto(url)
    wait_for_boot(page)
    run(page, CAUSE_A_FAULT)


def test_a_visitor_s_second_tab(visit, url):
    cause_a_fault(visit().page.context.new_page(), url)


def test_a_page_without_a_visitor(browser, url):
    with browser.new_page() as page:
        cause_a_fault(page, url)


def test_a_profile_on_disk(playwright, url, tmp_path):
    with stage.launch_profile(playwright, tmp_path) as context:
        cause_a_fault(context.pages[0], url)


def test_a_fault_that_is_expected(visit, harness):
    visitor = visit()
    run(visitor.page, CAUSE_A_FAULT)
    visitor.wait_until(lambda: harness.faults)
    harness.faults.pop()
