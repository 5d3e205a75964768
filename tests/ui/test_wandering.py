"""Random messages through every mode: no fault, no hidden tile, no change behind a side game."""

import json
import random
import re
from collections import Counter

import pytest

from game.ai import search
from game.tiles import TILES
from tests.support.pages import LINKS, opened
from tests.support.rounds import seeded
from tests.support.stand_in import StandIn, walk, words
from tests.support.tour import position

# What may arrive late, or with no button behind it.
STRAY = (
    "away back escape close yes leave confirm hint reveal undo redo restart next-round review "
    "share try disclose learn daily play-again start resume new-game log lifetime export kept "
    "home options together classic rematch last-round share-picture puzzles themes calendar"
)
GAMES = ["five", "teams", "blunder", "stock", "pairs"]
IN_BROWSER = {"choose-file", "copy", "send", "update", "install"}


def tiles_in(page):
    """Every tile that the screen under any dialog names or draws."""
    main = next(node for node in walk(page.scene["page"]) if node[0] == "main")
    text = json.dumps(main, ensure_ascii=False).replace("double blank", "double 0")
    pairs = re.findall(r"(?<![\d.])([0-6])[-–]([0-6])(?!\d)", text)
    pairs += [(n, n) for n in re.findall(r"double (\d)", text)]
    for _, attributes, halves in walk(main):
        if attributes.get("class", "").split()[:1] == ["tile"]:
            pairs.append([half[1]["class"][1] for half in halves])
        elif attributes.get("class", "").split()[:1] == ["mini"]:
            pairs.append(map(words, halves))
    board = page.scene["board"]
    pairs += [spot[4:] for spot in board["spots"] + [ghost[0] for ghost in board["ghosts"]]]
    return {tuple(sorted(map(int, pair))) for pair in pairs}


def wander(page, rng):
    """One step, and the page that there is afterwards."""
    roll = rng.random()
    if roll < 0.3:
        buttons = [node[1] for node in page.find("data-action") if node[0] == "button"]
        chosen = rng.choice([b for b in buttons if b["data-action"] not in IN_BROWSER])
        page.send(chosen["data-action"], chosen.get("data-value"))
    elif roll < 0.45:
        page.send(rng.choice(STRAY.split()))
    elif roll < 0.48:
        page.send("link", rng.choice([*LINKS.values(), "deal=1.cut"]))
    elif roll < 0.49:
        page.choose_file(position(rng.choice(GAMES), rng.randrange(30)))
    elif roll < 0.51:
        return page.reloaded()
    elif roll < 0.53:
        page.send("setting", {"name": rng.choice(["lacks", "positions"]), "value": roll < 0.52})
    elif roll < 0.54:
        page.send("home")
        page.send(rng.choice(["options", "together"]))
    elif roll < 0.6:
        page.send("tile", str(rng.choice(TILES)))
    else:
        for _ in range(rng.choice([1, 1, 8])):
            page.send("reveal")
            for tile in page.find("data-playable")[:: rng.choice([1, -1])]:
                page.send("tile", tile[1]["data-tile"])
            page.send("end", rng.choice("LR"))
            page.send("confirm")
            for _ in range(8):
                page.timers and page.fire()
    return page


def check_secrets(page):
    front = page.app.shell.navigation.front
    attempt = getattr(front, "_attempt", None)
    session = attempt.session if attempt and not attempt.failure else front.session
    if session is None or session.finished:
        return
    now = session._match.round
    allowed = {*now.table.placed, (0, 0)}  # The rules and the lesson speak of the double blank.
    if page.screen != "handoff":
        allowed |= {*now.remainders[session.holder]}
    assert tiles_in(page) <= allowed


def the_game(page):
    game = page.app.router._autosave.game
    return game and (game.record(), game.marks, page.stored["game"])


@pytest.mark.parametrize("seed", range(2))
def test_a_random_walk(seed, monkeypatch):
    monkeypatch.setattr(search, "TURNS", 1)
    rng, visited = seeded(seed), Counter()
    monkeypatch.setattr(random, "SystemRandom", lambda: rng)
    page = opened("five", 11) if seed else StandIn()
    for _ in range(700):
        before, aside = the_game(page), page.app.router.stack.side_games
        page = wander(page, rng)
        stack = page.app.router.stack
        assert not page.find("data-dialog", "fault"), page.text
        check_secrets(page)
        if aside and stack.side_games:
            assert the_game(page) == before
        visited[type(stack.front).__name__] += 1
    modes = "Home Options Together Game Reviewing Lesson Puzzles Daily SharedDeal Replay"
    assert set(visited) == set(modes.split())
