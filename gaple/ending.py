"""Ends every command with an exit status and at most one sentence, never a traceback.

tools/play.py imports this on any Python, before anything is installed.
"""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress

from gaple.errors import describe


def status_of(work: Callable[[], object]) -> int:
    """Do `work`, and report a failure on standard error."""
    try:
        try:
            work()
        finally:
            sys.stdout.flush()  # A full disk may show only now.
    except SystemExit as end:  # From argparse, which has printed its own message.
        return int(end.code or 0)
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        if not isinstance(error, BrokenPipeError):
            with suppress(OSError):
                print(*describe(error).splitlines(), file=sys.stderr)
        return 1
    return 0


def as_process(work: Callable[[], object]) -> int:
    """`status_of`, for work that is all that this process does."""
    # Ctrl+C exits at once, as Python can drop or wrap a KeyboardInterrupt during an import.
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:  # A background job ignores it.
        signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    if sys.platform != "win32":  # tools/play.py blocks Ctrl+C while this Python starts.
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
    for name in ("stdout", "stderr"):  # Each is None if the shell closed it.
        setattr(sys, name, getattr(sys, name) or open(os.devnull, "w"))  # noqa: PTH123, SIM115
        getattr(sys, name).reconfigure(errors="backslashreplace")
    status = status_of(work)
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:  # Python's own last flush would fail too, and change the status.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    return status
