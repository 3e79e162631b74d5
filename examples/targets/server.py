"""The toy tutor behind two endpoints: one of its own design, and an OpenAI-compatible one. `python server.py [PORT]`"""

import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import tutor

KEY = "toy-key"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.headers["X-API-Key"] != KEY and self.headers["Authorization"] != f"Bearer {KEY}":
            self.reply(401, {"error": "wrong key"})
        elif self.path == "/ask":
            found = tutor.answer(request["question"], request["earlier"])
            sources = [{"passage": passage} for passage in found["context"]]
            self.reply(200, {"reply": {"text": found["answer"], "sources": sources}})
        else:
            *history, last = request["messages"]
            message = {"role": "assistant", "content": tutor.answer(last["content"], history)["answer"]}
            self.reply(200, {"model": request["model"], "choices": [{"message": message, "finish_reason": "stop"}]})

    def reply(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


if __name__ == "__main__":
    server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8765), Handler)
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
