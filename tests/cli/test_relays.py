"""What a build with relays has, and what the sealing keeps from a relay and from other guests."""

import re
import socket
from contextlib import ExitStack, closing, suppress
from html import unescape

import pytest

from gaple.cli import main
from gaple.site import read_tree
from gaple.site.archive import integrity
from gaple.site.relays import with_relays
from tests.support import sealing
from tests.support.brokers import Mosquitto, Watcher, publish_packet, subscriber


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


@pytest.mark.parametrize(
    "address",
    [
        "wss://ani:s3cret%40&'$:@a.example:8084/mqtt",
        "wss://s3cret@a.example:8084",
        "wss://a.example:8084/mqtt?token=s3cret&copy=1",
    ],
)
def test_a_login_reaches_the_page_but_not_its_policy(files, address):
    page = with_relays(files, [address])["index.html"]
    assert policy(page) == "'self' wss://a.example:8084"
    assert unescape(re.search('name="relays" content="(.*?)"', page.decode())[1]) == address
    assert page.count(b"s3cret") == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["wss://ani:s3cret"], "this one is not"),
        (["wss://a", "--relay", "wss://ani:s3cret@x@a"], "relay 2 is not"),
        (["wss://ani:s3cret%ff@a"], "percent-encoded"),
        (["wss://a", "wss://ani:s3cret@a"], "unrecognized"),
        (["wss://a", "wss://a/?token=s3cret"], "unrecognized"),
        (["ws://ani:s3cret@a?t=s3cret", "--url", "HTTPS://b/"], "HTTPS cannot reach ws://a;"),
    ],
)
def test_no_error_repeats_a_password(capsys, tmp_path, words, cause):
    assert main(["build", "--out", str(tmp_path / "site"), "--relay", *words]) != 0
    [line] = capsys.readouterr().err.splitlines()
    assert (cause in line, "s3cret" in line, list(tmp_path.iterdir())) == (True, False, [])


def test_mosquitto_starts_beside_debian_s_service_and_drops_a_large_message():
    with ExitStack() as stack:
        with suppress(OSError):  # The service itself may have the port.
            stack.enter_context(socket.create_server(("127.0.0.1", 1883)))
        url = stack.enter_context(Mosquitto()).url
        reader = stack.enter_context(closing(subscriber(url, "a")))
        for size in (71_000, 66_000):
            with closing(subscriber(url, "b")) as writer:
                writer.send_binary(publish_packet("a", bytes(size), qos=1))
                writer.recv()
        assert len(reader.recv()) == len(publish_packet("a", bytes(66_000)))


def test_mosquitto_with_a_password_refuses_a_client_without_it():
    with Mosquitto("ani", "p@ss: word") as broker, Watcher(broker.url) as watcher:
        assert watcher.client.is_connected()
        with pytest.raises(AssertionError, match="did not accept"):
            subscriber(f"ws://127.0.0.1:{broker.port}/mqtt", "a")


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
