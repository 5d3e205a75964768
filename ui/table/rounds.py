"""A game of many rounds at the table, with the finale of a match, now or from the past."""

from functools import partial

from game.seat_state import SeatState
from game.sheet import Sheet
from ui.framework.context import Context
from ui.framework.markup import Node, el
from ui.framework.messages import Message
from ui.framework.mode import Screen, SimpleDialog, Step
from ui.framework.tab import Tab
from ui.storage.bookmarks import Bookmark
from ui.storage.stored_game import StoredGame
from ui.table import finale_screen
from ui.table.client import TableClient
from ui.table.local_game import LocalGame
from ui.table.options import TableOptions
from ui.table.result_screen import onward_button
from ui.table.table_mode import TableMode
from ui.text import _, narration
from ui.text.names import Names
from ui.text.standings import at_stake
from ui.widgets.parts import button, icon_button
from ui.widgets.phrases import answers, phrase_picker, phrases
from ui.widgets.picture import picture
from ui.widgets.seats import Reaction, regulars_at
from ui.widgets.sheet import score_sheet


class Rounds(TableMode):
    """A game in play. It may be hosted on another device."""

    def __init__(self, table: TableClient, tab: Tab) -> None:
        super().__init__(table)
        self._tab = tab
        # A match that ends in play shows its last round's result first.
        self._finale_at = self.state.version if self.state.match_is_over else None
        self._said: list[tuple[int, int, int]] = []  # To the regulars: version, seat and phrase.

    @property
    def layers(self) -> int:
        return int(self.shows_finale)

    @property
    def title(self) -> str:
        return _("Final score") if self.shows_finale else super().title

    def options(self) -> TableOptions:
        state = self.state
        onward = _("Final score") if state.match_is_over else _("Next round")
        title = _("Round {number}", number=state.number)
        options = TableOptions(title, onward_button("next-round", onward))
        if state.revealed is None or state.result is None:
            return self._with_talk(options)
        names, sheet = Names(state.seats, state.faces), state.sheet
        next_up = [at_stake(sheet, names)] if sheet else []
        if not state.match_is_over:
            remainders, rules = state.revealed.remainders, state.table.rules
            next_up.append(narration.next_leader(remainders, rules, state.result, names))
        remarks = []
        for seat in self.table.game.notes().marks.moved:
            words = _(
                "In this round, the host’s device could show {name}’s tiles.", name=names[seat]
            )
            remarks.append(el("p.coach", words))
        return options._replace(next_up=" ".join(next_up), remarks=remarks or None)

    def finale_button(self) -> Node:
        return button("leave", _("Leave"), look=".primary")

    def screen(self) -> Screen:
        if self.shows_finale:
            onward, notes = self.finale_button(), self.table.game.notes()
            return finale_screen.screen(self._tab, self.state, onward, notes, self.allowed())
        return super().screen()

    def handle(self, message: Message) -> Step:
        state = self.state
        match message.action:
            case "next-round" if not state.match_is_over:
                self.table.submit("next-round")
            case "next-round" if not self.shows_finale:
                self._finale_at = state.version
                self._tab.sound("finale")
            case "share-picture" if self.shows_finale and state.sheet:
                names = Names(state.seats, state.faces).for_others()
                return picture(state.sheet, names, self._tab.device.today)
            case "sheet" if sheet := state.sheet or self._sheet_so_far(state):
                content = partial(score_sheet, sheet, Names(state.seats, state.faces))
                return SimpleDialog("sheet", lambda: _("Score sheet"), content, is_text=True)
            case "phrases":
                return phrase_picker(self._say)
            case "last-round" | "back":
                self._finale_at = None
        return super().handle(message)

    def _say(self, phrase: int) -> None:
        self._said.append((self.state.version, self.state.seat, phrase))

    def _with_talk(self, options: TableOptions) -> TableOptions:
        """A person can say a phrase to the regulars, who take turns to answer."""
        state, count, bubbles = self.state, len(self._said), {}
        regulars = [*regulars_at(Names(state.seats, state.faces))]
        if not (regulars and self._tab.settings.reactions):
            return options
        for version, seat, phrase in self._said[-1:]:
            if state.version <= version + 1:
                bubbles[seat] = Reaction(-count, *phrases()[phrase])
                speaker = regulars[count % len(regulars)]
                bubbles[speaker] = Reaction(-count, answers()[phrase], "glad")
        speak = icon_button("phrases", "speech", _("Say something"))
        return options._replace(tools=speak, bubbles=bubbles)

    def _sheet_so_far(self, state: SeatState) -> Sheet | None:
        scoreboard, (rounds, _wins, lines) = state.table.scoreboard, state.history
        return scoreboard and Sheet(state.table.rules, scoreboard, rounds, lines)

    @property
    def shows_finale(self) -> bool:
        return self._finale_at == self.state.version and self.state.match_is_over


class Past(Rounds):
    """A result or a finale, opened again after its game has moved on."""

    is_side_game = True
    layers = 0  # Back leaves it, even from the finale.

    def __init__(
        self, game: StoredGame, context: Context, *, finale: bool, place: str = ""
    ) -> None:
        """With no `place` for its bookmark, a reload shows what lies behind."""
        game = game.copy(None, game.header._replace(policy=game.policy._replace(undo=False)))
        super().__init__(TableClient(LocalGame(game, context), context.tab), context.tab)
        if finale or not place:  # The last result's earlier rounds may not be stored.
            self.game = game
        self._place, self._has_finale = place, finale
        if not finale:
            super().handle(Message("last-round"))

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark("past", self._place)

    def options(self) -> TableOptions:
        if self._has_finale:
            return super().options()._replace(exit=icon_button("leave", "previous", _("Leave")))
        return super().options()._replace(onward=onward_button("leave", _("Leave")))

    def handle(self, message: Message) -> Step:
        if message.action == "next-round" and not self._has_finale:
            return None
        return super().handle(message)
