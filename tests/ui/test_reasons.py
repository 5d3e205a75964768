import re
from itertools import islice, permutations
from pathlib import Path

import pytest
from hypothesis import given, settings

from game import ai, record
from game.ai import search
from game.rules import Rules
from game.scoreboard import Scoreboard
from game.scoring import counted, standing
from game.seats import Seat, default_seats
from game.tiles import DOUBLE_BLANK, DRAW, ends_after
from tests.support.rounds import (
    WAYS_TO_PLAY,
    dice,
    name_of,
    played_by_medium,
    random_round,
    random_scoreboard,
    rule_sets,
    seeded,
    seeds,
    unfinished_round,
)
from ui.coach.contrasts import contrasts
from ui.coach.reasons import facts, reason
from ui.text.names import Names
from ui.text.narration import percent, tile_name

FIXTURES = Path(__file__).parents[1] / "fixtures"


def percentages_in(sentence):
    return set(re.findall(r"\d+%", sentence))


def tenths_in(sentence):
    found = re.search(r"(\d+) (?:times )?in 10(?:, instead of (\d+))?", sentence)
    return [int(number) for number in found.groups() if number] if found else []


def hinted(now):
    view = now.view(now.turn)
    appraisal = ai.finish(ai.appraise(view))
    return appraisal, reason(view, appraisal, Names(default_seats(now.rules.seats))).words


@settings(max_examples=400)
@given(rules=rule_sets, seed=seeds)
def test_every_reason_is_true_of_the_real_position(rules, seed):
    now = unfinished_round(rules, seeded(seed))
    me, names = now.turn, Names([Seat(f"P{chr(65 + s)}", "human") for s in range(rules.seats)])
    view = now.view(me)
    own = now.remainders[me]

    def worth(tile):
        return counted(tile, own, rules)

    def shed(tile):
        return standing(own, rules).total - standing([t for t in own if t != tile], rules).total

    for move in view.legal:
        after, tile = now.play(move), move.tile
        rest, ends = after.hands[me], ends_after(view.table.ends, move)
        others = [t for seat, hand in enumerate(after.hands) if seat != me for t in hand]
        for kind, _, (sentence, _lit) in facts(view, move, names):
            said = list(map(int, re.findall(r"\d+", sentence)))
            if kind.startswith("lacks"):
                seat = int(kind[-1])
                assert sentence.startswith(names[seat])
                assert seat not in rules.team(me)
                assert not any(number in t for number in said for t in after.hands[seat])
                assert set(said) <= set(ends)
                continue
            assert {
                "dead": not any(t.fits(tile) for t in (*others, *rest)),
                "light": all(
                    worth(t) >= counted(tile, (*view.discards, tile), rules) for t in rest
                ),
                "double": tile.is_double,
                "cover": {n for t in rest for n in t} == {n for t in view.hand for n in t},
                "out": not rest and said == [standing(after.discards[me], rules).total],
                "blank": standing((*view.discards, tile), rules).total
                - sum(t.pips for t in view.discards)
                == 25,
                "own": set(said) <= set(ends) and not any(n in t for n in said for t in others),
                "heavy": said == [shed(tile)] == [max(shed(m.tile) for m in view.legal)],
                "follow": said == [sum(t.fits(ends) for t in rest)],
                "lonely": said == [sum(t.fits(tile) for t in view.unseen)],
                "tight": said == [sum(t.fits(ends) for t in view.unseen)],
                "variety": said == [len({n for t in rest for n in t})],
            }[kind]


@pytest.mark.parametrize("rules", WAYS_TO_PLAY, ids=name_of)
def test_what_the_search_saw_agrees_with_the_position(rules, monkeypatch):
    monkeypatch.setattr(search, "TURNS", 1)
    [rng] = dice(rules, 1)
    while not (view := (now := unfinished_round(rules, rng)).view(now.turn)).has_choice:
        pass
    names = Names([Seat(f"P{chr(65 + s)}", "human") for s in range(rules.seats)])
    appraisal = ai.finish(ai.appraise(view))
    following = (view.seat + 1) % rules.seats
    for move, prospect in appraisal.prospects.items():
        ends = ends_after(view.table.ends, move)
        if set(ends) <= set(view.table.lacks(following)) or not any(
            t.fits(ends) for t in view.unseen
        ):
            assert prospect.stuck == pytest.approx(1)
        assert prospect.blocks <= appraisal.chances[appraisal.best] + 0.1
        assert rules.teams or not prospect.partner_in
        assert prospect.stranded[move.tile] == pytest.approx(int(move.kind == "discard"))
        expected = sum(t.pips * share for t, share in prospect.stranded.items())
        if not (rules.draw or rules.blank25):
            assert prospect.pips == pytest.approx(expected + sum(t.pips for t in view.discards))
    for move, other in permutations(view.legal, 2):
        own, rival = appraisal.prospects[move], appraisal.prospects[other]
        for _, kind, sentence, _cause in contrasts(view, move, other, appraisal, names):
            said = tenths_in(sentence)
            risks = [(own.stranded[t], rival.stranded[t], t) for t in view.hand]
            if "sure to be stuck" in sentence or sentence.endswith("has to draw."):
                after = now.play(move)
                assert not any(tile.fits(after.table.ends) for tile in after.hands[following])
                assert (after.legal == [DRAW]) == ("draw" in sentence)
                continue
            if "It blocks the game" in sentence:
                assert now.play(move).result.end == "blocked"
                assert percentages_in(sentence) <= {percent(appraisal.chances[move])}
                continue
            assert "%" not in sentence
            truths = {
                "stuck": [(own.stuck, rival.stuck)] * sentence.startswith(names[following]),
                "partner": [(own.partner_in, rival.partner_in)],
                "blocks": [()] * (own.blocks >= rival.blocks + 0.1),
                "pips": [()]
                * (re.findall(r"\d+", sentence) == [str(round(p.pips)) for p in (own, rival)]),
                "stranded": [(b,) for _, b, t in risks if t == move.tile]
                + [x for a, b, t in risks if tile_name(t) in sentence for x in ((a, b), (1 - a,))],
            }[kind]
            assert any(said == [round(10 * share) for share in truth] for truth in truths), sentence
    assert reason(view, appraisal, names).words.count(".") in (1, 2)


@pytest.mark.parametrize(
    ("name", "untrue"),
    [("hint-lightest-counts-25", "no lighter tile"), ("hint-blank-is-protected", "can count 25")],
)
def test_a_reason_counts_the_double_blank_as_the_scorer_does(name, untrue):
    now = record.loads((FIXTURES / f"{name}.json").read_text()).round
    view, names = now.view(0), Names(default_seats(now.rules.seats))
    move = next(move for move in view.legal if move.tile == DOUBLE_BLANK)
    assert not [said for *_, said in facts(view, move, names) if untrue in said.words]
    assert untrue not in reason(view, ai.finish(ai.appraise(view)), names).words


def turns_that_can_end_the_round(rules, rng, scoreboard):
    while True:
        finished = random_round(rules, rng, scoreboard=scoreboard)
        for now in map(finished.after, range(len(finished.moves))[-4:]):
            if now.view(now.turn).has_choice and any(now.play(m).result for m in now.legal):
                yield now


@pytest.mark.parametrize("in_match", [False, True], ids=["round", "match"])
@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(discard=False, teams=True),
        Rules("5x5"),
        Rules("3x7", blank25=True),
        Rules("2x7", draw=True),
        Rules("2x14"),
    ],
    ids=name_of,
)
@pytest.mark.slow
def test_a_reason_at_the_end_of_a_round_is_true_and_has_the_review_s_figure(rules, in_match):
    [rng] = dice(rules, 1)
    scoreboard = random_scoreboard(rules, rng) if in_match else None
    for now in islice(turns_that_can_end_the_round(rules, rng, scoreboard), 8):
        appraisal, words = hinted(now)
        result, chance = now.play(appraisal.best).result, appraisal.chances[appraisal.best]
        allowed = {percent(chance)} if rules.deal != "2x14" else set()
        assert percentages_in(words) <= allowed, words
        if "%" in words:
            assert ("win the match" in words) == in_match
        if "sure to be stuck" in words or "keeps the game going" in words:
            assert result is None
        if words.startswith("It blocks the game"):
            assert result.end == "blocked"
        if words.startswith("It blocks the game, which is good for you."):
            assert now.turn in result.winners
        if not in_match and now.view(now.turn).has_choice:
            assert ("likely to win this round" in words) == (chance < 0.02), words


@pytest.mark.parametrize(
    ("rules", "seed", "moves", "scoring", "expected"),
    [
        (
            Rules(),
            "40",
            22,
            None,
            "It blocks the game, and your chance to win is 17%. "
            "Six blanks are down, and you have the last.",
        ),
        (
            Rules(),
            "11",
            23,
            None,
            "It blocks the game, and your chance to win is 19%. "
            "Six ones are down, and you have the last.",
        ),
        (Rules(), "42", 21, None, "It blocks the game, but no move is likely to win this round."),
        (Rules(), "58", 21, None, "No move is likely to win this round."),
        (
            Rules(),
            "16",
            20,
            None,
            "It keeps the game going, as you would probably lose if it blocked now. "
            "Six blanks are down, and you have the last.",
        ),
        (Rules(), "12", 15, None, "Budi is then stuck about 4 times in 10, instead of 2."),
        (Rules(), "115", 17, None, "Sari is then sure to be stuck. Sari could not play on 4."),
        (
            Rules(),
            "26",
            19,
            "penalty",
            "It blocks the game, and your chance to win the match is 39%. "
            "Six sixes are down, and you have the last.",
        ),
        (
            Rules(),
            "40",
            22,
            "penalty",
            "It blocks the game and may well lose the round, but it is best for the match. "
            "Six blanks are down, and you have the last.",
        ),
        (
            Rules(),
            "58",
            21,
            "penalty",
            "No move is likely to win this round, but this one is best for the match.",
        ),
        (
            Rules("2x14"),
            "3",
            17,
            None,
            "It blocks the game, which is good for you. Six fours are down, and you have the last.",
        ),
        (
            Rules("2x14"),
            "12",
            19,
            None,
            "The game is then more likely to block with you ahead. "
            "Five blanks are down, and you have the rest.",
        ),
        (Rules("2x7", draw=True), "0", 9, None, "Sari then has to draw. Sari could not play on 3."),
    ],
)
def test_the_reason_says_what_decides(rules, seed, moves, scoring, expected):
    scoreboard = Scoreboard.start(rules, scoring, 100) if scoring else None
    appraisal, words = hinted(played_by_medium(rules, seed, moves, scoreboard))
    assert words == expected
    assert percentages_in(words) <= {percent(appraisal.chances[appraisal.best])}
