"""What each message from the page does. A message that no longer applies does nothing."""

from ui.actions import browser, coaching, dialogs, files, games, moving
from ui.state import Actions

ACTIONS: Actions = {
    **browser.ACTIONS,
    **coaching.ACTIONS,
    **dialogs.ACTIONS,
    **files.ACTIONS,
    **games.ACTIONS,
    **moving.ACTIONS,
}
