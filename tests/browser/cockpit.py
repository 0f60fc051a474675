"""The page as a user meets it, and the events that cross its socket."""

import base64
import json
import os
import re
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import urlsplit

from playwright.sync_api import (
    Browser,
    ConsoleMessage,
    Locator,
    Page,
    Playwright,
    Request,
    ViewportSize,
    WebSocket,
    expect,
)

Event = dict[str, Any]
REPLY_BYTES_PER_MS = 48
# Generous, because no test here is about speed.
WAIT_LIMIT_S = 60
PHONE: ViewportSize = {"width": 360, "height": 640}
# Leads to this machine, but is not a secure origin as `localhost` is.
LAN_NAME = "box.lan"


def launch(playwright: Playwright, microphone: Path, home: Path | None = None) -> Browser:
    """Chromium trusts the certificates that are installed under `home`."""
    program = shutil.which("chromium")
    assert program, "chromium is not installed; `make test` installs it"
    flags = [
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={microphone}%noloop",
        "--deny-permission-prompts",
        f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
        "--no-proxy-server",
    ]
    env: dict[str, str | float | bool] = {**os.environ, "HOME": str(home or Path.home())}
    return playwright.chromium.launch(executable_path=program, args=flags, env=env)


class Cockpit:
    """`faults` collects script errors, breaches of the content security policy, requests to
    another host and `error` events. A test that expects one takes it out."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.state = page.locator("#state")
        self.captions = page.locator("#captions")
        self.problems = page.locator("#problems")
        self.turns = page.get_by_role("article", name="You", exact=True)
        self.replies = page.get_by_role("article", name="Antiphon", exact=True)
        self.socket_urls: list[str] = []
        self.faults: list[str] = []
        self._events: list[Event] = []
        page.on("websocket", self._watch)
        page.on("pageerror", lambda error: self.faults.append(error.stack or error.message))
        page.on("console", self._note_violation)
        page.on("request", self._note_other_host)

    def wait_until_connected(self) -> None:
        expect(self.state).to_have_text("Microphone off")

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def go(self, view: str) -> None:
        self.page.get_by_role("navigation", name="Views").get_by_text(view).click()

    def type(self, text: str) -> None:
        self.page.get_by_role("textbox", name="Message", exact=True).fill(text)
        self.button("Send").click()

    def events(self, kind: str) -> list[Event]:
        """Those sent and those received."""
        return [event for event in self._events if event["type"] == kind]

    def received_ms(self) -> float:
        deltas = self.events("response.output_audio.delta")
        return sum(len(base64.b64decode(event["delta"])) for event in deltas) / REPLY_BYTES_PER_MS

    def played_ms(self) -> float:
        return max((event["played_ms"] for event in self.events("antiphon.playback")), default=0.0)

    def overflowing(self) -> list[str]:
        """The page's panes that scroll sideways."""
        panes = self.page.locator("body, #door, #talk-view, #controls, .view, [role=log]")
        wide = "panes => panes.filter(it => it.scrollWidth > it.clientWidth)"
        return list(panes.evaluate_all(f"{wide}.map(it => it.id || it.className || it.tagName)"))

    def unnamed(self) -> list[str]:
        """The controls that a screen reader has no name for."""
        roles = "button|link|switch|checkbox|textbox|searchbox|combobox|slider"
        tree = self.page.locator("body").aria_snapshot()
        return re.findall(rf"^ *- (?:{roles})(?: \[.*|:.*)?$", tree, re.MULTILINE)

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + WAIT_LIMIT_S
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

    def _note_other_host(self, request: Request) -> None:
        asked = urlsplit(request.url)
        if asked.scheme in ("data", "blob") or request.is_navigation_request():
            return
        if asked.netloc != urlsplit(self.page.url).netloc:
            self.faults.append(f"the page asked for {request.url}")


class OpenCockpit(Protocol):
    def __call__(
        self, microphone: Path | None = None, url: str = "", connected: bool = True, **context: Any
    ) -> Cockpit:
        """Opens the page on a new device. With no file for the microphone to play, it is silent,
        and denied unless `permissions` names it. `url` is whole, or what follows the system's `/`.
        `connected` waits for the socket. `context` goes to Playwright's `new_context`."""
