"""Runs under Pyodide for `expert_speed` and `pace`: times `expert` on the records in an archive."""

import compileall
import io
import json
import sys
import zipfile
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # `game` can be imported only once the archive is unpacked.
    from game.view import View


def _cpu_time() -> float:
    from js import process

    usage = process.cpuUsage()
    return float(usage.user + usage.system) / 1e6


def _speed(views: "list[View]") -> object:
    from game import ai

    moves, steps, choices = [], [], []
    for view in views:
        thought = ai.think(view, "expert")
        began, choice = _cpu_time(), None
        while choice is None:
            resumed = perf_counter()
            try:
                next(thought)
            except StopIteration as stop:
                choice = stop.value
            steps.append(perf_counter() - resumed)
        moves.append(_cpu_time() - began)
        choices.append(repr(choice))
    return {"moves": moves, "steps": steps, "choices": choices}


def _pace(views: "list[View]") -> object:
    """For each view, the time of a reference search and of the real search straight after it."""
    from game import ai
    from game.ai import pace

    times = []
    for view in views:
        ai.finish(pace.warm_up(view.table.rules))
        began = _cpu_time()
        ai.finish(pace.reference_search())
        between = _cpu_time()
        ai.finish(ai.think(view, "expert", chances=False))
        times.append((between - began, _cpu_time() - between))
    return times


def main(data: bytes) -> bytes:
    zipfile.ZipFile(io.BytesIO(data)).extractall("app")
    compileall.compile_dir("app", quiet=1)  # The site ships bytecode too.
    sys.path.insert(0, "app")
    from game import record

    positions = [record.loads(line).round for line in Path("app/records").read_text().splitlines()]
    views = [position.view(position.turn or 0) for position in positions]
    task = {"speed": _speed, "pace": _pace}[Path("app/task").read_text()]
    return json.dumps(task(views)).encode()
