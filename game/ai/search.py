"""`expert`: a Monte Carlo search that plays every option out on the same sampled worlds."""

from collections.abc import Callable, Generator, Sequence
from math import sqrt

from game.ai.board import Bitboard, Policy, legal_options
from game.ai.chance import Dice
from game.ai.direct import move_scores
from game.ai.endgame import Endgame
from game.ai.payoff import payoff_of
from game.ai.playout import play_out
from game.ai.stats import PlayoutStats
from game.ai.styles import ANY_STYLE, OWN_STYLE, plays_for_ending, styles_for, with_noise
from game.ai.worlds import Sampler, World
from game.tiles import Move
from game.view import View

# The playouts are counted, not timed, so that the answer is the same on any machine. A playout
# costs one turn for each tile in play at its start. Sampling is charged in the same unit.
TURNS = 76_000
_FINISH_SHARE = 0.78  # The policy of `finish` is slower, so it gets fewer turns in the same time.
FEWEST_BATCHES = 6  # With fewer batches, the samples can miss the worlds that decide.
_DEALS, _WORLDS = 64, 56  # In a batch.
_FULL_TABLE = 4

_HOPELESS = 3.5  # In standard errors behind the leader.
_NEGLIGIBLE = 0.01  # A gain in chance that is not worth more playouts.
_STEADY = 0.012  # The standard error at which a chance is precise enough to report.
# Under `finish` the playouts vary more, so close calls lean to the policy: by this share of the
# swing for each point of its score.
_LEAN = 0.0004

_ENDGAME_HAND = 4
_LIKELY_WORLDS, _ANY_WORLDS, _EVERY_WORLD = 8, 240, 1500
_OPEN_ENDGAME_HAND, _EVERY_OPEN_WORLD = 9, 60

Steps = Generator[None, None, None]


def exceeds(gap: float, standard_errors: float, variance: float) -> bool:
    return gap > 0 and gap * gap > standard_errors * standard_errors * variance


class Search:
    """The search for one move. An option is identified by its index in `_options`."""

    def __init__(
        self,
        view: View,
        dice: Dice,
        hurry: Callable[[], bool] | None = None,
        among: Sequence[Move] | None = None,
    ) -> None:
        """With `among`, the other legal moves are not considered."""
        self._view, self._dice, self._hurry = view, dice, hurry or (lambda: False)
        self._board = Bitboard.of(view.table)
        legal = legal_options(view, self._board)
        legal = {move: legal[move] for move in among or legal}
        self._styles = styles_for(view.table.rules, view.table.scoreboard)
        # Options are sorted by the own policy's score, which so breaks ties between their playouts.
        scores = move_scores(view, self._styles[OWN_STYLE].policy)
        ranked = sorted(
            (move for move in scores if move in legal), key=scores.__getitem__, reverse=True
        )
        self._options = list(dict.fromkeys(legal[move] for move in ranked))
        self._places = {move: self._options.index(option) for move, option in legal.items()}
        by_ending = plays_for_ending(view.table.scoreboard)
        by_option = {legal[move]: _LEAN * by_ending * scores[move] for move in ranked}
        self._leans = [by_option[option] for option in self._options]
        self._budget = round(TURNS * _FINISH_SHARE) if by_ending else TURNS
        self._running = list(range(len(self._options)))
        self._stats = PlayoutStats(len(self._options))
        self._played: dict[World, list[float]] = {}
        self._playouts = self._batches = 0
        self._payoff = payoff_of(view)
        # Temper the likelihoods at a full table, or their product gives a few deals all the weight.
        # The styles of `finish` have wide leeways instead.
        tempered = len(view.table.held) >= _FULL_TABLE and not by_ending
        self._sampler = Sampler(view, self._styles, dice, tempered=tempered)
        self._forced: list[int] = []  # The options that no play by the others can beat.
        self._proved = False  # Whether they were checked on every world, not only on samples.
        # With one other seat and no tile left over, that seat's tiles are known.
        self._hands_known = (
            self._board.remaining[view.seat - 1] == len(view.unseen) and len(view.table.held) == 2
        )

    def only_move(self) -> Move | None:
        """The move that `move` would find, if there is one option or one tile and so no choice."""
        return self._move_of(0) if len(self._options) == 1 or len(self._view.hand) == 1 else None

    def move(self) -> Generator[None, None, Move]:
        while True:
            yield from self._batch()
            if self._is_spent():
                break
            if self._batches >= FEWEST_BATCHES:
                yield from self._drop_the_beaten()
                if len(self._running) == 1:
                    break
        yield from self._find_forced_wins()
        return self._move_of(self._best)

    def steadied_chances(self) -> Generator[None, None, dict[Move, float]]:
        """Spend what `move` left of the budget on making the best move's chance precise."""
        while not (self._forced or self._is_spent() or self._is_steady()):
            yield from self._batch()
        return (yield from self._chances())

    @property
    def _leader(self) -> int:
        chance, swing = self._stats.chance, self._payoff.swing()
        return max(self._running, key=lambda option: chance(option) + swing * self._leans[option])

    @property
    def _best(self) -> int:
        return self._forced[0] if self._forced else self._leader

    def _move_of(self, option: int) -> Move:
        return next(move for move, place in self._places.items() if place == option)

    @property
    def _work(self) -> int:
        """The work so far, in playout turns."""
        turns = sum(self._board.held) + self._board.stock + self._payoff.turns
        return self._playouts * turns + self._sampler.work

    def _is_spent(self, budgets: int = 1) -> bool:
        return self._work >= budgets * self._budget or self._hurry()

    def _share_spent(self, budgets: int) -> float:
        return min(self._work / (budgets * self._budget), 1.0)

    def _is_steady(self) -> bool:
        enough = self._batches >= FEWEST_BATCHES
        return enough and self._stats.variance(self._leader) < _STEADY * _STEADY

    def _batch(self) -> Steps:
        yield
        self._batches += 1
        running, seat = self._running, self._view.seat
        for world, weight, family in (yield from self._sampler.batch(_DEALS, _WORLDS)):
            styles = [self._styles[style] for style in world.styles]
            # Randomise a loose player's policy for each world, so that its playouts vary.
            noisy_style = (
                styles[seat - 1]
                if self._hands_known
                else next((s for s in styles if s.loose), None)
            )
            wins = self._played.get(world)
            if wins is None or noisy_style:
                policies = [style.policy for style in styles]
                if noisy_style:
                    noisy = with_noise(noisy_style, self._dice)
                    for other, style in enumerate(styles):
                        if other != seat and (self._hands_known or style.loose):
                            policies[other] = noisy
                wins = self._played[world] = [0.0] * len(self._options)
                for option in running:
                    wins[option] = self._play_out(world, option, policies)
                self._playouts += len(running)
                yield
            # The square root stops one lucky batch from outweighing all the others.
            self._count(world, sqrt(weight), family, wins)

    def _play_out(self, world: World, option: int, policies: Sequence[Policy]) -> float:
        hands, remainders, _, stock = world
        first, seat, worth = self._options[option], self._view.seat, self._payoff.worth
        return play_out(self._board, seat, first, hands, remainders, policies, stock, worth)

    def _count(self, world: World, weight: float, family: int, wins: Sequence[float]) -> None:
        self._stats.add(family, weight, self._running, wins)

    def _drop_the_beaten(self) -> Steps:
        """Drop the options that are too many standard errors behind the leader."""
        leader, swing = self._leader, self._payoff.swing()
        for option in [option for option in self._running if option != leader]:
            yield
            gap, variance = self._stats.gap(leader, option, swing)
            if exceeds(gap + _NEGLIGIBLE * swing, _HOPELESS, variance):
                self._running.remove(option)

    def _find_forced_wins(self) -> Steps:
        """Find the options that win against any play: on samples first, then on every world."""
        largest = _OPEN_ENDGAME_HAND if self._hands_known else _ENDGAME_HAND
        if self._board.stock or not 1 < len(self._view.hand) <= largest:
            return
        endgame = Endgame(self._board, self._view.seat, self._payoff)
        by_chance = sorted(range(len(self._options)), key=self._stats.chance, reverse=True)
        forced = [self._options[option] for option in by_chance]
        sampler = Sampler(self._view, ANY_STYLE, self._dice)
        if self._hands_known and (worlds := (yield from sampler.every_world(_EVERY_OPEN_WORLD))):
            forced, self._proved = (yield from endgame.forced_wins(forced, worlds)), True
        else:
            worlds = list(self._played)[:_LIKELY_WORLDS]
            forced = yield from endgame.forced_wins(forced, worlds)
            if not forced or self._hurry():
                return
            for _ in range(_ANY_WORLDS // _WORLDS):
                worlds += [sample.world for sample in (yield from sampler.batch(_WORLDS, _WORLDS))]
            forced = yield from endgame.forced_wins(forced, worlds)
            # Samples can miss the one world that spoils a win.
            if forced and (worlds := (yield from sampler.every_world(_EVERY_WORLD))):
                endgame = Endgame(self._board, self._view.seat, self._payoff, if_unfinished=True)
                forced = yield from endgame.forced_wins(forced, worlds)
                self._proved = not endgame.ran_out
        self._forced = [self._options.index(option) for option in forced]

    def _chances(self) -> Generator[None, None, dict[Move, float]]:
        stats, most, leader = self._stats, self._payoff.most, self._leader
        top, chances = min(most, stats.chance(leader)), []
        for option in range(len(self._options)):
            yield
            # A dropped option met fewer worlds, so its paired gap is more precise than its mean.
            chance = min(top, max(0.0, top - stats.gap(leader, option)[0]))
            chances.append(most if option in self._forced else chance)
        return {move: chances[option] for move, option in self._places.items()}
