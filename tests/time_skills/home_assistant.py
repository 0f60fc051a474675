"""A long list and a full calendar in a real Home Assistant, and the time that it takes itself."""

import json
import socket
import threading
import time
import urllib.request
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from websockets.sync.client import connect

from ..system import DIRECT

# The events lie evenly over this time, half of it to come.
CALENDAR_SPAN = timedelta(days=730)
STAMP = "%Y%m%dT%H%M%SZ"


class HomeAssistant:
    """Adds the list Errands and the calendar Club. `folder` holds its configuration.yaml."""

    def __init__(self, url: str, token: str, folder: Path) -> None:
        self._url, self._token, self._storage = url, token, folder / ".storage"
        self._entries: dict[str, str] = {}

    def furnish(self) -> None:
        for domain, answers in [
            ("local_todo", {"todo_list_name": "Errands"}),
            ("local_calendar", {"calendar_name": "Club"}),
        ]:
            flow = self._api("POST", "flow", {"handler": domain})
            made = self._api("POST", f"flow/{flow['flow_id']}", answers)
            if made["type"] != "create_entry":
                raise RuntimeError(f"Home Assistant refused {answers}: {made.get('reason')}")
            self._entries[domain] = made["result"]["entry_id"]
        with connect(f"{self._url.replace('http', 'ws', 1)}/api/websocket", proxy=None) as link:
            expose = {
                "id": 1,
                "type": "homeassistant/expose_entity",
                "assistants": ["conversation"],
                "entity_ids": ["todo.errands", "calendar.club"],
                "should_expose": True,
            }
            link.recv(60)
            for message in {"type": "auth", "access_token": self._token}, expose:
                link.send(json.dumps(message))
                answer = json.loads(link.recv(60))
            if not answer.get("success"):
                raise RuntimeError(f"Home Assistant did not expose them: {answer}")

    def fill_list(self, names: list[str]) -> None:
        items = ([f"SUMMARY:{name}", "STATUS:NEEDS-ACTION"] for name in names)
        self._replace("local_todo", "errands", "VTODO", items)

    def fill_calendar(self, names: list[str]) -> None:
        def event(number: int, name: str) -> list[str]:
            start = datetime.now(UTC) + CALENDAR_SPAN * (number / len(names) - 0.5)
            end = start + timedelta(minutes=30)
            return [f"SUMMARY:{name}", f"DTSTART:{start:{STAMP}}", f"DTEND:{end:{STAMP}}"]

        self._replace("local_calendar", "club", "VEVENT", map(event, range(len(names)), names))

    def tidy_up(self) -> None:
        for entry in self._entries.values():
            self._api("DELETE", f"entry/{entry}")

    def _replace(self, domain: str, key: str, kind: str, things: Iterable[list[str]]) -> None:
        """Through its file, which each call of a service would write again whole."""
        lines = ["BEGIN:VCALENDAR", "PRODID:-//antiphon//time_skills//EN", "VERSION:2.0"]
        made = f"DTSTAMP:{datetime.now(UTC):{STAMP}}"
        for number, fields in enumerate(things):
            lines += [f"BEGIN:{kind}", made, f"UID:{number:036}", *fields, f"END:{kind}"]
        (self._storage / f"{domain}.{key}.ics").write_text("\n".join([*lines, "END:VCALENDAR"]))
        self._api("POST", f"entry/{self._entries[domain]}/reload", {})

    def _api(self, method: str, path: str, body: object = None) -> Any:
        headers = {"Authorization": f"Bearer {self._token}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        address = f"{self._url}/api/config/config_entries/{path}"
        request = urllib.request.Request(address, data, headers, method=method)
        with DIRECT.open(request, timeout=600) as response:
            return json.load(response)


class Relay:
    """Stands between Antiphon and a Home Assistant on plain HTTP, and notes when bytes pass."""

    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self._target = (parts.hostname, parts.port or 80)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        # When, on which connection, and whether they were Antiphon's.
        self._passed: list[tuple[float, int, bool]] = []
        threading.Thread(target=self._accept, daemon=True).start()

    def waited_s(self, start: float, end: float) -> float:
        """For how much of that time a question was open: until the last byte of its answer."""
        waits: list[list[float]] = []
        latest: dict[int, list[float]] = {}
        passed, self._passed = self._passed, []
        for at, connection, asks in sorted(it for it in passed if start <= it[0] <= end):
            wait = latest.get(connection)
            if asks and (wait is None or wait[1] > wait[0]):
                latest[connection] = [at, at]
                waits.append(latest[connection])
            elif wait and not asks:
                wait[1] = at
        total, counted_to = 0.0, start
        for asked, answered in waits:
            total += max(0, answered - max(asked, counted_to))
            counted_to = max(counted_to, answered)
        return total

    def _accept(self) -> None:
        while True:
            ours, (_, port) = self._listener.accept()
            theirs = socket.create_connection(self._target)
            for way in (ours, theirs, port, True), (theirs, ours, port, False):
                threading.Thread(target=self._carry, args=way, daemon=True).start()

    def _carry(self, source: socket.socket, to: socket.socket, connection: int, asks: bool) -> None:
        with suppress(OSError):
            to.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(4 << 20):
                self._passed.append((time.perf_counter(), connection, asks))
                to.sendall(data)
            to.shutdown(socket.SHUT_WR)
