"""`gaple arena`: one seat or pair of a level against a field, every deal from every seat."""

import argparse
import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game import ai
from game.ai import players
from game.ai.baselines import GREEDY
from game.ai.chance import dice_for
from game.ai.direct import policy_move
from game.deal import seeded_deal
from game.ladder import RUNGS, Rung
from game.round import Round
from game.rules import ALL_DEALS, OPTIONS, Rules, options_of
from game.scoreboard import SYSTEMS, TARGETS, Scoreboard, scorings_of
from game.tiles import Move, Tile
from game.view import View
from gaple.errors import CommandError

PLAYERS = ("greedy", "erratic", *players.PLAYERS, "roundwise", "no-duel")
TABLE = ("4x7", "4x7,pass", "4x6", "5x5", "4x7,teams", "4x7,teams,pass")
# Each word sets an option away from its default.
_OPTIONS = {
    "pass": "discard",
    "blank25": "blank25",
    "teams": "teams",
    "draw": "draw",
    "any": "opening",
    "6-6": "first",
    "redeal": "redeal",
    "duel": "block",
}
_Z95 = 1.96
_MAX_DEALS, _MAX_JOBS = 1_000_000, 1024


class Pairing(NamedTuple):
    player: str
    field: str
    rules: Rules
    seed: int
    match: tuple[str, int] | None = None  # A scoring and a target.


def configure(parser: argparse.ArgumentParser) -> None:
    names = f"{', '.join(PLAYERS)}; no-duel is expert playing as if there were no duel"
    parser.add_argument("player", type=str.lower, choices=PLAYERS, metavar="PLAYER", help=names)
    parser.add_argument(
        "fields",
        type=str.lower,
        choices=(*PLAYERS, "ladder", *RUNGS),
        nargs="+",
        metavar="FIELD",
        help="who sits in the other seats; one row of the table each. Or rungs of the ladder, "
        f"which have their own rules: ladder for all, or {', '.join(RUNGS)}",
    )
    parser.add_argument(
        "--rules",
        nargs="+",
        default=TABLE,
        help=f"one column each: a deal and any of {', '.join(_OPTIONS)}, joined by commas "
        f"(default {' '.join(TABLE)})",
    )
    parser.add_argument(
        "--match",
        metavar="SCORING[,TARGET]",
        help=f"play whole matches, by {', '.join(SYSTEMS)}; roundwise is expert playing each "
        "round to win it",
    )
    parser.add_argument(
        "--deals", type=int, default=100, help="deals, or matches, for each cell (default 100)"
    )
    parser.add_argument("--seed", type=int, default=0, help="chooses the deals (default 0)")
    parser.add_argument(
        "--jobs", type=int, default=os.cpu_count() or 1, help="processes (default: one a core)"
    )


def run(arguments: argparse.Namespace) -> None:
    if arguments.deals < 2:
        raise CommandError("An interval needs at least 2 deals.")
    if arguments.jobs < 1:
        raise CommandError("The arena needs at least 1 job.")
    if arguments.deals > _MAX_DEALS:
        raise CommandError(f"The arena plays at most {_MAX_DEALS:,} deals a cell.")
    if arguments.jobs > _MAX_JOBS:
        raise CommandError(f"The arena runs at most {_MAX_JOBS:,} jobs.")
    if not set(arguments.fields) <= set(PLAYERS):
        _run_ladder(arguments)
        return
    columns = [parse_rules(text) for text in arguments.rules]
    match = None if arguments.match is None else parse_match(arguments.match)
    if match and not all(match[0] in scorings_of(rules) for rules in columns):
        raise CommandError(
            f"The scoring {match[0]} needs teams and pass, as in --rules 4x7,teams,pass."
        )
    pairings = [
        Pairing(arguments.player, field, rules, arguments.seed, match)
        for field in arguments.fields
        for rules in columns
    ]
    shares = _play_all(pairings, arguments.deals, arguments.jobs)
    cells = iter("{:.1f} ± {:.1f}".format(*win_rate(each)) for each in shares)
    rows = [
        ["Field", *arguments.rules],
        ["par", *(f"{100 * rules.par:.0f}" for rules in columns)],
        *([field, *(next(cells) for _ in columns)] for field in arguments.fields),
    ]
    unit = "matches ({} to {})".format(*match) if match else "deals"
    print(f"Win rate of {arguments.player} in %, ± 95% margin, {arguments.deals} {unit} a cell")
    print(markdown_table(rows))


def _run_ladder(arguments: argparse.Namespace) -> None:
    from gaple.parallel import map_with_progress

    names = [
        name for field in arguments.fields for name in (RUNGS if field == "ladder" else [field])
    ]
    if not set(names) <= set(RUNGS) or arguments.match or arguments.rules != TABLE:
        raise CommandError(
            "A rung has its own players, rules and match, so give no others with it."
        )
    count, rows = arguments.deals, [["Rung", "Wins", "Rounds", "Own turns"]]
    for name in names:
        play = partial(play_rung, RUNGS[name], arguments.player, arguments.seed)
        won, rounds, turns = zip(
            *map_with_progress(play, count, arguments.jobs, "match"), strict=True
        )
        lengths = f"{sum(rounds) / count:.1f}", f"{sum(turns) / count:.0f}"
        rows.append([name, "{:.1f} ± {:.1f}".format(*win_rate(won)), *lengths])
    print(f"Win rate of {arguments.player} in %, ± 95% margin, {count} matches a rung")
    print(markdown_table(rows))


def parse_rules(text: str) -> Rules:
    deal, *options = text.lower().replace(",", " ").split() or [""]
    if deal not in ALL_DEALS or not set(options) <= set(_OPTIONS):
        raise CommandError(
            f"Cannot read the rules {text!r}: give a deal ({', '.join(ALL_DEALS)}) "
            f"and any of {', '.join(_OPTIONS)}, as in 4x7,teams."
        )
    rules = Rules(deal, **{_OPTIONS[word]: OPTIONS[_OPTIONS[word]][1] for word in options})
    if rules.teams and rules.seats != 4:
        raise CommandError("Teams need four seats.")
    for word in options:
        if _OPTIONS[word] not in options_of(deal):
            raise CommandError(f"Cannot read the rules {text!r}: {deal} has no option {word}.")
    if rules.misplaced:
        raise CommandError("The option duel needs teams and pass, as in 4x7,teams,pass,duel.")
    return rules


def parse_match(text: str) -> tuple[str, int]:
    scoring, *rest = text.lower().replace(",", " ").split() or [""]
    target = " ".join(rest) or str(SYSTEMS[scoring].usual_target if scoring in SYSTEMS else "")
    if scoring not in SYSTEMS or target not in map(str, TARGETS):
        raise CommandError(
            f"Cannot read the match {text!r}: give a scoring ({', '.join(SYSTEMS)}) "
            "and perhaps a target from 1 to 999, as in points,101."
        )
    return scoring, int(target)


def _erratic_move(view: View, seed: int) -> Move:
    """Follows a random heuristic on each turn. `expert` was not tuned against this player."""
    dice, hand = dice_for(view, seed), view.hand
    preferences: list[Callable[[Tile], float]] = [
        lambda tile: 0,
        lambda tile: tile.pips,
        lambda tile: -tile.pips,
        lambda tile: tile.is_double,
        lambda tile: sum(other.fits(tile) for other in hand),
    ]
    preference = preferences[int(dice() * len(preferences))]
    return max(view.legal, key=lambda move: (move.tile and preference(move.tile), dice()))


def without_duel(view: View) -> View:
    """`view` as a player sees it who takes every block to go to the lowest total."""
    rules = view.table.rules._replace(block="lowest")
    return view._replace(table=view.table._replace(rules=rules))


def move_of(player: str, view: View, seed: int) -> Move:
    if not view.has_choice:
        return view.legal[0]
    if player == "greedy":
        return policy_move(view, GREEDY, dice_for(view, seed))
    if player == "erratic":
        return _erratic_move(view, seed)
    if player == "roundwise":
        player, view = "expert", view._replace(table=view.table._replace(scoreboard=None))
    if player == "no-duel":
        player, view = "expert", without_duel(view)
    return ai.finish(ai.think(view, player, seed, chances=False)).move


def first_position(
    rules: Rules, seed: int, number: int, scoreboard: Scoreboard | None = None
) -> Round:
    """Deal `number` of a series. Like most rounds of a game, it has a leader."""
    deal = seeded_deal(rules, f"arena {seed} {number}", number % rules.seats)
    return Round.start(rules, deal, scoreboard=scoreboard)


def _rounds(position: Round, seated: Sequence[str], series: str) -> list[Round]:
    """Play `position` out, and the rest of its match if it is in one."""
    finished = []
    while True:
        while (seat := position.turn) is not None:
            # Every deal uses the same seed, so that a player's seed says nothing of the tiles.
            position = position.play(move_of(seated[seat], position.view(seat), 0))
        finished.append(position)
        rules, result, scoreboard = position.rules, position.result, position.scoreboard
        assert result is not None
        if scoreboard is None or position.match_winners:
            return finished
        deal = seeded_deal(rules, f"{series} round {len(finished) + 1}", result.ranking[0])
        position = Round.start(rules, deal, scoreboard=scoreboard)


def play_rung(rung: Rung, player: str, seed: int, number: int) -> tuple[bool, int, int]:
    """Whether `player` wins from the person's seat, in how many rounds and turns of its own."""
    setup, series = rung.setup(), f"ladder {seed} {number}"
    rules, seated = setup.rules, [player, *rung.regulars]
    deal = seeded_deal(rules, series, number % rules.seats if rules.has_starter else None)
    rounds = _rounds(Round.start(rules, deal, scoreboard=setup.scoreboard), seated, series)
    turns = sum(event.seat == 0 for each in rounds for event in each.table.events)
    return 0 in (rounds[-1].match_winners or ()), len(rounds), turns


def _winners(pairing: Pairing, number: int, team: tuple[int, ...]) -> tuple[int, ...]:
    """Who wins the deal, or the match that starts with it, with the player seated in `team`."""
    rules, seed = pairing.rules, pairing.seed
    scoreboard = Scoreboard.start(rules, *pairing.match) if pairing.match else None
    seated = [pairing.player if seat in team else pairing.field for seat in range(rules.seats)]
    first = first_position(rules, seed, number, scoreboard)
    last = _rounds(first, seated, f"arena {seed} {number}")[-1]
    assert last.result is not None
    return last.match_winners or last.result.winners


def share_won(pairing: Pairing, number: int) -> float:
    """Play one deal, or match, with the player in each seat, or each pair of seats, in turn."""
    rules = pairing.rules
    teams = sorted({rules.team(seat) for seat in range(rules.seats)})
    return sum(_winners(pairing, number, team) == team for team in teams) / len(teams)


def win_rate(shares: Sequence[float]) -> tuple[float, float]:
    """The mean and its 95% margin, in %. The unit is the deal: its rounds are not independent."""
    count = len(shares)
    mean = sum(shares) / count
    variance = sum((share - mean) ** 2 for share in shares) / (count - 1)
    return 100 * mean, 100 * _Z95 * (variance / count) ** 0.5


def markdown_table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def _play(pairings: Sequence[Pairing], task: int) -> float:
    number, cell = divmod(task, len(pairings))
    return share_won(pairings[cell], number)


def _play_all(pairings: Sequence[Pairing], deals: int, jobs: int) -> list[list[float]]:
    # Imported here, as it would slow the start of every other command.
    from gaple.parallel import map_with_progress

    shares = map_with_progress(partial(_play, pairings), deals * len(pairings), jobs, "deal")
    return [shares[cell :: len(pairings)] for cell in range(len(pairings))]
