"""The modes, one in front of another, and the dialog over them."""

from ui.framework.mode import Dialog, Mode
from ui.storage.stored_game import StoredGame


class Navigation:
    def __init__(self, base: Mode) -> None:
        self.modes = [base]
        self.dialog: Dialog | None = None

    @property
    def front(self) -> Mode:
        return self.modes[-1]

    @property
    def side_games(self) -> list[Mode]:
        return [mode for mode in self.modes if mode.is_side_game]

    @property
    def behind_home(self) -> Mode | None:
        return next((mode for mode in reversed(self.modes) if not mode.is_home), None)

    @property
    def game(self) -> StoredGame | None:
        """The foremost game, which is the one that Export means."""
        games = (mode.game for mode in reversed(self.modes) if mode.game or mode.is_group)
        return next(games, None)

    @property
    def layers(self) -> int:
        """How many times Back stays in the page. It leads to Home, and only from there away."""
        modes, dialog = self.modes, self.dialog
        homes = [
            n for n, mode in enumerate(modes) if mode.is_home and not (n and modes[n - 1].is_home)
        ]
        homes += [n - 1 for n, mode in enumerate(modes) if mode.is_group]  # Back leads Home.
        count = len(modes) - 1 - max(homes, default=-1) + self.front.layers
        while dialog:
            count, dialog = count + 1, dialog.under
        return count

    def push(self, mode: Mode) -> None:
        self.front.leave()
        if mode.is_side_game:
            # A side game returns to the game, and not to the first screen that it was opened from.
            while len(self.modes) > 1 and self.front.is_home:
                self.modes.pop()
            for same in [each for each in self.side_games if mode.replaces(each)]:
                self.close(same)
        self.modes.append(mode)
        self.dialog = None

    def close(self, mode: Mode) -> None:
        """What it opened goes with it, such as its review. Another side game stays."""
        if mode not in self.modes[1:]:
            return
        front, at = self.front, self.modes.index(mode)
        self.modes.pop(at).leave()
        while at < len(self.modes) and not self.modes[at].is_side_game:
            self.modes.pop(at)
        if self.front is not front:
            self.dialog = None

    def put_behind(self, base: Mode) -> None:
        """Replace the game at the bottom. Home stays in front of a game that has appeared."""
        self.modes[: 0 if self.modes[0].is_home and not base.is_home else 1] = [base]

    def close_side_games(self) -> None:
        """They may show a record that has been erased. A table of people and the dialog stay."""
        dialog = self.dialog
        for mode in self.side_games:
            if not mode.is_group:
                self.close(mode)
        self.dialog = dialog

    def unwind(self) -> None:
        """Close all but the mode at the bottom."""
        while len(self.modes) > 1:
            self.close(self.front)
        self.dialog = None
