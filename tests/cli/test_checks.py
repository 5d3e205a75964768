"""What tools/check.py runs, with and without --all."""

import subprocess

import pytest

from gaple.errors import CommandError
from gaple.site import ROOT
from tools.project import checks

STATIC = ["lint", "format", "types", "imports", "eslint"]


def test_the_default_leaves_out_only_the_slow_tests_and_most_browser_tests():
    quick, everything = checks.chosen([]), checks.chosen(["--all"])
    assert list(quick) == [*STATIC, "native", "smoke"]
    assert list(everything) == [*STATIC, "native", "browser"]
    assert quick["native"] == [*everything["native"], "-m", "not slow"]
    assert everything["native"][-2:] == ["tests", "--ignore=tests/browser"]
    assert everything["browser"][-1] == "tests/browser"
    assert not [name for name, command in everything.items() if "-m" in command]


def test_ci_runs_everything():
    assert "\npython3 tools/check.py --all\n" in (ROOT / ".ci/run").read_text("utf-8")
    assert "run: bash .ci/run" in (ROOT / ".github/workflows/checks.yml").read_text("utf-8")


@pytest.mark.parametrize("words", [[], ["--all"]])
def test_a_browser_that_cannot_be_installed_fails_the_checks(monkeypatch, words):
    monkeypatch.setattr(checks, "_chromium_starts", lambda: False)
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: 0)
    with pytest.raises(CommandError, match="need Chromium"):
        checks.run(words)


def test_a_broker_that_cannot_be_installed_fails_the_checks(monkeypatch):
    monkeypatch.setattr(checks, "_chromium_starts", lambda: True)
    monkeypatch.setattr(checks, "find_mosquitto", lambda: None)
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: 0)
    with pytest.raises(CommandError, match="need Mosquitto"):
        checks.run(["--all"])


def test_every_check_runs_and_those_that_fail_are_named(monkeypatch):
    monkeypatch.setattr(subprocess, "call", lambda command, cwd: int("ruff" in str(command[0])))
    with pytest.raises(CommandError, match=r"^Failed: lint, format\.$"):
        checks.run(["lint", "types", "format"])
