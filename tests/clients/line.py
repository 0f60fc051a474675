"""A Realtime connection that a test drives, with each event held to the SDK's types."""

import base64
import json
from collections.abc import Iterator
from contextlib import contextmanager

from websockets.sync.client import ClientConnection, connect

from ..system import System
from .strict import Json, checked

LIMIT_S = 120
MANUAL: Json = {"input": {"turn_detection": None}}


class Line:
    session: Json

    def __init__(self, socket: ClientConnection, *, has_own_events: bool = False) -> None:
        """The SDK has no types for Antiphon's own events, so with those nothing is checked."""
        self._socket = socket
        self._read = json.loads if has_own_events else checked
        self.events: list[Json] = []
        self.session = self.next("session.created")["session"]

    def send(self, kind: str, **fields: object) -> None:
        self._socket.send(json.dumps({"type": kind} | fields))

    def next(self, *kinds: str) -> Json:
        """An error that is not waited for fails the test."""
        while True:
            event: Json = self._read(self._socket.recv(LIMIT_S))
            self.events.append(event)
            if event["type"] in kinds:
                return event
            assert event["type"] != "error", event

    def all(self, kind: str) -> list[Json]:
        return [event for event in self.events if event["type"] == kind]

    def update(self, **session: object) -> Json:
        self.send("session.update", session=session)
        self.session = dict(self.next("session.updated")["session"])
        return self.session

    def refusal(self, kind: str, **fields: object) -> Json:
        self.send(kind, event_id="mine", **fields)
        error: Json = self.next("error")["error"]
        return error

    def add(self, role: str, text: str, item_id: str | None = None, **fields: object) -> Json:
        part = {"type": "output_text" if role == "assistant" else "input_text", "text": text}
        item = {"type": "message", "role": role, "content": [part], "id": item_id}
        return self.add_item(item, **fields)

    def add_item(self, item: Json, **fields: object) -> Json:
        self.send("conversation.item.create", item=item, **fields)
        added = self.next("conversation.item.added")
        self.next("conversation.item.done")
        return added

    def append(self, audio: bytes) -> None:
        self.send("input_audio_buffer.append", audio=base64.b64encode(audio).decode())

    def respond(self, **options: object) -> Json:
        self.send("response.create", response=options)
        response: Json = self.next("response.done")["response"]
        return response

    def audio(self) -> bytes:
        deltas = self.all("response.output_audio.delta")
        return b"".join(base64.b64decode(event["delta"]) for event in deltas)


@contextmanager
def dial(system: System, query: str = "", **session: object) -> Iterator[Line]:
    url = f"{system.url.replace('http', 'ws')}/v1/realtime?model=gpt-realtime&{query}"
    with connect(url, proxy=None) as socket:
        line = Line(socket, has_own_events="antiphon=1" in query)
        if session:
            line.update(**session)
        yield line
