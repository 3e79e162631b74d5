"""The web app on a free loopback port, in a thread of the test's process."""

import socket
import threading
import time

import httpx
import uvicorn
from fastapi.routing import iter_route_contexts

from pytest_lamb_eval.web.app import create_app
from pytest_lamb_eval.web.guard import Access

_ACTIVE = ("starting", "running", "stopping")


class WebApp(httpx.Client):
    """`with WebApp(folder) as app:` is a client of the app that it starts."""

    def __init__(self, root, access=None):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        access = access or Access.for_address("127.0.0.1")
        self.entrance = f"{self.url}/?token={access.token}"
        bearer = {"Authorization": f"Bearer {access.token}"}
        super().__init__(base_url=self.url, headers=bearer, trust_env=False, timeout=120)
        app = create_app(root, access)
        self.site, self._app = app.state.site, app
        self._server = uvicorn.Server(uvicorn.Config(app, log_config=None, lifespan="off", ws="none"))
        self._thread = threading.Thread(target=self._server.run, args=([self._listener],), daemon=True)
        self._thread.start()

    def __exit__(self, *exception):
        super().__exit__(*exception)
        self.site.jobs.close()
        self._server.should_exit = self._server.force_exit = True
        self._thread.join()

    def routes(self):
        """The method and the path of every route, pages too."""
        return [(method, route.path) for route in iter_route_contexts(self._app.routes) for method in route.methods]

    def start(self, **request):
        reply = self.post("/api/jobs", json=request)
        assert reply.status_code == 201, reply.text
        return reply.json()["id"]

    def wait(self, job, until=lambda progress: False):
        """Until the run has ended, or its progress is as wanted."""
        for _ in range(2400):
            progress = self.get(f"/api/jobs/{job}").json()
            if progress["state"] not in _ACTIVE or until(progress):
                return progress
            time.sleep(0.05)
        raise AssertionError(f"the run does not end: {progress}")

    def refusal(self, path="/api/jobs", **request):
        reply = self.post(path, json=request)
        assert 400 <= reply.status_code < 500, reply.text
        return reply.json()["error"]

    def upload(self, name, content, kind="cases", **query):
        return self.post(f"/api/uploads/{kind}", params={"name": name, **query}, content=content)
