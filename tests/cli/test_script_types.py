"""The check of the JavaScript's types fails when only one side of an effect changes."""

import shutil
from types import ModuleType, SimpleNamespace
from typing import Literal, NamedTuple

import pytest

from gaple.site import ROOT, node
from tools.project.effect_types import EffectTypes
from tools.project.script_types import disagreements

PYTHON = "ui/framework/effects.py"
PAGE, RELAY, SOUND = "ui/web/page.js", "ui/web/relay/relay.js", "ui/web/browser/sound.js"
NEW_EFFECT = "class Badge(NamedTuple): ...\nEffect |= Badge\ndef encoded("
# The file, a text in it, its replacement, and a word that the check must then say.
CHANGES = {
    "effect added in Python": (PYTHON, "def encoded(", NEW_EFFECT, "Badge"),
    "effect removed in Python": (PYTHON, "| Persist", "", "Persist"),
    "effect added in the page": (PAGE, "  Focus:", "  Badge() {},\n  Focus:", "Badge"),
    "effect renamed in the relay": (RELAY, "  MakeKeys:", "  NewKeys:", "NewKeys"),
    "field added": (PYTHON, "    cue: Cue\n", "    cue: Cue\n    loud: bool\n", "Sound.loud"),
    "field renamed": (PYTHON, "    selector: str", "    target: str", "selector"),
    "field retyped": (PYTHON, "    selector: str", "    selector: int", "number"),
    "nested field added": (PYTHON, "    retain:", "    qos: int\n    retain:", "Post.qos"),
    "nested field removed": (PYTHON, "    bold: bool = False\n", "", "bold"),
    "ticket removed": (PYTHON, "    ticket: int\n    text: str", "    text: str", "void"),
    "cue added in Python": (PYTHON, '"select",', '"select", "chime",', "chime"),
    "cue added in the page": (SOUND, "  select:", "  chime: [],\n  select:", "chime"),
    "a plain mistake in a script": (PAGE, "scene.layers", "scene.layer", "layer"),
}


def checked(folder, path=PYTHON, old="", new=""):
    shutil.copytree(ROOT / "ui/web", folder / "ui/web")
    (folder / PYTHON).parent.mkdir()
    for name in (PYTHON, "tsconfig.json"):
        shutil.copy(ROOT / name, folder / name)
    (folder / "node_modules").symlink_to(node.MODULES)
    text = (folder / path).read_text("utf-8")
    assert old in text
    (folder / path).write_text(text.replace(old, new, 1), "utf-8")
    module = ModuleType("effects")
    exec((folder / PYTHON).read_text("utf-8"), vars(module))
    return disagreements(module, folder)


def test_an_unchanged_copy_passes(tmp_path):
    assert checked(tmp_path) == ""


@pytest.mark.parametrize(
    "change",
    [
        pytest.param(name, marks=[] if name == "field added" else pytest.mark.slow)
        for name in CHANGES
    ],
)
def test_a_change_on_one_side_fails(tmp_path, change):
    *edit, word = CHANGES[change]
    assert word in checked(tmp_path, *edit)


class Pip(NamedTuple):
    place: tuple[float, int]


class Show(NamedTuple):
    pips: list[Pip | None]
    first: Pip
    rows: tuple[bool, ...]
    side: Literal["L", 2] | None
    names: dict[str, str]


class Hide(NamedTuple): ...


def test_each_kind_of_field_has_its_type():
    assert EffectTypes(SimpleNamespace(Effect=Show | Hide)).fields == {
        "Show": {
            "pips": "Array<Pip | null>",
            "first": "Pip",
            "rows": "Array<boolean>",
            "side": '"L" | 2 | null',
            "names": "Record<string, string>",
        },
        "Pip": {"place": "[number, number]"},
        "Hide": {},
    }


def test_a_field_that_json_cannot_hold_is_refused():
    class Send(NamedTuple):
        data: bytes

    with pytest.raises(TypeError, match=r"cannot hold .*bytes"):
        EffectTypes(SimpleNamespace(Effect=Send | Hide))
