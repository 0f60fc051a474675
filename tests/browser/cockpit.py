"""The page as a user meets it, and the events that cross its socket."""

import base64
import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import ConsoleMessage, Locator, Page, WebSocket, expect

Event = dict[str, Any]
REPLY_BYTES_PER_MS = 48


class Cockpit:
    def __init__(self, page: Page, url: str) -> None:
        self.page = page
        self.state = page.get_by_role("status")
        self.turns = page.get_by_role("article", name="You", exact=True)
        self.replies = page.get_by_role("article", name="Antiphon", exact=True)
        self.socket_urls: list[str] = []
        self.faults: list[str] = []
        self._events: list[Event] = []
        page.on("websocket", self._watch)
        page.on("pageerror", lambda error: self.faults.append(error.message))
        page.on("console", self._note_violation)
        page.goto(url)
        expect(self.state).to_have_text("Microphone off")

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def type(self, text: str) -> None:
        self.page.get_by_label("Message").fill(text)
        self.button("Send").click()

    def events(self, kind: str) -> list[Event]:
        """Those sent and those received."""
        return [event for event in self._events if event["type"] == kind]

    def received_ms(self) -> float:
        deltas = self.events("response.output_audio.delta")
        return sum(len(base64.b64decode(event["delta"])) for event in deltas) / REPLY_BYTES_PER_MS

    def played_ms(self) -> float:
        return max((event["played_ms"] for event in self.events("antiphon.playback")), default=0.0)

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + 90
        while not condition():
            assert time.monotonic() < deadline, [event["type"] for event in self._events[-30:]]
            self.page.wait_for_timeout(50)

    def _watch(self, socket: WebSocket) -> None:
        self.socket_urls.append(socket.url)
        socket.on("framesent", self._keep)
        socket.on("framereceived", self._keep)

    def _keep(self, frame: bytes | str) -> None:
        event = json.loads(frame)
        self._events.append(event)
        if event["type"] == "error" and event["error"]["code"] != "response_cancel_not_active":
            self.faults.append(event["error"]["message"])

    def _note_violation(self, message: ConsoleMessage) -> None:
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)


OpenCockpit = Callable[[Path | None], Cockpit]
