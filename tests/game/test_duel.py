"""The duel: its rules, its record, and the computer's play for it."""

import json

import pytest

from game import ai, record
from game.document import RecordError
from game.match import Match
from game.presets import TOURNAMENT
from game.rules import OPTIONS, Rules, available_options, nearest_playable
from game.scoreboard import Scoreboard
from game.scoring import score
from game.seats import default_seats
from gaple.arena import without_duel
from tests.support.duels import BLOCKER_LOSES, BLOCKER_WINS, TIED, duel_choice, duel_record
from tests.support.rounds import EVERY_RULE_SET, dice, random_round
from tools.bench.duel import net_points, starts

DUEL = Rules(discard=False, teams=True, block="duel")


def test_only_pairs_that_pass_in_4x7_can_have_the_duel():
    offered = {rules[:4] for rules in EVERY_RULE_SET if "block" in available_options(rules)}
    assert offered == {("4x7", False, False, True), ("4x7", False, True, True)}


@pytest.mark.parametrize("change", [{"teams": False}, {"discard": True}, {"deal": "4x6"}])
def test_a_change_that_rules_the_duel_out_drops_it_and_nothing_else(change):
    changed = DUEL._replace(redeal=True, **change)
    assert nearest_playable(changed) == changed._replace(block="lowest")


def test_any_change_to_playable_rules_leads_to_playable_rules():
    for rules in EVERY_RULE_SET:
        assert nearest_playable(rules) == rules
        for option in available_options(rules):
            for value in OPTIONS[option]:
                nearest = nearest_playable(rules._replace(**{option: value}))
                assert (nearest in EVERY_RULE_SET, getattr(nearest, option)) == (True, value)


def test_a_block_lies_between_the_last_seat_and_the_next_and_going_out_is_as_before():
    seen = set()
    for rng in dice(DUEL, 300):
        played = random_round(DUEL, rng, scoreboard=Scoreboard.start(DUEL, "finish", 7))
        result, out = played.result, not all(played.hands)
        usual = score(played.remainders, DUEL, out=out)
        if out:
            assert (result, played.table.duellists, result.duellists) == (usual, None, None)
            continue
        blocker = played.table.events[-1].seat
        following = (blocker + 1) % 4
        lead = result.totals[following] - result.totals[blocker]
        best, points = (blocker, 2) if lead > 0 else (following, 3 if lead else 1)
        assert result.ranking == (best, *(seat for seat in usual.ranking if seat != best))
        assert played.gains[best] == played.gains[best - 2] == points
        assert result.duellists == played.table.duellists == (blocker, following)
        seen.add(points)
    assert seen == {1, 2, 3}


def test_only_a_record_with_the_duel_is_version_3():
    def written(rules):
        return record.to_document(Match(default_seats(4), random_round(rules, dice(rules, 1)[0])))

    rule_sets = DUEL._replace(block="lowest"), TOURNAMENT[0]._replace(block="lowest"), DUEL
    documents = [written(rules) for rules in rule_sets]
    assert [each["version"] for each in documents] == [1, 2, 3]
    assert [each["rules"].get("block") for each in documents] == [None, None, "duel"]
    assert [record.from_document(each).rules for each in documents] == list(rule_sets)


@pytest.mark.parametrize(
    ("version", "change", "cause"),
    [
        (1, {}, "version 1, but “block” needs version 3"),
        (2, {}, "version 2, but “block” needs version 3"),
        (4, {}, "newer"),
        (3, {"teams": False}, "in 4x7, “block” can be “duel” only with “teams” on"),
        (3, {"discard": True}, "in 4x7, “block” can be “duel” only with .* “discard” off"),
        (3, {"deal": "4x6"}, "the deal 4x6 has no “block” option"),
        (3, {"block": True}, "“block” is “lowest” or “duel”"),
    ],
)
def test_a_record_that_cannot_have_the_duel_says_why(version, change, cause):
    document = json.loads(duel_record(TIED))
    with pytest.raises(RecordError, match=cause):
        record.from_document(document | {"version": version, "rules": document["rules"] | change})


@pytest.mark.parametrize("case", [BLOCKER_WINS, BLOCKER_LOSES])
def test_a_record_of_version_2_keeps_the_lowest_total_whatever_else_its_block_says(case):
    document = json.loads(duel_record(case))
    old = document | {"version": 2, "rules": document["rules"] | {"block": "Blok M"}}
    winners = [record.from_document(each).round.result.winners for each in (document, old)]
    assert winners == [(1, 3), (0, 2)]


def test_expert_and_the_hint_block_for_a_duel_that_they_must_win():
    """The same block would lose to the lowest total, so without the duel they play on."""
    position, block = duel_choice()
    view = position.view(position.turn)
    appraisal = ai.finish(ai.appraise(view))
    assert ai.choose(view, "expert").move == appraisal.best == block
    assert position.turn in position.play(appraisal.best).result.winners
    assert position.play(ai.choose(without_duel(view), "expert").move).turn is not None
    assert ai.finish(ai.appraise(without_duel(view))).verdict(block) == "mistake"


def test_hard_beats_a_copy_of_itself_that_ignores_the_duel():
    found = starts(1, whole=False)
    positions = [next(found)[1] for _ in range(300)]
    assert sum(net_points(each, "hard", pair) for each in positions for pair in (0, 1)) > 0


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_easy_and_medium_play_as_they_do_without_the_duel(level):
    for rng in dice(DUEL, 5):
        played = random_round(DUEL, rng)
        for position in map(played.after, range(len(played.moves))):
            view = position.view(position.turn)
            assert ai.choose(view, level) == ai.choose(without_duel(view), level)
