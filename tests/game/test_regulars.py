import json
from functools import cache
from itertools import combinations

import pytest

from game import ai, record
from game.ai.players import PLAYERS
from game.host import Host
from game.match import Match
from game.regulars import REGULARS
from game.rules import Rules
from game.setup import GameSetup
from game.tiles import ends_after
from game.view import Placed
from gaple.arena import first_position
from gaple.cli import main


@cache
def views():
    """Turns with a choice, from rounds of `medium`."""
    found = []
    for number in range(12):
        position = first_position(Rules(discard=number % 2 == 0), 5, number)
        while (seat := position.turn) is not None:
            view = position.view(seat)
            found += [view] * view.has_choice
            position = position.play(ai.choose(view, "medium").move)
    return found


@cache
def moves(player):
    """A search stops after its first batch."""
    return [ai.finish(ai.think(v, player, 0, lambda: True, chances=False)).move for v in views()]


def ends(view, move):
    return set(ends_after(view.table.ends, move))


def held(view, move, number):
    return len([tile for tile in view.hand if tile != move.tile and number in tile])


def touches_newest(view, move):
    placed = [event for event in view.table.events if isinstance(event, Placed)]
    return bool(placed) and placed[-1].side == move.side


# What the line about each says that it prefers.
LINES = {
    "dodi": lambda view, move: -move.tile.pips,
    "ujang": lambda view, move: move.tile.low != move.tile.high,
    "yanto": lambda view, move: move.tile.pips,
    "nining": lambda view, move: len(ends(view, move)) == 1,
    "tigor": touches_newest,
    "wati": lambda view, move: move.tile.low > 0,
    "lina": lambda view, move: max(held(view, move, number) for number in ends(view, move)),
    "hasan": lambda view, move: move.tile.low == move.tile.high,
    "ratna": lambda view, move: move.tile.high == 6,
    "karto": lambda view, move: ends(view, move) <= {*view.table.lacks((view.seat + 1) % 4)},
}


@pytest.mark.parametrize("regular", REGULARS)
def test_the_line_about_a_regular_is_true(regular):
    telling = 0
    for view, move in zip(views(), moves(regular), strict=True):
        assert move in view.legal
        if move.kind != "discard":
            liked = {LINES[regular](view, each) for each in view.legal}
            assert LINES[regular](view, move) == max(liked)
            telling += len(liked) > 1
    assert telling >= 4


def test_any_two_regulars_differ_in_a_tenth_of_their_choices():
    def effects(regular):
        return [(m.tile, ends(v, m)) for v, m in zip(views(), moves(regular), strict=True)]

    for one, other in combinations(REGULARS, 2):
        different = sum(a != b for a, b in zip(effects(one), effects(other), strict=True))
        assert different >= len(views()) / 10, (one, other)


def test_only_a_regular_of_level_expert_searches():
    """The page paces a seat by its level."""
    assert all((each.chooser == "expert") == (each.level == "expert") for each in PLAYERS.values())


def seated(*regulars):
    setup = GameSetup.against(regulars, Rules(), None, face=3)
    return Match(setup.seats, first_position(Rules(), 1, 1), faces=setup.faces)


def test_a_record_names_each_regular_and_the_host_plays_it():
    document = record.to_document(seated("dodi", "wati", "hasan"))
    assert document["seats"][:2] == [
        {"name": "", "player": "human", "face": 3},
        {"name": "", "player": "easy", "regular": "dodi"},
    ]
    host = Host(record.from_document(document))
    assert record.to_document(host.match) == document
    while (seat := host.match.round.turn) is not None:
        view = host.state(seat).view
        move = ai.finish(host.think(seat)) if seat else view.legal[0]
        assert not seat or move == ai.choose(view, document["seats"][seat]["regular"]).move
        host.submit(seat, host.version, move)


@pytest.mark.parametrize(
    "change",
    [{"regular": "nobody"}, {"regular": 3}, {"player": "hard"}, {"regular": None, "face": 8}],
)
def test_an_unknown_or_mismatched_regular_is_played_by_its_level(change):
    document = record.to_document(seated("dodi", "wati", "hasan"))
    document["seats"][1] |= change
    assert "regular" not in record.to_document(record.from_document(document))["seats"][1]


def test_the_command_line_lists_every_player(capsys):
    assert main(["players"]) == 0
    lines = [*map(json.loads, capsys.readouterr().out.splitlines())]
    assert lines[1] == {"id": "medium", "level": "medium", "regular": False}
    assert [line["id"] for line in lines if line["regular"]] == [*REGULARS]
