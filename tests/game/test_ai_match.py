"""In a match, `expert` plays for the match."""

from itertools import product

import numpy as np
import pytest

from game import ai
from game.ai.match_equity import coefficients_of, match_chance
from game.deal import random_deal
from game.round import Round
from game.rules import Rules
from game.scoreboard import Scoreboard, scorings_of
from tests.support.rounds import (
    WAYS_TO_PLAY,
    dice,
    name_of,
    random_round,
    random_scoreboard,
    seeded,
)
from tools.training import match_equity

every_scoring = pytest.mark.parametrize("scoring", scorings_of(Rules()))


def test_the_sides_chances_add_up_and_follow_the_score_and_the_lead():
    for rules in WAYS_TO_PLAY:
        sides = range(2 if rules.teams else rules.seats)
        for rng in dice(rules, 6):
            scoreboard = random_scoreboard(rules, rng)
            chances = [match_chance(rules, scoreboard, 1, side) for side in sides]
            assert sum(chances) == pytest.approx(1)
            assert 0 < chances[0] <= match_chance(rules, scoreboard, 0, 0) < 1
            gained = scoreboard.plus([seat in rules.team(0) for seat in range(rules.seats)])
            if scoreboard.scoring != "penalty":
                assert match_chance(rules, gained, 1, 0) > chances[0]
            elif scoreboard.scores[0] > min(scoreboard.scores) and not gained.winners(rules):
                assert match_chance(rules, gained, 1, 0) < chances[0]


@every_scoring
@pytest.mark.parametrize("target", [1, 999])
def test_the_least_and_the_greatest_target_have_chances(scoring, target):
    rules = Rules("5x5")
    scoreboard = Scoreboard(scoring, target, (0, 0, 0, 0, target - 1))
    assert all(0 <= match_chance(rules, scoreboard, 0, seat) <= 1 for seat in range(5))
    assert sum(match_chance(rules, scoreboard, 0, seat) for seat in range(5)) == pytest.approx(1)


@pytest.mark.parametrize(
    ("rules", "scoring"),
    [
        *product([Rules(teams=True), Rules("3x7", draw=True)], scorings_of(Rules())),
        (Rules(discard=False, teams=True), "finish"),
    ],
    ids=lambda each: each if isinstance(each, str) else name_of(each),
)
def test_the_chances_come_true_in_matches_that_they_were_not_fitted_to(rules, scoring):
    rng = np.random.default_rng(99)
    states = match_equity.play_matches(
        rules, scoring, match_equity.play_rounds(rules, 1000, rng), 8000, rng
    )
    chances = match_equity.chances(scoring, coefficients_of(rules, scoring), states)
    for low in (0, 0.25, 0.5, 0.75):
        within = (low <= chances) & (chances < low + 0.25)
        assert states.won[within].mean() == pytest.approx(chances[within].mean(), abs=0.05)
    for target, scores, leads, _, fitted in zip(
        *(a.T[:50] for a in (*states, chances)), strict=True
    ):
        scoreboard = Scoreboard(scoring, target, (*scores,) * (rules.seats // len(scores)))
        assert match_chance(rules, scoreboard, leads.argmax(), 1) == pytest.approx(fitted[1])


@every_scoring
def test_the_hint_and_the_review_give_chances_to_win_the_match(scoring):
    rules, target = Rules("2x7", draw=True), 999
    ahead = (0, 900) if scoring == "penalty" else (900, 0)
    deal = random_deal(rules, 0, seeded(1))
    for scores, expected in ((ahead, 1), (ahead[::-1], 0)):
        view = Round.start(rules, deal, scoreboard=Scoreboard(scoring, target, scores)).view(0)
        hurried = ai.finish(ai.think(view, "expert", hurry=lambda: True))
        assert list(hurried.chances.values()) == pytest.approx(
            [expected] * len(view.legal), abs=0.01
        )
    assert max(ai.finish(ai.appraise(view)).chances.values()) < 0.01


def test_the_lower_levels_play_a_match_as_they_play_a_round():
    alone = random_round(Rules(), seeded(2))
    within = random_round(Rules(), seeded(2), scoreboard=Scoreboard("points", 101, (9, 0, 70, 3)))
    for count, event in enumerate(alone.table.events):
        one, other = (each.after(count).view(event.seat) for each in (alone, within))
        assert all(ai.choose(one, x) == ai.choose(other, x) for x in ("easy", "medium", "hard"))


def test_a_seat_on_95_gives_up_the_round_to_stay_in_the_match():
    """At the left its tile wins the round with 12 pips; at the right it loses it with 2."""
    rules, on_95 = Rules("2x14", discard=False), Scoreboard("penalty", 100, (95, 60))
    alone, within = (random_round(rules, seeded(1332), 22, each).view(0) for each in (None, on_95))
    assert str(ai.choose(alone, "expert").move) == "2-6L"
    move, chances = ai.choose(within, "expert")
    assert str(move) == "2-6R"
    assert 0 == min(chances.values()) < chances[move] < 0.5
