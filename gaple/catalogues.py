"""Compiles the translations, which the game reads with the standard library's gettext."""

import io
import os
from datetime import UTC, datetime

from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from gaple.errors import CommandError
from ui.text import LOCALES


def compile_catalogues() -> None:
    """Write a `.mo` beside each `.po`."""
    for source in sorted(LOCALES.glob("[!.]*.po")):
        try:
            with source.open("rb") as file:
                catalogue = read_po(file, abort_invalid=True)
        except PoFileError as error:
            raise CommandError(f"{source} is not a valid catalogue: {error}.") from error
        # A header without dates would get today's, and each build would be a new release.
        catalogue.creation_date = catalogue.revision_date = datetime(2000, 1, 1, tzinfo=UTC)
        compiled = io.BytesIO()
        write_mo(compiled, catalogue)
        # Another build may be running: it skips a dotfile, and never sees half a catalogue.
        draft = source.with_name(f".{source.stem}.{os.getpid()}.mo")
        try:
            draft.write_bytes(compiled.getvalue())
            draft.replace(source.with_suffix(".mo"))
        finally:
            draft.unlink(missing_ok=True)
