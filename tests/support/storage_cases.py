"""What ui/web/browser/store.js and its stand-in, `TabStorage`, must both do.

Two tabs, "a" and "b", open on a case's first texts and take its steps in order.
"""

from typing import NamedTuple

Texts = dict[str, str | None]


class Write(NamedTuple):
    """A scene's changes and its answer to a clash. `held_by` are the texts that hold it up."""

    tab: str
    changes: list[tuple[str, str | None]]
    held_by: Texts | None = None
    adopted: Texts | None = None
    withdrawn: tuple[str, ...] = ()
    again: tuple[str, ...] = ()


class Told(NamedTuple):
    """What the tab has been told of other tabs' writes, and has not adopted."""

    tab: str
    texts: Texts


class Remembers(NamedTuple):
    tab: str
    prefix: str
    rounds: Texts


class ReloadRounds(NamedTuple):
    tab: str


class Stored(NamedTuple):
    texts: Texts


class Wipe(NamedTuple):
    """The browser clears the database, and tells no tab."""


_ROUNDS: Texts = {"round/1/1": "r1", "round/1/2": "r2", "round/12/1": "r3"}
_GAME: Texts = {"game": "g0"}
CASES = {
    "writes and deletes apply in order": (
        {"game": "g0", "sheet": "s0"},
        Write("a", [("game", "g1"), ("game", "g2"), ("sheet", None), ("daily/1", "")]),
        Write("a", [("profile", None), ("profile", "p1"), ("absent", None)]),
        Stored({"game": "g2", "daily/1": "", "profile": "p1"}),
        Told("a", {}),
        Told("b", {"game": "g2", "sheet": None, "daily/1": "", "profile": "p1"}),
    ),
    "a prefix deletes only what is under it": (
        _ROUNDS | {"daily/1": "d1", "daily": "d"},
        Write("a", [("round/1/", None), ("round/1/3", "r4"), ("daily/", None)]),
        Stored({"round/12/1": "r3", "round/1/3": "r4", "daily": "d"}),
        Remembers("a", "round/1/", {"round/1/3": "r4"}),
        Told("a", {}),
    ),
    "a clash holds up the whole scene": (
        _GAME,
        Write("b", [("game", "b1")]),
        Write("a", [("profile", "p1"), ("round/1/1", "r1"), ("game", "a1")], {"game": "b1"}),
        Write("a", [("sheet", "s1")], {"game": "b1"}),
        Stored({"game": "b1"}),
    ),
    "a key that another tab made or deleted clashes too": (
        _GAME,
        Write("b", [("game", None), ("sheet", "b1")]),
        Write("a", [("sheet", "a1")], {"game": None, "sheet": "b1"}),
        Write("a", [("game", "a1")], {"game": None}, adopted={"sheet": "b1"}),
        Stored({"sheet": "b1"}),
    ),
    "writes to different keys do not clash": (
        _GAME,
        Write("b", [("game", "b1")]),
        Write("a", [("profile", "p1")]),
        Stored({"game": "b1", "profile": "p1"}),
        Told("a", {"game": "b1"}),
    ),
    "an adopted text replaces the write that waits and frees the rest": (
        _GAME,
        Write("b", [("game", "b1")]),
        Write("a", [("game", "a1"), ("profile", "p1")], {"game": "b1"}),
        Write("a", [], adopted={"game": "b1"}),
        Stored({"game": "b1", "profile": "p1"}),
        Told("a", {}),
    ),
    "an adopted key can be written in the same scene": (
        _GAME,
        Write("b", [("game", "b1")]),
        Write("a", [("game", "merged")], adopted={"game": "b1"}),
        Stored({"game": "merged"}),
        Write("b", [("game", "b2")], {"game": "merged"}),
    ),
    "adopting a text that has changed again clashes again": (
        _GAME,
        Write("b", [("game", "b1")]),
        Told("a", {"game": "b1"}),
        Write("b", [("game", "b2")]),
        Write("a", [("game", "a1")], {"game": "b2"}, adopted={"game": "b1"}),
        Stored({"game": "b2"}),
    ),
    "withdrawn writes are not stored but their rounds are remembered": (
        _GAME,
        Write("b", [("game", "b1")]),
        Write("a", [("game", "a1"), ("round/1/1", "r1"), ("profile", "p1")], {"game": "b1"}),
        Write("a", [("round/2/1", "r2")], adopted={"game": "b1"}, withdrawn=("round/",)),
        Stored({"game": "b1", "profile": "p1", "round/2/1": "r2"}),
        Remembers("a", "round/1/", {"round/1/1": "r1"}),
    ),
    "rounds are stored again from memory after a wipe": (
        _ROUNDS | _GAME,
        Wipe(),
        Write("a", [("game", "a1")], {"game": None}),
        Remembers("a", "round/", _ROUNDS),
        Write("a", [("game", "a1")], adopted={"game": None}, again=("round/1/",)),
        Stored({"game": "a1", "round/1/1": "r1", "round/1/2": "r2"}),
    ),
    "rounds never clash and another tab's are read only on request": (
        _ROUNDS,
        Write("b", [("round/1/", None), ("round/12/1", "b1")]),
        Told("a", {}),
        Write("a", [("round/12/1", "a1")]),
        Remembers("a", "round/", _ROUNDS | {"round/12/1": "a1"}),
        ReloadRounds("a"),
        Remembers("a", "round/", {"round/12/1": "a1"}),
    ),
    "the last settings stand": (
        {"settings": "s0"},
        Write("b", [("settings", "b1")]),
        Write("a", [("settings", "a1")]),
        Stored({"settings": "a1"}),
    ),
    "settings do not wait for a clash": (
        _GAME,
        Write("b", [("game", "b1")]),
        Write("a", [("game", "a1"), ("settings", "a1")], {"game": "b1"}),
        Stored({"game": "b1", "settings": "a1"}),
    ),
}


def check(steps, storage):
    """`storage` has `open_tab`, `texts` and `wipe`. Its tabs have the methods of `TabStorage`."""
    tabs = {name: storage.open_tab() for name in "ab"}
    for step in steps:
        match step:
            case Write(tab, changes, held_by, adopted, withdrawn, again):
                answer = {"adopted": adopted or {}, "withdrawn": [*withdrawn], "again": [*again]}
                found = tabs[tab].write(changes, answer if any(answer.values()) else None)
                assert found == (held_by or {}), (step, found)
            case Told(tab, texts):
                assert (found := tabs[tab].changes()) == texts, (step, found)
            case Remembers(tab, prefix, rounds):
                assert (found := tabs[tab].rounds_under(prefix)) == rounds, (step, found)
            case Stored(texts):
                assert (found := storage.texts()) == texts, (step, found)
            case ReloadRounds(tab):
                tabs[tab].reload_rounds()
            case Wipe():
                storage.wipe()
