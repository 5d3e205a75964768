"""Every sentence that counts is checked against the real tiles, and against others that fit."""

import re
from collections import Counter
from itertools import permutations

import pytest

from game import ai
from game.counting import is_sure_block
from game.rules import Rules
from game.seats import Seat, default_seats
from game.tiles import TILES
from game.view import Placed
from tests.support.pages import at
from tests.support.rounds import WAYS_TO_PLAY, dice, played_by_medium, random_round, rearranged
from ui.coach import counts
from ui.coach.reasons import facts, reason
from ui.text.names import Names

COUNTS = ["Two", "Three", "Four", "Five", "Six", "Seven"]
SUITS = ["blanks", "ones", "twos", "threes", "fours", "fives", "sixes"]
DOWN = rf"({'|'.join(COUNTS)}) ({'|'.join(SUITS)}) are down(?:, and ([^.]*))?\."
VOID = r"P(\d) could not play on (\d)(?: or (\d))?\."
THREAT = r"If you leave (\d) and (\d), P(\d) could block with it\."


def all_said(view, names):
    """With the move that each warns of, if any."""
    for move in view.legal:
        yield from ((said, None) for _, _, said in facts(view, move, names))
        if is_sure_block(view, move):
            yield counts.why_it_blocks(view, move, names), None
    for move, other in permutations(view.legal, 2):
        yield counts.threat(view, move, other, names), other
    for number in range(7):
        yield counts.scarce(view, {number}), None
        for seat in {*range(len(names.seats))} - {view.seat}:
            yield counts.void(view, seat, {number}, names), None


def check_count(now, said, count, suit, rest):
    number, me = SUITS.index(suit), now.turn
    down = [tile for tile in now.table.placed if number in tile]
    own = sum(number in tile for tile in now.hands[me])
    mine = sum(number in tile for tile in now.remainders[me])
    others = sum(number in tile for hand in now.remainders for tile in hand) - mine
    assert (COUNTS[len(down) - 2], list(said.lit)) == (count, down)
    assert {
        None: len(down) == 7,
        "you have the last": (len(down), own) == (6, 1),
        "you have the rest": own > 1 and len(down) + own == 7,
        "nobody else has one": others == 0,
        "you do not have the last": (len(down), mine) == (6, 0),
        "only one is still hidden": len(down) + mine == 6,
        "only two are still hidden": len(down) + mine == 5,
    }[rest]
    return number


def check_void(now, said, seat, *numbers):
    numbers = {int(number) for number in numbers if number}
    stuck = [e for e in now.table.events if e.seat == int(seat) and not isinstance(e, Placed)]
    assert numbers <= {end for event in stuck for end in event.ends}
    assert not any(numbers & {*tile} for tile in now.hands[int(seat)])
    assert said.lit
    assert all(tile in now.table.placed and numbers & {*tile} for tile in said.lit)


def check_threat(now, warned, number, left, right, seat):
    """Whenever that seat does hold the tile, one way of placing it ends the round in a block."""
    after = now.play(warned)
    assert sorted(after.table.ends) == [int(left), int(right)]
    assert int(seat) == (now.turn + 1) % now.rules.seats
    [tile] = [tile for tile in now.view(now.turn).unseen if number in tile]
    if tile in after.hands[int(seat)]:
        ends = [after.play(move).result for move in after.legal if move.tile == tile]
        assert any(result and result.end == "blocked" for result in ends)
        return 1
    return 0


def test_every_count_is_true_wherever_the_unseen_tiles_lie():
    seen = Counter()
    for rules in (*WAYS_TO_PLAY, *[Rules(), Rules(discard=False)] * 60):
        names = Names([Seat(f"P{seat}", "human") for seat in range(rules.seats)])
        [rng] = dice(rules, 1)
        rng.seed(f"{rng.random()} {seen['positions']}")
        for finished in (random_round(rules, rng), random_round(rules, rng)):
            for now in map(finished.after, range(1, len(finished.moves))[-10:]):
                seen["positions"] += 1
                worlds = now, rearranged(now, now.turn, rng, swaps=3)
                for said, warned in {
                    each for each in all_said(now.view(now.turn), names) if each[0]
                }:
                    for world in worlds:
                        if found := re.search(DOWN, said.words):
                            number = check_count(world, said, *found.groups())
                            seen[found[3]] += 1
                        if found := re.search(THREAT, said.words):
                            seen["blocked"] += check_threat(world, warned, number, *found.groups())
                        if found := re.search(VOID, said.words):
                            check_void(world, said, *found.groups())
                            seen["void"] += 1
    assert seen["positions"] > 4000
    assert (len(seen), min(seen.values()) > 20) == (10, True), seen


@pytest.fixture
def threatened():
    """The person's other move lets the next seat block with the seventh tile of a number."""
    return played_by_medium(Rules(), "254", 16)


def lit(page, now):
    return [now.table.placed[spot] for spot in page.scene["board"]["lit"]]


def test_the_hint_says_the_count_and_lights_its_tiles_until_another_is_picked(threatened):
    view = threatened.view(0)
    appraisal = ai.finish(ai.appraise(view))
    said = reason(view, appraisal, Names(default_seats(4)))
    assert said.words == (
        "Six blanks are down, and you do not have the last. "
        "If you leave 0 and 2, Sari could block with it."
    )
    page = at(threatened, [0])
    page.hint()
    assert said.words in page.text
    assert sorted(lit(page, threatened)) == [t for t in TILES if 0 in t and t not in view.unseen]
    page.send("position", str(appraisal.runner_up()))
    assert lit(page, threatened) == []


def test_the_review_says_it_too_but_only_once_the_answer_is_shown(threatened):
    wrong = ai.finish(ai.appraise(threatened.view(0))).runner_up()
    page = at(threatened, [0])
    page.send("position", str(wrong))
    page.press("confirm")
    page.play_round()
    page.press("review")
    page.settle()
    page.send("step", len(threatened.moves))
    assert (lit(page, threatened), "are down" in page.text) == ([], False)
    page.press("disclose")
    assert (len(lit(page, threatened)), "you do not have the last" in page.text) == (6, True)
