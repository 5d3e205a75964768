"""Mosquitto on 127.0.0.1, as docs/mosquitto.conf sets it up, and a native client for any relay."""

import queue
import re
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Any
from urllib.parse import urlsplit

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from gaple.site import ROOT

_TIMEOUT = 30


def find_mosquitto() -> str | None:
    return shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")


class Mosquitto:
    def __init__(self) -> None:
        with (
            socket.create_server(("127.0.0.1", 0)) as one,
            socket.create_server(("127.0.0.1", 0)) as other,
        ):
            self.port: int = one.getsockname()[1]
            self._ports = {"8083": self.port, "1883": other.getsockname()[1]}
        self.url = f"ws://127.0.0.1:{self.port}/mqtt"

    def start(self) -> None:
        if not (program := find_mosquitto()):
            raise RuntimeError("Mosquitto was not found: install Debian's mosquitto package.")
        settings = (ROOT / "docs/mosquitto.conf").read_text("utf-8")
        settings = re.sub(
            r"(?m)(?<=^listener )\d+", lambda port: str(self._ports[port[0]]), settings
        )
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "mosquitto.conf")
            path.write_text(settings, "utf-8")
            self._process = subprocess.Popen([program, "-c", path], stderr=subprocess.DEVNULL)
            deadline = time.monotonic() + _TIMEOUT
            while self._process.poll() is None and time.monotonic() < deadline:
                with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                    return
                time.sleep(0.02)
        self.stop()
        raise RuntimeError("Mosquitto did not start. It must be built with WebSockets.")

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()

    def __enter__(self) -> "Mosquitto":
        self.start()
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        self.stop()


def connect(url: str) -> Client:
    address = urlsplit(url)
    assert address.hostname == "127.0.0.1"
    client = Client(CallbackAPIVersion.VERSION2, transport="websockets")
    client.ws_set_options(address.path)
    client.connect(address.hostname, address.port or 80, keepalive=0)
    connection: Any = client.socket()
    connection._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # As a browser has it.
    return client


class Watcher:
    """Sees what a relay sees: every topic and its bytes."""

    def __init__(self, url: str) -> None:
        self.seen: list[tuple[str, bytes]] = []
        self._marks: queue.Queue[object] = queue.Queue()
        self.client = client = connect(url)
        client.on_connect = lambda *_: client.subscribe("#")
        client.on_subscribe = lambda *_: self._marks.put(None)
        client.on_message = lambda _client, _data, message: self._note(
            message.topic, message.payload
        )
        client.loop_start()
        self._marks.get(timeout=_TIMEOUT)
        self.catch_up()

    def catch_up(self) -> None:
        """Wait for all that the relay has had so far."""
        self.client.publish(f"mark/{id(self)}", b"mark")
        self._marks.get(timeout=_TIMEOUT)

    def _note(self, topic: str, payload: bytes) -> None:
        if topic == f"mark/{id(self)}":
            self._marks.put(None)
        elif not topic.startswith("mark/"):
            self.seen.append((topic, payload))

    def __enter__(self) -> "Watcher":
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        self.client.disconnect()
        self.client.loop_stop()


def retained(url: str) -> list[tuple[str, bytes]]:
    with Watcher(url) as watcher:
        return watcher.seen
