"""The entry point. Its imports are inside `main`, where a Ctrl+C during one can be caught."""

import sys


def _run(words: list[str]) -> None:
    from gaple import commands

    commands.run(words)


def main(argv: list[str] | None = None) -> int:
    """Run the command in `argv`, or else this process's own, and return its status."""
    try:
        from gaple import ending

        if argv is None:
            return ending.as_process(lambda: _run(sys.argv[1:]))
        return ending.status_of(lambda: _run(argv))
    except KeyboardInterrupt:
        return 130
