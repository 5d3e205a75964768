"""Runs Node for the build: npm, esbuild and the shipped Pyodide."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from gaple.errors import CommandError, failure
from gaple.site import ROOT, Files
from gaple.site.archive import digest

MODULES = ROOT / "node_modules"
_HERE = Path(__file__).parent
_OLDEST_NODE = 20


def run(*command: str | Path, stdin: bytes = b"") -> bytes:
    program = shutil.which(command[0])
    if program is None:
        raise CommandError(
            f"Building the site needs Node {_OLDEST_NODE} or later; {command[0]} is not on PATH."
        )
    done = subprocess.run([program, *command[1:]], input=stdin, capture_output=True, cwd=ROOT)
    if done.returncode:
        raise failure(f"The build failed in {command[0]}", done.stderr)
    return done.stdout


def _installed(name: str) -> str | None:
    manifest = MODULES / name / "package.json"
    return json.loads(manifest.read_bytes())["version"] if manifest.is_file() else None


def install_packages(*, dev: bool = False) -> None:
    """Run `npm ci`, unless the pinned versions are there already."""
    found = run("node", "--version").decode().strip()
    if int(found.lstrip("v").partition(".")[0]) < _OLDEST_NODE:
        raise CommandError(f"Building the site needs Node {_OLDEST_NODE} or later, not {found}.")
    project = json.loads((ROOT / "package.json").read_bytes())
    wanted = project["dependencies"] | (project["devDependencies"] if dev else {})
    # npm writes this last, so an install that was cut short has none.
    finished = (MODULES / ".package-lock.json").is_file()
    if not finished or any(_installed(name) != version for name, version in wanted.items()):
        print("Installing the npm packages…", flush=True)
        # On Windows, the file named npm is a shell script that cannot be run.
        npm = "npm.cmd" if sys.platform == "win32" else "npm"
        run(npm, "ci", "--ignore-scripts", "--no-audit", "--include=dev" if dev else "--omit=dev")


def cached(step: str, inputs: Files, make: Callable[[], bytes]) -> bytes:
    """The result of `make()`, cached until the inputs or the pinned packages change."""
    key = digest(inputs | {"lock": (ROOT / "package-lock.json").read_bytes()})
    entry = MODULES / ".cache" / "gaple" / f"{step}-{key}"
    if not entry.is_file():
        data = make()
        entry.parent.mkdir(parents=True, exist_ok=True)
        # Renamed into place, as another build may be running.
        with tempfile.TemporaryDirectory(dir=entry.parent) as folder:
            draft = Path(folder, entry.name)
            draft.write_bytes(data)
            draft.replace(entry)
    return entry.read_bytes()


def bundle(
    entry: str, constants: Mapping[str, object] | None = None, *, module: bool = True
) -> bytes:
    """One minified file from `entry` and all that it imports: a module, or a classic script."""
    define = {name: json.dumps(value) for name, value in (constants or {}).items()}
    kind = "esm" if module else "iife"
    return run("node", _HERE / "bundle.mjs", entry, kind, stdin=json.dumps(define).encode())


def in_pyodide(script: str, data: bytes, environment: Mapping[str, str] | None = None) -> bytes:
    """Call `main(data)` of a Python script in this folder, under the shipped runtime."""
    runner, path = _HERE / "in_pyodide.mjs", _HERE / script
    variables = json.dumps(environment or {})
    inputs = {"script": runner.read_bytes() + path.read_bytes(), variables: data}
    return cached(path.stem, inputs, lambda: run("node", runner, path, variables, stdin=data))
