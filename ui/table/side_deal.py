"""One set deal that can count, played in front of the game in progress.

A person has one first attempt at a deal, whether it is reached as a daily deal or by any link.
"""

from contextlib import suppress

from game.notation import parse_move
from ui.framework.context import Beginning, Context
from ui.framework.messages import Message
from ui.framework.mode import Mode, Step
from ui.framework.tasks import Task
from ui.profile.facts import Profile
from ui.storage import keys, saves
from ui.storage.games import progress
from ui.storage.marks import Policy
from ui.storage.stored_game import StoredGame, daily_game, new_id
from ui.table.client import TableClient
from ui.table.local_game import LocalGame
from ui.table.options import TableOptions
from ui.table.result_screen import onward_button
from ui.table.table_mode import TableMode
from ui.text import _
from ui.widgets.parts import icon_button


def first_attempt(game: StoredGame, context: Context) -> StoredGame:
    """`game` at the position of the furthest attempt at its deal, under its own key."""
    hands = saves.compact(game.record()["rounds"][0]["hands"])
    stored = context.store.under(keys.DAILY) | context.store.under(keys.CHALLENGES)
    own_first = sorted((key for key in stored if hands in stored[key]), key=lambda k: k != game.key)
    attempts = [*map(context.games.load, own_first), _finished_daily(game, context.profile.facts)]
    alike = [each for each in attempts if each and _terms(each) == _terms(game)]
    best = max([*alike, game], key=progress)
    return best if best.key == game.key else game.copy(game.key, at=best)


def _terms(game: StoredGame) -> object:
    """A friend's reply is stored like an attempt, but does not count."""
    match = game.host.match
    players = [seat.player for seat in match.seats]
    return match.round.deal, match.rules, players, match.seed, game.policy.counts


def _finished_daily(game: StoredGame, facts: Profile) -> StoredGame | None:
    if (day := game.marks.day) is None or day not in facts.dailies:
        return None
    with suppress(ValueError):  # A restored copy could hold anything.
        finished = daily_game(day, [*map(parse_move, facts.dailies[day].split())])
        entry = facts.rounds.get(finished.fingerprint)
        # A round that is only in the totals has no entry.
        is_real = entry.outcome != "practice" if entry else day in facts.days
        if finished.take_ending("real" if is_real else "practice"):
            return finished
    return None


class SideDeal(TableMode):
    """If no game is in progress, the person can keep playing after it."""

    is_side_game = True
    game: StoredGame

    def __init__(self, game: StoredGame, context: Context) -> None:
        self.context = context
        self.switch_to(game if game.marks.first else first_attempt(game, context))

    def switch_to(self, game: StoredGame) -> None:
        self.game = game
        self.table = TableClient(LocalGame(game, self.context), self.context.tab)

    def storage_changed(self) -> None:
        """Go on from the stored attempt, if another tab has played in it."""
        game, games = self.game, self.context.games
        if game.marks.first:
            return
        if games.is_contested(game):
            self.switch_to(first_attempt(games.load(game.key or "") or game, self.context))
        elif not game.marks.helped:
            best = first_attempt(game, self.context)
            if progress(best) > progress(game):
                self.switch_to(best)

    def titled(self, title: str) -> TableOptions:
        back = _("Back to the game") if self.context.in_progress() else _("Leave")
        leave = icon_button("leave", "previous", back)
        if self._can_play_on:
            return TableOptions(title, onward_button("next-round", _("Next round")), leave)
        onward = onward_button("leave", back)
        return TableOptions(title, onward, None if self.game.is_over else leave)

    def handle(self, message: Message) -> Step:
        if message.action == "next-round" and self._can_play_on:
            header = self.game.header._replace(id=new_id(), policy=Policy())
            game = self.game.copy(keys.GAME, header)
            game.submit(self.state.seat, game.host.version, "next-round")
            return Beginning(game).message
        return super().handle(message)

    def task(self) -> Task | None:
        """Quick play leaves the first move to the person, as a glance must not begin the deal."""
        return self.table.task(moves_itself=self.game.has_play)

    def replaces(self, other: Mode) -> bool:
        is_same_deal = isinstance(other, SideDeal) and _terms(other.game) == _terms(self.game)
        return is_same_deal or super().replaces(other)

    @property
    def _can_play_on(self) -> bool:
        return "next-round" in self.state.commands and not self.context.in_progress()
