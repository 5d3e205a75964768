import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings

from game import ai
from game.ai import match_equity, search
from game.ai.weights import (
    FINISH_PATH,
    FINISH_SIZE,
    HOUSE_PATH,
    HOUSE_VARIANTS,
    OPENING,
    OPENING_VARIANTS,
    PATH,
    PLACING_SIZE,
    SIZE,
    VARIANTS,
)
from game.deal import seeded_deal
from game.round import Round
from game.rules import RULE_SETS, Rules
from game.seats import LEVELS
from tests.support.rounds import (
    WAYS_TO_PLAY,
    dice,
    name_of,
    random_round,
    random_scoreboard,
    rearranged,
    rule_sets,
    seeded,
    seeds,
    unfinished_round,
)

ROOT = Path(__file__).parents[2]


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr(search, "TURNS", 1)


def turns(rules, rng, scoreboard=None):
    finished = random_round(rules, rng, scoreboard=scoreboard)
    positions = map(finished.after, range(len(finished.moves)))
    return [position.view(position.turn) for position in positions]


def first_view(wanted, rules=RULE_SETS[0]):
    return next(view for seed in range(99) for view in turns(rules, seeded(seed)) if wanted(view))


def steps_and_answer(thought):
    steps = 0
    while True:
        try:
            next(thought)
        except StopIteration as stop:
            return steps, stop.value
        steps += 1


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize("rules", WAYS_TO_PLAY, ids=name_of)
def test_every_level_moves_legally(rules):
    number = WAYS_TO_PLAY.index(rules)
    rng = seeded(number)
    views = turns(rules, rng, random_scoreboard(rules, rng) if number % 3 == 1 else None)
    if rules.is_house:
        views = [views[0], *rng.sample(views, 3 if rules.draw else 1)]
    for view in views:
        for level in LEVELS:
            move, chances = ai.choose(view, level)
            assert move in view.legal
            if level == "expert":
                assert list(chances) == view.legal
                assert 0 <= min(chances.values()) <= max(chances.values()) == chances[move] <= 1
            else:
                assert chances is None


@settings(max_examples=8)
@given(rule_sets, seeds)
def test_rearranging_unseen_tiles_changes_no_move_and_no_chance(rules, seed):
    rng = seeded(seed)
    position = unfinished_round(rules, rng)
    twin = rearranged(position, position.turn, rng)
    view, twin_view = position.view(position.turn), twin.view(position.turn)
    for level in LEVELS:
        assert ai.choose(view, level, seed) == ai.choose(twin_view, level, seed)
    assert ai.finish(ai.appraise(view, seed)) == ai.finish(ai.appraise(twin_view, seed))


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize("rules", [r for r in WAYS_TO_PLAY if r.draw], ids=name_of)
def test_no_level_knows_the_stock_or_what_another_seat_drew(rules):
    (rng,) = dice(rules, 1)
    position = unfinished_round(rules, rng, random_scoreboard(rules, rng))
    twin = rearranged(position, position.turn, rng)
    for level in LEVELS:
        assert ai.choose(position.view(twin.turn), level) == ai.choose(twin.view(twin.turn), level)


def test_a_fresh_interpreter_gives_the_same_answer_whatever_its_hash_order():
    rules = Rules("4x6", teams=True)
    position = Round.start(rules, seeded_deal(rules, "same"))
    script = f"""
from game import ai
from game.deal import seeded_deal
from game.round import Round
from game.rules import Rules
position = Round.start({rules}, seeded_deal({rules}, "same"))
print(ai.choose(position.view(position.turn), "expert", 5))
"""
    printed = subprocess.check_output([sys.executable, "-Rc", script], cwd=ROOT, text=True)
    view = position.view(position.turn)
    assert printed.strip() == str(ai.choose(view, "expert", 5)) != str(ai.choose(view, "expert", 6))


def test_importing_the_players_loads_neither_the_search_nor_the_weights():
    script = "import sys, game.ai; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "game.ai.baselines" in loaded
    assert not {"game.ai.search", "game.ai.playout", "game.ai.weights", "numpy"} & set(loaded)


def test_the_weights_are_whole_and_small():
    assert PATH.stat().st_size == SIZE * len(VARIANTS)
    openings = len(OPENING) * len(OPENING_VARIANTS)
    assert HOUSE_PATH.stat().st_size == SIZE * len(HOUSE_VARIANTS) + openings
    assert FINISH_PATH.stat().st_size == PLACING_SIZE + FINISH_SIZE
    fits = len(match_equity.VARIANTS) * 3 + len(match_equity.FINISH_VARIANTS)
    assert match_equity.PATH.stat().st_size == match_equity.LAYOUT.size * fits
    assert sum(path.stat().st_size for path in PATH.parent.glob("*.bin")) < 120_000


def test_expert_yields_often_and_can_be_hurried():
    view = first_view(lambda view: len(view.legal) > 3 and len(view.hand) == 7)
    steps, _ = steps_and_answer(ai.think(view, "expert"))
    hurried_steps, hurried = steps_and_answer(ai.think(view, "expert", hurry=lambda: True))
    assert 40 < hurried_steps < steps / 2
    assert hurried.move in view.legal
    assert list(hurried.chances) == view.legal


def test_a_cap_that_is_not_hit_changes_nothing():
    view = first_view(lambda view: len(view.legal) > 1 and len(view.hand) == 4)
    assert ai.finish(ai.think(view, "expert", 3, lambda: False)) == ai.choose(view, "expert", 3)


def test_a_forced_move_has_a_chance_and_is_no_mistake():
    view = first_view(lambda view: str(view.legal[0]) == "pass", Rules(discard=False))
    appraisal = ai.finish(ai.appraise(view))
    assert list(appraisal.chances) == [appraisal.best] == view.legal
    assert not appraisal.is_mistake(appraisal.best)


def test_the_same_tile_at_like_ends_has_one_chance():
    view = first_view(
        lambda view: (
            [move.kind for move in view.legal] == ["L", "R"] and len(set(view.table.ends)) == 1
        )
    )
    appraisal = ai.finish(ai.appraise(view))
    assert len(set(appraisal.chances.values())) == 1
    assert not any(map(appraisal.is_mistake, view.legal))


@pytest.mark.slow
def test_a_mistake_matters_and_is_still_one_on_other_samples():
    views = [view for view in turns(Rules(discard=False), seeded(4)) if len(view.legal) > 1]
    marked = spared = 0
    for view in views:
        appraisal, again = (ai.finish(ai.appraise(view, seed)) for seed in (0, 1))
        for move, chance in appraisal.chances.items():
            loss = appraisal.chances[appraisal.best] - chance
            if appraisal.is_mistake(move):
                marked += 1
                assert loss >= 0.05
                assert again.chances[appraisal.best] > again.chances[move]
            else:
                spared += loss > 0
    assert marked
    assert spared


def test_nobody_thinks_out_of_turn_or_at_an_unknown_level():
    position = unfinished_round(Rules(), seeded(1))
    waiting = position.view((position.turn + 1) % 4)
    with pytest.raises(ValueError, match="not the turn"):
        ai.choose(waiting, "easy")
    with pytest.raises(ValueError, match="not the turn"):
        ai.finish(ai.appraise(waiting))
    with pytest.raises(ValueError, match="not a level"):
        ai.choose(position.view(position.turn), "human")
