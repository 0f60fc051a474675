"""A Realtime client with an open microphone, which keeps real time and notes every event."""

import base64
import json
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from .docker import until

BYTES_A_SECOND = 48_000
FRAME = BYTES_A_SECOND // 25
AUDIO = "response.output_audio.delta"
DONE = "response.done"
HEARD = "conversation.item.input_audio_transcription.completed"
SPEECH = "input_audio_buffer.speech_started"


class Caller:
    def __init__(self, address: str, token: str, conversation: str = "") -> None:
        named = f"&conversation={conversation}" if conversation else ""
        self.socket = connect(
            f"ws://{address}/v1/realtime?antiphon=1{named}",
            additional_headers={"Authorization": f"Bearer {token}"},
            proxy=None,
            max_size=None,
            legacy=True,
        )
        self.events: list[Any] = []
        self.spoke_until = 0.0
        self._frames: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        for work in self._listen, self._speak:
            threading.Thread(target=work, daemon=True).start()
        Turn(self, 0).wait_for("session.created")

    def say(self, pcm: bytes) -> "Turn":
        turn = Turn(self, len(self.events))
        for start in range(0, len(pcm), FRAME):
            self._frames.put(pcm[start : start + FRAME].ljust(FRAME, b"\0"))
        return turn

    def _listen(self) -> None:
        with suppress(ConnectionClosed):
            for message in self.socket:
                self.events.append(json.loads(message) | {"at": time.monotonic()})

    def _speak(self) -> None:
        due = time.monotonic()
        with suppress(ConnectionClosed):
            while True:
                frame = bytes(FRAME)
                if not self._frames.empty():
                    frame, self.spoke_until = self._frames.get(), time.monotonic()
                audio = base64.b64encode(frame).decode()
                self.socket.send(json.dumps({"type": "input_audio_buffer.append", "audio": audio}))
                due += FRAME / BYTES_A_SECOND
                time.sleep(max(0, due - time.monotonic()))


@dataclass
class Turn:
    """The events that follow one thing said."""

    caller: Caller
    first: int

    def all(self, kind: str) -> list[Any]:
        return [event for event in self.caller.events[self.first :] if event["type"] == kind]

    def wait_until(self, what: str, look: Callable[[], Any]) -> Any:
        try:
            return until(what, look, every_s=0.02)
        except AssertionError as error:
            events = self.caller.events[self.first :]
            error.add_note("\n".join(str(e)[:300] for e in events if e["type"] != AUDIO))
            raise

    def wait_for(self, kind: str) -> Any:
        return self.wait_until(kind, lambda: self.all(kind))[0]

    def answer(self) -> str:
        response = self.wait_for(DONE)["response"]
        assert response["status"] == "completed", response
        return words_of(response)

    def ledger(self) -> Any:
        return self.wait_for("antiphon.ledger")

    def audio(self) -> bytes:
        return b"".join(base64.b64decode(event["delta"]) for event in self.all(AUDIO))


def words_of(response: Any) -> str:
    parts = (part for item in response["output"] for part in item["content"])
    return " ".join(part.get("transcript") or "" for part in parts).strip()
