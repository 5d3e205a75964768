"""Friends' deals, from links, and the list of them and of the replies to this person's own."""

import zlib

from game import daily
from ui.framework.context import Context
from ui.framework.markup import Child, Node, el
from ui.framework.messages import Message
from ui.framework.mode import Mode, SimpleDialog, Step
from ui.storage import keys, links, saves
from ui.storage.bookmarks import Bookmark
from ui.storage.marks import Challenge
from ui.storage.stored_game import ONE_DEAL, Header, StoredGame, new_id
from ui.table import frame, hand
from ui.table.board import seen_ends
from ui.table.comparison import Comparison, Placing, both_results, challenger
from ui.table.options import TableOptions
from ui.table.side_deal import SideDeal, first_attempt
from ui.text import _, ngettext
from ui.text.names import Names, shown_name
from ui.text.narration import place_name, turn_sentence
from ui.widgets.parts import button, icon, offer_button

_MOST_STORED = 100
_REPLY = ONE_DEAL._replace(counts=False)
_UNBEATABLE = Placing(place=1, total=0)


def open_link(fragment: str, context: Context) -> Step:
    """Opening a link again goes on with its deal, or shows its result."""
    game = links.read(fragment)
    if game.is_over:
        if game.challenge:
            _store(game.copy(_key(game, context), Header(new_id(), _REPLY, game.marks)), context)
        return Message("replay", fragment)
    marks = game.marks._replace(day=daily.day_of(game.host.match, context.tab.device.today))
    return _play(game.copy(_key(game, context), Header(new_id(), ONE_DEAL, marks)), context)


def open_list(_value: None, context: Context) -> Step:
    stored = context.games.under(keys.CHALLENGES)[::-1]
    games = [game if game.is_over else first_attempt(game, context) for game in stored]

    def content() -> Child:
        return el("div.stack", [_row(game, number) for number, game in enumerate(games)])

    def handle(message: Message) -> Step:
        if message.action != "challenge":
            return None
        game = games[int(message.value)]
        if game.policy.counts:
            return _play(game, context)
        link = links.replay_link(game.state, game.challenge, practice=game.marks.helped)
        return Message("replay", link)

    return SimpleDialog("challenges", lambda: _("Challenges"), content, handle)


def resume(place: str, context: Context) -> Mode | None:
    game = saves.loads(place, keys.CHALLENGES)
    key = _key(game, context)
    is_erased = context.profile.facts.cleared and game.marks.day and not context.store.text(key)
    return None if is_erased else SharedDeal(game.copy(key), context)


def _key(game: StoredGame, context: Context) -> str:
    """A serial number, and a checksum that is the same each time that one link is opened."""
    document = game.record()
    terms = [game.fingerprint, *map(document.get, ("rules", "seats", "seed", "challenge"))]
    if game.is_over and not (game.marks.first or game.policy.is_one_deal):  # It is a reply.
        terms.append(document["rounds"])
    checksum = f"{zlib.crc32(saves.compact(terms).encode()):08x}"
    stored = sorted(context.store.under(keys.CHALLENGES))
    number = _number(stored[-1]) + 1 if stored else 1
    new = f"{keys.CHALLENGES}{number:06}-{checksum}"
    return next((key for key in stored if key.endswith(checksum)), new)


def _number(key: str | None) -> int:
    digits = (key or "").removeprefix(keys.CHALLENGES)[:6]
    return int(digits) if digits.isdecimal() else 0


def _store(game: StoredGame, context: Context) -> None:
    context.games.save(game)
    context.games.delete(*sorted(context.store.under(keys.CHALLENGES))[:-_MOST_STORED])


def _play(game: StoredGame, context: Context) -> Mode:
    mode = SharedDeal(game, context)
    _store(mode.game, context)  # It is listed even if it is left before its first move.
    return mode


def _row(game: StoredGame, number: int) -> Node:
    state, challenge = game.state, game.challenge
    name, played = challenger(challenge) if challenge else _("A friend’s deal"), challenge
    if not game.policy.counts and state.revealed:
        friend = shown_name(state.seats[state.seat].name) or _("Friend")
        name, played = _("Reply from {name}", name=friend), Challenge("", state.revealed, False)
    about = [_("See the result") if game.is_over else _("Continue") if game.has_play else _("Play")]
    if played:
        about.insert(0, Placing.of(played.played, state.seat).words)
    title, art = f"{_number(game.key)}. {name}", icon("check" if game.is_over else "next")
    return offer_button("challenge", title, " · ".join(about), art, data_value=number)


class SharedDeal(SideDeal):
    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("deal", saves.dumps(self.game))

    def options(self) -> TableOptions:
        state, challenge = self.state, self.game.challenge
        if challenge is None:
            return self.titled(_("A friend’s deal"))
        friend = shown_name(challenge.name) or None
        subtitle = friend and _("from {name}", name=friend)
        options = self.titled(_("Challenge"))._replace(subtitle=subtitle)
        practice = self.table.game.notes().is_practice
        if comparison := Comparison.of(state, challenge, practice=practice):
            step = comparison.first_difference
            see = step is not None and button("review", _("See that move"), data_value=step)
            more = el("div.pair", see, button("share", _("Send your result")))
            names, reach = (
                Names(state.seats, state.faces),
                frame.reach_beside_panel(self.context.tab),
            )
            results = both_results(comparison, names, reach, watching=False, more=more)
            return options._replace(remarks=results)
        if state.round_has_play:
            return options
        return options._replace(advice=[_to_beat(challenge, state.seat), " ", self._prompt()])

    def _prompt(self) -> Child:
        state, turn = self.state, self.table.turn
        if turn is None or not turn.view.legal:
            return turn_sentence(state.table.turn or 0, Names(state.seats, state.faces))
        ends = seen_ends(state.table, frame.reach(self.context.tab))
        return el("b", hand.prompt(turn, ends))


def _to_beat(challenge: Challenge, seat: int) -> str:
    place, total = Placing.of(challenge.played, seat)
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
    if (place, total) == _UNBEATABLE:
        return " ".join([told, _("Nobody can do better. Can you do as well?")])
    return " ".join([told, _("Can you do better?")])
