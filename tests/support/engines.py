"""Chromium, Firefox and WebKitGTK behind one small interface, with the game open in them."""

import json
import os
import signal
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support import drivers, stage

PREFIX = f"gaple:{stage.SUB_PATH}:"
# What each script may use.
_HELPERS = """
const find = (selector) => document.querySelector(selector);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const until = async (wanted) => {
  for (const end = Date.now() + 60000; Date.now() < end; await pause(20)) {
    const found = typeof wanted === "string" ? find(wanted) : await wanted();
    if (found) return found;
  }
  throw new Error(`Never ${wanted}: ${document.body.innerText}`);
};
const press = async (action) => (await until(`button[data-action=${action}]:enabled`)).click();
const hand = () => [...document.querySelectorAll("[data-tile]")].map((tile) => tile.dataset.tile);
"""
# Python has no message of this name.
CAUSE_A_FAULT = """
const button = find("#app").appendChild(document.createElement("button"));
button.dataset.action = "link"; // With no value, which the game never sends.
button.click();
await until("[data-dialog=fault]");
"""


class ChromiumTab:
    def __init__(self, page):
        self.visit, self.evaluate = page.goto, page.evaluate


@contextmanager
def launched(engine, playwright, profile):
    if engine == "chromium":
        with stage.launch_profile(playwright, profile) as context:
            yield ChromiumTab(context.pages[0])
    else:
        with drivers.firefox(profile) if engine == "firefox" else drivers.webkit() as tab:
            yield tab


class _KilledError(Exception):
    """Skips a driver's goodbye."""


@contextmanager
def killed_afterwards(engine, playwright, profile):
    """SIGKILL for the browser's whole process group, as when a phone needs its memory."""
    with suppress(_KilledError), launched(engine, playwright, profile) as tab:
        yield tab
        groups = set()
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if bytes(profile) in (process / "cmdline").read_bytes():
                    groups.add(os.getpgid(int(process.name)))
        assert groups - {os.getpgrp()}
        for group in groups - {os.getpgrp()}:
            with suppress(ProcessLookupError):
                os.killpg(group, signal.SIGKILL)
        raise _KilledError


def run(tab, script):
    return tab.evaluate(f"(async () => {{{_HELPERS}{script}}})()")


def open_game(tab, url, released=None, fragment=""):
    """`released` is what version 1 has left in storage."""
    tab.visit(f"{url}notices.txt")
    texts = {PREFIX + key: text for key, text in (released or {}).items()}
    run(tab, f"Object.assign(localStorage, {json.dumps(texts)});")
    tab.visit(url + fragment)
    run(tab, "await until(() => performance.getEntriesByName('gaple:ready').length);")
