"""A game of many rounds at the table, with the finale of a match."""

from game.seat_state import SeatState
from game.sheet import Sheet
from ui.loop.messages import Back, Leave, Message, NextRound
from ui.page.mode import Screen, Step
from ui.page.page import Page
from ui.table import finale_screen
from ui.table.client import TableClient
from ui.table.finale_screen import LastRound, SharePicture
from ui.table.mode import TableMode
from ui.table.options import TableOptions
from ui.table.result_screen import onward_button
from ui.table.sheet_dialog import SheetDialog, ShowSheet
from ui.text import _, narration
from ui.text.names import Names
from ui.text.standings import at_stake
from ui.widgets.markup import Node
from ui.widgets.parts import button
from ui.widgets.picture import picture


class Rounds(TableMode):
    """It needs only a link, so its host may be on another device."""

    def __init__(self, table: TableClient, page: Page) -> None:
        super().__init__(table)
        self._page = page
        # A match that ends in play shows its last round's result first.
        self._finale_at = self.state.version if self.state.match_is_over else None

    @property
    def layers(self) -> int:
        return int(self._shows_finale)

    @property
    def title(self) -> str:
        return _("Final score") if self._shows_finale else super().title

    def options(self) -> TableOptions:
        state = self.state
        onward = _("Final score") if state.match_is_over else _("Next round")
        options = TableOptions(
            _("Round {number}", number=state.number), onward_button(NextRound, onward)
        )
        if state.revealed is None:
            return options
        names, sheet = Names(state.seats, state.faces), state.sheet
        next_up = [at_stake(sheet, names)] if sheet else []
        if not state.match_is_over:
            next_up.append(
                narration.next_leader(state.revealed.remainders, state.table.rules, names)
            )
        return options._replace(next_up=" ".join(next_up))

    def finale_button(self) -> Node:
        return button(Leave, _("Leave"), look=".primary")

    def screen(self) -> Screen:
        if self._shows_finale:
            notes = self.table.link.notes()
            return finale_screen.screen(
                self._page, self.state, self.finale_button(), notes, self.options()
            )
        return super().screen()

    def handle(self, message: Message) -> Step:
        state = self.state
        match message:
            case NextRound() if not state.match_is_over:
                self.table.submit("next-round")
            case NextRound() if not self._shows_finale:
                self._finale_at = state.version
                self._page.sound("finale")
            case SharePicture() if self._shows_finale and state.sheet:
                names = Names(state.seats, state.faces).for_others()
                return picture(state.sheet, names, self._page.device.today)
            case ShowSheet() if sheet := state.sheet or self._sheet_so_far(state):
                return SheetDialog(sheet, Names(state.seats, state.faces))
            case LastRound() | Back():
                self._finale_at = None
        return super().handle(message)

    def _sheet_so_far(self, state: SeatState) -> Sheet | None:
        """In play a state has only the scores, so the lines come from the game, if it is here."""
        table, history = state.table, self.game.host.history if self.game else state.history
        return table.scoreboard and Sheet(
            table.rules, table.scoreboard, history.rounds, history.lines
        )

    @property
    def _shows_finale(self) -> bool:
        return self._finale_at == self.state.version and self.state.match_is_over
