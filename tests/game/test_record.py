import codecs
import json
import re
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import record
from game.document import MAX_BYTES, RecordError

FIXTURES = Path(__file__).parents[1] / "fixtures"
TEXT = (FIXTURES / "record-v1.json").read_text(encoding="utf-8")
HOUSE = (FIXTURES / "record-v2.json").read_text(encoding="utf-8")
PRETTY = json.dumps(json.loads(TEXT), indent=2, ensure_ascii=False)


def tiles_as(pattern):
    return re.sub(r"(\d)-(\d)", pattern, TEXT).encode()


def changed(*path_and_value, text=TEXT):
    document = json.loads(text)
    *path, last, value = path_and_value
    place = document
    for key in path:
        place = place[key]
    place[last] = value
    return json.dumps(document)


def test_version_1_opens_whole():
    match = record.loads(TEXT)
    assert record.to_document(match) == json.loads(TEXT)
    assert (len(match.earlier), match.seats[0].name, match.can_redo) == (2, "Niño", True)


SAVED_AS = {
    "byte-order mark": codecs.BOM_UTF8 + TEXT.encode(),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 unmarked": TEXT.encode("utf-16-le"),
    "Windows-1252": TEXT.encode("cp1252"),
    "CRLF": PRETTY.replace("\n", "\r\n").encode(),
    "blank lines": ("\n\n" + PRETTY.replace("\n", " \n\n") + "\n \n").encode(),
    "no-break spaces": PRETTY.replace("  ", "\u00a0").encode(),
    "spaces in strings": re.sub(r'"([^"]*)"', r'" \1 "', TEXT).encode(),
    "upper case": TEXT.upper().replace("NIÑO", "Niño").replace("BUDI", "Budi").encode(),
    "upper-case escapes": changed("seed", 12345).replace("\\u00f1", "\\U00F1").encode(),
    "lower case": TEXT.replace('L"', 'l"').replace('R"', 'r"').encode(),
    "high end first": tiles_as(r"\2-\1"),
    **{f"separator {s!r}": tiles_as(rf"\g<1>{s}\g<2>") for s in [*"|:/,._ –—", " - ", ""]},
    "brackets": tiles_as(r"[\1|\2]"),
    "numbers with a point": re.sub(r": (\d+)", r": \1.0", TEXT).encode(),
    "unknown keys": changed("comment", {"by": [1, 2]}).encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_record_reads_the_same_however_it_was_saved(form):
    assert record.dumps(record.loads(SAVED_AS[form])) == record.dumps(record.loads(TEXT))


@settings(max_examples=200)
@given(st.text().map(str.strip))
def test_any_name_round_trips(name):
    match = record.loads(TEXT)
    match.seats = (match.seats[0]._replace(name=name), *match.seats[1:])
    assert vars(record.loads(record.dumps(match))) == vars(match)


def test_seats_default_to_one_person():
    players = [seat.player for seat in record.loads(changed("seats", None)).seats]
    assert players == ["human", "medium", "medium", "medium"]


@pytest.mark.parametrize("key", ["redo", "seed"])
def test_our_own_added_keys_never_spoil_another_program_s_record(key):
    assert record.loads(changed(key, {"other": "meaning"})).round == record.loads(TEXT).round


FIRST = json.loads(TEXT)["rounds"][0]
BROKEN = [
    ("", "empty"),
    (b"\x89PNG\r\n\x1a\n\0\0", "not a Gaple record"),
    ("[]", "not a Gaple record"),
    ('{"format": "chess"}', "not a Gaple record"),
    ('{"format": "gaple",, }', "breaks at line 1, column 20"),
    ('{"version": ' + "1" * 5000 + "}", "not a Gaple record"),
    (changed("version", 4), "version 4, from a newer Gaple"),
    (changed("version", True), "no valid version"),
    (changed("rules", None), "which rules"),
    (changed("rules", "deal", "3x9"), "not “3x9”"),
    (changed("rules", "teams", "yes"), "“teams” must be true or false"),
    (changed("rules", {"deal": "5x5", "teams": True}), "teams need four seats"),
    (changed("seats", []), "list 4 seats"),
    (changed("seats", 1, "player", "wizard"), "Seat 1 needs"),
    (changed("rounds", []), "no rounds"),
    (changed("rounds", 1, "hands", 0, []), "Round 2: this deal needs 4 hands of 6"),
    (changed("rounds", 0, "hands", 0, 0, "7-1"), "Round 1: “7-1” is not a tile"),
    (changed("rounds", 0, "starter", FIRST["hands"][2][0]), "Round 1: the tile .* twice"),
    (changed("rounds", 0, "starter", None), "starter is missing"),
    (changed("rounds", 0, "leader", 4), "leader must be a seat from 0 to 3"),
    (changed("rounds", 0, "leader", None), "leader must be a seat from 0 to 3"),
    (changed("rounds", 0, "moves", []), "Round 1 is not finished"),
    (changed("rounds", 1, "moves", 2, "draw\n"), "Round 2, move 3: “draw ” is not a move"),
    (changed("rounds", 1, "moves", 2, "pass"), "Round 2, move 3: pass is illegal"),
    (changed("rounds", 0, "moves", 0, FIRST["starter"] + "L"), "move 1: .* not in the hand"),
    (changed("rounds", 0, "moves", [*FIRST["moves"], "pass"]), "the round is over"),
]


@pytest.mark.parametrize(("data", "cause"), BROKEN, ids=[cause for _, cause in BROKEN])
def test_a_broken_record_names_its_cause(data, cause):
    with pytest.raises(RecordError, match=cause):
        record.loads(data)


def test_a_later_leader_must_have_been_the_best():
    best = json.loads(TEXT)["rounds"][1]["leader"]
    with pytest.raises(RecordError, match=f"Round 2: the leader must be seat {best},"):
        record.loads(changed("rounds", 1, "leader", (best + 1) % 4))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_record_cut_anywhere_is_called_cut_short(encoding):
    data = TEXT.strip().encode(encoding)
    for length in range(8, len(data), 1 if encoding == "utf-8" else 7):
        with pytest.raises(RecordError, match="cut short"):
            record.loads(data[:length])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" " * MAX_BYTES + b"{}", "larger than 5 MB"),
        (b"[" * MAX_BYTES, "nested"),
        (b'{"a":' * (MAX_BYTES // 5), "nested"),
        (b'{"a":[' + b"[]," * (MAX_BYTES // 4) + b"[]]}", "nested"),
    ],
    ids=["large", "lists", "objects", "swarm"],
)
def test_a_monstrous_file_is_refused_in_little_memory(data, cause):
    tracemalloc.start()
    with pytest.raises(RecordError, match=cause):
        record.loads(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3 * len(data)


def refuses_or_round_trips(data):
    try:
        match = record.loads(data)
    except RecordError as error:
        return str(error).isprintable() and str(error).endswith(".") and len(str(error)) < 200
    return vars(record.loads(record.dumps(match))) == vars(match)


def paths(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 3)):
            yield (*path, key)
            yield from paths(value[key], (*path, key))


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=1000)
@given(path=st.sampled_from(list(paths(json.loads(TEXT)))), value=values)
def test_fuzzed_values(path, value):
    assert refuses_or_round_trips(changed(*path, value))


def test_any_value_anywhere_in_version_2():
    for path in paths(json.loads(HOUSE)):
        for value in (None, True, -1, 2.5, "", "6-6", [], [[]], {"": 0}):
            assert refuses_or_round_trips(changed(*path, value, text=HOUSE))


@settings(max_examples=1000)
@given(st.lists(st.tuples(st.integers(0, len(TEXT)), st.integers(0, 4), st.binary(max_size=3))))
def test_fuzzed_bytes(edits):
    data = bytearray(TEXT.encode())
    for start, length, new in edits[:3]:
        data[start : start + length] = new
    assert refuses_or_round_trips(bytes(data))
