"""Each way to play is one kind of stored game, so each passes the same tests."""

import copy
import json

import pytest

from game import record
from tests.support.pages import LINKS, exported
from tests.support.phones import Phone, has_turn, play_round, step
from ui.app.scene import compose

# The taps that lead from Home to each. The second time they go on with it.
WAYS = {
    "the game in progress": [("start", None)],
    "a daily deal": [("daily", None)],
    "a challenge": [("link", LINKS["deal"])],
    "a rung": [("ladder", None), ("sit-down", "guard-post")],
    "a shared table": None,
}
every_way = pytest.mark.parametrize("way", WAYS)


def begun(network, way):
    """A page on which the person has made one move, and is to move again."""
    if WAYS[way]:
        page = Phone(network)
        for tap in WAYS[way]:
            page.send(*tap)
    else:
        page = Phone.host(network)
        page.invited()
        page.tap("start")
    for moves in (1, 0):
        while not has_turn(page):
            assert step(network)
        if moves:
            page.move()
            network.flush()
    return page


def position(page):
    return page.screen, page.values("data-tile"), page.scene["board"]["spots"]


@every_way
def test_it_is_saved_reloaded_taken_over_by_a_second_tab_and_exported(network, way):
    page = begun(network, way)
    left = position(page)
    first = page.reloaded()
    assert position(first) == left

    second = Phone(network, first.stored, tab=first.tab)
    assert position(second) == left
    first.switch_off()
    second.move()
    network.flush()
    play_round(network)
    totals = second.values("data-total")
    first.hear()
    first.send("device", {"visible": False})
    first.send("device", {"visible": True})
    assert not first.find("data-dialog")
    assert (first.screen, first.values("data-total")) == ("result", totals)

    document = exported(first)
    result = record.from_document(document).round.result
    assert sorted(result.totals) == sorted(totals)
    assert document == exported(second) == exported(first.reloaded())


@every_way
def test_a_save_from_a_later_release_is_set_aside_and_not_overwritten(network, way):
    page = begun(network, way)
    page.switch_off()
    [key] = [key for key, text in page.stored.items() if '"page":' in text]
    document = json.loads(page.stored[key])
    document["page"]["version"] += 1
    newer = page.stored[key] = json.dumps(document)
    page = page.reopened()
    for tap in WAYS[way] or [("open-table", key.split("/")[1]), ("start", None)]:
        page.send(*tap)
    for _ in range(8):
        step(network)
    assert newer in page.stored.values()
    assert page.stored[key] != newer


@every_way
def test_drawing_a_scene_twice_changes_and_emits_nothing(network, way):
    page = begun(network, way)
    page.send("device", {"reduces_motion": False})
    shell, screens = page.app.shell, set()
    while True:
        for action in ("menu", "close") if has_turn(page) else ("dismiss",):
            page.send(action)
            stored, shown = copy.deepcopy(shell.store.under("")), page.scene
            for _ in range(2):
                drawn = json.loads(json.dumps(compose(shell)))
                assert drawn == {key: shown[key] for key in drawn}
            assert shell.drain_output() == {"store": [], "effects": []}
            assert shell.store.under("") == stored
        screens.add(page.screen)
        if not step(network):
            break
    assert screens == {"play", "result"}
