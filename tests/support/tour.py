"""A walk through every screen, on set positions, for screenshots and accessibility checks."""

import json
from collections.abc import Iterator
from pathlib import Path

from game import ai
from game.daily import shifted
from game.quiz import quiz
from tests.support.visitor import Visitor
from ui.profile import backup
from ui.profile.facts import Profile, Rating

_FIXTURES = Path(__file__).parents[1] / "fixtures"


def position(name: str, moves: int | None = None) -> str:
    """A record from the fixtures, cut back to the first `moves` moves of its last round."""
    record = json.loads((_FIXTURES / f"{name}.json").read_text(encoding="utf-8"))
    record["rounds"][-1]["moves"] = record["rounds"][-1]["moves"][:moves]
    return json.dumps(record)


def load(visitor: Visitor, record: str, screen: str) -> None:
    """Import a record in the place of whatever game there is."""
    page, before = visitor.page, visitor.stored("game")
    visitor.choose_file(record)
    visitor.wait_until(lambda: visitor.stored("game") != before or visitor.button("yes").count())
    if visitor.screen == "ask" or visitor.button("yes").count():
        visitor.press("yes")
        page.wait_for_selector("[data-action=yes]", state="detached")
    visitor.wait_for(screen)


def _dialog(visitor: Visitor, action: str, name: str | None = None) -> Iterator[str]:
    visitor.press(action)
    visitor.page.wait_for_selector(f"[data-dialog={name or action}]")
    yield name or action
    visitor.tap("dialog [data-action=close]")
    visitor.page.wait_for_selector("[data-dialog]", state="detached")


def tour(visitor: Visitor) -> Iterator[str]:
    """Yield each screen's name while it is showing."""
    page = visitor.page
    yield "setup"
    visitor.press("together")
    page.wait_for_selector(".ring")
    yield "seating"
    yield from _dialog(visitor, "edit-seat", "person")
    visitor.press("change-game")
    visitor.tap("dialog summary")
    visitor.tap("input[value=pairs]")
    page.wait_for_selector("input[name=target]")
    yield "game"
    visitor.tap("dialog .done button")
    visitor.press("leave")
    page.wait_for_selector(".home")
    visitor.press("ladder")
    visitor.wait_for("ladder")
    yield "ladder"
    visitor.press("leave")
    visitor.wait_for("setup")
    visitor.press("learn")
    visitor.press("confirm")
    page.wait_for_selector("[data-playable]")
    yield "lesson"
    visitor.press("leave")
    visitor.wait_for("setup")
    visitor.press("puzzles")
    visitor.wait_for("puzzle")
    yield "puzzle"
    yield from _dialog(visitor, "themes")
    visitor.press("leave")
    visitor.wait_for("setup")
    visitor.press("daily")
    page.wait_for_selector("[data-action=leave]")
    yield "daily"
    yield from _dialog(visitor, "calendar")
    visitor.press("leave")
    visitor.wait_for("setup")

    load(visitor, position("blunder", 16), "play")
    visitor.select()
    yield "play"
    for action in ("rules", "menu", "settings", "log"):
        yield from _dialog(visitor, action)
    yield from _dialog(visitor, "restart", "ask")
    visitor.press("home")
    visitor.wait_for("setup")
    yield "home"

    load(visitor, position("blunder"), "result")
    yield "result"
    yield from _dialog(visitor, "share")
    visitor.press("review")
    page.wait_for_selector(".second-try", timeout=90_000)
    yield "review"
    visitor.press("disclose")
    page.wait_for_selector("[data-summary]")
    yield "answer"
    visitor.press("details")
    page.wait_for_selector(".chances")
    yield "chances"
    visitor.press("close")
    visitor.wait_for("result")

    visitor.choose_file((_FIXTURES / "lifetime-v1.json").read_bytes(), "restore")
    page.wait_for_selector(".notice.news")
    yield "restored"
    yield from _dialog(visitor, "lifetime")
    load(visitor, position("stock", 5), "play")
    visitor.confirm()
    yield "drawn"
    load(visitor, position("pairs", 11), "play")
    yield "match"
    yield from _dialog(visitor, "sheet")
    load(visitor, position("pairs"), "finale")
    yield "finale"
    visitor.press("last-round")
    visitor.wait_for("result")
    yield "match-result"
    load(visitor, position("five", 11), "handoff")
    yield "cover"
    visitor.press("settings")
    for aid in ("unseen", "lacks", "positions"):
        visitor.tap(f"input[name={aid}]")
    visitor.press("close")
    visitor.await_turn()
    yield "aids"
    visitor.choose_file("{")
    page.wait_for_selector(".notice")
    yield "notice"
    load(visitor, position("five"), "result")
    yield "five-result"


def coaching(visitor: Visitor) -> Iterator[str]:
    """As `tour`, for the counting quiz and the chart of skill, which take long to play up to."""
    page, (tables, questions) = visitor.page, ai.finish(quiz(0))
    for name, place in (
        ("how-many", [0, min(questions), []]),
        ("who", [0, len(tables) - 1, [0, 0]]),
    ):
        bookmarks = json.dumps([["counting", json.dumps(place)]])
        page.evaluate(
            "([key, text]) => sessionStorage[key] = text", [visitor.prefix + "tab", bookmarks]
        )
        visitor.reload()
        visitor.press("answer")
        page.wait_for_selector(".answers .right")
        yield name
    facts = Profile()
    for day in range(60):
        rating = Rating(shifted("2026-09-07", day), day, 150 - 2 * day, (180, 75, 45, 0), {})
        facts.note_ratings({day: rating})
    visitor.choose_file(backup.dumps(facts), "restore")
    page.wait_for_selector(".notice.news")
    yield from ("skill" for _ in _dialog(visitor, "lifetime"))


def ending(visitor: Visitor) -> Iterator[str]:
    """As `tour`, for the staged ending. It moves on by itself, so it suits only a quick look."""
    load(visitor, position("blunder", 24), "play")
    visitor.page.emulate_media(reduced_motion="no-preference")
    visitor.confirm()
    visitor.page.wait_for_function("() => document.querySelector('.call.winner, .verdict')")
    visitor.page.emulate_media(reduced_motion="reduce")
    yield "ending"
