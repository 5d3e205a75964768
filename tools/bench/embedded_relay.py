"""The relay of `gaple serve` under load: python -m tools.bench.embedded_relay

Phones arrive all at once, and then others vanish by the thousand without a goodbye.
"""

import re
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from uuid import uuid4

import psutil

from gaple.site import ROOT
from tests.support.brokers import cut_off, publish_packet, subscriber
from tests.support.proxy import Proxy

_BATCH = 200


def arrive_together(url: str, count: int) -> list[float]:
    """Each phone's seconds until it has the state retained for it. Raises if one is dropped."""
    topics = [f"gaple/{uuid4().hex}/down" for _ in range(count)]
    with closing(subscriber(url, "ready")) as host:
        for topic in topics:
            host.send_binary(publish_packet(topic, topic.encode(), retain=True))
        host.send_binary(publish_packet("ready", b"."))
        host.recv()
    together = threading.Barrier(count)

    def arrive(topic: str) -> float:
        together.wait()
        start = time.monotonic()
        phone = subscriber(url, topic)
        phones.callback(cut_off, phone)
        assert phone.recv() == publish_packet(topic, topic.encode(), retain=True)
        return time.monotonic() - start

    with ExitStack() as phones, ThreadPoolExecutor(count) as pool:
        return list(pool.map(arrive, topics))


def vanish(url: str, count: int) -> None:
    """Each leaves in the middle of a packet, with no close of MQTT or of the WebSocket."""
    for _ in range(count):
        phone = subscriber(url, f"gaple/{uuid4().hex}/down")
        phone.send_binary(publish_packet("gaple/up", bytes(100))[:50])
        cut_off(phone)


@contextmanager
def _serving() -> Iterator[tuple[int, psutil.Process]]:
    command = [sys.executable, "-m", "gaple", "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            [port] = re.findall(r":(\d+)/", server.stdout.readline())
            yield int(port), psutil.Process(server.pid)
        finally:
            server.kill()


def _report(when: str, server: psutil.Process) -> None:
    megabytes, threads, files = (
        server.memory_info().rss / 1e6,
        server.num_threads(),
        server.num_fds(),
    )
    print(f"{when}: {megabytes:.1f} MB, {threads} threads, {files} open files", flush=True)


def main() -> None:
    with _serving() as (port, server):
        url = f"ws://127.0.0.1:{port}/relay"
        seconds = [max(arrive_together(url, _BATCH)) for _ in range(3)]
        print(f"{_BATCH} at once, all seated within", ", ".join(f"{s:.2f} s" for s in seconds))
        time.sleep(1)
        _report("at rest", server)
        for thousands in (1, 2, 3):
            vanish(url, 1000)
            time.sleep(1)
            _report(f"after {thousands},000 cut off", server)
        resting_threads = server.num_threads()
        with Proxy(port) as proxy:
            for _ in range(_BATCH):
                phone = subscriber(proxy.url_for(url), uuid4().hex)
                proxy.half_open()
                cut_off(phone)
            start = time.monotonic()
            while server.num_threads() > resting_threads and time.monotonic() < start + 90:
                time.sleep(0.5)
            _report(f"{time.monotonic() - start:.0f} s after {_BATCH} went half-open", server)


if __name__ == "__main__":
    main()
