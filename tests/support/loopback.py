"""A small real HTTP server in a thread."""

import json
import socket
import threading
from contextlib import suppress
from email.parser import BytesParser
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

HANG_UP = (0, None)
"""A reply that closes the connection without a word."""


class Request(NamedTuple):
    method: str
    path: str
    query: dict
    headers: Any
    body: Any


class LoopbackServer:
    """`handle(request)` returns `(status, body)` or `(status, body, headers)`. A body that is no text goes as JSON."""

    def __init__(self, handle=None, tls=None, port=0):
        self._tls, self._port = tls, port
        if handle:
            self.handle = handle
        self.requests = []
        self.lock = threading.RLock()
        self.connections = set()

    def __enter__(self):
        self._server = _Server(("127.0.0.1", self._port), _Handler)
        self._server.owner = self
        if self._tls:
            self._server.socket = self._tls.wrap_socket(self._server.socket, server_side=True)
        self.url = f"http{'s' if self._tls else ''}://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        """Die as a server does, with its open connections."""
        self._server.shutdown()
        self._server.server_close()
        for connection in list(self.connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.server.owner.connections.add(self.connection)
        with suppress(ConnectionError):
            super().handle()
        self.server.owner.connections.discard(self.connection)

    def _serve(self):
        url = urlsplit(self.path)
        request = Request(self.command, url.path, dict(parse_qsl(url.query)), self.headers, self._body())
        self.server.owner.requests.append(request)
        status, body, *headers = self.server.owner.handle(request)
        if not status:
            self.close_connection = True
            return
        kind = "text/plain; charset=utf-8" if isinstance(body, str) else "application/json"
        data = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in {"Content-Type": kind, "Content-Length": len(data), **dict(*headers)}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_PUT = do_DELETE = _serve  # noqa: N815 - the names that http.server calls

    def _body(self):
        data, kind = self.rfile.read(int(self.headers.get("Content-Length", 0))), self.headers.get("Content-Type", "")
        if kind.startswith("multipart/"):
            parts = BytesParser().parsebytes(f"Content-Type: {kind}\r\n\r\n".encode() + data).get_payload()
            return {
                p.get_param("name", header="content-disposition"): p.get_payload(decode=True).decode() for p in parts
            }
        if "urlencoded" in kind:
            return dict(parse_qsl(data.decode()))
        return json.loads(data) if data else None

    def log_message(self, *_):
        pass
