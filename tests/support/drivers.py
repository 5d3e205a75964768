"""The little of WebDriver that it takes to open a page in Firefox and in WebKitGTK."""

import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, Protocol

import websocket

_TIMEOUT = 150
_LAST_WORDS = 1000
# Firefox would otherwise call its maker's services at start.
_FIREFOX_PREFERENCES = {
    "app.update.enabled": False,
    "browser.region.update.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
}
# WebKit's driver cannot read the console, so a page keeps its errors where a reload leaves them.
KEEP_ERRORS = """{
  const { error } = console;
  console.error = (...parts) => {
    const kept = JSON.parse(sessionStorage.errors ?? "[]");
    sessionStorage.errors = JSON.stringify([...kept, parts.join(" ")]);
    error(...parts);
  };
}"""
_TAKE_ERRORS = """() => {
  if (!location.protocol.startsWith("http")) return [];
  const kept = JSON.parse(sessionStorage.errors ?? "[]");
  delete sessionStorage.errors;
  return kept;
}"""


class DriverError(Exception):
    pass


class Tab(Protocol):
    version: str

    def visit(self, url: str) -> None: ...

    def evaluate(self, expression: str) -> Any: ...


def _program(*names: str) -> str:
    for path in filter(None, map(shutil.which, names)):
        return path
    raise DriverError(f"{names[0]} is not on PATH; .ci/run names the packages.")


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def _listening(
    port: int, *command: str | Path, env: Mapping[str, str] | None = None
) -> Iterator[subprocess.Popen[bytes]]:
    """A `DriverError` in the block is given the last that the program wrote."""
    with (
        tempfile.TemporaryFile("a+b") as log,
        subprocess.Popen(
            command, stdout=log, stderr=log, env=env, start_new_session=True
        ) as process,
    ):
        try:
            deadline = time.monotonic() + _TIMEOUT
            while process.poll() is None and time.monotonic() < deadline:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.2)
            else:
                status = process.returncode
                why = f"no answer in {_TIMEOUT} s" if status is None else f"exit status {status}"
                raise DriverError(f"{command[0]} did not start ({why}).")
            yield process
        except DriverError as error:
            log.seek(0)
            said = log.read()[-_LAST_WORDS:].decode(errors="replace").strip()
            raise DriverError(f"{error}\nIts output: {said or 'none'}") from None
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


class BidiTab:
    def __init__(self, connection: websocket.WebSocket) -> None:
        self._connection = connection
        self._numbers = itertools.count()
        self._listeners: list[Callable[[str], None]] = []
        self.version = self.call("session.new", capabilities={})["capabilities"]["browserVersion"]
        self._tab = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method: str, **params: object) -> Any:
        number = next(self._numbers)
        self._connection.send(json.dumps({"id": number, "method": method, "params": params}))
        while (reply := json.loads(self._connection.recv())).get("id") != number:
            if reply.get("method") == "log.entryAdded":
                for listener in self._listeners:
                    listener(reply["params"]["text"] or "")
        if reply["type"] == "error":
            raise DriverError(reply["message"])
        return reply["result"]

    def add_init_script(self, script: str) -> None:
        self.call("script.addPreloadScript", functionDeclaration=f"() => {{{script}}}")

    def on_console(self, listener: Callable[[str], None]) -> None:
        self._listeners.append(listener)
        self.call("session.subscribe", events=["log.entryAdded"])

    def visit(self, url: str) -> None:
        self.call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reopen(self, url: str) -> None:
        """Close the tab, and open the address in a new one."""
        closed, self._tab = self._tab, self.call("browsingContext.create", type="tab")["context"]
        self.call("browsingContext.close", context=closed)
        self.visit(url)

    def touch(self, x: int, y: int) -> None:
        steps = [
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        finger = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}}
        self.call("input.performActions", context=self._tab, actions=[finger | {"actions": steps}])

    def evaluate(self, expression: str) -> Any:
        reply = self.call(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await (\n{expression}) ?? null))()",
            target={"context": self._tab},
            awaitPromise=True,
        )
        if reply["type"] == "exception":
            raise DriverError(reply["exceptionDetails"]["text"])
        return json.loads(reply["result"]["value"])


class ClassicTab:
    def __init__(self, port: int) -> None:
        self._port = port
        self._listeners: list[Callable[[str], None]] = []
        self._base = "/session"
        wanted = {"timeouts": {"script": _TIMEOUT * 1000}}
        session = self.call("POST", "", capabilities={"alwaysMatch": wanted})
        self.version = session["capabilities"]["browserVersion"]
        self._base += f"/{session['sessionId']}"

    def call(self, method: str, path: str, **body: object) -> Any:
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=_TIMEOUT)) as connection:
            connection.request(method, self._base + path, json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise DriverError(value["message"] or value["error"])
        return value

    def on_console(self, listener: Callable[[str], None]) -> None:
        """It hears only the errors of a page that runs `KEEP_ERRORS`."""
        self._listeners.append(listener)

    def read_console(self) -> None:
        self.evaluate("null")

    def visit(self, url: str) -> None:
        self.read_console()
        self.call("POST", "/url", url=url)

    def evaluate(self, expression: str) -> Any:
        script = f"return (async () => [await (\n{expression}) ?? null, ({_TAKE_ERRORS})()])()"
        value, errors = self.call("POST", "/execute/sync", script=script, args=[])
        for listener, error in itertools.product(self._listeners, errors):
            listener(error)
        return value


@contextmanager
def firefox(profile: Path, preferences: Mapping[str, object] | None = None) -> Iterator[Tab]:
    wanted = {**_FIREFOX_PREFERENCES, **(preferences or {})}
    lines = [f'user_pref("{k}", {json.dumps(v)});\n' for k, v in wanted.items()]
    (profile / "user.js").write_text("".join(lines), "utf-8")
    port = _free_port()
    options = ["--headless", "--no-remote", f"--remote-debugging-port={port}"]
    # As root, Firefox stops if any of these belongs to another user, as HOME does in a container.
    env = {k: v for k, v in os.environ.items() if k not in ("XAUTHORITY", "XDG_RUNTIME_DIR")}
    env["HOME"] = str(profile)
    program = _program("firefox-esr", "firefox")
    with _listening(port, program, *options, "--profile", profile, env=env) as app:
        address = f"ws://127.0.0.1:{port}/session"
        connection = websocket.create_connection(
            address, _TIMEOUT, suppress_origin=True, http_no_proxy=["127.0.0.1"]
        )
        with closing(connection):
            tab = BidiTab(connection)
            yield tab
            tab.call("browser.close")
            app.wait(_TIMEOUT)


@contextmanager
def webkit() -> Iterator[Tab]:
    port = _free_port()
    with _listening(
        port, _program("xvfb-run"), "-a", _program("WebKitWebDriver"), f"--port={port}"
    ):
        tab = ClassicTab(port)
        yield tab
        tab.read_console()
        tab.call("DELETE", "")
