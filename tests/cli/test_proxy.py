"""The fault proxy. A wait is only ever checked to be long enough, which no load can break."""

import socket
import ssl
import time
from urllib.request import HTTPSHandler, ProxyHandler, build_opener

import pytest

from tests.support.proxy import Proxy, serving_https


@pytest.fixture
def target():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(30)
        yield listener


@pytest.fixture
def proxy(target):
    with Proxy(target.getsockname()[1]) as proxy:
        yield proxy


def connect(proxy, target):
    near, far = socket.create_connection(("127.0.0.1", proxy.port), 30), target.accept()[0]
    far.settimeout(30)
    return near, far


def test_bytes_and_a_close_pass_in_order_after_the_delay(proxy, target):
    near, far = connect(proxy, target)
    proxy.delay, start = 0.1, time.monotonic()
    far.sendall(b"?")
    assert near.recv(9) == b"?"
    data = bytes(range(256)) * 1000
    near.sendall(data)
    near.close()
    assert far.makefile("rb").read() == data
    assert time.monotonic() - start >= 0.2


def test_a_stall_holds_bytes_and_then_delivers_them(proxy, target):
    near, far = connect(proxy, target)
    start = time.monotonic()
    proxy.stall(0.3)
    near.sendall(b"held")
    assert far.recv(9) == b"held"
    assert time.monotonic() - start >= 0.3


def test_a_half_open_connection_carries_nothing_and_a_new_one_works(proxy, target):
    near, far = connect(proxy, target)
    proxy.half_open()
    near.sendall(b"lost")
    near.close()
    new_near, new_far = connect(proxy, target)
    new_near.sendall(b"new")
    assert new_far.recv(9) == b"new"
    far.settimeout(0.2)
    with pytest.raises(TimeoutError):
        far.recv(9)


def test_the_site_is_served_over_https_under_a_sub_path():
    trusting = ssl.create_default_context()
    trusting.check_hostname, trusting.verify_mode = False, ssl.CERT_NONE
    with serving_https({"index.html": b"page"}) as url:
        assert (url.startswith("https://127.0.0.1:"), url.endswith("/games/gaple/")) == (True, True)
        with build_opener(ProxyHandler({}), HTTPSHandler(context=trusting)).open(url) as page:
            assert page.read() == b"page"
