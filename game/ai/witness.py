"""What one other seat's public moves say about its tiles and its style of play."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.board import Board
from game.ai.chance import Dice, pick, total
from game.ai.masks import NO_ENDS, Options, singly
from game.ai.styles import Style
from game.view import Table


class _Turn(NamedTuple):
    board: Board
    placed: int  # The tile's bit, or 0 for a discard.
    ends: int
    odds: dict[int, list[list[float]]]  # By remainder and hand, then by option and style.


FLOOR = 0.02


class Witness:
    def __init__(self, table: Table, seat: int, styles: Sequence[Style]) -> None:
        self.seat = seat
        self._styles = styles
        self._turns: list[_Turn] = []
        self._placed = 0
        self._discards: list[int] = []  # The tiles that each discard could have been.
        board = Board(table)
        for event in table.events:
            before = board.copy()
            board.follow(event)
            if event.seat != seat:
                continue
            placed = before.unplayed ^ board.unplayed
            self._placed |= placed
            forced_opening = before.ends == NO_ENDS and table.leader is None
            if not placed and table.rules.discard:
                self._discards.append(board.possible[seat])
            if not forced_opening and (placed or table.rules.discard):
                self._turns.append(_Turn(before, placed, board.ends, {}))
        # What each hidden tile could be. Each mask holds the one before it.
        self.slots = [board.possible[seat]] * board.held[seat] + self._discards[::-1]

    def arrangements(self, tiles: int) -> int:
        """In how many ways `tiles` can fill the slots."""
        ways = 1
        for filled, slot in enumerate(self.slots):
            choices = (tiles & slot).bit_count() - filled
            if choices <= 0:
                return 0
            ways *= choices
        return ways

    def draw(self, pool: int, dice: Dice) -> tuple[int, float]:
        """Hidden tiles from `pool`, and one over the odds of that draw: 0 at a dead end."""
        tiles, ways, mask = 0, 1, 0
        bag: list[int] = []
        for slot in self.slots:
            if slot != mask:
                bag += [tile.bit for tile in singly(pool & slot & ~mask)]
                mask = slot
            if not bag:
                return 0, 0.0
            ways *= len(bag)
            tiles |= bag.pop(int(dice() * len(bag)))
        return tiles, ways / self.arrangements(tiles)

    def retrace(self, tiles: int, dice: Dice) -> tuple[int, list[float]]:
        """Replay the seat's turns with these hidden tiles, drawing a likely discard at each miss.

        Gives the hand that is left, and how well each style explains the turns.
        """
        dealt = hand = tiles | self._placed
        likelihoods = [1.0] * len(self._styles)
        discarded = 0
        for turn in self._turns:
            options = turn.board.options(hand)
            chosen = 0
            if len(options) > 1:
                odds = self._odds(turn, hand, dealt, options)
                share = 1.0
                if turn.placed:
                    while options[chosen].bit != turn.placed or options[chosen].ends != turn.ends:
                        chosen += 1
                else:
                    spare = self._discardable(hand & tiles, discarded)
                    weights = [
                        max(odds[index]) if option.bit & spare else 0.0
                        for index, option in enumerate(options)
                    ]
                    chosen = pick(weights, dice)
                    share = weights[chosen] / total(weights)
                    discarded += 1
                for style, likelihood in enumerate(odds[chosen]):
                    likelihoods[style] *= likelihood / share
            hand ^= options[chosen].bit
        return hand, likelihoods

    def _discardable(self, hidden: int, discarded: int) -> int:
        """The tiles that may go now, given that none may be left in hand to fit a later miss."""
        for chances, allowed in enumerate(self._discards[discarded + 1 :], 1):
            if (hidden & ~allowed).bit_count() == chances:
                return hidden & ~allowed
        return hidden

    def _odds(self, turn: _Turn, hand: int, dealt: int, options: Options) -> list[list[float]]:
        key = dealt << 28 | hand
        odds = turn.odds.get(key)
        if odds is None:
            odds = turn.odds[key] = [[] for _ in options]
            for style in self._styles:
                scores = style.policy.scores(turn.board, self.seat, hand, dealt, options)
                best, leeway = max(scores), style.leeway
                weights = []
                whole = 0.0
                for score in scores:
                    gap = (best - score) / leeway
                    weight = 1 / ((1 + gap) * (1 + gap)) + FLOOR
                    weights.append(weight)
                    whole += weight
                for index, weight in enumerate(weights):
                    odds[index].append(weight / whole)
        return odds
