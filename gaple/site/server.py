"""An HTTP server for the site, which passes its own relay's connections on."""

import selectors
import socket
import sys
import zlib
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from socketserver import TCPServer
from typing import Any
from urllib.parse import unquote

from gaple.site import Files
from gaple.site.relays import OWN_RELAY

# Not `mimetypes`: the system's table may lack these or, on Windows, have them wrong.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
# Unlike `select`, poll takes descriptors above 1023. Unlike epoll, it needs none of its own.
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class Handler(BaseHTTPRequestHandler):
    server: "SiteServer"
    # Chromium ignores the ETag of an HTTP/1.0 response.
    protocol_version = "HTTP/1.1"
    # Without this limit in seconds, a phone that has vanished would hold its thread for ever.
    timeout = 60

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0])
        if path == OWN_RELAY and self.server.relay_port:
            self.pass_to_relay(self.server.relay_port)
            return
        self.connection.settimeout(None)  # A large file may take longer on a slow line.
        name = path.removeprefix(self.server.prefix) or "index.html"
        if name not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        data = self.server.files[name]
        versioned = name.startswith("assets/")
        headers = {
            "Content-Type": _TYPES.get(PurePosixPath(name).suffix, "application/octet-stream"),
            "Cache-Control": "max-age=31536000, immutable" if versioned else "no-cache",
            "ETag": f'"{zlib.crc32(data):08x}-{len(data)}"',
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            self.send_head(HTTPStatus.NOT_MODIFIED, headers)
        else:
            self.send_file(name, data, headers)

    def do_HEAD(self) -> None:
        self.do_GET()

    def is_same_origin(self) -> bool:
        """Whether the request is from this site's own page, or from no page at all."""
        # A tunnel adds HTTPS, and may move the public name to X-Forwarded-Host. No page can set
        # that header on a WebSocket.
        forwarded = self.headers.get("X-Forwarded-Host", "").partition(",")[0].strip()
        hosts = filter(None, (self.headers["Host"], forwarded))
        own = {
            f"{scheme}://{host.lower().removesuffix(default_port)}"
            for host in hosts
            for scheme, default_port in (("http", ":80"), ("https", ":443"))
        }
        return self.headers["Origin"] in (None, *own)

    def pass_to_relay(self, port: int) -> None:
        """The relay shares the site's address, so a phone that has the page can reach it too."""
        self.close_connection = True
        # Any page that is open in a browser could otherwise use it.
        if not self.is_same_origin():
            self.send_error(HTTPStatus.FORBIDDEN)
            return
        head = [self.requestline, *(f"{key}: {value}" for key, value in self.headers.items())]
        with socket.create_connection(("127.0.0.1", port)) as relay, _Selector() as selector:
            relay.sendall("\r\n".join([*head, "", ""]).encode("latin-1"))
            for end, other in ((relay, self.connection), (self.connection, relay)):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                selector.register(end, selectors.EVENT_READ, (end, other))
            while True:
                for ready, _ in selector.select():
                    source, destination = ready.data
                    if not (data := source.recv(65536)):
                        return
                    destination.sendall(data)

    def send_head(self, status: HTTPStatus, headers: dict[str, str]) -> None:
        self.send_response(status)
        for key, value in headers.items():
            self.send_header(key, value)
        # A connection kept open would go on serving after the server has stopped.
        self.send_header("Connection", "close")
        self.end_headers()

    def send_file(self, name: str, data: bytes, headers: dict[str, str]) -> None:
        self.send_head(HTTPStatus.OK, headers | {"Content-Length": str(len(data))})
        if self.command == "GET":
            self.wfile.write(data)

    def log_message(self, format: str, *args: Any) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    # On Windows, reuse would let two servers share the port with no error.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = socket.SOMAXCONN
    relay_port: int | None = None

    def __init__(
        self,
        files: Files,
        port: int,
        prefix: str = "/",
        handler: type[Handler] = Handler,
        host: str = "127.0.0.1",
    ) -> None:
        self.files = files
        self.prefix = prefix
        super().__init__((host, port), handler)
        self.url = f"http://{host}:{self.server_address[1]}{prefix}"

    def server_bind(self) -> None:
        # HTTPServer.server_bind looks up the host's name, which can take seconds without a network.
        TCPServer.server_bind(self)

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A phone that leaves the network also gives errors such as "No route to host".
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)
