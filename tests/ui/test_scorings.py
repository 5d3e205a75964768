"""A scoring is its definition, its words and its training, and nothing else knows it by name."""

import ast
import json
from pathlib import Path

import pytest

from game import record
from game.ai import match_equity
from game.ai.players import PLAYERS
from game.rules import Rules
from game.scoreboard import SCORINGS, SYSTEMS, Scoreboard, ScoringSystem
from gaple.cli import main
from tests.support.pages import exported, set_table
from tests.support.stand_in import StandIn, words
from tools.training import match_equity as training
from ui.text.scorings import WORDS, ScoringWords
from ui.text.terms import goal_name

ROOT = Path(__file__).parents[2]
RULE = "The most pips left gets a strike."


def strikes(rules, totals, best, points):
    worst = rules.team(totals.index(max(totals)))
    return tuple(int(seat in worst) for seat in range(rules.seats))


@pytest.fixture
def untrained(monkeypatch):
    system = ScoringSystem(2, strikes, by_totals=True, lowest_wins=True)
    said = ScoringWords(lambda: "Strikes", lambda: RULE, goal=lambda target: f"Out at {target}")
    monkeypatch.setitem(SYSTEMS, "strikes", system)
    monkeypatch.setitem(WORDS, "strikes", said)
    match_equity.coefficients_of.cache_clear()
    yield
    match_equity.coefficients_of.cache_clear()


@pytest.fixture
def trained(untrained, monkeypatch, tmp_path):
    """The real training, on few rounds."""
    monkeypatch.setattr(training, "ROUNDS", 32)
    monkeypatch.setattr(training, "STATES", 8)
    monkeypatch.setattr(match_equity, "PATH", tmp_path / "match_equity.bin")
    match_equity.PATH.write_bytes(training.fit_all(seed=1))


def test_a_new_scoring_is_offered_explained_played_and_analysed(trained, tmp_path, capsys):
    page = StandIn()
    page.press("options")
    page.press("change-game")
    assert "Strikes" in page.text
    page.press("close")
    set_table(page, Rules("3x7"), scoring="strikes", player1="expert", player2="hard")
    page.press("change-game")
    assert RULE in page.text
    page.press("close")
    page.press("start")
    page.press("rules")
    assert (RULE in page.text, "Out at 2" in page.text) == (True, True)
    page.press("close")
    while page.screen != "finale":
        page.play_round()
        page.press("next-round")

    match = record.from_document(exported(page))
    rounds = [*match.earlier, match.round]
    worst = [each.result.totals.index(max(each.result.totals)) for each in rounds]
    scores = [worst.count(seat) for seat in range(3)]
    assert page.values("data-score") == scores
    [standings] = page.find("class", "standings")
    assert [int(words(side[2][0])) for side in standings[2]] == sorted(scores)

    def analysed(*options):
        (tmp_path / "game.json").write_text(record.dumps(match))
        assert main(["analyse", str(tmp_path / "game.json"), *options]) == 0
        return json.loads(capsys.readouterr().out)

    assert analysed()["match"] == {"scores": scores, "winners": [scores.index(min(scores))]}
    match.restart()
    for player in PLAYERS:
        answer = analysed("--player", player)
        assert answer["move"] in answer["legal"]
    ahead, behind = (
        match_equity.match_chance(match.rules, Scoreboard("strikes", 2, (0, 1, 1)), 0, seat)
        for seat in (0, 1)
    )
    assert ahead > behind


def test_the_rules_screen_lists_a_new_scoring_among_the_other_ways(untrained):
    page = StandIn()
    page.press("start")
    page.press("rules")
    assert RULE in words(page.find("data-section", "other-ways")[0])


def test_a_new_scoring_is_not_played_by_another_s_training(untrained):
    with pytest.raises(ValueError, match=r"run tools\.training\.match_equity"):
        match_equity.coefficients_of(Rules(), "wins")


def test_an_unknown_scoring_is_an_error():
    with pytest.raises(ValueError, match="'money' is not a scoring"):
        Scoreboard.start(Rules(), "money", 50)
    with pytest.raises(ValueError, match="'money' is not a scoring"):
        Scoreboard("money", 50, (60, 0, 0, 0)).winners(Rules())
    with pytest.raises(KeyError, match="money"):
        goal_name("money", 50)


def test_each_scoring_has_its_words_and_its_usual_target():
    assert list(WORDS) == list(SYSTEMS)
    assert SCORINGS == {"wins": 3, "points": 101, "penalty": 100, "finish": 7}


def test_no_source_compares_a_scoring_s_id():
    comparisons = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for package in ("game", "gaple", "tools", "ui")
        for path in (ROOT / package).rglob("[!.]*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Compare | ast.MatchValue)
        and any(isinstance(part, ast.Constant) and part.value in SYSTEMS for part in ast.walk(node))
    ]
    assert comparisons == []
