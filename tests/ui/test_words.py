import re
import string
from pathlib import Path

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

from game.notation import parse_tile
from game.rules import Rules
from game.scoring import score
from game.seats import default_seats
from tests.support.pages import opened
from ui import text
from ui.text.names import Names
from ui.text.narration import verdict

ROOT = Path(__file__).parents[2]
KEYWORDS = {**DEFAULT_KEYWORDS, "RecordError": None}
SOURCE = {
    found[2]
    for package in ("ui", "game")
    for found in extract_from_dir(ROOT / package, keywords=KEYWORDS)
}
TERMS = {
    "Confirm": ("Kumpirmahin", "Konfirmasi"),
    "Place": ("Ilagay", "Pasang"),
    "Discard": ("Magtapon", "Buang"),
    "Pass": ("Lumampas", "Lewat"),
    "double blank": ("dobleng blangko", "balak kosong"),
    "Deal": ("Pamamahagi", "Pembagian"),
    "Hint": ("Pahiwatig", "Petunjuk"),
    "Undo": ("Bawiin", "Mundur"),
    "Redo": ("Ulitin", "Maju"),
    "Restart": ("Simulang muli", "Mulai ulang"),
    "New game": ("Bagong laro", "Permainan baru"),
    "Rules": ("Mga tuntunin", "Aturan"),
    "Result": ("Resulta", "Hasil"),
    "Pips left": ("Tira", "Sisa"),
    "House rules": ("Mga dagdag na tuntunin", "Aturan tambahan"),
}
# Words that a player would not know, and terms that have a fixed replacement.
AVOIDED = {
    "en": r"playouts?|par|remainders?|of chance|parted",
    "fil": r"tuntuning-bahay",
    "id": r"aturan rumah|urungkan|diurungkan|ulangi|tautan|jika|tetapi",
}


def fields(message):
    forms = [message] if isinstance(message, str) else message
    return [{field for _, field, _, _ in string.Formatter().parse(f) if field} for f in forms]


@pytest.mark.parametrize("language", ["fil", "id"])
def test_the_catalogue_matches_the_source(language):
    with (text.LOCALES / f"{language}.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id]
    assert {message.id for message in messages} == SOURCE
    for message in messages:
        assert all(message.string if message.pluralizable else [message.string]), message.id
        assert not message.fuzzy, message.id
        assert all(form == fields(message.id)[-1] for form in fields(message.string)), message.id


@pytest.mark.parametrize(("column", "language"), [(0, "fil"), (1, "id")])
def test_the_owner_s_terms_are_kept(column, language):
    text.use(language)
    assert [text._(term) for term in TERMS] == [words[column] for words in TERMS.values()]


@pytest.mark.parametrize("language", AVOIDED)
def test_no_message_has_an_avoided_word(language):
    messages = SOURCE
    if language != "en":
        with (text.LOCALES / f"{language}.po").open("rb") as file:
            messages = [message.string for message in read_po(file) if message.id]
    avoided = re.compile(rf"\b({AVOIDED[language]})\b", re.IGNORECASE)
    assert [message for message in messages if avoided.search(str(message))] == []


@pytest.mark.parametrize(
    ("preferred", "language"),
    [
        (["tl-PH"], "fil"),
        (["FIL"], "fil"),
        (["jv", "id-ID", "en"], "id"),
        (["en-GB", "id"], "en"),
        (["fi", "de"], "en"),
        ([], "en"),
    ],
)
def test_the_language_follows_the_browser(preferred, language):
    assert text.negotiate(preferred) == language


def test_the_switch_overrides_the_browser():
    page = opened("blunder", 16, languages=["id"])
    page.send("setting", {"name": "language", "value": "fil"})
    assert (page.scene["language"], "Ikaw na." in page.text) == ("fil", True)


@pytest.mark.parametrize(
    ("tiles", "rules", "sentence"),
    [
        ("1-1 1-3·1-5·2-4·2-3", Rules(), "Lito has the fewest pips left."),
        ("0-0··4-6·0-5", Rules(), "A tie on 0, so the player with no tiles at all wins."),
        ("1-1 1-3·0-6·2-4·3-3", Rules(), "so the smallest tile wins: double 1 beats 0–6."),
        ("2-2 1-5·1-3 3-3·4-6·0-5 2-3", Rules(), "so its smaller number wins: 1–3 beats double 2."),
        (
            "0-0·1-2·4-6·5-5",
            Rules(blank25=True),
            "pips left; the double blank counted 25, with no other blank beside it.",
        ),
        (
            "0-0 6-6·1-2·4-6·5-5",
            Rules(blank25=True),
            "Sari has the fewest pips left.",
        ),
        ("0-1·1-2·6-6·2-2", Rules(teams=True), "; one partner’s win is a win for both."),
        ("0-4·1-5·2-2·6-6", Rules(teams=True), "You have the fewest pips left;"),
    ],
)
def test_the_result_says_what_decided(tiles, rules, sentence):
    remainders = [list(map(parse_tile, seat.split())) for seat in tiles.split("·")]
    result = score(remainders, rules, out=False)
    assert sentence in verdict(remainders, rules, result, Names(default_seats(4)))


def test_filipino_takes_its_linker_after_4_6_and_9():
    text.use("fil")
    said = [text.ngettext("{count} discard", "{count} discards", n) for n in (1, 4, 5, 6, 19, 40)]
    assert said == ["1 tapon", "4 na tapon", "5 tapon", "6 na tapon", "19 na tapon", "40 tapon"]


def test_every_counted_phrase_has_plural_forms_and_filipino_links_them():
    counted = r"\{count\}|\{\w+\} (tiles|seats|points|rounds|games|moves|people|pips)\b"
    asked = {found[2] for found in extract_from_dir(ROOT / "ui")}
    assert [words for words in asked if isinstance(words, str) and re.search(counted, words)] == []
    with (text.LOCALES / "fil.po").open("rb") as file:
        plurals = [message.string for message in read_po(file) if message.pluralizable]
    assert [plain.replace("{count} ", "{count} na ") for plain, _ in plurals] == [
        linked for _, linked in plurals
    ]
