"""Runs the checks, inside the virtual environment that tools/check.py has set up."""

import argparse
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from gaple.ending import as_process
from gaple.errors import CommandError
from gaple.site import ROOT, node, site_files
from tests.support.brokers import find_mosquitto
from tests.support.stage import launch

Command = list[str | Path]

_SCRIPTS = Path(sysconfig.get_path("scripts"))
_STATIC: dict[str, Command] = {
    "lint": [_SCRIPTS / "ruff", "check"],
    "format": [_SCRIPTS / "ruff", "format", "--check"],
    "types": [_SCRIPTS / "mypy"],
    "imports": [_SCRIPTS / "lint-imports", "--no-logo"],
    "eslint": ["node", "node_modules/eslint/bin/eslint.js", "--max-warnings=0"],
    "tsc": [sys.executable, "-m", "tools.project.script_types"],
}
_CORES = min(os.cpu_count() or 1, 4)
_PYTEST: Command = [_SCRIPTS / "pytest", "-q", "--dist=worksteal"]
_TESTS: dict[str, Command] = {
    "native": [*_PYTEST, f"-n{_CORES}", "tests", "--ignore=tests/browser"],
    "smoke": [*_PYTEST, f"-n{_CORES}", "tests/browser", "-m", "smoke"],
    # These often wait for the browser, so there is one more worker than there are cores.
    "browser": [*_PYTEST, f"-n{_CORES + 1}", "tests/browser"],
}
# Chromium needs a font and a session bus. Unless dbus-x11 is named, apt takes systemd for the bus.
_CHROMIUM_PACKAGES = ("chromium", "chromium-headless-shell", "dbus-x11", "fonts-dejavu-core")


def _chromium_starts() -> bool:
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except (Error, RuntimeError):
            return False
    return True


def _has_apt() -> bool:
    return bool(shutil.which("apt-get") and (os.geteuid() == 0 or shutil.which("sudo")))


def _apt_install(*packages: str) -> None:
    print(f"apt-get will install these, and what they depend on: {' '.join(packages)}", flush=True)
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    # With one -q, apt still lists every package before it installs any.
    options = ["-q", "-y", "--no-install-recommends", "--no-upgrade", "--no-remove"]
    if subprocess.call([*apt, "update", "-qq"]) == 0:
        subprocess.call([*apt, "install", *options, *packages])


def _install_mosquitto() -> None:
    if not find_mosquitto() and _has_apt():
        print("The tests need Mosquitto. Its package may start a service on port 1883.")
        _apt_install("mosquitto")
    if not find_mosquitto():
        raise CommandError("The tests of several phones need Mosquitto: put it on PATH.")


def _install_chromium() -> None:
    if _chromium_starts():
        return
    print("Downloading Playwright's Chromium ...", flush=True)
    playwright = [sys.executable, "-m", "playwright"]
    is_downloaded = subprocess.call([*playwright, "install", "--no-shell", "chromium"]) == 0
    if is_downloaded and _chromium_starts():
        return
    if _has_apt():
        _apt_install(*_CHROMIUM_PACKAGES)
    if not _chromium_starts():
        raise CommandError(
            "The browser tests need Chromium: put it on PATH, or in GAPLE_CHROMIUM. If "
            "Playwright's lacks libraries, run .venv/bin/playwright install-deps chromium."
        )


def chosen(words: list[str]) -> dict[str, Command]:
    """The checks that a command line asks for, by name."""
    known = _STATIC | _TESTS
    parser = argparse.ArgumentParser(prog="tools/check.py", description="Runs the checks.")
    parser.add_argument("--all", action="store_true", help="add the slow and all browser tests")
    parser.add_argument("names", nargs="*", help=f"only these, of: {', '.join(known)}")
    options = parser.parse_intermixed_args(words)
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"there is no check named {unknown[0]}")
    if not options.all:
        known["native"] = [*known["native"], "-m", "not slow"]
    names = options.names or [*_STATIC, "native", "browser" if options.all else "smoke"]
    return {name: known[name] for name in names}


def run(words: list[str]) -> None:
    commands = chosen(words)
    node.install_packages(dev=True)
    if commands.keys() & {"smoke", "browser"}:
        _install_chromium()
    if "browser" in commands:
        _install_mosquitto()
    if commands.keys() & _TESTS.keys():
        site_files()  # This fills the build's cache, which every worker would otherwise do at once.
    failed = []
    for name, command in commands.items():
        print(f"\n== {name}", flush=True)
        if subprocess.call(command, cwd=ROOT):
            failed.append(name)
    if failed:
        raise CommandError(f"Failed: {', '.join(failed)}.")
    print("\nEvery check passed.")


if __name__ == "__main__":
    sys.exit(as_process(lambda: run(sys.argv[1:])))
