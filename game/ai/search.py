"""`expert`: try every option on the same sampled worlds, and count the wins."""

from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple

from game.ai.board import Board, legal_options
from game.ai.chance import Dice
from game.ai.endgame import Endgame
from game.ai.playout import play_out
from game.ai.styles import ANY_STYLE, styles_for
from game.ai.tally import Tally
from game.ai.worlds import Sample, Sampler, World
from game.tiles import Move
from game.view import View

PLAYOUTS = 3000
BATCHES = 12
LEAST = 2
DEALS = 64
WORLDS = 100
DROP = 2.0
NEGLIGIBLE = 0.005
_CLEAR = 3.0
_ENDGAME_HAND = 4
_ENDGAME_WORLDS = 300


class Findings(NamedTuple):
    best: Move
    chances: dict[Move, float]
    clearly_worse: frozenset[Move]  # By more than the sampling noise could explain.


def search(
    view: View, dice: Dice, *, hurry: Callable[[], bool] | None = None, every_move: bool = False
) -> Generator[None, None, Findings]:
    """With `every_move`, poor options are measured as closely as good ones, not dropped."""
    return _Search(view, dice, hurry or (lambda: False)).run(every_move)


class _Search:
    def __init__(self, view: View, dice: Dice, hurry: Callable[[], bool]) -> None:
        self._view, self._dice, self._hurry = view, dice, hurry
        self._board = Board.of(view.table)
        self._legal = legal_options(view, self._board)
        self._options = list(dict.fromkeys(self._legal.values()))
        self._running = list(range(len(self._options)))
        self._styles = styles_for(view.table.rules)
        self._tally = Tally(len(self._options))
        self._played: dict[World, list[bool]] = {}
        self._playouts = 0

    def run(self, every_move: bool) -> Generator[None, None, Findings]:
        yield
        sampler = Sampler(self._view, self._styles, self._dice)
        for batch in range(1, BATCHES + 1):
            yield
            samples = yield from sampler.batch(DEALS, WORLDS)
            yield from self._play(samples)
            if self._playouts >= PLAYOUTS or self._hurry():
                break
            if not every_move:
                self._drop_the_beaten()
            if batch >= LEAST and len(self._running) == 1:
                break
        forced = yield from self._forced_wins()
        return self._findings(forced)

    def _play(self, samples: Sequence[Sample]) -> Generator[None, None, None]:
        board, seat, running = self._board, self._view.seat, self._running
        team = board.rules.team(seat)
        for world, weight, family in samples:
            wins = self._played.get(world)
            if wins is None:
                wins = self._played[world] = [False] * len(self._options)
                hands, remainders, styles = world
                policies = [self._styles[style].policy for style in styles]
                for index in running:
                    option = self._options[index]
                    wins[index] = play_out(board, seat, option, hands, remainders, policies) in team
                self._playouts += len(running)
                yield
            self._tally.add(family, weight, running, wins)

    def _drop_the_beaten(self) -> None:
        """Stop trying the options that have no real hope of being worth more than the leader."""
        leader = max(self._running, key=self._tally.chance)

        def has_hope(index: int) -> bool:
            gap, variance = self._tally.gap(leader, index)
            return (gap + NEGLIGIBLE) * (gap + NEGLIGIBLE) < DROP * DROP * variance

        self._running = [index for index in self._running if index == leader or has_hope(index)]

    def _forced_wins(self) -> Generator[None, None, list[int]]:
        """The options that win whatever follows, in likely worlds and then in unlikely ones."""
        if not 1 < len(self._view.hand) <= _ENDGAME_HAND or len(self._options) == 1:
            return []
        endgame = Endgame(self._board, self._view.seat)
        worlds = list(self._played)[:8]
        candidates = sorted(range(len(self._options)), key=self._tally.chance, reverse=True)
        for widen in (False, True):
            if widen and candidates and not self._hurry():
                sampler = Sampler(self._view, ANY_STYLE, self._dice)
                samples = yield from sampler.batch(_ENDGAME_WORLDS, _ENDGAME_WORLDS)
                worlds += [sample.world for sample in samples]
            elif widen:
                return []
            forced = []
            for index in candidates:
                if (yield from endgame.is_forced_win(self._options[index], worlds)):
                    forced.append(index)
            candidates = forced
        return candidates

    def _findings(self, forced: Sequence[int]) -> Findings:
        tally = self._tally
        leader = max(self._running, key=tally.chance)
        best = forced[0] if forced else leader
        top = tally.chance(leader)
        chances, clearly_worse = {}, []
        for move, option in self._legal.items():
            index = self._options.index(option)
            # A dropped option met fewer worlds; its gap on those is surer than its own mean.
            chance = min(top, max(0.0, top - tally.gap(leader, index)[0]))
            chances[move] = 1.0 if index in forced else chance
            gap = (1.0 if forced else top) - chances[move]
            if gap * gap > _CLEAR * _CLEAR * tally.gap(best, index)[1]:
                clearly_worse.append(move)
        move = next(move for move, option in self._legal.items() if option is self._options[best])
        return Findings(move, chances, frozenset(clearly_worse))
