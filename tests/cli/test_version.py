"""The release's number has one source."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from game import __version__

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    "command", [("gaple", "--version"), ("hatchling", "version")], ids=" ".join
)
def test_the_command_line_and_the_package_give_the_release_s_number(command):
    done = subprocess.run(
        [sys.executable, "-m", *command], cwd=ROOT, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, f"{__version__}\n")


def test_the_changelog_begins_with_this_release():
    changelog = (ROOT / "CHANGELOG.md").read_text("utf-8")
    assert re.findall(r"^## (\S+)", changelog, re.MULTILINE)[0] == __version__
