"""Files in and out: game records, the lifetime backup, and saves that could not be read."""

import binascii
import json
from collections.abc import Callable
from typing import Any, TypeVar

from game.document import RecordError, check_size
from ui import saves
from ui.actions.games import replace_game
from ui.coach.lifetime import LIFETIME, Lifetime
from ui.state import Actions, Notice, State, explain
from ui.text import _

_T = TypeVar("_T")


def _read(state: State, file: dict[str, Any], parse: Callable[[bytes], _T]) -> _T | None:
    """`file` has a `size`, and its bytes as Base64 `data` if the browser read them."""
    try:
        check_size(file["size"])
        if file["data"] is None:
            raise RecordError("The browser could not read that file.")
        content = parse(binascii.a2b_base64(file["data"]))
    except RecordError as error:
        state.notice = Notice(explain(error))
        return None
    state.notice = None
    return content


def import_game(state: State, file: dict[str, Any]) -> None:
    state.dialog = None
    if game := _read(state, file, saves.import_record):
        replace_game(state, game, _("Open this record?"))


def export(state: State, _value: object) -> None:
    if state.game:
        state.effects["recall"] = ["recalled", saves.archive_of(state.game)]
    if state.dialog == "menu":
        state.dialog = None


def recalled(state: State, archive: dict[str, str]) -> None:
    """The browser has fetched the finished rounds that `export` asked for."""
    if state.game is None:
        return
    content, lost = saves.export_record(state.game, archive)
    state.download(f"gaple-{state.device.today}.json", content)
    if lost:
        words = _(
            "This browser has lost earlier rounds: the file begins at round {number}.",
            number=lost + 1,
        )
        state.notice = Notice(words)


def download_kept(state: State, _value: object) -> None:
    for key, content in state.shelf.kept.items():
        state.download(f"gaple-{key.replace('/', '-')}.json", content)
    state.effects["recall"] = ["kept-rounds", saves.ARCHIVES]


def download_kept_rounds(state: State, archives: dict[str, str]) -> None:
    """A kept save holds only its last round. The earlier ones are those of no game in play."""
    live = (saves.archive_of(state.game),) if state.game else ()
    if rounds := {key: text for key, text in archives.items() if not key.startswith(live)}:
        state.download("gaple-kept-rounds.json", json.dumps(rounds, indent=1) + "\n")


def backup(state: State, _value: object) -> None:
    state.download(f"gaple-lifetime-{state.device.today}.json", state.lifetime.dumps() + "\n")


def _set_lifetime(state: State, lifetime: Lifetime) -> None:
    state.lifetime = lifetime
    state.shelf.write(LIFETIME, lifetime.dumps())


def restore(state: State, file: dict[str, Any]) -> None:
    lifetime = _read(state, file, Lifetime.loads)
    if lifetime and state.lifetime.rows:
        words = _("The figures on this device will be lost, unless you back them up first.")
        state.ask(
            _("Restore this backup?"), words, _("Restore"), lambda: _set_lifetime(state, lifetime)
        )
    elif lifetime:
        _set_lifetime(state, lifetime)


def clear(state: State, _value: object) -> None:
    words = _("The figures on this device will be lost, unless you back them up first.")
    state.ask(_("Clear your record?"), words, _("Clear"), lambda: _set_lifetime(state, Lifetime()))


ACTIONS: Actions = {
    "import": import_game,
    "export": export,
    "rescue": export,
    "recalled": recalled,
    "kept": download_kept,
    "kept-rounds": download_kept_rounds,
    "backup": backup,
    "restore": restore,
    "clear": clear,
}
