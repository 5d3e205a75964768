"""The pruned, bundled library, tried from inside the page's own Python."""

import json
import random

import pytest

from tests.support.archives import members
from tests.support.hosting import PATIENCE, Host, replaced_by


@pytest.fixture
def run(browser, files):
    """Runs a script once the game is imported, and returns its `answer`."""
    [entry] = [data for name, data in files.items() if name.endswith("/main.py")]
    # The splash shows the last line of whatever stops the start.
    ending = "\nimport json\nraise SystemError(json.dumps(answer))"

    def run(script):
        with Host().serving(files) as host, browser.new_context() as context:
            host.faults["main.py"] = replaced_by(entry + (script + ending).encode())
            page = context.new_page()
            page.goto(host.url)
            told = page.locator("[data-splash=detail]:visible").inner_text(timeout=PATIENCE)
        assert told.startswith("SystemError: "), told
        return json.loads(told.removeprefix("SystemError: "))

    return run


def test_every_module_of_the_game_can_be_imported(run, files):
    paths = [name for name in members(files, "app.tar.xz") if name.endswith(".pyc")]
    names = [path[:-4].removesuffix("/__init__").replace("/", ".") for path in paths]
    assert "game.ai.search" in names
    script = f"import importlib\nanswer = [importlib.import_module(n).__name__ for n in {names}]"
    assert run(script) == names


def test_codecs_seeding_by_text_and_tracebacks_work(run):
    script = """
import json, random, traceback
codecs = "utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1252".split()
answer = sorted({"é".encode(codec).decode(codec) for codec in codecs})
answer.append(random.Random("seed").random())
try:
    json.lods
except AttributeError:
    answer.append(traceback.format_exc().splitlines()[-1])
"""
    told = "AttributeError: module 'json' has no attribute 'lods'. Did you mean: 'loads'?"
    assert run(script) == ["é", random.Random("seed").random(), told]


def test_a_file_is_read_in_each_encoding(run):
    script = """
import json
from game.document import read_document
answer = []
unicode = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be".split()
for name, codecs in (("Niño José €", [*unicode, "cp1252"]), ("李明 😢 محمد", unicode)):
    text = json.dumps({"format": "gaple", "name": name}, ensure_ascii=False)
    answer.append(sorted({read_document(text.encode(codec))["name"] for codec in codecs}))
"""
    assert run(script) == [["Niño José €"], ["李明 😢 محمد"]]


def test_what_the_start_puts_off_loads_when_it_is_used(run):
    script = """
import asyncio, concurrent.futures, logging, signal, sys
names = "concurrent.futures", "logging", "signal"
loaded = lambda: [sys.modules[name].__spec__ is not None for name in names]
before = loaded()
promise = concurrent.futures.Future()
promise.set_result(7)
used = [await asyncio.wrap_future(promise), logging.getLevelName(10), signal.SIGINT.name]
answer = [before, used, loaded()]
"""
    assert run(script) == [[False] * 3, [7, "DEBUG", "SIGINT"], [True] * 3]
