import gzip
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gaple.build import write_site
from gaple.cli import main
from gaple.errors import CommandError
from gaple.site import ROOT, bytecode, checksums, listing, node, read_tree, stdlib
from gaple.site.assemble import assemble
from gaple.site.pins import TRICKS
from gaple.site.size import check_size
from tests.cli.dotfiles import add_dotfiles
from tests.support.archives import members
from tools.bench.tricks import WITHOUT

# What Python 3.14 puts at the start of its bytecode.
MAGIC = (3627).to_bytes(2, "little") + b"\r\n"


@pytest.mark.slow
def test_build_writes_the_same_site_from_any_folder(files, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["build", "--out", "new/site"]) == 0
    written = read_tree(tmp_path / "new/site")
    del written[".gaple-files"]
    assert written == listing.with_pictures(files)
    assert {"index.html", "pyscript.toml", "service-worker.js"} < files.keys()


def test_every_address_in_the_page_is_relative_and_there(files):
    page = files["index.html"].decode()
    addresses = re.findall(r'(?:href|src)="([^"?$]+)["?]', page)
    assert len(addresses) > 10
    assert set(addresses) <= files.keys() | {f"#{id_}" for id_ in re.findall(r'id="(.+?)"', page)}


def test_the_first_screen_is_one_small_file(files):
    assert len(gzip.compress(files["index.html"], 6)) < 40_000
    assert not re.search(rb'rel="stylesheet"|<script type="module" src', files["index.html"])


def test_the_typeface_is_small_and_holds_up_no_text(files):
    [(address, typeface)] = [file for file in files.items() if file[0].endswith(".woff2")]
    assert len(typeface) <= 40_000
    assert f"font-display:swap;src:url({address})".encode() in files["index.html"]


def test_python_ships_as_bytecode_of_the_runtime(files):
    shipped = members(files, "app.tar.xz") | members(files, "stdlib.tar.xz")
    assert not [name for name in shipped if name.endswith((".py", ".po", ".js", ".css"))]
    assert {code[:4] for name, code in shipped.items() if name.endswith(".pyc")} == {MAGIC}
    assert {"ui/bridge.pyc", "ui/text/locales/fil.mo", "ui/text/locales/id.mo"} < shipped.keys()
    assert "ui/widgets/splash.pyc" not in shipped


def test_the_compiler_suits_the_host():
    native = sys.version_info[:2] == (3, 14)
    assert bytecode.compiler() == ("pyodide py-compile" if native else "the shipped runtime")


@pytest.mark.slow
@pytest.mark.parametrize("module", ["fractions", "shutil"])
def test_the_library_follows_imports_inside_functions_and_keeps_what_only_the_game_wants(
    files, module
):
    assert f"{module}.pyc" not in members(files, "stdlib.tar.xz")
    source = b"import shutil\ndef f():\n    import fractions\n"
    assert f"{module}.py" in stdlib.library_sources({"a.py": source})


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        pytest.param(b"import numpy", "numpy", marks=pytest.mark.slow),
        (b"\ndef (", "a.py, line 2"),
        (b"import socket", "socket"),
    ],
)
def test_a_source_that_cannot_run_stops_the_build(source, cause):
    with pytest.raises(CommandError, match=cause):
        stdlib.library({"a.py": source})


@pytest.fixture
def edited(tmp_path, monkeypatch):
    """Gives the build a copy of the pinned packages, with one file changed."""

    def edit(package, file, pattern, replacement):
        for name in ("pyodide", "@pyscript/core"):
            unused = shutil.ignore_patterns("*.map", "*.wasm", "src", "types", "node_modules")
            shutil.copytree(node.MODULES / name, tmp_path / name, ignore=unused)
        [path] = (tmp_path / package).glob(file)
        path.write_bytes(re.sub(pattern, replacement, path.read_bytes()))
        monkeypatch.setattr(node, "MODULES", tmp_path)
        monkeypatch.setattr(node, "install_packages", lambda: None)

    return edit


@pytest.mark.parametrize(
    ("name", "guard"),
    [
        ("pyodide.asm.mjs", rb"let isIOS=.*?if\(isIOS\)\{return 0\}"),
        ("pyodide.mjs", rb"if\(!\(globalThis\.navigator&&.*?maxTouchPoints>1\)\)\)"),
    ],
)
def test_a_pyodide_without_its_guard_for_iphones_stops_the_build(edited, name, guard):
    edited("pyodide", name, guard, b"")
    with pytest.raises(CommandError, match=f"{name} lacks the guard against a crash on iPhones"):
        assemble()


@pytest.mark.parametrize(
    ("package", "named", "spared"),
    [("pyodide", "stubs", "IndexedDB"), ("@pyscript/core", "IndexedDB", "bundled")],
)
def test_a_pin_that_moves_stops_the_build_and_names_its_tricks(edited, package, named, spared):
    edited(package, "package.json", rb'"version": "', b'"version": "9')
    with pytest.raises(CommandError, match=f"{package} has moved .*{named}") as stop:
        assemble()
    assert spared not in str(stop.value)


@pytest.mark.parametrize("trick", TRICKS, ids=lambda trick: trick.name)
def test_a_trick_that_has_lost_the_code_it_needs_stops_the_build(edited, trick):
    edited(trick.package, trick.file, trick.pattern, b"")
    with pytest.raises(CommandError, match=f"no longer has .*: {trick.name}"):
        assemble()


def test_each_trick_is_in_the_docs_and_can_be_measured_or_is_needed():
    table = (ROOT / "docs/startup.md").read_text("utf-8").partition("| Trick |")[2]
    rows = dict(re.findall(r"^\| (\w.*?) \|(.*)", table.partition("\n\n")[0], re.MULTILINE))
    assert rows.keys() == {trick.name for trick in TRICKS} | WITHOUT.keys()
    assert {name for name, row in rows.items() if "needed" not in row} == {"xz", *WITHOUT}
    for edit in (edit for edits in WITHOUT.values() for edit in edits):
        assert edit.old in (ROOT / edit.path).read_text("utf-8")


def test_the_size_limit(files):
    spare = 5_000_000 - sum(len(gzip.compress(data, 6)) for data in files.values())
    assert spare >= 0
    with pytest.raises(CommandError, match="over its limit of 5,000,000"):
        check_size(files | {"noise": random.Random(1).randbytes(spare + 1)})


def test_the_notices_cover_what_is_shipped(files):
    notices = files["notices.txt"].decode()
    runtime = ("Pyodide", "CPython", "@pyscript/core", "polyscript", "coincident")
    for name in (*runtime, "preact", "xz-decompress", "Nunito"):
        assert name in notices
    for licence in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Apache License"):
        assert licence in notices


def test_a_rebuild_removes_its_own_old_files_and_no_others(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site({"index.html": b"1", "assets/old/a.js": b"1"}, tmp_path)
    write_site({"index.html": b"2", "assets/new/a.js": b"2"}, tmp_path)
    found = read_tree(tmp_path)
    del found[".gaple-files"]
    assert found == {"CNAME": b"mine", "index.html": b"2", "assets/new/a.js": b"2"}
    assert not (tmp_path / "assets/old").exists()


OLD = {"index.html": b"old", "notices.txt": b"same", "assets/old/a.js": b"old"}
NEW = {"index.html": b"new", "notices.txt": b"same", "assets/new/a.js": b"new"}


@pytest.fixture
def built(tmp_path):
    write_site(OLD, tmp_path)
    return tmp_path


@pytest.mark.parametrize("name", OLD)
def test_an_edited_file_stops_the_build_and_nothing_is_written(built, name):
    original = (built / name).read_bytes()
    (built / name).write_bytes(original + b" // mine")
    before = read_tree(built)
    with pytest.raises(CommandError, match=f"^{re.escape(str(built / name))} changed after"):
        write_site(NEW, built)
    assert read_tree(built) == before
    (built / name).write_bytes(original)
    write_site(NEW, built)
    assert read_tree(built) == NEW | {".gaple-files": checksums.listing(NEW)}


def test_every_edited_file_is_named_at_once(built):
    (built / "index.html").write_bytes(b"mine")
    (built / "notices.txt").unlink()
    (built / "notices.txt").mkdir()
    with pytest.raises(CommandError, match=r"index\.html, .*notices\.txt changed after"):
        write_site(NEW, built)


def test_a_deleted_file_is_written_again(built):
    (built / "index.html").unlink()
    write_site(NEW, built)
    assert read_tree(built).items() > NEW.items()


@pytest.mark.parametrize("renames", range(1, 5))
def test_a_build_that_was_killed_can_be_run_again(built, monkeypatch, renames):
    replace, left = Path.replace, iter(range(renames))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", lambda *paths: (next(left), replace(*paths)))
        with pytest.raises(StopIteration):
            write_site(NEW, built)
    write_site(OLD, built)
    assert read_tree(built) == OLD | {".gaple-files": checksums.listing(OLD)}


@pytest.mark.slow
def test_dotfiles_and_the_clone_s_path_do_not_change_the_site(files, tmp_path):
    clone = tmp_path / ".hidden" / "gaple (1) #2 é%20"
    unused = shutil.ignore_patterns(".*", "node_modules", "__pycache__", "build", "docs", "tests")
    shutil.copytree(ROOT, clone, ignore=unused)
    add_dotfiles(clone)
    # Pyodide is copied, as Node would follow a link out of the clone.
    shutil.copytree(node.MODULES / "pyodide", clone / "node_modules/pyodide")
    for package in node.MODULES.iterdir():
        if package.name not in ("pyodide", ".cache"):
            (clone / "node_modules" / package.name).symlink_to(package)
    # One step is left out of the cache, so that Pyodide has to run.
    trace = shutil.ignore_patterns("pyodide_trace-*")
    shutil.copytree(node.MODULES / ".cache", clone / "node_modules/.cache", ignore=trace)
    subprocess.run([sys.executable, "-m", "gaple", "build", "--out", "site"], cwd=clone, check=True)
    site = listing.with_pictures(files)
    assert read_tree(clone / "site") == site | {".gaple-files": checksums.listing(site)}


def test_somebody_elses_file_is_never_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(CommandError, match="not from an earlier build"):
        write_site({"a.js": b"", "index.html": b""}, tmp_path)
    assert read_tree(tmp_path) == {"index.html": b"mine"}


def test_the_list_of_files_cannot_reach_outside_the_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "outside").write_bytes(b"mine")
    names = ("../outside", str(tmp_path / "outside"), ".")
    (tmp_path / "site/.gaple-files").write_bytes(checksums.listing(dict.fromkeys(names, b"mine")))
    write_site({"index.html": b""}, tmp_path / "site")
    assert (tmp_path / "outside").read_bytes() == b"mine"


@pytest.mark.parametrize(("out", "cause"), [("file", "is a file"), ("file/in", "Not a directory")])
def test_a_file_in_the_way_gets_one_sentence(files, tmp_path, monkeypatch, capsys, out, cause):
    monkeypatch.setattr("gaple.build.site_files", lambda: files)
    (tmp_path / "file").write_bytes(b"mine")
    assert main(["build", "--out", str(tmp_path / out)]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_without_node_the_build_says_so(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["build", "--out", str(tmp_path / "site")]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert "needs Node 20" in line
    assert not (tmp_path / "site").exists()
