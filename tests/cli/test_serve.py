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
from tests.support.brokers import Watcher, publish_packet, retained, subscriber
from tests.support.proxy import Proxy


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
    assert fetch(port, "/relay", Origin="https://elsewhere.invalid")[0] == 403


def test_the_relay_works_behind_an_https_tunnel(port):
    with Proxy(port, tls=True) as tunnel:
        url, origin = (tunnel.url_for(each) for each in ("ws://a/relay", "http://a"))
        with closing(subscriber(url, "a", tls=tunnel.client_context, origin=origin)) as phone:
            phone.send_binary(publish_packet("a", b"sealed"))
            assert phone.recv().endswith(b"sealed")


def test_a_tunnel_may_move_its_name_to_another_header(port):
    headers = {"Origin": "https://tunnel.invalid", "X-Forwarded-Host": "tunnel.invalid:443"}
    assert fetch(port, "/relay", **headers)[0] == 426  # The broker's answer to a plain request.


@pytest.mark.slow
def test_lan_prints_its_address_as_a_qr_code(capsys, monkeypatch):
    bound = []
    monkeypatch.setattr(SiteServer, "serve_forever", lambda self: bound.append(self.server_address))
    assert main(["serve", "--lan", "127.0.0.1", "--port", "0", "--no-open"]) == 0
    [(host, port)] = bound
    said, code = capsys.readouterr().out.split("\n", 1)
    segno.make(f"http://127.0.0.1:{port}/", micro=False).terminal(compact=True)
    assert (host, f"http://127.0.0.1:{port}/" in said) == ("127.0.0.1", True)
    assert code.startswith(capsys.readouterr().out)


def mock_interfaces(monkeypatch, addresses):
    own = [lan.Interface(name, IPv4Address(address)) for name, address in addresses.items()]
    monkeypatch.setattr(lan, "_interfaces", lambda: own)


@pytest.mark.parametrize("real", [("wlan0", "10.0.0.7"), ("en0", "172.20.10.2")])
@pytest.mark.parametrize(
    "other",
    [
        ("vboxnet1", "192.168.57.1"),
        ("Ethernet 2", "192.168.56.1"),
        ("docker0", "172.17.0.1"),
        ("br-1f2e", "192.168.16.1"),
        ("vEthernet (WSL)", "192.168.80.1"),
        ("tailscale0", "100.101.1.2"),
        ("utun3", "10.8.0.2"),
    ],
)
def test_lan_puts_a_real_network_before_a_virtual_one(monkeypatch, real, other):
    mock_interfaces(monkeypatch, dict([other, real]))
    assert [each.name for each in lan.interfaces(None)] == [real[0], other[0]]


def test_lan_needs_a_network_and_an_address_of_this_machine(monkeypatch):
    mock_interfaces(monkeypatch, {"lo": "127.0.0.1", "eth0": "169.254.0.9"})
    with pytest.raises(CommandError, match="on no local network"):
        lan.interfaces(None)
    with pytest.raises(CommandError, match="not an address of this machine"):
        lan.interfaces("192.168.1.20")


def test_lan_prints_the_likeliest_address_and_then_the_others(capsys, monkeypatch, files):
    mock_interfaces(monkeypatch, {"docker0": "172.17.0.1", "eth0": "10.0.0.2", "wlan0": "10.1.0.3"})
    monkeypatch.setattr("gaple.serve.site_files", lambda: files)
    monkeypatch.setattr("gaple.serve._EVERY_ADDRESS", "127.0.0.1")
    monkeypatch.setattr(SiteServer, "serve_forever", lambda _: None)
    assert main(["serve", "--lan", "--port", "0", "--no-open"]) == 0
    said = capsys.readouterr().out
    assert re.findall(r"http://(.*):", said) == ["10.1.0.3", "10.0.0.2", "172.17.0.1"]
    assert ("(docker0)" in said, "mobile data" in said) == (True, True)
