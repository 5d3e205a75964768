"""A random walk through every mode, in two tabs and on a second phone, with reloads, late taps and
a moving date.

After each step there is no fault, no hand before the wrong person, no change behind a side game,
and no finished play that storage has lost.
"""

import json
import random
import re
from collections import Counter

import pytest

from game.ai import search
from game.daily import shifted
from game.tiles import TILES
from tests.support.pages import LINKS, facts, front
from tests.support.phones import Phone
from tests.support.rounds import seeded
from tests.support.stand_in import walk, words
from tests.support.tour import position
from ui.app.loop import first_scene
from ui.storage import export, saves

# What may arrive late, or with no button behind it.
STRAY = (
    "away back escape close yes leave confirm hint reveal undo redo restart next-round review "
    "share try disclose learn daily play-again start resume new-game log lifetime export kept "
    "home options together classic rematch last-round share-picture puzzles themes calendar "
    "challenges details other-tab this-tab ladder host seating show-table tally take-back counting"
)
GAMES = ["five", "teams", "blunder", "stock", "pairs"]
IN_BROWSER = {"choose-file", "copy", "copy-offered", "send", "update", "install", "notify"}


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


def bottom_seat(scene):
    chairs = (node[1] for node in walk(scene["page"]) if node[1].get("data-place") == "bottom")
    return next((chair.get("data-chair") for chair in chairs), None)


class Tab:
    def __init__(self, page):
        self.page = page
        self.revealed_for = None  # The seat that the cover named when Reveal was last tapped.

    def tap(self, action, value=None, scene=None):
        scene = scene or self.page.scene
        if action == "reveal" and scene["screen"] == "handoff":
            self.revealed_for = bottom_seat(scene)
        self.page.send(action, value, scene["hash"])
        self.page.network.flush()

    def tap_buttons(self, rng, count, scene=None):
        """All on one scene, as when its answer is slow."""
        scene = scene or self.page.scene
        buttons = [node[1] for node in walk(scene["page"]) if node[0] == "button"]
        usable = [b for b in buttons if b.get("data-action", "copy") not in IN_BROWSER | {"clear"}]
        likely = [b for b in usable if b["data-action"] in ("confirm", "undo", "reveal")]
        for _ in range(count):
            chosen = rng.choice(likely if likely and count > 1 else usable)
            self.tap(chosen["data-action"], chosen.get("data-value"), scene)

    def reload(self, rng):
        shown = json.loads(first_scene(self.page.start()))
        self.page, self.revealed_for = self.page.reloaded(), None
        self.tap_buttons(rng, rng.choice([0, 2, 3]), shown)

    def play(self, rng):
        page = self.page
        for _ in range(rng.choice([1, 1, 8])):
            self.tap("reveal")
            for tile in page.find("data-playable")[:: rng.choice([1, -1])]:
                self.tap("tile", tile[1]["data-tile"])
            self.tap("end", rng.choice("LR"))
            self.tap("confirm")
            for _ in range(8):
                page.timers and page.fire()

    def wander(self, rng):
        page, roll = self.page, rng.random()
        if roll < 0.3:
            self.tap_buttons(rng, rng.choice([1, 1, 1, 3]))
        elif roll < 0.45:
            self.tap(rng.choice(STRAY.split()))
        elif roll < 0.48:
            page.send("link", rng.choice([*LINKS.values(), "deal=1.cut"]))
        elif roll < 0.5:
            page.choose_file(position(rng.choice(GAMES), rng.randrange(30)))
        elif roll < 0.53:
            self.reload(rng)
        elif roll < 0.55:
            page.send("setting", {"name": rng.choice(["lacks", "positions"]), "value": roll < 0.54})
        elif roll < 0.56:
            page.send("home")
            page.send(rng.choice(["options", "together", "ladder"]))
        elif roll < 0.57:
            page.set_date(shifted(page.device["today"], rng.choice([1, 1, 2, -1])))
        elif roll < 0.61:
            self.tap("tile", str(rng.choice(TILES)))
        else:
            self.play(rng)


def check_secrets(tab):
    page = tab.page
    if page.scene["private"]:
        assert bottom_seat(page.scene) == tab.revealed_for
    attempt, game = getattr(front(page), "_attempt", None), front(page).game
    if attempt and not attempt.failure:
        view = attempt.view
    elif game and not game.is_over and bottom_seat(page.scene) is not None:
        view = game.host.match.round.view(bottom_seat(page.scene))
        assert page.scene["private"] == (
            len(game.host.match.people) > 1 and bool(page.find("data-tile"))
        )
    elif (state := front(page).state) and not state.revealed and front(page).is_group:
        view = state.view
    else:
        return
    allowed = {*view.table.placed, (0, 0)}  # The rules and the lesson speak of the double blank.
    if page.screen != "handoff":
        allowed |= {*view.hand, *view.discards}
    assert tiles_in(page) <= allowed


def finished_play(page):
    """All that must stay in storage once it is there."""
    profile, stored = facts(page), page.stored
    challenges = (key for key in stored if key.startswith("challenge/"))
    return {
        *profile.rounds.items(),
        *profile.matches.items(),
        *profile.days.items(),
        *profile.dailies.items(),
        *profile.solved,
        *(key for key in challenges if json.loads(stored[key])["page"]["first"]),
    }


def check_storage(page):
    game = front(page).game
    if game and game.marks.first and game.marks.first.counts in ("real", "practice"):
        assert game.fingerprint in facts(page).rounds
    for key in ("game", "past/finale"):
        if key in page.stored:
            assert export.records(saves.loads(page.stored[key]), page.stored)[1] == 0


def sit_down_together(host, guest, visited):
    for action in ("close", "close", "together", "host", "yes"):
        host.tap(action)
    for field in host.page.find("data-link", "join"):
        guest.page.send("link", field[1]["value"].partition("#")[2])
        visited[type(front(guest.page)).__name__] += 1
        guest.tap("join")
        host.tap("start")


def play_in_both(tabs, rng):
    """Tabs clash only if a person has played in each, which chance alone seldom brings about."""
    for tab, name in zip(tabs, rng.sample(GAMES, 2), strict=True):
        tab.page.choose_file(position(name, 4))
        tab.tap("yes")
        tab.play(rng)


def the_game(page):
    game = page.app.shell.game
    return game and (game.record(), game.marks)


@pytest.mark.parametrize("seed", [pytest.param(0, marks=pytest.mark.slow), 1])
def test_a_random_walk(seed, monkeypatch, network):
    monkeypatch.setattr(search, "TURNS", 1)
    rng, visited = seeded(seed), Counter()
    monkeypatch.setattr(random, "SystemRandom", lambda: rng)
    tabs, friend = [Tab(Phone(network))], Tab(Phone(network))
    if seed:
        tabs[0].page.choose_file(position("must-pass-cover"))
    kept = set()
    modes = (
        "Home GroupMode JoinForm InProgress Reviewing Lesson Puzzles Daily SharedDeal Replay "
        "Street RungMatch Counting clash phones"
    )
    for step in range(2000):
        # Any new button changes the walk, so it goes on until it has been everywhere.
        if step >= 700 and set(+visited) >= set(modes.split()) and len(kept) > 5:
            break
        if rng.random() < 0.03:
            if len(tabs) > 1:
                tabs.pop().page.switch_off()
            else:
                tabs.append(Tab(Phone(network, tabs[0].page.stored, **tabs[0].page.device)))
        if rng.random() < 0.1:
            tabs.reverse()
        tab = tabs[0]
        if rng.random() < 0.02:
            sit_down_together(*rng.sample([tab, friend], 2), visited)
        if len(tabs) > 1 and rng.random() < 0.01:
            play_in_both(tabs, rng)
        if front(friend.page).is_group:
            friend.wander(rng)
            check_secrets(friend)
            visited["phones"] += friend.page.screen == "play"
        # Half of the time, the news from the other tab comes too late.
        if rng.random() < 0.5:
            tab.page.hear()
        before, aside = the_game(tab.page), tab.page.app.shell.navigation.side_games
        was, stored = tab.page, tab.page.stored.get("game")
        # A write of its own can bring it the other tab's move.
        is_behind = was.app.shell.store.text("game") != (stored or "")
        tab.wander(rng)
        page = tab.page
        check_secrets(tab)
        check_storage(page)
        kept_before, kept = kept, finished_play(page)
        assert kept_before <= kept
        if aside and page is was and page.app.shell.navigation.side_games:
            assert page.stored.get("game") == stored if is_behind else the_game(page) == before
        visited[type(front(page)).__name__] += 1
        visited["clash"] += len(page.find("data-dialog", "clash"))
    assert set(+visited) >= set(modes.split())
    assert len(kept) > 5
