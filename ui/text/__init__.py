"""The language in force, and the gettext calls that every visible string goes through."""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

LANGUAGES = {"en": "English", "fil": "Filipino", "id": "Bahasa Indonesia"}
# Browser tags that differ from ours; `in` is Indonesian on older Android.
ALIASES = {"tl": "fil", "in": "id"}
LOCALES = Path(__file__).parent / "locales"

_catalogue = gettext.NullTranslations()


def negotiate(preferred: Iterable[str]) -> str:
    """The first of the browser's languages that the game speaks, else English."""
    for tag in preferred:
        primary = tag.lower().replace("_", "-").partition("-")[0]
        language = ALIASES.get(primary, primary)
        if language in LANGUAGES:
            return language
    return "en"


def use(language: str) -> None:
    global _catalogue
    if language == "en":
        _catalogue = gettext.NullTranslations()
        return
    with (LOCALES / f"{language}.mo").open("rb") as file:
        _catalogue = gettext.GNUTranslations(file)


@contextmanager
def restored() -> Iterator[None]:
    """Puts the language back afterwards."""
    global _catalogue
    before = _catalogue
    try:
        yield
    finally:
        _catalogue = before


def _(message: str, /, **values: object) -> str:
    """Translate `message` and fill in its {fields}."""
    # A shortened name at the end of a sentence needs no full stop after it.
    return _catalogue.gettext(message).format(**values).replace("….", "…")


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    return _catalogue.ngettext(one, many, count).format(count=count, **values)
