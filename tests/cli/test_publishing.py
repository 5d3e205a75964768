"""What stands between a push and the published site."""

import json
import os
import re
import shutil
import tomllib
from types import SimpleNamespace

import pytest
import yaml

from gaple.site import ROOT, node
from tests.support.drivers import DriverError, firefox, webkit
from tools.project import environment

WORKFLOWS = {
    path.name: yaml.load(path.read_text("utf-8"), yaml.BaseLoader)
    for path in (ROOT / ".github/workflows").glob("*.yml")
}
STEPS = [s for w in WORKFLOWS.values() for job in w["jobs"].values() for s in job.get("steps", [])]


def script(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


def test_nothing_is_published_before_the_checks_have_passed():
    jobs = WORKFLOWS["pages.yml"]["jobs"]
    assert {name: job.get("needs") for name, job in jobs.items()} == {
        "checks": None,
        "build": "checks",
        "deploy": "build",
    }
    assert not [name for name, job in jobs.items() if "if" in job]
    assert jobs["checks"]["uses"] == "./.github/workflows/checks.yml"
    assert {"workflow_call", "pull_request"} <= WORKFLOWS["checks.yml"]["on"].keys()


def test_the_compiler_of_the_published_site_is_pinned():
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]["requires"]
    [compiler] = [need for need in needs if need.startswith("pyodide-build")]
    assert re.match(r"pyodide-build==\d+\.\d+\.\d+;", compiler)


def test_the_site_is_checked_and_published_on_one_node_newer_than_20():
    [version] = {s["with"]["node-version"] for s in STEPS if "setup-node" in s.get("uses", "")}
    assert int(version) > 20


def test_the_lock_names_no_registry():
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    assert [name for name, entry in packages.items() if "resolved" in entry] == []
    assert [name for name, entry in packages.items() if "integrity" not in entry] == [""]


def test_windows_runs_npm_cmd(tmp_path, monkeypatch):
    script(tmp_path / "node", "echo v24.0.0")
    script(tmp_path / "npm.cmd", f"echo $1 > {tmp_path}/ran")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(node, "MODULES", tmp_path / "node_modules")
    for module in (node, environment):
        windows = SimpleNamespace(**vars(module.sys) | {"platform": "win32"})
        monkeypatch.setattr(module, "sys", windows)
    environment._require_tools()
    node.install_packages()
    assert (tmp_path / "ran").read_text() == "ci\n"


@pytest.mark.slow
@pytest.mark.skipif(
    os.geteuid() != 0 or not shutil.which("firefox-esr"), reason="needs root and Firefox ESR"
)
def test_firefox_starts_as_root_in_another_user_s_home(tmp_path, monkeypatch):
    home = tmp_path / "home"
    home.mkdir()
    os.chown(home, 1001, 1001)
    for name in ("HOME", "XDG_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(home))
    with firefox(tmp_path) as tab:
        assert tab.evaluate("6 * 7") == 42


@pytest.mark.parametrize("start", [firefox, lambda _: webkit()], ids=["firefox", "webkit"])
def test_a_browser_that_does_not_start_is_quoted(tmp_path, monkeypatch, start):
    for name in ("firefox-esr", "xvfb-run", "WebKitWebDriver"):
        script(tmp_path / name, "echo 'No display.' >&2; exit 3")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(DriverError, match=r"(?s)exit status 3.*No display\."):
        start(tmp_path).__enter__()
