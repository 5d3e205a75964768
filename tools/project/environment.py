"""Sets up the checkout's virtual environment, with the standard library alone."""

from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

from gaple.errors import CommandError, failure

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

_OLDEST_PYTHON = (3, 11)
_OLDEST_NODE = 20


def _require_tools() -> None:
    if sys.version_info < _OLDEST_PYTHON:
        raise CommandError(
            f"Gaple needs Python 3.11 or later, and this is {sys.version.split()[0]}."
        )
    node = shutil.which("node")
    if not node or not shutil.which("npm.cmd" if sys.platform == "win32" else "npm"):
        raise CommandError(
            f"Gaple needs Node {_OLDEST_NODE} or later, with npm: see https://nodejs.org."
        )
    found = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    major = found.lstrip("v").partition(".")[0]
    if not major.isdigit() or int(major) < _OLDEST_NODE:
        raise CommandError(
            f"Gaple needs Node {_OLDEST_NODE} or later, and this is {found or 'broken'}."
        )


def _succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def prepare(*, tests: bool) -> None:
    """Install the project in .venv, unless this pyproject.toml is installed from here already."""
    _require_tools()
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / ("gaple-tests" if tests else "gaple-play")
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == project:
        return
    print(f"Installing into {VENV} ...", flush=True)
    has_pip = _succeeds(PYTHON, "-m", "pip", "--version")
    if not has_pip and not _succeeds(sys.executable, "-m", "venv", VENV):
        raise CommandError(
            "Python could not make .venv; on Debian or Ubuntu, install python3-venv."
        )
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    command = [*pip, "--editable", ".[test]" if tests else "."]
    done = subprocess.run(command, cwd=ROOT, capture_output=True)
    if done.returncode:
        raise failure("pip could not install the project", done.stderr)
    stamp.write_text(project)


def exec_in_venv(module: str, *arguments: str) -> None:
    """Replace this process with `python -m module` in .venv, so that signals reach it."""
    os.chdir(ROOT)
    command = [str(PYTHON), "-m", module, *arguments]
    if sys.platform != "win32":
        # Ctrl+C would print a traceback while that Python starts; `as_process` unblocks it.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        os.execv(PYTHON, command)
    sys.exit(subprocess.call(command))
