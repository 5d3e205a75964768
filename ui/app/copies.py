"""A copy: one file with all that a wiped browser would lose. Opening one adds to what is there."""

import json
import re
from typing import NamedTuple

from game.document import Document, RecordError, quoted, read_document
from ui.app.shell import Shell
from ui.framework.context import Beginning
from ui.group.open_group import for_copy
from ui.profile import backup
from ui.profile.facts import Profile
from ui.storage import export, keys, last_table, saves
from ui.storage.games import id_in, ids_in, progress
from ui.storage.settings import Settings
from ui.storage.store import DAMAGE, kept_key
from ui.storage.stored_game import StoredGame

_GAMES = (keys.GAME, keys.DAILY, keys.CHALLENGES, keys.LADDER, keys.PAST, keys.GROUP_GAMES)
_JSON = (keys.GROUPS, keys.RESULTS, keys.ROUNDS, keys.SHEETS, keys.UNRATED)
_COPIED = (*_GAMES, *_JSON, keys.KEPT, keys.SETTINGS, keys.SPOILED, keys.TABLE)


class Copy(NamedTuple):
    profile: Profile
    texts: dict[str, str]  # By key.


def texts_of(shell: Shell, rounds: dict[str, str]) -> list[str]:
    """One file, unless the finished rounds are more than a file may hold."""
    stored = shell.store.readable | shell.store.kept
    texts = dict(_copied(key, text) for key, text in stored.items() if key.startswith(_COPIED))
    finished = [_copied(*item) for item in rounds.items()]
    first = backup.dumps(shell.profile.facts, texts)
    sizes = [len(first), *(len(json.dumps(item)) for item in finished)]
    parts = [dict(filter(None, part)) for part in export.in_parts([None, *finished], sizes)]
    files = [backup.dumps(shell.profile.facts, texts | parts[0])]
    return [text + "\n" for text in files + [backup.dumps(Profile(), part) for part in parts[1:]]]


def _copied(key: str, text: str) -> tuple[str, str]:
    """A text that cannot be read goes in as set aside, or the whole copy would be refused."""
    try:
        _check(key, text)
        return key, for_copy(text) if key.startswith(keys.GROUPS) else text
    except DAMAGE:
        return kept_key(key, text), text


def read(document: Document) -> Copy:
    """It is refused whole for the first text that is not what its key should hold."""
    profile, texts = backup.read(document), document.get("texts", {})
    for key, text in texts.items() if isinstance(texts, dict) else [("texts", None)]:
        try:
            _check(key, text)
        except DAMAGE:
            raise RecordError(
                "The backup is damaged: its “{key}” cannot be read.", key=quoted(key)
            ) from None
    return Copy(profile, texts)


def _check(key: str, text: object) -> None:
    is_key = key.startswith(_COPIED) and re.fullmatch(r"[\w/-]*\w", key)
    if not (is_key and isinstance(text, str)):
        raise ValueError(key)
    if key.startswith(_GAMES):
        saves.loads(text, key)
    elif key.startswith(_JSON):
        read_document(text)
    elif key == keys.SETTINGS:
        Settings.loads(text)
    elif key == keys.TABLE:
        last_table.loads(text)


def restore(shell: Shell, copy: Copy) -> Beginning | None:
    """The copy's game in progress is left to be begun, and nothing of it is stored until then."""
    store, texts = shell.store, _with_whole_tables(shell, copy.texts)
    shell.profile.restore(copy.profile)
    shell.scorekeeper.add_spoiled(texts.get(keys.SPOILED, ""))
    shell.tab.add_settings(Settings.loads(texts.get(keys.SETTINGS, "{}")))
    games = {key: text for key, text in texts.items() if key.startswith(_GAMES)}
    taken = {
        own: text
        for key, text in games.items()
        if key != keys.GAME and _is_wanted(shell, own := _own_key(shell, key), text, texts)
    }
    left_out = ids_in([*games.values(), *store.under("").values()]) - ids_in(taken.values())
    for key, text in texts.items():
        if part := re.fullmatch(rf"(?:{keys.ROUNDS}|{keys.SHEETS})(\d+)(/\d+)?", key):
            if int(part[1]) not in left_out:
                (store.archive if part[2] else store.write)(key, text)
        elif key not in games and not store.text(key):
            store.write(key, text)
    for key, text in taken.items():
        store.write(key, text)
    return _beginning(shell.game, texts) if keys.GAME in texts else None


def _own_key(shell: Shell, key: str) -> str:
    """Each device numbers its challenges, so one link can have another key here."""
    same = (own for own in shell.store.under(keys.CHALLENGES) if own[-8:] == key[-8:])
    return next(same, key) if key.startswith(keys.CHALLENGES) else key


def _is_wanted(shell: Shell, key: str, text: str, texts: dict[str, str]) -> bool:
    """A game replaces only an earlier state of itself, or one with nothing to lose."""
    here, theirs = shell.games.load(key), saves.loads(text, key)
    if key.startswith(keys.PAST):
        return here is None and theirs.id not in ids_in(shell.store.under("").values())
    if theirs.id in shell.profile.facts.matches and not theirs.host.match.winners:
        return False  # The match has ended since, or was given up.
    if here is None or here.id == theirs.id:
        return here is None or _goes_on_from(theirs, here, texts)
    is_spent = here.policy.rung and here.host.match.winners
    return theirs.has_play and bool(is_spent or not here.has_play)


def _goes_on_from(theirs: StoredGame, here: StoredGame, texts: dict[str, str]) -> bool:
    """Whether the copy's game has every move that this device's has."""
    number, own = here.host.history.rounds + 1, here.record()["rounds"][0]
    other = json.loads(texts.get(f"{keys.rounds_of(here.id)}{number}", "{}"))
    if theirs.host.history.rounds + 1 == number:
        other = theirs.record()["rounds"][0] if progress(theirs) > progress(here) else {}
    moves = other.get("moves", [])[: len(own["moves"])]
    return bool((other.get("hands"), moves) == (own["hands"], own["moves"]))


def _beginning(here: StoredGame | None, texts: dict[str, str]) -> Beginning | None:
    sheet = texts.get(keys.sheet_of(id_in(texts[keys.GAME]) or 0), "")
    game = saves.loads(texts[keys.GAME], keys.GAME, sheet)
    for number in range(1, game.host.history.rounds + 1):
        if finished := texts.get(f"{keys.rounds_of(game.id)}{number}"):
            game.unstored[number] = json.loads(finished)
    if here is None or (here.id == game.id and _goes_on_from(game, here, texts)):
        return Beginning(game)
    is_older = here.id == game.id and progress(game) <= progress(here)
    return None if is_older or not game.has_play else Beginning(game, ask="import")


def _with_whole_tables(shell: Shell, texts: dict[str, str]) -> dict[str, str]:
    """A table's keys are taken together or not at all, as a mix of two states is neither.

    It replaces only a table on this one device that has played fewer rounds.
    """
    store, texts = shell.store, dict(texts)
    for id_ in [key.removeprefix(keys.GROUPS) for key in texts if key.startswith(keys.GROUPS)]:
        parts = keys.GROUPS + id_, keys.GROUP_GAMES + id_, f"{keys.RESULTS}{id_}/"
        own = [key for key in store.under("") if key.startswith(parts)]
        theirs = [key for key in texts if key.startswith(parts)]
        if _last_round(theirs) > _last_round(own) and not store.text(keys.PRIVATE + id_):
            shell.games.delete(*own)
        elif own:
            texts = {key: text for key, text in texts.items() if key not in theirs}
    return texts


def _last_round(stored: list[str]) -> int:
    found = (re.fullmatch(rf"{keys.RESULTS}.*/(\d+)", key) for key in stored)
    return max((int(serial[1]) for serial in found if serial), default=0)
