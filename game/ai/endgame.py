"""Finding a forced win, which holds against any play by the other seats.

This is an AND-OR search over information sets. The seat must make the same move in all the worlds
that it cannot tell apart, so no win depends on knowing a hidden tile. The stock must be empty.

In a match, a win is an end that is worth the most: the match itself, or under `wins` the round.
"""

from collections.abc import Generator, Sequence

from game.ai.board import Bitboard
from game.ai.masks import FITS, Option
from game.ai.payoff import Payoff
from game.ai.worlds import World

_Tiles = tuple[tuple[int, ...], tuple[int, ...]]  # Every seat's hand, and its remainder.
_Verdict = Generator[None, None, bool]

_POSITIONS = 18_000
_STRIDE = 63  # A mask: the search yields at every 64th position.


class Endgame:
    def __init__(
        self,
        board: Bitboard,
        seat: int,
        payoff: Payoff,
        *,
        if_unfinished: bool = False,
        limit: int = _POSITIONS,
    ) -> None:
        """`if_unfinished` is the verdict on a line that is cut off after `limit` positions."""
        self._board, self._seat, self._if_unfinished = board, seat, if_unfinished
        self._payoff, self._limit = payoff, limit
        self._positions = 0

    @property
    def ran_out(self) -> bool:
        """Whether some line may have been left unfinished."""
        return self._positions > self._limit

    def forced_wins(
        self, options: Sequence[Option | None], worlds: Sequence[World]
    ) -> Generator[None, None, list[Option | None]]:
        """Those of `options` that are sure to win in all of `worlds`."""
        tiles = list(dict.fromkeys((world.hands, world.remainders) for world in worlds))
        # Try single worlds first, as one world is enough to refute most options cheaply.
        trials = [*([each] for each in tiles[:3]), tiles] if len(tiles) > 1 else [tiles]
        forced = []
        for option in options:
            for some in trials:
                if not (yield from self._take(self._board, option, some)):
                    break
            else:
                forced.append(option)
        return forced

    def _take(self, board: Bitboard, option: Option | None, worlds: list[_Tiles]) -> _Verdict:
        placing = option if option and option.bit & FITS[board.ends] else None
        after = [(_without(hands, self._seat, option), rest) for hands, rest in worlds]
        return self._after(board, self._seat, placing, after)

    def _after(
        self, before: Bitboard, seat: int, placing: Option | None, worlds: list[_Tiles]
    ) -> _Verdict:
        """Whether the win is safe once `seat` has been seen to make a placing, or to miss."""
        board = before.copy()
        if placing:
            board.place(seat, placing.bit, placing.ends)
        else:
            board.miss(seat)
        board.last = seat, placing
        fits = FITS[board.ends]
        going_on = []
        for hands, remainders in worlds:
            self._positions += 1
            if not self._positions & _STRIDE:
                yield
            if hands[seat] and sum(hands) & fits:
                going_on.append((hands, remainders))
            elif self._payoff.worth(board, remainders) < self._payoff.most:
                return False
        if not going_on:
            return True
        if self.ran_out:
            return self._if_unfinished
        return (yield from self._turn(board, (seat + 1) % board.rules.seats, going_on))

    def _turn(self, board: Bitboard, seat: int, worlds: list[_Tiles]) -> _Verdict:
        if seat == self._seat:
            for option in board.options(worlds[0][0][seat]) or (None,):
                if (yield from self._take(board, option, worlds)):
                    return True
            return False
        by_observation: dict[Option | None, list[_Tiles]] = {}
        for number, (hands, remainders) in enumerate(worlds, 1):
            if not number & _STRIDE:
                yield
            fitting = hands[seat] & FITS[board.ends]
            for option in board.options(hands[seat]) or (None,):
                after = (_without(hands, seat, option), remainders)
                by_observation.setdefault(option if fitting else None, []).append(after)
        for placing, alike in by_observation.items():
            if not (yield from self._after(board, seat, placing, alike)):
                return False
        return True


def _without(hands: tuple[int, ...], seat: int, option: Option | None) -> tuple[int, ...]:
    return (*hands[:seat], hands[seat] ^ option.bit, *hands[seat + 1 :]) if option else hands
