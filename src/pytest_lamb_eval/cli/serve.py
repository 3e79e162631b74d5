"""`lamb-eval serve`: the web app, for the project in the current folder."""

import argparse
import socket
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

import uvicorn

from pytest_lamb_eval.errors import SetupError
from pytest_lamb_eval.inputs.settings.environment import load_environment
from pytest_lamb_eval.inputs.settings.project import project_root
from pytest_lamb_eval.web.app import create_app
from pytest_lamb_eval.web.guard import TOKEN_VARIABLE, Access


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8090, help="default: 8090; 0 takes a free one")
    parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1")
    parser.add_argument(
        "--allow-host", action="append", default=[], metavar="NAME", help="a further name that the app is reached by"
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")


def run(args: argparse.Namespace) -> int:
    root = project_root(Path.cwd())
    own_token = load_environment(root).get(TOKEN_VARIABLE)
    access = Access.for_address(args.host, own_token, args.allow_host)
    app = create_app(root, access)
    with _listen(args.host, args.port) as listener:
        app.state.site.warm_up()
        address, port = listener.getsockname()[:2]
        host = "localhost" if not address.strip("0.:") else f"[{address}]" if ":" in address else address
        url = f"http://{host}:{port}/"
        way_in = f" and asks for the value of {TOKEN_VARIABLE}" if own_token else f"?token={access.token}"
        print(f"The app is at {url}{way_in}")
        print("Leave this window open. Ctrl-C stops it.", flush=True)
        if not args.no_browser:
            opened = url if own_token else f"{url}?token={access.new_ticket()}"
            Thread(target=webbrowser.open, args=(opened,), daemon=True).start()
        # No log of requests, as an address may hold the token.
        config = uvicorn.Config(app, log_level="warning", access_log=False, proxy_headers=False, ws="none")
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
    return 0


def _listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise SetupError(f"cannot listen on {host}, port {port}: {error}. Choose another with --port.") from None
    # asyncio sets this only on sockets of its own, and without it each short reply waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
