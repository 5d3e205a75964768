"""What tools/check.py runs, with and without --all."""

import re
import shutil
import subprocess

import pytest

from gaple.errors import CommandError
from gaple.site import ROOT
from tools.project import checks

STATIC = ["lint", "format", "types", "imports", "eslint", "tsc"]


def test_the_default_leaves_out_only_the_slow_tests_and_most_browser_tests():
    quick, everything = checks.chosen([]), checks.chosen(["--all"])
    assert list(quick) == [*STATIC, "native", "smoke"]
    assert list(everything) == [*STATIC, "native", "browser"]
    assert quick["native"] == [*everything["native"], "-m", "not slow"]
    assert everything["native"][-2:] == ["tests", "--ignore=tests/browser"]
    assert everything["browser"][-1] == "tests/browser"
    assert "-m" not in everything["native"] + everything["browser"]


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


@pytest.mark.parametrize("missing", ["chromium", "mosquitto"])
def test_apt_installs_only_what_is_needed_and_is_announced(monkeypatch, capsys, missing):
    commands = {}  # With what was printed just before each.

    def fail_unless_apt(command):
        commands[" ".join(command)] = capsys.readouterr().out
        return int("apt-get" not in command)

    monkeypatch.setattr(checks, "_chromium_starts", lambda: missing != "chromium")
    monkeypatch.setattr(checks, "find_mosquitto", lambda: None)
    monkeypatch.setattr(checks.node, "install_packages", lambda dev: None)
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(subprocess, "call", fail_unless_apt)
    with pytest.raises(CommandError):
        checks.run(["--all"])
    update, install = (command for command in commands if "apt-get" in command)
    packages = {word for word in install.partition(" install ")[2].split() if word[0] != "-"}
    assert "--no-install-recommends" in install
    assert missing in packages
    assert packages <= set(commands[update].split())
    assert not [command for command in commands if "install-deps" in command]


def test_ci_installs_no_recommendations_and_says_first_what_it_installs():
    paths = [ROOT / ".ci/run", *ROOT.glob(".github/workflows/*.yml")]
    text = "".join(path.read_text("utf-8") for path in paths).replace("\\\n", "")
    [install] = re.findall(r"apt(?:-get)? install .*", text)
    assert "--no-install-recommends" in install
    assert re.search(r"echo .*\$\{packages", text.partition(install)[0])


def test_every_check_runs_and_those_that_fail_are_named(monkeypatch):
    monkeypatch.setattr(subprocess, "call", lambda command, cwd: int("ruff" in str(command[0])))
    with pytest.raises(CommandError, match=r"^Failed: lint, format\.$"):
        checks.run(["lint", "types", "format"])
