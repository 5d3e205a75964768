"""The ways to get a `gaple` command. These fetch from the package registries."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import pytest

from gaple.site import ROOT, listing, node, read_tree
from gaple.site.relays import OWN_RELAY, with_relays
from tests.cli.dotfiles import add_dotfiles
from tests.support.brokers import retained

# Compiling all that pip installs takes longer than compiling the little that is imported.
UNCOMPILED = os.environ | {"PIP_COMPILE": "0"}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A repository of the work tree's files and of dotfiles, with nothing built or installed."""
    folder = tmp_path_factory.mktemp("checkout") / ".hidden" / "gaple (1)"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    add_dotfiles(folder)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *author, *command, cwd=folder)
    return folder


@contextmanager
def serving(*command, **options):
    """Yields the page that `command` serves."""
    arguments = [*command, "--port", "0", "--no-open"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            said = next(line for line in server.stdout if "http://" in line)
            with build_opener(ProxyHandler({})).open(re.search(r"http://\S+", said)[0]) as page:
                # Its relay comes with it.
                assert retained(re.search(r"http(://\S+)", said).expand(r"ws\1relay")) == []
                yield page.read()
        finally:
            server.kill()


def install(what, venv, **options):
    """Into a new environment, by this one's pip: making another takes seconds."""
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    run(sys.executable, "-m", "pip", "--python", venv, "install", what, **options)


def assert_works_alone(venv, elsewhere, files):
    """Away from the checkout, and with no Node on PATH."""
    gaple, alone = venv / "bin/gaple", {"cwd": elsewhere, "env": {"PATH": str(venv / "bin")}}
    run(gaple, "build", "--out", "site", **alone)
    built = read_tree(elsewhere / "site")
    del built[".gaple-files"]
    assert built == listing.with_pictures(files)
    assert '"legal"' in run(gaple, "analyse", ROOT / "tests/fixtures/record-v1.json", **alone)
    assert "| par" in run(gaple, "arena", "easy", "easy", "--deals=2", "--jobs=1", **alone)
    with serving(gaple, "serve", **alone) as page:
        assert page == with_relays(built, [OWN_RELAY])["index.html"]


@pytest.mark.slow
def test_a_wheel_needs_no_node_and_has_no_dotfiles(files, checkout, tmp_path):
    clone = tmp_path / ".hidden" / checkout.name
    shutil.copytree(checkout, clone, ignore=shutil.ignore_patterns(".venv", "node_modules"))
    (clone / "node_modules").symlink_to(node.MODULES)
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=clone)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert [name for name in archive.namelist() if "/." in f"/{name}"] == []
    install(wheel, tmp_path / "venv")
    assert_works_alone(tmp_path / "venv", tmp_path, files)


@pytest.mark.slow
def test_pip_installs_from_a_git_url(files, checkout, tmp_path):
    """The one build with an empty cache, which shows too that the site is reproducible."""
    install(f"git+{checkout.as_uri()}", tmp_path / "venv", env=UNCOMPILED)
    assert_works_alone(tmp_path / "venv", tmp_path, files)


@pytest.mark.slow
@pytest.mark.usefixtures("files")
def test_the_play_command_installs_builds_and_serves(checkout, tmp_path):
    # The real npm, after which the clone shares this checkout's cache of the build's slow steps.
    npm, cache = tmp_path / "npm", node.MODULES / ".cache"
    npm.write_text(f'#!/bin/sh\n"{shutil.which("npm")}" "$@" && ln -s "{cache}" node_modules/\n')
    npm.chmod(0o755)
    env = UNCOMPILED | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    with serving(sys.executable, checkout / "tools/play.py", cwd=tmp_path, env=env) as page:
        assert b"<title>Gaple</title>" in page
    assert run("git", "status", "--porcelain", cwd=checkout) == ""


@pytest.mark.parametrize("script", ["play.py", "check.py"])
@pytest.mark.parametrize(("version", "cause"), [(None, "with npm"), ("v18.1.0", "this is v18.1.0")])
def test_a_missing_or_old_node_gets_one_sentence(tmp_path, script, version, cause):
    for name in ("node", "npm") if version else ():
        (tmp_path / name).write_text(f"#!/bin/sh\necho {version}\n")
        (tmp_path / name).chmod(0o755)
    done = subprocess.run(
        [sys.executable, ROOT / "tools" / script],
        env=os.environ | {"PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    [line] = done.stderr.splitlines()
    assert (done.returncode, "needs Node 20" in line, cause in line) == (1, True, True)
