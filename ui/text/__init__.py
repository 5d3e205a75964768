"""The language in force, and the gettext calls that every visible string goes through."""

import gettext
from collections.abc import Iterable
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "fil": "Filipino", "id": "Bahasa Indonesia"}
# Browser tags that differ from ours; `in` is Indonesian on older Android.
ALIASES = {"tl": "fil", "in": "id"}
LOCALES = Path(__file__).parent / "locales"

_language = ContextVar("language", default="en")


def negotiate(preferred: Iterable[str]) -> str:
    """The first of the browser's languages that the game speaks, else English."""
    for tag in preferred:
        primary = tag.lower().replace("_", "-").partition("-")[0]
        language = ALIASES.get(primary, primary)
        if language in LANGUAGES:
            return language
    return "en"


def use(language: str) -> None:
    """Set the language for the current context. Each update of the page runs in its own."""
    _language.set(language)


def language_in_use() -> str:
    return _language.get()


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    with (LOCALES / f"{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def _(message: str, /, **values: object) -> str:
    """Translate `message` and fill in its {fields}."""
    # A shortened name at the end of a sentence needs no full stop after it.
    return _catalogue(_language.get()).gettext(message).format(**values).replace("….", "…")


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    return _catalogue(_language.get()).ngettext(one, many, count).format(count=count, **values)
