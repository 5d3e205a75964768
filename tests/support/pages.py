"""Pages to test with, run natively."""

import json
from pathlib import Path

from game import record
from game.match import Match
from game.rules import available_options
from game.seats import Seat
from tests.support.stand_in import StandIn
from tests.support.tour import position
from ui.profile import backup
from ui.profile.facts import Profile
from ui.profile.figures import lifetime
from ui.text.terms import is_on

FIXTURES = Path(__file__).parents[1] / "fixtures"


def fixture(name):
    return json.loads((FIXTURES / name).read_text(encoding="utf-8"))


LINKS = fixture("links-v1.json")


def facts(page):
    """The profile, as it is stored."""
    return backup.loads(page.stored["profile"]) if "profile" in page.stored else Profile()


def figures(page):
    return [(level, *row[:3]) for (_, level), row in lifetime(facts(page)).items()]


def front(page):
    return page.app.shell.navigation.front


def opened(name, moves=None, **options):
    page = StandIn(**options)
    page.choose_file(position(name, moves))
    return page


def at(round_, people, stored=None):
    """A page resumed at `round_`, with those seats taken by people."""
    seats = [Seat("", "human" if s in people else "medium") for s in range(round_.rules.seats)]
    return StandIn({"game": record.dumps(Match(seats, round_)), **(stored or {})})


def set_table(page, rules=None, **fields):
    """Set the game and the seats on the seating screen. `name1` is the name at seat 1."""
    if page.can("options"):
        page.press("options")
    chosen = {"deal": rules.deal} if rules else {}
    chosen |= {option: is_on(rules, option) for option in available_options(rules)} if rules else {}
    for field, value in [*chosen.items(), *fields.items()]:
        name = field.rstrip("01234")
        is_of_seat = name in ("name", "player", "face")
        page.press(*("edit-seat", field[-1]) if is_of_seat else ("change-game",))
        name = name if is_of_seat else field
        [action] = {node[1]["data-action"] for node in page.find("name", name)}
        page.send(action, {"name": name, "value": value})
        page.send("close")


def moves(page):
    return json.loads(page.stored["game"])["rounds"][-1]["moves"]


def exported(page):
    page.press("export")
    return json.loads(page.downloads[-1][1])
