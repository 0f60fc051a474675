"""A paced OpenAI-compatible chat server, and an OTLP collector. Both keep files in /desk."""

import json
import time
import uuid
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

DESK = Path("/desk")
WORD_S = 0.15


class Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        self.begin("application/json")
        self.wfile.write(b'{"data": [{"id": "paced"}]}')

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/v1/traces":
            part = DESK / f"{uuid.uuid4()}.part"
            part.write_bytes(body)
            part.rename(part.with_suffix(".spans"))
            self.begin("application/x-protobuf")
        else:
            (DESK / "request.json").write_bytes(body)
            with suppress(ConnectionError):
                self.chat([message["content"] for message in json.loads(body)["messages"]])

    def chat(self, messages: list[str]) -> None:
        """Says the words in the file `reply`, and waits at a | for as long as `hold` exists."""
        self.begin("text/event-stream")
        words = (DESK / "reply").read_text().split()
        if len(messages) > 2 and "|" in words:
            # Asked to go on, it does, unless that was the whole of the previous turn's reply.
            written, whole = messages[-2].split(), [word for word in words if word != "|"]
            if written == whole[: len(written)] and written != whole:
                words = whole[len(written) :]
        for word in words:
            while word == "|" and (DESK / "hold").exists():
                time.sleep(0.02)
            if word != "|":
                self.send({"delta": {"content": f" {word}"}})
                time.sleep(WORD_S)
        self.send({"delta": {}, "finish_reason": "stop"})
        self.wfile.write(b"data: [DONE]\n\n")

    def begin(self, content_type: str) -> None:
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.end_headers()

    def send(self, choice: object) -> None:
        self.wfile.write(f"data: {json.dumps({'choices': [choice]})}\n\n".encode())


if __name__ == "__main__":
    ThreadingHTTPServer(("", 8080), Handler).serve_forever()
