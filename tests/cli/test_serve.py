import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from ipaddress import IPv4Address

import pytest
import segno

from gaple.cli import main
from gaple.errors import CommandError
from gaple.site import ROOT, lan
from gaple.site.server import SiteServer
from tests.support.brokers import Watcher, retained


def fetch(port, path, method="GET", **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    return tmp_path_factory.mktemp("browser") / "opened"


@pytest.fixture(scope="module")
def port(opened):
    """`gaple` with no command, and a browser that only notes the address it was given."""
    browser = opened.with_name("browser")
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o755)
    with subprocess.Popen(
        [sys.executable, "-m", "gaple", "--port", "0"],
        cwd=ROOT,
        env=os.environ | {"BROWSER": str(browser)},
        stdout=subprocess.PIPE,
        text=True,
        # A test run in the background inherits an ignored Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        try:
            yield int(re.search(r"http://127\.0\.0\.1:(\d+)/", server.stdout.readline())[1])
            server.send_signal(signal.SIGINT)
            assert server.wait(30) == 130
        finally:
            server.kill()


def test_it_opens_the_browser(port, opened):
    deadline = time.monotonic() + 30
    while not opened.exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert opened.read_text() == f"http://127.0.0.1:{port}/\n"


def test_the_page_is_checked_each_time_and_its_assets_are_kept(port):
    status, headers, page = fetch(port, "/?from=launcher")
    assert (status, headers["Cache-Control"]) == (200, "no-cache")
    assert fetch(port, "/", **{"If-None-Match": headers["ETag"]})[0] == 304
    script = re.search(r'"(assets/\w+/core\.js)"', page.decode())[1]
    _, headers, body = fetch(port, f"/{script}", "HEAD")
    assert (headers["Content-Type"], body) == ("text/javascript", b"")
    assert "immutable" in headers["Cache-Control"]


@pytest.mark.parametrize("path", ["/pyproject.toml", "/../pyproject.toml", "/assets/", "/%00"])
def test_nothing_but_the_site_is_served(port, path):
    assert fetch(port, path)[0] == 404


def test_a_busy_port_gets_one_sentence(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--no-open", "--port", str(port)]) == 1
    assert capsys.readouterr().err == f"Port {port} is in use; choose another with --port.\n"


@pytest.mark.parametrize("number", ["-1", "65536"])
def test_an_impossible_port_gets_one_sentence(capsys, number):
    assert main(["serve", "--port", number]) == 1
    assert capsys.readouterr().err == f"A port is a number from 0 to 65535, not {number}.\n"


def test_it_has_a_relay_that_retains_and_clears(port):
    url = f"ws://127.0.0.1:{port}/relay"
    assert b'<meta name="relays" content="/relay">' in fetch(port, "/")[2]
    with Watcher(url) as watcher:
        for payload, left in ((b"sealed", [("gaple/a", b"sealed")]), (b"", [])):
            watcher.client.publish("gaple/a", payload, retain=True)
            watcher.catch_up()
            assert list(dict(retained(url)).items()) == left


def test_another_site_cannot_use_the_relay(port):
    assert fetch(port, "/relay", Origin="http://elsewhere.invalid")[0] == 403


@pytest.mark.slow
def test_lan_prints_its_address_as_a_qr_code(capsys, monkeypatch):
    bound = []
    monkeypatch.setattr(SiteServer, "serve_forever", lambda self: bound.append(self.server_address))
    assert main(["serve", "--lan", "127.0.0.1", "--port", "0", "--no-open"]) == 0
    [(host, port)] = bound
    said, code = capsys.readouterr().out.split("\n", 1)
    segno.make(f"http://127.0.0.1:{port}/", micro=False).terminal(compact=True)
    assert (host, f"http://127.0.0.1:{port}/" in said) == ("127.0.0.1", True)
    assert code == capsys.readouterr().out


def test_lan_prefers_the_address_from_a_home_router(monkeypatch):
    own = ["127.0.0.1", "169.254.0.9", "172.17.0.1", "10.8.0.2", "192.168.1.20"]
    monkeypatch.setattr(lan, "_own_addresses", lambda: [*map(IPv4Address, own)])
    while len(own) > 2:
        assert lan.address(None) == own.pop()
    with pytest.raises(CommandError, match="on no local network"):
        lan.address(None)
    with pytest.raises(CommandError, match="not an address of this machine"):
        lan.address("192.168.1.20")
