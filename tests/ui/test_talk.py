"""What the regulars say, and what a person says to them."""

import json
from itertools import pairwise

import pytest

from game import record
from game.match import Match
from game.presets import WARUNG
from game.regulars import REGULARS
from game.rules import Rules
from game.scoreboard import Scoreboard
from game.setup import GameSetup
from game.tiles import Tile
from game.view import Missed, Placed
from tests.support.pages import moves, opened
from tests.support.rounds import dice, random_round, seeded, unfinished_round
from tests.support.stand_in import StandIn, walk, words
from ui import text
from ui.text.regulars import lines, round_remarks
from ui.widgets.phrases import answers, phrases

SEATED = {1: "yanto", 2: "ujang", 3: "dodi"}
RULES = WARUNG[0]


def said(table, number=1, regulars=SEATED):
    return [remark[:3] for remark in round_remarks(table, regulars, number)]


def with_regulars(position, **settings):
    setup = GameSetup.against([*SEATED.values()], position.rules, None)
    game = record.dumps(Match(setup.seats, position, faces=setup.faces))
    return StandIn({"game": game, "settings": json.dumps(settings)})


def bubbles(page):
    return {
        chair[1]["data-chair"]: words(node)
        for chair in page.find("data-chair")
        for node in walk(chair)
        if node[1].get("class") == "bubble"
    }


def on_turn():
    positions = (unfinished_round(RULES, seeded(seed)) for seed in range(99))
    return next(now for now in positions if now.turn == 0 and len(now.moves) < 9)


@pytest.mark.parametrize("language", text.LANGUAGES)
def test_nothing_is_said_twice_in_a_round_and_nothing_said_changes(language):
    text.use(language)
    for number, regular in enumerate(REGULARS):
        rules = Rules("2x7", draw=True) if number % 2 else Rules()
        regulars = dict.fromkeys(range(1, rules.seats), regular)
        played = random_round(rules, seeded(number))
        whole = said(played.table, number, regulars)
        assert len({remark[2] for remark in whole}) == len(whole) > 0
        for count in range(len(played.moves)):
            so_far = said(played.after(count).table, number, regulars)
            assert so_far == [remark for remark in whole if remark[0] < count]


def test_the_same_play_gets_other_words_in_the_next_round():
    for rng in dice(RULES, 20):
        table = random_round(RULES, rng).table
        assert not {*said(table, 1)} & {*said(table, 2)}


def test_a_pass_is_answered_by_whoever_had_to_pass_or_made_the_person_pass():
    answered = set()
    for rng in dice(RULES, 30):
        table = random_round(RULES, rng).table
        for move, seat, remark in said(table):
            event = table.events[move]
            if remark in lines(SEATED[seat], "stuck"):
                assert (type(event), event.seat) == (Missed, seat)
                answered.add("stuck")
            elif remark in lines(SEATED[seat], "made to pass"):
                assert (type(event), event.seat, seat) == (Missed, 0, 3)
                assert isinstance(table.events[move - 1], Placed)
                answered.add("made to pass")
    assert len(answered) == 2


def test_a_double_is_called_dead_at_the_move_that_leaves_it_no_place():
    def dead(table):
        unplayed = [n for n in range(7) if Tile(n, n) not in table.placed]
        gone = [n for n in unplayed if sum(n in tile for tile in table.placed) == 6]
        return {n for n in gone if n not in table.ends}

    calls = 0
    for rng in dice(RULES, 40):
        played = random_round(RULES, rng)
        tables = [played.after(count).table for count in range(len(played.moves) + 1)]
        deaths = [(m, n) for m, (a, b) in enumerate(pairwise(tables)) for n in dead(b) - dead(a)]
        called = [
            (move, number)
            for move, _seat, remark in said(played.table)
            for number in range(7)
            if remark in lines("dodi", "dead double", number)
        ]
        assert called == deaths[:2]
        calls += len(called)
    assert calls


@pytest.mark.parametrize(
    ("scoring", "scores", "expected"),
    [
        ("penalty", (10, 90, 10, 10), {"near losing": {1}, "rival near losing": {2, 3}}),
        ("penalty", (10, 60, 10, 10), {}),
        ("points", (10, 90, 10, 10), {"near winning": {1}}),
    ],
)
def test_a_score_near_the_target_is_remarked_on(scoring, scores, expected):
    table = random_round(RULES, seeded(1), scoreboard=Scoreboard(scoring, 100, scores)).table
    for occasion in ("near losing", "rival near losing", "near winning"):
        speakers = {seat for _, seat, each in said(table) if each in lines("dodi", occasion, 100)}
        assert speakers == expected.get(occasion, set())


def test_the_remarks_are_shown_at_their_seats():
    page, shown = with_regulars(random_round(RULES, seeded(3), 0)), set()
    while page.screen == "play":
        page.fire() if page.timers else page.move()
        shown |= {each for each in bubbles(page).items() if each[0]}
    table = record.loads(page.stored["game"]).round.table
    assert set() < shown <= {remark[1:] for remark in said(table)}


def test_a_person_s_phrase_is_answered_and_goes_as_play_goes_on():
    page = with_regulars(on_turn())
    before = moves(page)
    for number, ((phrase, _mood), answer) in enumerate(zip(phrases(), answers(), strict=True)):
        page.press("phrases")
        page.tap("say", number)
        shown = bubbles(page)
        assert (shown.pop(0), [*shown.values()], moves(page)) == (phrase, [answer], before)
    page.move()
    page.settle()
    assert not {phrase, answer} & {*bubbles(page).values()}


def test_there_is_no_talk_without_regulars_or_with_reactions_off():
    assert not opened("blunder", 16).can("phrases")
    assert not with_regulars(on_turn(), reactions=False).can("phrases")
