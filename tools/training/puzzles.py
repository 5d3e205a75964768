"""Mine the shipped puzzles from played rounds: python -m tools.training.puzzles

Each must be one in which the coach's appraisal calls every other move a mistake, and in which each
of those loses when the round is played on. The same seed gives the same file.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, product
from multiprocessing import Pool
from pathlib import Path

from tqdm import tqdm

from game import ai
from game.ai.board import Bitboard, legal_options
from game.ai.chance import dice_for
from game.ai.endgame import Endgame
from game.ai.payoff import payoff_of
from game.ai.search import Search
from game.ai.styles import ANY_STYLE
from game.ai.worlds import Sampler
from game.puzzles import PATH, THEMES, Puzzle, pose, refutation
from game.round import Round
from game.tiles import Move
from game.view import View
from gaple.arena import first_position, move_of, parse_rules
from ui.coach.themes import theme_of

# The owner's rules only, with teams often enough for their theme.
_RULES = ("4x7", "4x7,teams", "4x7,pass", "4x7,teams,pass", "4x7", "4x7,teams")
_MOST = {True: 32, False: 34}  # Within a theme, by whether they are sure.
Kind = tuple[str, bool]
_LEAD, _QUICK_LEAD = 0.2, 0.22  # In chance: in the appraisal, and in a first hurried look.
_WORLDS, _POSITIONS, _LARGEST_HAND = 2000, 60_000, 4


def sure_answers(view: View) -> list[Move]:
    """The moves that win in every world, if each other can lose even with all hands open."""
    if len(view.hand) > _LARGEST_HAND:
        return []
    worlds = ai.finish(Sampler(view, ANY_STYLE, dice_for(view, 0)).every_world(_WORLDS))
    board = Bitboard.of(view.table)
    legal = legal_options(view, board)
    endgame = Endgame(board, view.seat, payoff_of(view), limit=_POSITIONS)
    options = list(dict.fromkeys(legal.values()))
    wins = ai.finish(endgame.forced_wins(options, worlds)) if worlds else []
    if not 0 < len(wins) < len(options):
        return []
    for option in (option for option in options if option not in wins):
        if all(ai.finish(endgame.forced_wins([option], [world])) for world in worlds):
            return []
    return [] if endgame.ran_out else [move for move, option in legal.items() if option in wins]


def _looks_promising(view: View) -> bool:
    batches = count()
    search = Search(view, dice_for(view, 0), hurry=lambda: next(batches) > 0)
    ai.finish(search.move())
    chances = sorted({*ai.finish(search.steadied_chances()).values()}, reverse=True)
    return len(chances) > 1 and chances[0] - chances[1] >= _QUICK_LEAD


def _puzzle(position: Round, wanted: frozenset[Kind]) -> Puzzle | None:
    view = position.view(position.turn or 0)
    themes = {"discard"} if view.legal[0].kind == "discard" else {*THEMES} - {"discard"}
    themes -= set() if view.table.rules.teams else {"partner"}
    sought = {sure for theme, sure in wanted if theme in themes}
    if not sought:
        return None
    missed = [move_of(player, view, 0) for player in ("greedy", "medium", "hard")]
    sure = sure_answers(view)
    if bool(sure) not in sought or not (sure or _looks_promising(view)):
        return None
    appraisal = ai.finish(ai.appraise(view))
    answers = [move for move in view.legal if appraisal.verdict(move) == "best"]
    wrong, other = [move for move in view.legal if move not in answers], appraisal.runner_up()
    if other is None or (sure and sure != answers) or not all(map(appraisal.is_mistake, wrong)):
        return None
    lead = appraisal.chances[appraisal.best] - appraisal.chances[other]
    # A win that seems certain but was not proved could not honestly be called sure, or not.
    if not sure and (lead < _LEAD or appraisal.chances[appraisal.best] == 1):
        return None
    theme, posed = theme_of(view, appraisal, other), pose(position)
    results = (refutation(posed, move).result for move in wrong)
    if theme is None or (theme, bool(sure)) not in wanted:
        return None
    if any(result and view.seat in result.winners for result in results):
        return None
    return Puzzle(posed, tuple(answers), theme, bool(sure), sum(m not in answers for m in missed))


def _in_round(task: tuple[int, int, frozenset[Kind]]) -> list[Puzzle]:
    """At most one, as two from a round would give each other away."""
    seed, number, wanted = task
    position = first_position(parse_rules(_RULES[number % len(_RULES)]), seed, number)
    turns = []
    while (seat := position.turn) is not None:
        view = position.view(seat)
        if view.has_choice and len(position.moves) >= 8:
            turns.append(position)
        position = position.play(move_of("hard" if seat % 2 else "medium", view, 0))
    found = (_puzzle(turn, wanted) for turn in reversed(turns))
    return next(([puzzle] for puzzle in found if puzzle), [])


def mine(seed: int, rounds: int) -> Iterator[Puzzle]:
    kept: Counter[Kind] = Counter()
    with Pool() as pool:
        for first in tqdm(range(0, rounds, 60), unit="lap"):
            short = frozenset(
                kind for kind in product(THEMES, _MOST) if kept[kind] < _MOST[kind[1]]
            )
            tasks = [(seed, number, short) for number in range(first, first + 60) if short]
            for puzzle in (puzzle for found in pool.map(_in_round, tasks, 2) for puzzle in found):
                kind = puzzle.theme, puzzle.sure
                if kept[kind] < _MOST[puzzle.sure]:
                    kept[kind] += 1
                    yield puzzle


def order(puzzle: Puzzle) -> tuple[int, ...]:
    """Easy ones first, and of those the ones with one answer and the fewest tiles left."""
    tiles, moves = {move.tile for move in puzzle.answers}, puzzle.record["rounds"][0]["moves"]
    return THEMES.index(puzzle.theme), puzzle.level, len(tiles), -len(moves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=14)
    parser.add_argument("--rounds", type=int, default=2400, help="at most")
    parser.add_argument("--out", type=Path, default=PATH)
    arguments = parser.parse_args()

    puzzles = sorted(mine(arguments.seed, arguments.rounds), key=order)
    arguments.out.write_text("".join(f"{puzzle.dumps()}\n" for puzzle in puzzles), "utf-8")
    print(Counter((puzzle.theme, puzzle.sure) for puzzle in puzzles))


if __name__ == "__main__":
    main()
