"""A fake of OpenAI's Chat Completions API, which says or calls what a test has scripted."""

import json
import threading
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]
# Words; a tool's name and arguments; or pieces of words, each sent as it is yielded.
Reply = str | tuple[str, Json] | Iterable[str]


class ModelServer(ThreadingHTTPServer):
    """It serves from the moment that it is made. With no script it says `usual`."""

    def __init__(self, models: tuple[str, ...] = ("scripted",), usual: str = "Very well.") -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.models = models
        self.usual = usual
        self.replies: deque[Reply] = deque()
        self.requests: list[Json] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def script(self, *replies: Reply) -> None:
        self.replies.extend(replies)

    def reset(self) -> None:
        self.replies.clear()
        self.requests.clear()


class Handler(BaseHTTPRequestHandler):
    server: ModelServer

    def do_GET(self) -> None:
        if self.path != "/v1/models":
            return self.send_error(404)
        models = [{"id": name, "object": "model"} for name in self.server.models]
        self.begin("application/json")
        self.wfile.write(json.dumps({"object": "list", "data": models}).encode())

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path != "/v1/chat/completions":
            return self.send_error(404)
        server, request = self.server, json.loads(body)
        # A request for one token only fills the server's cache.
        if 1 in (request.get("max_tokens"), request.get("max_completion_tokens")):
            reply: Reply = "."
        else:
            server.requests.append(request)
            reply = server.replies.popleft() if server.replies else server.usual
        self.begin("text/event-stream")
        with suppress(ConnectionError):
            self.stream(reply)

    def stream(self, reply: Reply) -> None:
        if isinstance(reply, tuple):
            function = {"name": reply[0], "arguments": json.dumps(reply[1])}
            call = {"index": 0, "id": f"call_{len(self.server.requests)}", "type": "function"}
            self.chunk({"tool_calls": [call | {"function": function}]})
            self.chunk({}, "tool_calls")
        else:
            for piece in [reply] if isinstance(reply, str) else reply:
                self.chunk({"content": piece})
            self.chunk({}, "stop")
        self.wfile.write(b"data: [DONE]\n\n")

    def begin(self, media_type: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", media_type)
        self.end_headers()

    def chunk(self, delta: Json, finish: str | None = None) -> None:
        chunk = {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}
        self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())

    def log_message(self, format: str, *args: Any) -> None:
        pass
