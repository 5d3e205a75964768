import json

from playwright.sync_api import expect

from game import record
from game.match import Match
from game.puzzles import PATH, read
from game.rules import Rules
from game.seats import default_seats
from tests.support.rounds import played_by_medium
from tests.support.stand_in import StandIn, words
from tests.support.tour import position
from tests.support.visiting import export, saved

SLOW = 90_000
OPAQUE_PIXELS = """() => {
  const canvas = document.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.filter((value, at) => at % 4 === 3 && value === 255).length;
}"""
SHARE_SHEET = """
window.sheets = [];
navigator.share = async (what) => {
  sheets.push(what);
  if (window.refusal) throw new DOMException("", refusal);
};
"""
CHRISTMAS_IN_JAKARTA = """
Date = class extends Date {
  constructor(at = "2026-12-24T18:00Z") { super(at); }
};
"""


def test_the_guided_round(visit):
    visitor = visit()
    visitor.press("learn")
    turns = 0
    while visitor.await_turn():
        if not visitor.page.locator("[data-playable]").count():
            expect(visitor.button("confirm")).to_have_text("Next")
        else:
            visitor.select(".pick.pointed", ".end.pointed")
            turns += 1
        visitor.confirm()
    assert turns == 6
    expect(visitor.page.locator(".panel")).to_contain_text(
        "Sari ran out of tiles first, yet you win"
    )
    visitor.press("leave")
    visitor.wait_for("setup")


def test_a_planted_blunder_is_marked_and_a_forced_move_is_not(visit):
    visitor = visit(stored=saved("blunder"))
    page = visitor.page
    visitor.press("review")
    visitor.wait_for("review")
    visitor.tap("[data-action=step-by][data-value='1']")
    expect(page.locator(".comment")).to_contain_text("Move 2 of 25")
    page.wait_for_selector("[data-summary]", timeout=SLOW)
    expect(page.locator(".comment")).to_contain_text("Move 2 of 25")
    visitor.press("details")
    expect(page.locator("[data-mistake]")).to_have_attribute("data-value", "20")
    visitor.tap("[data-action=step][data-value='24']")
    expect(page.locator(".comment")).to_contain_text("There was no choice.")
    visitor.tap("[data-mistake]")
    visitor.press("try")
    visitor.select("[data-tile='6-6']")
    visitor.confirm()
    expect(page.locator(".comment")).to_contain_text("You found a better move!")
    visitor.press("close")
    expect(page.locator(".verdict h2")).to_have_text("Lito wins")


def test_shared_links_open_in_a_fresh_profile(visit):
    sender = visit(stored=saved("blunder"), permissions=["clipboard-read", "clipboard-write"])
    sender.press("share")
    sender.press("copy")
    expect(sender.page.locator(".notice")).to_have_text("Copied.")
    deal = sender.page.evaluate("navigator.clipboard.readText()").split()[-1]
    replay = sender.page.input_value("[data-link=replay]")

    friend = visit(fragment=deal.removeprefix(sender.url))
    dealt = json.loads(position("blunder"))["rounds"][0]["hands"]
    assert (friend.hand(), export(friend)["rounds"][0]["hands"]) == (dealt[0], dealt)
    assert friend.page.url == sender.url
    for link, screen, way_out, behind in (
        (replay, "review", "close", "play"),
        (deal, "play", "leave", "setup"),
    ):
        friend.press("menu")  # The link closes it, which shows that the link has been opened.
        friend.wait_for("menu")
        friend.page.goto(link)
        friend.wait_for(screen)
        assert friend.page.evaluate("location.href") == sender.url
        friend.press(way_out)
        friend.wait_for(behind)
    friend.page.goto(deal[:-9])
    expect(friend.page.locator(".notice")).to_contain_text("damaged")


def test_the_share_sheet_accepted_cancelled_refused_and_missing(visit):
    visitor = visit(
        stored=saved("blunder"),
        script=SHARE_SHEET,
        permissions=["clipboard-read", "clipboard-write"],
    )
    page = visitor.page
    visitor.press("share")
    sentence = "Can you do better than me with these Gaple tiles?"
    link = f"{sentence} {page.input_value('[data-link=deal]')}"
    for count, refusal in enumerate((None, "AbortError", "NotAllowedError"), 1):
        expect(page.locator(".notice")).to_have_count(0)
        page.evaluate("name => { window.refusal = name }", refusal)
        visitor.press("send")
        assert page.evaluate("sheets") == [{"text": link}] * count
    expect(page.locator(".notice")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == link
    page.evaluate("navigator.share = undefined")
    visitor.press("close")
    visitor.press("share")
    page.wait_for_selector("[data-action=copy]")
    expect(visitor.button("send")).to_have_count(0)


def test_a_hint_that_counts_dims_the_other_tiles(visit):
    game = record.dumps(Match(default_seats(4), played_by_medium(Rules(), "254", 16)))
    visitor = visit(stored={"game": game}, reduced_motion="reduce")
    page = visitor.page
    visitor.wait_until(lambda: page.evaluate(OPAQUE_PIXELS))
    before = page.evaluate(OPAQUE_PIXELS)
    visitor.press("hint")
    visitor.press("yes")
    expect(page.locator(".status")).to_contain_text("Six blanks are down", timeout=SLOW)
    visitor.wait_until(lambda: 0.2 * before < page.evaluate(OPAQUE_PIXELS) < 0.7 * before)


def test_a_puzzle_is_fetched_only_when_wanted_and_solved_by_touch(visit):
    visitor = visit()
    page, fetched = visitor.page, "performance.getEntriesByType('resource').map(({ name }) => name)"
    assert not any("puzzles" in name for name in page.evaluate(fetched))
    visitor.press("puzzles")
    visitor.wait_for("puzzle")
    answer = next(read(PATH.read_text("utf-8"))).answers[0]
    visitor.select(f"[data-tile='{answer.tile}']", f"[data-end={answer.side}]")
    visitor.press("confirm")
    expect(page.locator(".status")).to_contain_text("Right!", timeout=SLOW)
    visitor.press("leave")
    expect(visitor.button("puzzles")).to_contain_text("1 solved")


def test_a_link_opens_offline(visit):
    sender = StandIn({"game": position("blunder")})
    sender.press("share")
    visitor = visit(service_workers="allow")
    visitor.page.wait_for_selector("[data-offline=ready]", timeout=SLOW)
    visitor.page.context.set_offline(True)
    visitor.page.goto("about:blank")
    visitor.page.goto(visitor.url + sender.find("data-link", "deal")[0][1]["value"])
    visitor.wait_until_ready()
    assert visitor.hand() == json.loads(position("blunder"))["rounds"][0]["hands"][0]


def test_the_daily_deal_ends_as_it_does_natively(visit):
    visitor = visit(
        timezone_id="Asia/Jakarta",
        script=CHRISTMAS_IN_JAKARTA,
    )
    visitor.press("daily")
    visitor.play_round()
    native = StandIn(today="2026-12-25")
    native.press("daily")
    native.play_round()
    comparison = words(native.find("data-daily")[0])
    expect(visitor.page.locator("[data-daily]")).to_have_text(comparison, timeout=SLOW)
    visitor.press("lifetime")
    expect(visitor.page.locator(".figures")).to_contain_text(
        "of 1. An average player wins 1 round in 4."
    )
