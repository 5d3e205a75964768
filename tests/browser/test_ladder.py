import json

from game import record
from game.ladder import RUNGS
from game.match import Match
from gaple.arena import first_position


def test_a_rung_is_played_by_touch_through_a_reload_and_its_round_is_rated(visit):
    setup = RUNGS["guard-post"].setup()
    dealt = first_position(setup.rules, 1, 0, setup.scoreboard)
    waiting = record.dumps(Match(setup.seats, dealt, faces=setup.faces))
    visitor = visit(stored={"ladder/guard-post": waiting})
    visitor.press("ladder")
    visitor.wait_for("ladder")
    visitor.tap("[data-rung][data-state=open]")
    visitor.await_turn()
    visitor.select()
    visitor.confirm()
    visitor.await_turn()
    hand = visitor.hand()
    visitor.reload()
    assert visitor.hand() == hand
    assert visitor.button("hint").count() == visitor.button("undo").count() == 0
    visitor.play_round()
    assert visitor.stored("game") is None
    visitor.wait_until(lambda: "ratings" in json.loads(visitor.stored("profile")))
