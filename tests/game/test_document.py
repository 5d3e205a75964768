"""From bytes to text: every encoding that a record is saved in, whatever its names."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.document import MAX_BYTES, RecordError, read_document

ROOT = Path(__file__).parents[2]
RECORD = json.loads((ROOT / "tests/fixtures/record-v1.json").read_bytes())
UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
# A codec, and what comes before the text.
FORMS = [*((codec, mark) for codec in UNICODE for mark in ("", "\ufeff")), ("cp1252", "")]
WESTERN = ["Niño José", "é", "Zoë", "€", "Šž “Œ” – ™", "ÀÉÎÕÜàéîõü" * 40, "¿¡×÷", "charset=utf-16"]
OTHERS = [
    "李",
    "李明さくら김민수",
    "😢",
    "👩‍👩‍👧🇮🇩",
    "محمد",
    "สมชาย",
    "Тим",
    "Ã©",
    "∀⌢",
    "aЖ李ع" * 40,
]
LAYOUTS = [{}, {"separators": (",", ":")}, {"indent": 8}, {"indent": "\t"}, {"indent": "\xa0"}]

every_form = pytest.mark.parametrize(("codec", "mark"), FORMS)


def with_name(name):
    return RECORD | {"seats": [{"name": name, "player": "human"}, *RECORD["seats"][1:]]}


def saved(document, codec, mark, before="", after="", **layout):
    text = json.dumps(document, ensure_ascii=False, **layout)
    return (mark + before + text + after).encode(codec)


@every_form
def test_names_read_as_they_were_written(codec, mark):
    for name in WESTERN if codec == "cp1252" else WESTERN + OTHERS:
        record = with_name(name)
        # Whatever the order of keys, and in a file too small to guess from.
        for document in (record, {"seats": None} | record, {"seats": record["seats"][:1]}):
            for layout in LAYOUTS:
                assert read_document(saved(document, codec, mark, **layout)) == document


@settings(max_examples=300)
@given(st.text(), st.binary(), st.sampled_from(FORMS), st.sampled_from(LAYOUTS))
def test_any_name_reads_as_it_was_written(text, western, form, layout):
    name = western.decode("cp1252", "ignore") if form[0] == "cp1252" else text
    # The ñ is there because Windows-1252's "Ã©" alone is UTF-8's "é", byte for byte.
    document = with_name(f"ñ {name}")
    assert read_document(saved(document, *form, **layout)) == document


@every_form
@pytest.mark.parametrize("before", ["", "\r\n", " " * 70])
@pytest.mark.parametrize("after", ["", "\r\n", "\x1a", "\0\0\0", "\xa0"])
def test_what_surrounds_a_record_changes_nothing(codec, mark, before, after):
    for document in (with_name("Jose"), with_name("José")):
        assert read_document(saved(document, codec, mark, before, after)) == document


@every_form
def test_the_one_accent_of_a_large_file_is_found(codec, mark):
    document = {"format": "gaple", "filler": "x" * (MAX_BYTES // 5), "name": "José"}
    assert read_document(saved(document, codec, mark)) == document


@every_form
def test_a_file_cut_inside_any_character_is_called_cut_short(codec, mark):
    name = "Niño €" if codec == "cp1252" else "Niño 李ふ 😢 Тим ∀"
    data = saved({"format": "gaple", "name": name, "version": 1}, codec, mark)
    for length in range(
        len(f'{mark}{{"format":'.encode(codec)), len(data) - len("}".encode(codec)) + 1
    ):
        with pytest.raises(RecordError, match="cut short"):
            read_document(data[:length])


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_blank_file_is_called_empty(codec):
    for blank in ("", "\r\n", " " * 99):
        with pytest.raises(RecordError, match="empty"):
            read_document(blank.encode(codec))


def test_a_file_of_another_code_page_opens_if_not_with_its_names():
    document = read_document(saved({"format": "gaple", "name": "ゆう、"}, "shift-jis", ""))
    assert document["format"] == "gaple"


def test_a_mark_of_utf_8_before_windows_text_is_passed_over():
    document = with_name("Niño José")
    assert read_document(b"\xef\xbb\xbf" + saved(document, "cp1252", "")) == document


@pytest.mark.parametrize("codec", ["utf-16", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("byte", [b"\n", b"\x1a"])
def test_one_byte_added_to_a_file_of_wide_characters_changes_nothing(codec, byte):
    document = with_name("Niño 李")
    assert read_document(saved(document, codec, "") + byte) == document


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("layout", [{}, {"indent": 2}, {"sort_keys": True}], ids=str)
def test_a_bracket_lost_in_the_middle_is_located(version, layout):
    record = json.loads((ROOT / f"tests/fixtures/record-v{version}.json").read_bytes())
    text = json.dumps(record, **layout)
    for bracket in re.finditer(r"[\[\]{}]", text[1:-1]):
        at = bracket.end()
        with pytest.raises(RecordError, match="breaks at line") as caught:
            read_document(text[:at] + text[at + 1 :])
        assert caught.value.details["line"] > text[:at].count("\n")


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ('{"moves": ["3-3",\n "seed": 1}', "line 2, column 8"),
        ('{"seats": [{"name": "A",\n {"name": "B"}],\n "seed": 1}', "line 2, column 2"),
        ('{"rules": {"deal": "4x7",\n  "rounds": [{}]}', "line 2, column 3"),
    ],
)
def test_the_place_named_is_the_first_that_cannot_be_right(text, place):
    with pytest.raises(RecordError, match=f"breaks at {place}\\."):
        read_document(text)
