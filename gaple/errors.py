"""The sentences in which the command line reports a failure."""

import re


class CommandError(Exception):
    """A foreseen failure, whose message is a sentence for the user."""


def failure(sentence: str, output: bytes) -> CommandError:
    """For a program that failed: `sentence`, then the first error in its output."""
    text = output.decode(errors="replace").strip() or "it gave no reason"
    lines = [line.strip() for line in text.splitlines()]
    errors = [line for line in lines if re.match(r"[\w.]*Error\b|.*\bERROR\b|npm error", line)]
    error = CommandError(f"{sentence}: {(errors or lines[-1:])[0].rstrip('.:')}.")
    error.add_note(text)
    return error


def describe(error: Exception) -> str:
    if isinstance(error, CommandError):
        return str(error)
    if isinstance(error, MemoryError):
        return "There is not enough memory for that."
    if isinstance(error, OSError) and error.strerror:
        what = f"use {error.filename}" if error.filename else "go on"
        return f"Cannot {what}: {error.strerror}."
    return f"Gaple failed with {error!r}; set PYTHONDEVMODE=1 to see where."
