"""What a build with relays has, and what the sealing keeps from a relay and from other guests."""

import re

import pytest

from gaple.cli import main
from gaple.site import read_tree
from gaple.site.archive import integrity
from tests.support import sealing


def policy(page):
    return re.search(rb"connect-src ([^;]*);", page)[1].decode()


def test_a_default_build_can_reach_no_relay(files):
    assert policy(files["index.html"]) == "'self'"
    assert b'<meta name="relays" content="">' in files["index.html"]


@pytest.mark.slow
def test_relays_enter_the_page_its_policy_and_its_offline_copy(files, tmp_path):
    first, second = "wss://relay.example:8081/mqtt", "ws://127.0.0.1:9001"
    assert main(["build", "--out", str(tmp_path), "--relay", first, "--relay", second]) == 0
    built = read_tree(tmp_path)
    page, worker = built["index.html"], built["service-worker.js"]
    assert policy(page) == "'self' wss://relay.example:8081 ws://127.0.0.1:9001"
    assert f'<meta name="relays" content="{first} {second}">'.encode() in page
    assert integrity(page).encode() in worker
    assert b"/relay.js" in worker
    versions = [
        re.search(rb'version:"(\w+)"', each["service-worker.js"]) for each in (files, built)
    ]
    assert versions[0][1] != versions[1][1]
    assert [name for name in files if built[name] != files[name]] == [
        "index.html",
        "service-worker.js",
    ]


@pytest.mark.parametrize(
    "address",
    [
        "",
        "/relay",
        "https://a.example",
        "ws://",
        "ws://a:99999",
        'ws://a/"><b>',
        "ws://a; img-src *",
    ],
)
def test_a_bad_relay_gets_one_sentence_and_no_site(capsys, tmp_path, address):
    assert main(["build", "--out", str(tmp_path / "site"), "--relay", address]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert (line.startswith("A relay is an address"), list(tmp_path.iterdir())) == (True, [])


@pytest.mark.usefixtures("files")
def test_only_the_two_phones_can_read_a_message_and_only_on_its_topic():
    host, ben, cia = sealing.call(*[["keys"]] * 3)
    secret = "ab" * 16
    sealed, again = sealing.call(*[["seal", [host[0], ben[1], secret], "ben/down", "0-0 6-6"]] * 2)
    flipped = sealed[:-1] + "01"[sealed[-1] == "0"]
    own, *others = sealing.call(
        ["unseal", [ben[0], host[1], secret], "ben/down", sealed],
        ["unseal", [ben[0], host[1], secret], "ben/up", sealed],
        ["unseal", [ben[0], host[1], secret], "ben/down", flipped],
        ["unseal", [ben[0], host[1], "cd" * 16], "ben/down", sealed],
        ["unseal", [cia[0], host[1], secret], "ben/down", sealed],
        ["unseal", [cia[0], ben[1], secret], "ben/down", sealed],
    )
    assert (own, others) == ("0-0 6-6", [None] * 5)
    assert sealed != again
