"""A fake of OpenAI's speech API that can also clone and design voices. Every voice only hums."""

import io
import json
import math
import struct
import threading
import wave
from email import message_from_bytes
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote

Json = dict[str, Any]
RATE = 24_000


def hum(seconds: float) -> bytes:
    """A WAV file."""
    samples = [round(8000 * math.sin(at / 20)) for at in range(int(seconds * RATE))]
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes(struct.pack(f"<{len(samples)}h", *samples))
    return file.getvalue()


class SpeechServer(ThreadingHTTPServer):
    """It serves from the moment that it is made."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        # Names, by id.
        self.voices = {"amy": "amy", "ben": "ben"}
        self.spoken: list[Json] = []
        self.recordings: list[object] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def make(self, name: str) -> Json:
        voice = f"designed:{name.lower()}"
        self.voices[voice] = name
        return {"voice": voice}


class Handler(BaseHTTPRequestHandler):
    server: SpeechServer

    def route(self) -> None:
        server = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        match self.command, [unquote(part) for part in self.path.split("/")[2:]]:
            case "GET", ["models"]:
                self.answer({"object": "list", "data": [{"id": "hum-tts"}]})
            case "GET", ["audio", "voices"]:
                voices = [{"id": voice, "name": name} for voice, name in server.voices.items()]
                self.answer({"voices": voices, "can_clone": True})
            case "POST", ["audio", "speech"]:
                server.spoken.append(json.loads(body))
                self.answer(hum(0.3), "audio/wav")
            case "POST", ["voices", "clone"]:
                form = self.form(body)
                server.recordings.append(form["file"])
                self.answer(server.make(form["name"].decode()))
            case "POST", ["voices", "design"]:
                self.answer(server.make("draft"))
            case "POST", ["voices", "designed", name, "rename"]:
                del server.voices[f"designed:{name}"]
                self.answer(server.make(json.loads(body)["name"]))
            case "DELETE", ["voices", "designed", name]:
                self.answer(server.voices.pop(f"designed:{name}"))
            case _:
                self.send_error(404)

    def form(self, body: bytes) -> dict[object, Any]:
        head = f"Content-Type: {self.headers['Content-Type']}\r\n\r\n".encode()
        return {
            part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
            for part in message_from_bytes(head + body).walk()
        }

    def answer(self, body: object, media_type: str = "application/json") -> None:
        encoded = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(200)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(encoded)))
        self.end_headers()
        self.wfile.write(encoded)

    do_GET = do_POST = do_DELETE = route

    def log_message(self, format: str, *args: Any) -> None:
        pass
