"""Installs what the tests need and runs the checks: python3 tools/check.py [--all] [NAME ...]"""

import sys


def check() -> None:
    from tools.project.environment import exec_in_venv, prepare

    prepare(tests=True)
    exec_in_venv("tools.project.checks", *sys.argv[1:])


if __name__ == "__main__":
    try:
        from pathlib import Path

        sys.path[0] = str(Path(__file__).resolve().parents[1])
        from gaple.ending import as_process

        sys.exit(as_process(check))
    except KeyboardInterrupt:
        sys.exit(130)
