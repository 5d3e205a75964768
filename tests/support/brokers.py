"""Mosquitto on 127.0.0.1, as docs/mosquitto.conf sets it up, and a native client for any relay."""

import queue
import shutil
import socket
import ssl
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Any
from urllib.parse import quote, unquote, urlsplit
from uuid import uuid4

from amqtt.mqtt.packet import MQTTFixedHeader
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion
from websocket import WebSocket, create_connection

from gaple.site import ROOT

_TIMEOUT = 30


def find_mosquitto() -> str | None:
    return shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")


class Mosquitto:
    """Given a user name and password, it refuses every other client, and its `url` holds them."""

    def __init__(self, user: str = "", password: str = "") -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port: int = free.getsockname()[1]
        self._user, self._password = user, password
        login = f"{quote(user, safe='')}:{quote(password, safe='')}@" if user else ""
        self.url = f"ws://{login}127.0.0.1:{self.port}/mqtt"

    def _settings(self, folder: Path) -> str:
        settings = (ROOT / "docs/mosquitto.conf").read_text("utf-8")
        settings = settings.replace("listener 8083 ", f"listener {self.port} ")
        if not self._user:
            return settings
        passwords = folder / "passwords"
        command = ["mosquitto_passwd", "-c", "-b", str(passwords), self._user, self._password]
        subprocess.run(command, check=True, capture_output=True)
        # Started as root, Mosquitto reads the file as another user.
        folder.chmod(0o755)
        passwords.chmod(0o644)
        return settings.replace(
            "allow_anonymous true", f"allow_anonymous false\npassword_file {passwords}"
        )

    def start(self) -> None:
        if not (program := find_mosquitto()):
            raise RuntimeError("Mosquitto was not found: install Debian's mosquitto package.")
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "mosquitto.conf")
            path.write_text(self._settings(Path(folder)), "utf-8")
            self._process = subprocess.Popen([program, "-c", path], stderr=subprocess.DEVNULL)
            deadline = time.monotonic() + _TIMEOUT
            while self._process.poll() is None and time.monotonic() < deadline:
                with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                    return
                time.sleep(0.02)
        self.stop()
        raise RuntimeError("Mosquitto did not start. It must be built with WebSockets.")

    def stop(self) -> None:
        self._process.terminate()  # If killed, it would leave its Unix socket behind.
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
    if address.username:
        client.username_pw_set(unquote(address.username), unquote(address.password or ""))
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
        client.on_connect = self._subscribe
        client.on_subscribe = lambda *_: self._marks.put(None)
        client.on_message = lambda _client, _data, message: self._note(
            message.topic, bytes(message.payload)
        )
        client.loop_start()
        self._marks.get(timeout=_TIMEOUT)
        self.catch_up()

    def catch_up(self) -> None:
        """Wait for all that the relay has had so far."""
        self.client.publish(f"mark/{id(self)}", b"mark")
        self._marks.get(timeout=_TIMEOUT)

    def _subscribe(self, *_: object) -> None:
        self.client.subscribe("#")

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


def open_socket(
    url: str, tls: ssl.SSLContext | None = None, origin: str | None = None
) -> WebSocket:
    """A WebSocket with no thread behind it, which reads and answers pings only when told to."""
    assert urlsplit(url).hostname == "127.0.0.1"
    return create_connection(
        url,
        _TIMEOUT,
        subprotocols=["mqtt"],
        sslopt={"context": tls},
        origin=origin,
        http_no_proxy=["127.0.0.1"],
    )


def cut_off(client: WebSocket) -> None:
    """Close its TCP connection, with no goodbye in MQTT or in the WebSocket."""
    assert client.sock
    client.sock.close()


def _string(text: str) -> bytes:
    return len(text.encode()).to_bytes(2) + text.encode()


def _packet(kind: int, body: bytes) -> bytes:
    return bytes(MQTTFixedHeader(kind >> 4, kind & 15, len(body)).to_bytes() + body)


def publish_packet(topic: str, payload: bytes, *, qos: int = 0, retain: bool = False) -> bytes:
    return _packet(0x30 | qos << 1 | retain, _string(topic) + b"\0\1" * qos + payload)


def subscriber(url: str, topic: str, **options: Any) -> WebSocket:
    """An `open_socket` that has connected and subscribed, for a client that is to misbehave."""
    client = open_socket(url, **options)
    client.send_binary(_packet(0x10, _string("MQTT") + b"\4\2\0\0" + _string(uuid4().hex)))
    assert client.recv() == b"\x20\2\0\0", "the relay did not accept the client"
    client.send_binary(_packet(0x82, b"\0\1" + _string(topic) + b"\0"))
    assert client.recv() == b"\x90\3\0\1\0", "the relay did not confirm the subscription"
    return client
