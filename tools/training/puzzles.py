"""Fill up the shipped puzzles from played rounds: python -m tools.training.puzzles

In each, the coach's appraisal calls every other move a mistake, and each of those loses when the
round is played on. Puzzles that no longer pass are retired. The same seed gives the same file.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from itertools import compress, count, product
from multiprocessing import Pool
from pathlib import Path
from statistics import mean

from tqdm import tqdm

from game import ai, record
from game.ai.board import Bitboard, legal_options
from game.ai.chance import dice_for
from game.ai.endgame import Endgame
from game.ai.payoff import payoff_of
from game.ai.search import Search
from game.ai.styles import ANY_STYLE
from game.ai.worlds import Sampler
from game.puzzles import PATH, THEMES, Pack, Puzzle, pose, refutation
from game.round import Round
from game.tiles import Move
from game.view import View
from gaple.arena import first_position, move_of, parse_rules
from ui.coach.themes import theme_of

# The owner's rules only, with teams often enough for their theme.
_RULES = ("4x7", "4x7,teams", "4x7,pass", "4x7,teams,pass", "4x7", "4x7,teams")
_SIZE = {True: 110, False: 220}  # By whether they are sure.
_MOST = {True: 34, False: 42}  # The same within a theme.
# The most that a guess may solve: of any puzzle, and of a new one unless its kind is rare.
_GUESSED, _GUESSED_IF_COMMON = 1 / 3, 1 / 4
_MOST_MOVES = 3
_LAP = 200  # Rounds.
Kind = tuple[str, bool]
_LEAD, _QUICK_LEAD = 0.14, 0.14  # In chance: in the appraisal, and in a first hurried look.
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


def _choices(view: View) -> int:
    """How many moves differ in their effect."""
    return len({*legal_options(view, Bitboard.of(view.table)).values()})


def guessed(puzzle: Puzzle) -> float:
    """How often a legal move at random is a first answer."""
    return len(puzzle.answers) / len(record.from_document(puzzle.record).round.legal)


def _move(position: Round) -> Move:
    seat = position.turn or 0
    return move_of("hard" if seat % 2 else "medium", position.view(seat), 0)


def _answers(position: Round, appraisal: ai.Appraisal) -> list[Move]:
    """The best moves, if every other is a mistake that loses when the round is played on."""
    answers = [move for move in position.legal if appraisal.verdict(move) == "best"]
    wrong, posed = [move for move in position.legal if move not in answers], pose(position)
    results = (refutation(posed, move).result for move in wrong)
    if not wrong or not all(map(appraisal.is_mistake, wrong)):
        return []
    return [] if any(each and position.turn in each.winners for each in results) else answers


def _line(position: Round, answers: Sequence[Move]) -> tuple[str, ...]:
    """The round goes on for as long as each of the solver's choices has one right move."""
    solver, start, end = position.turn or 0, len(position.moves), 0
    for number in range(_MOST_MOVES):
        view = position.view(solver)
        if number:
            answers = _answers(position, ai.finish(ai.appraise(view)))
        options = legal_options(view, Bitboard.of(view.table))
        if len({options[move] for move in answers}) != 1:
            break
        position = position.play(answers[0])
        end = len(position.moves) * bool(number)
        while position.turn is not None and not position.view(solver).has_choice:
            position = position.play(_move(position))
        if position.turn is None:
            break
    return tuple(map(str, position.moves[start:end]))


def _puzzle(position: Round, wanted: frozenset[Kind]) -> Puzzle | None:
    view = position.view(position.turn or 0)
    themes = {"discard"} if view.legal[0].kind == "discard" else {*THEMES} - {"discard"}
    themes -= set() if view.table.rules.teams else {"partner"}
    is_common = _choices(view) * _GUESSED_IF_COMMON >= 1
    kinds = (kind for kind in wanted if is_common or kind[1] or kind[0] == "partner")
    sought = {sure for theme, sure in kinds if theme in themes}
    if not sought:
        return None
    sure = sure_answers(view) if True in sought else []
    if bool(sure) not in sought or not (sure or _looks_promising(view)):
        return None
    appraisal = ai.finish(ai.appraise(view))
    answers, other = _answers(position, appraisal), appraisal.runner_up()
    if not answers or other is None or answers != (sure or answers):
        return None
    lead = appraisal.chances[appraisal.best] - appraisal.chances[other]
    # A win that seems certain but was not proved could not honestly be called sure, or not.
    if not sure and (lead < _LEAD or appraisal.chances[appraisal.best] == 1):
        return None
    theme = theme_of(view, appraisal, other)
    if theme is None or (theme, bool(sure)) not in wanted:
        return None
    level = sum(move_of(each, view, 0) not in answers for each in ("greedy", "medium", "hard"))
    puzzle = Puzzle(pose(position), tuple(answers), theme, bool(sure), level)
    if guessed(puzzle) > (_GUESSED if sure or theme == "partner" else _GUESSED_IF_COMMON):
        return None
    return puzzle._replace(line=_line(position, answers))


def _in_round(task: tuple[int, int, frozenset[Kind]]) -> Puzzle | None:
    """At most one, as two from a round would give each other away."""
    seed, number, wanted = task
    position = first_position(parse_rules(_RULES[number % len(_RULES)]), seed, number)
    turns = []
    while (seat := position.turn) is not None:
        view = position.view(seat)
        if view.has_choice and len(position.moves) >= 8 and _choices(view) * _GUESSED >= 1:
            turns.append(position)
        position = position.play(_move(position))
    return next(filter(None, (_puzzle(turn, wanted) for turn in reversed(turns))), None)


def _still_passes(puzzle: Puzzle) -> bool:
    position = record.from_document(puzzle.record).round
    return guessed(puzzle) <= _GUESSED and [*puzzle.answers] == _answers(
        position, ai.finish(ai.appraise(position.view(position.turn or 0)))
    )


def _wanted(puzzles: Sequence[Puzzle]) -> frozenset[Kind]:
    kinds = Counter((puzzle.theme, puzzle.sure) for puzzle in puzzles)
    sizes = Counter(puzzle.sure for puzzle in puzzles)
    short = (sure for sure in _SIZE if sizes[sure] < _SIZE[sure])
    return frozenset(kind for kind in product(THEMES, short) if kinds[kind] < _MOST[kind[1]])


def fill_up(shipped: Sequence[Puzzle], seed: int, rounds: int) -> list[Puzzle]:
    with Pool() as pool:
        puzzles = [*compress(shipped, pool.map(_still_passes, shipped))]
        deals = {str(puzzle.record["rounds"][0]["hands"]) for puzzle in shipped}
        for first in (laps := tqdm(range(0, rounds, _LAP), unit="lap")):
            if not (wanted := _wanted(puzzles)):
                break
            tasks = [(seed, number, wanted) for number in range(first, first + _LAP)]
            for puzzle in filter(None, pool.map(_in_round, tasks, 2)):
                is_new = str(puzzle.record["rounds"][0]["hands"]) not in deals
                if is_new and (puzzle.theme, puzzle.sure) in _wanted(puzzles):
                    puzzles.append(puzzle)
            laps.set_postfix(puzzles=len(puzzles), sure=sum(puzzle.sure for puzzle in puzzles))
    return puzzles


def order(puzzle: Puzzle) -> tuple[int, ...]:
    """Easy ones first, and of those the ones with one move, one answer and few tiles left."""
    tiles, moves = {move.tile for move in puzzle.answers}, puzzle.record["rounds"][0]["moves"]
    return THEMES.index(puzzle.theme), puzzle.level, len(puzzle.line), len(tiles), -len(moves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=33)
    parser.add_argument("--rounds", type=int, default=20_000, help="at most")
    parser.add_argument("--out", type=Path, default=PATH)
    arguments = parser.parse_args()

    shipped, retired = Pack.loads(PATH.read_text("utf-8"))
    puzzles = sorted(fill_up(shipped, arguments.seed, arguments.rounds), key=order)
    gone = Pack([puzzle for puzzle in shipped if puzzle not in puzzles])
    retired = {t: [*retired.get(t, ()), *(puzzle.key for puzzle in gone.of(t))] for t in THEMES}
    arguments.out.write_text(Pack(puzzles, retired).dumps(), "utf-8")
    print(Counter((puzzle.theme, puzzle.sure) for puzzle in puzzles))
    print(f"{len(puzzles)} puzzles, {sum(bool(each.line) for each in puzzles)} of several moves")
    print(f"a guess makes the first move of {mean(map(guessed, puzzles)):.1%}")


if __name__ == "__main__":
    main()
