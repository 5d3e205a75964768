"""The relay of `gaple serve`, behind the site's server."""

import gc
import time
from contextlib import closing

import pytest
from amqtt.session import Session

from gaple.site import relay
from tests.support import stage
from tests.support.brokers import open_socket, publish_packet, retained, subscriber
from tests.support.proxy import Proxy
from tools.bench.embedded_relay import arrive_together, vanish


@pytest.fixture
def quick_pings(monkeypatch):
    monkeypatch.setattr(relay, "PING_SECONDS", 1)


@pytest.fixture
def server(capfd, caplog):
    with stage.serving({"index.html": b""}) as server, relay.running() as server.relay_port:
        yield server
    gc.collect()  # asyncio reports a task's exception only when the task is collected.
    errors = [each for each in caplog.get_records("call") + caplog.records if each.exc_info]
    assert (capfd.readouterr().err, errors) == ("", [])


@pytest.fixture
def url(server):
    return f"ws://127.0.0.1:{server.server_address[1]}/relay"


def wait_until_no_session_is_left():
    deadline = time.monotonic() + 60
    while True:
        gc.collect()
        if not (left := sum(type(each) is Session for each in gc.get_objects())):
            return
        assert time.monotonic() < deadline, f"{left} sessions are still in memory"
        time.sleep(0.2)


def test_an_empty_frame_does_not_hang_it(url):
    for client in (open_socket(url), subscriber(url, "a")):
        client.send_binary(b"")
        client.close()
    assert retained(url) == []


def test_a_new_client_gets_no_other_table_s_retained_message(url):
    with closing(subscriber(url, "theirs")) as other:
        other.send_binary(publish_packet("theirs", b"sealed", retain=True))
        other.recv()
        with closing(subscriber(url, "ours")) as phone:
            phone.send_binary(publish_packet("ours", b"first"))
            assert phone.recv() == publish_packet("ours", b"first")


def test_200_phones_that_arrive_together_are_all_seated(url):
    assert len(arrive_together(url, 200)) == 200


def test_a_last_message_is_acknowledged_and_retained(url):
    with closing(subscriber(url, "up")) as host:
        host.send_binary(publish_packet("down", b"closed", qos=1, retain=True))
        assert host.recv() == b"\x40\2\0\1"
    assert retained(url) == [("down", b"closed")]


def test_messages_just_before_a_disconnect_are_all_delivered(url):
    payloads = [b"%d" % number for number in range(20)]
    with closing(subscriber(url, "down")) as guest, closing(subscriber(url, "up")) as host:
        packets = b"".join(publish_packet("down", each, qos=1) for each in payloads)
        host.send_binary(packets + b"\xe0\0")
        assert [guest.recv() for _ in payloads] == [publish_packet("down", p) for p in payloads]


def test_a_large_packet_is_refused_even_in_small_frames(url):
    with closing(subscriber(url, "a")) as phone:
        phone.send_binary(publish_packet("a", bytes(100_000))[:1000])
        assert phone.recv() == ""


@pytest.mark.slow
def test_1000_clients_that_vanish_leave_no_session(url):
    with closing(subscriber(url, "a")) as phone:
        phone.send_binary(publish_packet("a", b"kept", retain=True))
    vanish(url, 1000)
    wait_until_no_session_is_left()


def test_a_half_open_client_is_dropped(quick_pings, server, url):
    with Proxy(server.server_address[1]) as proxy:
        phone = subscriber(proxy.url_for(url), "a")
        proxy.half_open()
        wait_until_no_session_is_left()
        phone.shutdown()


def test_a_stalled_client_holds_up_nobody_and_is_dropped_quietly(url):
    stalled = subscriber(url, "down")
    with closing(subscriber(url, "up")) as host:
        for _ in range(500):  # More than the sockets' buffers hold.
            host.send_binary(publish_packet("down", bytes(60_000), qos=1))
            assert host.recv() == b"\x40\2\0\1"
    wait_until_no_session_is_left()
    stalled.shutdown()
