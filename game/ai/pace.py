"""A deadline for `expert`'s move, so that the time it takes says nothing about its hand.

The caller times `reference_search`, and holds the move back for `longest_search` times as long.
Neither depends on a hidden tile. `tools.bench.pace` measures how often a search is late.
"""

from itertools import count

from game.ai import Thought
from game.ai.chance import dice_for
from game.rules import Rules
from game.scoreboard import Scoreboard, scorings_of
from game.tiles import Tile
from game.view import Placed, Table, View

_REFERENCE_BATCHES = 2
_REFERENCE = View(
    Table(
        Rules(),
        leader=None,
        starter=None,
        events=(
            Placed(0, Tile(0, 0), None, None),
            Placed(1, Tile(0, 5), "R", (0, 0)),
            Placed(2, Tile(5, 6), "R", (0, 5)),
            Placed(3, Tile(0, 3), "L", (0, 6)),
        ),
        ends=(3, 6),
        turn=0,
        held=(6, 6, 6, 6),
    ),
    seat=0,
    hand=(Tile(0, 2), Tile(1, 2), Tile(1, 4), Tile(2, 3), Tile(4, 6), Tile(5, 5)),
    discards=(),
)


def warm_up(rules: Rules) -> Thought[None]:
    """Import the search and load its tables, so that no timed search pays for them."""
    from game.ai.match_equity import coefficients_of
    from game.ai.players import PLAYERS  # noqa: F401 (`think` imports it)
    from game.ai.search import Search
    from game.ai.styles import styles_for

    yield
    for scoring in scorings_of(rules):
        styles_for(rules, Scoreboard.start(rules, scoring, 1))
        coefficients_of(rules, scoring)
    yield
    Search(_REFERENCE, dice_for(_REFERENCE, 0))  # Its constructor loads the remaining tables.


def reference_search() -> Thought[None]:
    """The same short search every time: about an eighth of a move that uses its whole budget."""
    from game.ai.search import Search

    batches = count(1)
    search = Search(
        _REFERENCE, dice_for(_REFERENCE, 0), hurry=lambda: next(batches) >= _REFERENCE_BATCHES
    )
    yield from search.move()


def longest_search(table: Table) -> float:
    """How many reference searches the seat on turn can need for `think(…, chances=False)`."""
    if table.turn is None or table.held[table.turn] == 1:
        return 0.25  # A last tile is played without a search.
    if table.rules.deal == "2x14":
        return 17.0
    return 14.0 if table.scoreboard and table.scoreboard.system.by_ending else 12.0
