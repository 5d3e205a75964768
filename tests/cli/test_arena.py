import pytest

from game.rules import Rules
from game.scoreboard import Scoreboard
from gaple import arena
from gaple.cli import main
from tests.support.duels import duel_choice
from tests.support.rounds import random_round, seeded


def table(capsys, words):
    assert main(["arena", *words.split()]) == 0
    lines = capsys.readouterr().out.splitlines()
    return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines[1:]]


def test_a_rung_is_played_under_its_own_rules(capsys):
    assert main(["arena", "hasan", "guard-post", "--deals", "4", "--jobs", "1"]) == 0
    name, _wins, rounds, _turns = capsys.readouterr().out.splitlines()[-1].strip("| ").split("|")
    assert (name.strip(), 5 <= float(rounds) <= 9) == ("guard-post", True)
    assert main(["arena", "medium", "porch", "easy"]) == 1
    assert main(["arena", "medium", "easy", "--match", "finish"]) == 1
    assert "finish needs teams and pass" in capsys.readouterr().err


def test_the_duel_is_an_option_of_pairs_that_pass(capsys):
    assert arena.parse_rules("4x7,duel,teams,pass") == Rules(
        discard=False, teams=True, block="duel"
    )
    for rules, cause in (("4x7,duel", "needs teams and pass"), ("4x6,duel", "no option duel")):
        assert main(["arena", "medium", "easy", "--rules", rules]) == 1
        assert cause in capsys.readouterr().err


def test_no_duel_is_expert_playing_for_the_lowest_total():
    position, block = duel_choice()
    moves = [arena.move_of(name, position.view(position.turn), 0) for name in ("expert", "no-duel")]
    assert [position.play(move) == position.play(block) for move in moves] == [True, False]


def test_it_prints_a_row_a_field_and_a_column_a_rule_set(capsys):
    words = "hard easy greedy --rules 5x5 4x7,teams,pass --deals 60 --jobs 1"
    head, _, par, *rows = table(capsys, words)
    assert head == ["Field", "5x5", "4x7,teams,pass"]
    assert par == ["par", "20", "50"]
    assert [row[0] for row in rows] == ["easy", "greedy"]
    for row in rows:
        rate, margin = map(float, row[2].split("±"))
        assert rate - margin > 50


def test_the_figures_follow_the_seed_and_not_the_number_of_processes(capsys):
    alone = table(capsys, "medium easy --deals 4 --jobs 1")
    assert table(capsys, "medium easy --deals 4 --jobs 2") == alone
    assert table(capsys, "medium easy --deals 4 --jobs 1 --seed 1") != alone


def test_a_player_among_its_equals_is_exactly_at_par(capsys):
    """Every deal is played from every seat, so the luck of the deal cancels."""
    *_, row = table(capsys, "medium medium --deals 4 --jobs 1")
    assert row[1:] == [f"{par}.0 ± 0.0" for par in (25, 25, 25, 20, 50, 50)]


def test_progress_goes_to_standard_error(capsys):
    main(["arena", "easy", "easy", "--deals", "2", "--rules", "5x5", "--jobs", "1"])
    out, err = capsys.readouterr()
    _, first, *_, last = err.split("\r")
    assert ("0%" in first, " 0/2 " in first, "100%" in last, " 2/2 " in last) == (True,) * 4
    assert "2/2" not in out


def test_the_margin_is_that_of_the_mean_over_deals():
    assert arena.win_rate([0, 1] * 200) == pytest.approx((50, 4.9), abs=0.01)


def test_greedy_places_its_heaviest_tile_and_discards_its_lightest():
    kinds = set()
    for number in range(5):
        position = arena.first_position(Rules(), 0, number)
        while position.turn is not None:
            move = arena.move_of("greedy", position.view(position.turn), 0)
            extreme = min if move.kind == "discard" else max
            assert move.tile.pips == extreme(each.tile.pips for each in position.legal)
            kinds.add(move.kind)
            position = position.play(move)
    assert kinds == {"open", "L", "R", "discard"}


def test_rules_are_read_with_commas_or_spaces():
    assert arena.parse_rules("4X6, blank25 pass") == Rules("4x6", discard=False, blank25=True)
    assert arena.parse_rules("2x14,ANY,6-6") == Rules("2x14", opening="any", first="6-6")
    assert arena.parse_rules("3x7,draw,redeal") == Rules("3x7", draw=True, redeal=True)


def test_a_match_is_read_with_or_without_its_target():
    assert arena.parse_match("Points") == ("points", 101)
    assert arena.parse_match("wins, 999") == ("wins", 999)


def test_matches_are_paired_and_favour_the_better_player_more_than_a_round_does(capsys):
    *_, row = table(capsys, "medium medium --rules 3x7,draw --match penalty,30 --deals 3 --jobs 1")
    assert row[1:] == ["33.3 ± 0.0"]
    words = "hard easy --rules 2x7,draw --deals 40 --jobs 1"
    rounds, matches = (table(capsys, words + more)[-1][1] for more in ("", " --match wins"))
    assert 50 < float(rounds.split()[0]) < float(matches.split()[0])


def test_roundwise_is_expert_with_no_eye_for_the_score():
    rules, on_95 = Rules("2x14", discard=False), Scoreboard("penalty", 100, (95, 60))
    alone, within = (random_round(rules, seeded(1332), 22, each).view(0) for each in (None, on_95))
    move = arena.move_of("roundwise", within, 0)
    assert arena.move_of("expert", alone, 0) == move != arena.move_of("expert", within, 0)


@pytest.mark.parametrize(
    ("words", "start"),
    [
        (["--rules", "6x6"], "Cannot read the rules '6x6'"),
        (["--rules", "4x7,draw"], "Cannot read the rules"),
        (["--rules", ""], "Cannot read the rules"),
        (["--rules", "5x5,teams"], "Teams need four seats."),
        (["--rules", "2x7,any"], "Cannot read the rules '2x7,any': 2x7 has no option any."),
        (["--match", "money"], "Cannot read the match"),
        (["--match", "points,1000"], "Cannot read the match"),
        (["--deals", "1"], "An interval needs"),
        (["--jobs", "0"], "The arena needs"),
    ],
)
def test_bad_options_get_one_sentence(capsys, words, start):
    assert main(["arena", "easy", "easy", *words]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert err.startswith(start)
