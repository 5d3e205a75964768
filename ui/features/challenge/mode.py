"""A friend's deal, from a link. Opening the link again goes on with it, or shows its result."""

from functools import partial

from game import daily
from game.seats import default_seats
from ui.features.challenge import attempts
from ui.features.challenge.chooser import Chooser
from ui.loop.messages import Message, OpenLink, OpenReview, Share
from ui.page.context import AppContext
from ui.page.mode import Mode, Step
from ui.page.requests import OpenReplay
from ui.storage import links, saves
from ui.storage.bookmarks import Bookmark
from ui.storage.flags import Challenge
from ui.storage.hosted_game import HostedGame, daily_id
from ui.table import frame, hand
from ui.table.board import seen_ends
from ui.table.duel import Duel, Standing
from ui.table.duel_panel import comparison
from ui.table.options import TableOptions
from ui.table.side_deal import SideDeal
from ui.text import _, ngettext
from ui.text.names import Names, shown_name
from ui.text.narration import place_name, turn_sentence
from ui.widgets.markup import Child, el
from ui.widgets.parts import button


def start(message: Message, context: AppContext) -> Step:
    if not isinstance(message, OpenLink):
        return Chooser(attempts.latest_first(context.store), partial(_opened, context=context))
    game = links.read(message.fragment)
    if game.is_over:
        return OpenReplay(message.fragment)
    game.mark_if_daily(context.page.device.today)
    return _opened(attempts.load(context.store, game) or _new_attempt(game, context), context)


def resume(place: str, context: AppContext) -> Mode:
    return _opened(saves.loads(place), context)


def _opened(game: HostedGame, context: AppContext) -> Mode:
    mode = SharedDeal(game, context)
    mode.storage_changed()
    return mode


def _new_attempt(linked: HostedGame, context: AppContext) -> HostedGame:
    """A link to a daily deal that is not finished yet leads to that day's own first attempt."""
    day, match = linked.flags.daily, linked.host.match
    has_daily_players = match.seats == default_seats(match.rules.seats) and match.seed == daily.SEED
    if day and has_daily_players and day not in context.profile.facts.dailies:
        linked.id = daily_id(day)
    return linked


def _shared_day(game: HostedGame) -> str | None:
    """The day whose first attempt this is, which the daily deal also plays on."""
    day = game.flags.daily
    return day if day and game.id == daily_id(day) else None


class SharedDeal(SideDeal):
    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("deal", saves.dumps(self.game))

    def storage_changed(self) -> None:
        game = self.game
        if game.flags.first:
            return
        stored = attempts.load(self.context.store, game)
        if (day := _shared_day(game)) and (stored := self.context.dailies.first_attempt(day)):
            stored.challenge = game.challenge
        self.follow(stored)

    def save(self) -> None:
        super().save()
        if self.game.is_first_attempt and (self.game.has_play or self.game.flags.practice):
            attempts.save(self.context.store, self.game)
        if day := _shared_day(self.game):
            self.context.dailies.save(day, self.game)

    def options(self) -> TableOptions:
        state, challenge = self.state, self.game.challenge
        if challenge is None:
            return self.titled(_("A friend’s deal"))
        friend = shown_name(challenge.name) or None
        options = self.titled(_("Challenge"))._replace(
            subtitle=friend and _("from {name}", name=friend)
        )
        if duel := Duel.of(state, challenge, practice=self.table.link.notes().counts != "real"):
            step = duel.first_difference
            more = el(
                "div.pair",
                step is not None and button(OpenReview, _("See that move"), data_value=step),
                button(Share, _("Send your result")),
            )
            names, reach = (
                Names(state.seats, state.faces),
                frame.reach_beside_panel(self.context.page),
            )
            return options._replace(
                remarks=comparison(duel, names, reach, watching=False, more=more)
            )
        if state.round_has_play:
            return options
        return options._replace(advice=[_to_beat(challenge, state.seat), " ", self._prompt()])

    def _prompt(self) -> Child:
        state, turn = self.state, self.table.turn
        if turn is None or not turn.view.legal:
            return turn_sentence(state.table.turn or 0, Names(state.seats, state.faces))
        ends = seen_ends(state.table, frame.reach(self.context.page))
        return el("b", hand.prompt(turn, ends))


def _to_beat(challenge: Challenge, seat: int) -> str:
    place, total = Standing.of(challenge.played, seat)
    facts = {"name": shown_name(challenge.name) or _("Your friend"), "place": place_name(place)}
    if challenge.played.rules.teams:
        told = ngettext(
            "{name}’s team came {place} with these tiles. Its better hand had {count} pip left.",
            "{name}’s team came {place} with these tiles. Its better hand had {count} pips left.",
            total,
            **facts,
        )
    else:
        told = ngettext(
            "{name} played these tiles and came {place}, with {count} pip left.",
            "{name} played these tiles and came {place}, with {count} pips left.",
            total,
            **facts,
        )
    return " ".join([told, _("Can you do better?")])
