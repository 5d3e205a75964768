from playwright.sync_api import expect

from tests.support.visiting import saved, wait_for_moves

DESKTOP = (1280, 800)


def focused(page, selector):
    return page.evaluate("selector => document.activeElement.matches(selector)", selector)


def tab_to(page, selector):
    for _ in range(40):
        if focused(page, selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def activate(page, selector):
    tab_to(page, selector)
    assert focused(page, ":focus-visible")
    page.keyboard.press("Enter")


def test_a_round_with_tab_and_enter_alone(visit):
    visitor = visit(DESKTOP, settings={"shortcuts": False})
    page = visitor.page
    activate(page, "[data-action=start]")
    while visitor.await_turn():
        assert focused(page, "[data-playable]")
        page.keyboard.press("Enter")
        page.wait_for_selector("[data-tile][aria-pressed=true]")
        page.keyboard.press("c")
        if visitor.button("confirm").is_disabled():
            activate(page, "[data-end=R]")
        page.wait_for_selector("[data-action=confirm]:enabled")
        activate(page, "[data-action=confirm]")
        page.wait_for_selector("[data-action=confirm]:enabled", state="detached")
    expect(page.locator(".verdict h2")).to_be_focused()
    activate(page, "[data-action=next-round]")
    expect(page.locator("h1")).to_have_text("Round 2")


def test_shortcuts_arrows_and_the_list_of_positions(visit):
    visitor = visit(DESKTOP, stored=saved("blunder", 16), settings={"positions": True})
    page, keys = visitor.page, visitor.page.keyboard
    keys.press("ArrowLeft")
    expect(page.locator("[data-tile='6-6']")).to_be_focused()
    activate(page, "[data-action=position][data-value='4-5L']")
    expect(visitor.button("confirm")).to_contain_text("Place on 4")
    keys.press("Escape")
    expect(visitor.button("confirm")).to_be_disabled()
    keys.press("2")
    page.wait_for_selector("[data-end=R]")
    keys.press("r")
    expect(visitor.button("confirm")).to_be_enabled()
    keys.press("c")
    wait_for_moves(visitor, 20)
    assert visitor.moves()[16] == "4-5R"
    keys.press("u")
    wait_for_moves(visitor, 16)


def test_focus_crosses_dialogs_and_the_cover(visit):
    visitor = visit(DESKTOP, stored=saved("five", 10))
    page = visitor.page
    activate(page, "[data-action=rules]")
    expect(page.locator("dialog h2")).to_be_focused()
    page.keyboard.press("Escape")
    expect(visitor.button("rules")).to_be_focused()
    activate(page, "[data-action=reveal]")
    expect(page.locator("[data-playable]").first).to_be_focused()
    visitor.select()
    activate(page, "[data-action=confirm]")
    expect(page.locator(".cover h2")).to_be_focused()
    page.keyboard.press("Enter")
    page.wait_for_timeout(300)
    assert visitor.screen == "handoff"


def test_each_move_is_announced_once_and_nothing_secret(visit):
    visitor = visit(DESKTOP, stored=saved("blunder", 4))
    visitor.page.evaluate(
        """() => {
          window.spoken = [];
          new MutationObserver((changes) => {
            const added = changes.flatMap((change) => [...change.addedNodes]);
            spoken.push(...added.map((node) => node.textContent));
          }).observe(document.querySelector(".sr[aria-live]"), { childList: true });
        }"""
    )
    visitor.select("[data-tile='0-4']")
    visitor.confirm()
    wait_for_moves(visitor, 8)
    expect(visitor.page.locator(".status [role=status]")).to_contain_text("The ends are")
    log = visitor.page.locator(".log li").all_inner_texts()
    assert visitor.page.evaluate("spoken") == log[3::-1]
    assert log[3] == "You placed 0–4."
