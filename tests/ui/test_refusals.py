"""A refused record is explained in the person's language, keywords included."""

import json

import pytest

from tests.support.pages import fixture
from tests.support.stand_in import StandIn

GAME = fixture("blunder.json")


def opening_with(move):
    return {"rounds": [GAME["rounds"][0] | {"moves": [move]}]}


def refused(change, language):
    page = StandIn(languages=[language])
    page.choose_file(json.dumps(GAME | change))
    return page.text


@pytest.mark.parametrize(
    ("change", "english", "indonesian", "filipino"),
    [
        (opening_with("pass"), "pass", "Lewat tidak sah", "bawal ang Lumampas"),
        (opening_with(" PASS"), "PASS", "Lewat tidak sah", "bawal ang Lumampas"),
        (
            opening_with("draw"),
            "“draw”",
            "“Ambil” bukan langkah tanpa opsi “Tumpukan”",
            "“Bumunot” kung wala ang opsiyong “Bunutan”",
        ),
        ({"rules": {"discard": 3}}, "“discard”", "“Buang” harus", "ang “Magtapon”"),
        ({"rules": {"draw": True}}, "“draw”", "“Tumpukan” perlu", "ng “Bunutan”"),
        ({"match": {"scoring": "wins"}}, "“match”", "“Hitung skor”", "“Bilangan ng iskor”"),
        (
            {"version": 2, "match": {"scoring": "finish", "target": 7}},
            "“finish”",
            "“Turnamen” perlu “Tim” aktif dan “Buang” mati",
            "sarado ang “Magtapon”",
        ),
        ({"version": 2, "match": {}}, "points, penalty", "Denda (“penalty”)", "Multa (“penalty”)"),
        ({"seats": [{}] * 4}, "easy, medium", "Mudah (“easy”)", "Madali (“easy”)"),
    ],
)
def test_a_keyword_is_translated_and_stays_exact_in_english(change, english, indonesian, filipino):
    assert english in refused(change, "en")
    for language, said in (("id", indonesian), ("fil", filipino)):
        shown = refused(change, language)
        assert english not in shown
        assert said in shown
