"""Installs, builds, serves and opens the game: python3 tools/play.py [--port N] [--no-open]"""

import sys


def play() -> None:
    from tools.project.environment import exec_in_venv, prepare

    prepare(tests=False)
    exec_in_venv("gaple", "serve", *sys.argv[1:])


if __name__ == "__main__":
    try:
        from pathlib import Path

        sys.path[0] = str(Path(__file__).resolve().parents[1])
        from gaple.ending import as_process

        sys.exit(as_process(play))
    except KeyboardInterrupt:
        sys.exit(130)
