"""From a file's bytes to a JSON object, however it was saved, in bounded time and memory."""

import codecs
import json
import re
from typing import Any

from game.notation import squeeze

MAX_BYTES = 5 * 1024 * 1024
_MAX_DEPTH = 32
# Well above what a record of MAX_BYTES holds, far below what would exhaust a phone's memory.
_MAX_CONTAINERS = 200_000
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
# `rules` and `match` are flat objects, so a key of the record inside one means that its } is lost.
_KEY_AFTER_LOST_BRACE = (
    r'(?i)"(?:rules|match)"\s*:\s*\{[^{}]*?'
    r'(?="(?:format|version|rules|match|seats|rounds|redo|seed)"\s*:)'
)

Document = dict[str, Any]


class RecordError(ValueError):
    """One sentence on why a file cannot be read. The page translates `template`."""

    def __init__(self, template: str, **details: object) -> None:
        super().__init__(template.format(**details))
        self.template = template
        self.details = details


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RecordError("The file is larger than 5 MB, which no Gaple record is.")


def quoted(value: object) -> str:
    """A value from a file, short and plain enough to stand in a one-line message."""
    text = value if isinstance(value, str) else json.dumps(value)
    text = "".join(letter if letter.isprintable() else " " for letter in text[:25])
    return text if len(text) < 25 else text[:24] + "…"


def encoding_of(data: bytes) -> str:
    """Which of UTF-8, UTF-16 and UTF-32 the first bytes of a JSON file indicate."""
    return json.detect_encoding(data)


def _decode(data: bytes) -> str:
    # An editor can leave UTF-8's mark in front of text that it has saved otherwise.
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        # An incremental decoder leaves out half a character at the end.
        return codecs.getincrementaldecoder(encoding_of(data))().decode(data)
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _unclosed(text: str) -> int:
    """How many brackets are left open. Refuses what would swamp the JSON parser."""
    depth = containers = 0
    for found in re.finditer(rf"(?:{_STRING}|[^\"\[\]{{}}]++)*+([\[\]{{}}]|\Z)", text, re.DOTALL):
        if found[1] in ("[", "{"):
            depth += 1
            containers += 1
        elif found[1]:
            depth -= 1
        if not 0 <= depth <= _MAX_DEPTH or containers > _MAX_CONTAINERS:
            break
    if depth > _MAX_DEPTH or containers > _MAX_CONTAINERS:
        raise RecordError("The file is nested far too deeply to be a Gaple record.")
    return depth


def _tidy(text: str) -> str:
    """Mend what JSON is strict about and people are not: letter case and odd spaces."""
    text = re.sub(r"\\.", lambda escape: escape[0].lower(), text)
    return re.sub(
        rf"({_STRING})|[^\"]+",
        lambda found: found[1] or re.sub(r"[^\S\n]|[\ufeff\u200b]", " ", found[0].lower()),
        text,
    )


def _number(text: str) -> float:
    """Some programs write every number with a point: 1.0 is 1."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _parse(text: str) -> Document:
    document: Document = json.loads(
        text,
        strict=False,
        parse_float=_number,
        object_pairs_hook=lambda pairs: {squeeze(k): v for k, v in pairs},
    )
    return document


def _syntax_error(error: json.JSONDecodeError, unclosed: int) -> RecordError:
    """A file is cut short only if the parser got past its last closing bracket."""
    if unclosed > 0 and not re.search(r"[\]}]", error.doc[error.pos :]):
        lost_brace = re.search(_KEY_AFTER_LOST_BRACE, error.doc)
        if not lost_brace:
            return RecordError("The record is cut short: its end is missing.")
        error = json.JSONDecodeError(error.msg, error.doc, lost_brace.end())
    return RecordError(
        "The file is not a Gaple record: its JSON breaks at line {line}, column {column}.",
        line=error.lineno,
        column=error.colno,
    )


def read_document(data: bytes | str) -> Document:
    """The file's JSON object, with its keys in lower case."""
    check_size(len(data))
    text = (_decode(data) if isinstance(data, bytes) else data).rstrip("\x00\x1a")
    if not text.strip():
        raise RecordError("The file is empty, so it is not a Gaple record.")
    unclosed = _unclosed(text)
    if not re.match(r"[\s\ufeff\u200b]*\{", text):
        raise RecordError("The file is not a Gaple record.")
    try:
        try:
            return _parse(text)
        except json.JSONDecodeError:
            return _parse(_tidy(text))
    except json.JSONDecodeError as error:
        raise _syntax_error(error, unclosed) from None
    except ValueError:  # A number with thousands of digits.
        raise RecordError("The file is not a Gaple record.") from None


def check_version(document: Document, known: int) -> None:
    version = document.get("version")
    if isinstance(version, bool) or not isinstance(version, int | float) or not version >= 1:
        raise RecordError("The record has no valid version number.")
    if version > known:
        raise RecordError(
            "The record is version {version}, from a newer Gaple: update the game to open it.",
            version=quoted(version),
        )
