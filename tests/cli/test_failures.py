"""Every failure ends with a fitting status, at most one sentence and no half-written file."""

import json
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest

from gaple import arena
from gaple.build import write_site
from gaple.cli import main
from gaple.errors import CommandError
from gaple.site import ROOT, node, read_tree

GAPLE = [sys.executable, "-m", "gaple"]
RECORD = "tests/fixtures/record-v1.json"
ARENA = "arena easy easy --rules 5x5 --deals 2 --jobs 1"
WRITERS = ["--help", f"analyse {RECORD}", "analyse --lines", ARENA, "serve --port 0 --no-open"]
# As in a user's shell, where output is buffered.
PLAIN = {k: v for k, v in os.environ.items() if k not in ("PYTHONUNBUFFERED", "PYTHONDEVMODE")}


def sentences(errors):
    """Standard error, less the progress bar."""
    return [line for line in errors.splitlines() if line and "%|" not in line]


@contextmanager
def started(*command, before=lambda: None, **options):
    def prepare():
        # A test run in the background inherits an ignored Ctrl+C.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        before()

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    options = {"cwd": ROOT, "env": PLAIN, "text": True, **pipes, **options}
    with subprocess.Popen(command, preexec_fn=prepare, start_new_session=True, **options) as child:
        try:
            yield child
        finally:
            with suppress(ProcessLookupError):
                os.killpg(child.pid, signal.SIGKILL)


def ending(child):
    """This waits for its workers too, as they hold the same pipes."""
    errors = child.communicate("{}\n", timeout=120)[1]
    return child.returncode, sentences(errors or "")


def ending_of(*command, **options):
    with started(*command, **options) as child:
        return ending(child)


def small_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, 1_000_000))


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("words", WRITERS)
@pytest.mark.slow
def test_output_to_a_full_disk(words):
    with open("/dev/full", "w") as full:  # noqa: PTH123
        told = ending_of(*GAPLE, *words.split(), stdout=full)
    assert told == (1, ["Cannot go on: No space left on device."])


@pytest.mark.parametrize("words", WRITERS)
@pytest.mark.slow
def test_output_to_a_closed_pipe(words):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert ending_of(*GAPLE, *words.split(), stdout=pipe) == (1, [])


def test_an_error_with_nowhere_to_go_keeps_its_status():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        assert ending_of(*GAPLE, "analyse", "absent", stderr=pipe) == (1, [])
        assert ending_of(*GAPLE, "analyse", stderr=pipe) == (2, [])


def test_streams_that_the_shell_closed():
    told = ending_of(*GAPLE, "analyse", "--lines", before=lambda: os.close(0))
    assert told == (1, ["Standard input is closed, so there are no lines to read."])
    assert ending_of(*GAPLE, *ARENA.split(), before=lambda: os.closerange(1, 3)) == (0, [])


def test_a_terminal_without_the_sign_for_a_margin():
    assert ending_of(*GAPLE, *ARENA.split(), env=PLAIN | {"PYTHONIOENCODING": "ascii"}) == (0, [])


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        ("dance", 2, "invalid choice: 'dance'"),
        ("build", 2, "required: --out; see gaple build --help."),
        ("analyse --lines --player wizard", 2, "invalid choice: 'wizard'"),
        ("--port 1e9", 2, "invalid int value: '1e9'"),
        ("analyse --lines --seed " + "9" * 5000, 2, "invalid int value: '999"),
        ("analyse a b\nc", 2, "unrecognized arguments: b c"),
        ("analyse a\nb", 1, "Cannot read a b: No such file or directory."),
        (f"arena easy easy --deals {10**30}", 1, "at most 1,000,000 deals"),
        (f"arena easy easy --jobs {10**30}", 1, "at most 1,024 jobs"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_wrong_words_and_absurd_numbers(capsys, words, status, cause):
    assert main(words.split(" ")) == status
    out, errors = capsys.readouterr()
    [line] = errors.splitlines()
    assert (out, cause in line, len(line) < 300) == ("", True, True)


@pytest.mark.parametrize(
    ("error", "sentence"),
    [
        (MemoryError(), "There is not enough memory for that."),
        (PermissionError(13, "Permission denied", "x"), "Cannot use x: Permission denied."),
        (KeyError(1), "Gaple failed with KeyError(1); set PYTHONDEVMODE=1 to see where."),
    ],
)
def test_a_failure_that_no_command_foresaw(capsys, monkeypatch, error, sentence):
    def fail(_):
        raise error

    monkeypatch.setattr(arena, "run", fail)
    assert (main(ARENA.split()), capsys.readouterr().err) == (1, f"{sentence}\n")


def test_a_tool_that_fails_is_quoted_in_one_line(tmp_path):
    (tmp_path / "bad.js").write_text("\nlet = = 1")
    with pytest.raises(CommandError) as caught:
        node.bundle(str(tmp_path / "bad.js"))
    assert re.fullmatch(r"The build failed in node: .*bad\.js:2:.*\.", str(caught.value))


def test_an_out_that_is_a_loop_of_links(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(OSError, match="loop"):
        write_site({"index.html": b""}, tmp_path / "loop")


@pytest.mark.usefixtures("files")  # The build's cache is then written already.
@pytest.mark.slow
def test_a_full_disk_leaves_no_new_site(tmp_path):
    out = tmp_path / "new/site"
    told = ending_of(*GAPLE, "build", "--out", out, before=small_disk)
    assert told == (1, [f"Cannot write to {out}: File too large."])
    assert not (tmp_path / "new").exists()


WRITE = """
import os, pathlib, signal, sys
from gaple.build import write_site
from gaple.ending import as_process
files = {"index.html": b"new", "assets/new/a.js": b"n" * 2_000_000}
%s
sys.exit(as_process(lambda: write_site(files, pathlib.Path(sys.argv[1]))))
"""


def test_a_full_disk_leaves_the_old_site_whole(tmp_path):
    write_site({"index.html": b"old", "assets/old/a.js": b"old"}, tmp_path)
    before = read_tree(tmp_path), set(tmp_path.rglob("*"))
    assert ending_of(sys.executable, "-c", WRITE % "", tmp_path, before=small_disk)[0] == 1
    assert (read_tree(tmp_path), set(tmp_path.rglob("*"))) == before


def test_ctrl_c_while_the_site_is_written_leaves_it_whole(tmp_path):
    write_site({"index.html": b"old", "assets/old/a.js": b"old"}, tmp_path)
    press = "sys.addaudithook(lambda e, _: e == 'os.rename' and os.kill(os.getpid(), 2))"
    assert ending_of(sys.executable, "-B", "-c", WRITE % press, tmp_path) == (130, [])
    found = read_tree(tmp_path)
    assert found.keys() == {".gaple-files", "index.html", "assets/new/a.js"}
    assert found["index.html"] == b"new"


@pytest.mark.parametrize(
    ("module", "place"),
    [
        *((name, "press()") for name in ("signal", "argparse", "game.ai", "json")),
        # Python drops an exception in the first, and 3.11 wraps one in the second.
        ("argparse", "Finalizer()"),
        ("argparse", "class Owner: field = Wrapper()"),
    ],
)
def test_ctrl_c_during_an_import(module, place):
    script = f"""
import os, sys
press = lambda *_: (os.kill(os.getpid(), 2), [None for _ in range(9)])
class Finalizer: __del__ = press
class Wrapper: __set_name__ = press
def hook(event, details):
    if event == "import" and details[0] == {module!r}:
        {place}
sys.addaudithook(hook)
from gaple.cli import main
sys.exit(main())
"""
    assert ending_of(sys.executable, "-c", script, "analyse", RECORD) == (130, [])


def test_ctrl_c_while_waiting_for_a_line():
    with started(*GAPLE, "analyse", "--lines") as child:
        print("{}", file=child.stdin, flush=True)
        assert "error" in json.loads(child.stdout.readline())
        os.killpg(child.pid, signal.SIGINT)
        assert (child.wait(120), child.stderr.read()) == (130, "")


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_held_down_in_the_arena(jobs):
    with started(*GAPLE, "arena", "easy", "easy", "--deals", "1000000", "--jobs", jobs) as child:
        assert child.stderr.read(1)
        while child.poll() is None:
            os.killpg(child.pid, signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                child.wait(0.002)
        status, errors = child.returncode, child.stderr.read()
    # A press after Python has shut down ends the process by the signal, which a shell calls 130.
    assert (status in (130, -signal.SIGINT), sentences(errors)) == (True, [])


def test_ctrl_c_as_the_arena_starts_its_workers():
    script = """
import os, sys
os.register_at_fork(after_in_child=lambda: os.killpg(0, 2))
import multiprocessing
multiprocessing.set_start_method("fork")
from gaple.cli import main
sys.exit(main())
"""
    words = ["arena", "easy", "easy", "--jobs", "2"]
    assert ending_of(sys.executable, "-c", script, *words) == (130, [])


@pytest.mark.parametrize("victim", ["os.getpid()", "os.getppid()"], ids=["worker", "parent"])
def test_the_arena_ends_when_one_of_its_processes_is_killed(victim):
    script = f"""
import os, sys
from gaple import arena
arena.share_won = lambda pairing, number: number == 7 and os.kill({victim}, 9) or 0
from gaple.cli import main
sys.exit(main())
"""
    words = ["arena", "easy", "easy", "--rules", "5x5", "--jobs", "2"]
    said = "A worker process was killed, perhaps for lack of memory; try fewer --jobs."
    expected = (1, [said]) if victim == "os.getpid()" else (-signal.SIGKILL, [])
    assert ending_of(sys.executable, "-c", script, *words) == expected


@pytest.mark.parametrize("module", ["gaple", "tools.project.checks"])
def test_ctrl_c_while_the_environment_s_python_starts(tmp_path, module):
    """Python imports `sitecustomize` before any code of the project."""
    (tmp_path / "sitecustomize.py").write_text("import os\nos.kill(os.getpid(), 2)")
    script = f"""
import os, sys
from tools.project import environment
os.environ["PYTHONPATH"], environment.PYTHON = sys.argv[1], sys.executable
environment.exec_in_venv({module!r}, "--help")
"""
    assert ending_of(sys.executable, "-c", script, tmp_path) == (130, [])


@pytest.fixture
def play(tmp_path):
    """tools/play.py in a clone of its own, where `pip install` is a shell script."""
    for name in ("tools", "gaple"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)

    def with_pip(script, tool="play.py"):
        python = tmp_path / ".venv/bin/python"
        python.parent.mkdir(parents=True)
        python.write_text(f'#!/bin/sh\n[ "$3" = install ] || exit 0\n{script}\n')
        python.chmod(0o755)
        return sys.executable, tmp_path / "tools" / tool

    return with_pip


def test_play_quotes_one_line_of_a_pip_that_fails(play, tmp_path):
    pip = "printf 'WARNING: Retrying\\nERROR: No space left\\n\\nhint: more\\n' >&2; exit 1"
    told = ending_of(*play(pip))
    assert told == (1, ["pip could not install the project: ERROR: No space left."])
    assert not (tmp_path / ".venv/gaple-play").exists()


@pytest.mark.parametrize("tool", ["play.py", "check.py"])
def test_ctrl_c_while_a_tool_installs(play, tmp_path, tool):
    assert ending_of(*play("echo Traceback >&2; kill -INT 0; sleep 60", tool)) == (130, [])
    assert list(tmp_path.glob(".venv/gaple-*")) == []


def test_play_in_a_clone_that_cannot_be_written(play, tmp_path):
    stamp = tmp_path / ".venv/gaple-play"
    assert ending_of(*play(f"mkdir {stamp}")) == (1, [f"Cannot use {stamp}: Is a directory."])
