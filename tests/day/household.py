"""What the day's owner has set up: a house, a speaker in each room, two feeds and three tools."""

import json
import os
import shlex
import threading
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ..clients.strict import Json
from ..system import DIRECT

FEEDS = {
    "World": ["Floods close the coast road", "Rail strike is called off", "Wheat prices fall"],
    "Technology": ["A battery charges in five minutes", "Old phones get a last update"],
}
# Each tool's description, its parameters, and which of them it needs.
TOOLS: dict[str, tuple[str, Json, list[str]]] = {
    "roll_dice": ("Roll dice.", {"count": {"type": "integer", "description": "How many dice"}}, []),
    "bin_day": ("Which bin is collected this week.", {}, []),
    "next_bus": (
        "When the next bus leaves for a place.",
        {"destination": {"type": "string", "description": "Where the bus goes to"}},
        ["destination"],
    ),
}
WATCHED = ["brightness", "rgb_color", "color_temp_kelvin", "temperature", "current_position"]
WATCHED += ["percentage", "volume_level", "is_volume_muted", "media_title"]


class Feeds(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        stories = [
            {"id": title, "title": title, "summary": f"More on this: {title}."}
            for title in FEEDS[self.path.strip("/")]
        ]
        feed = {"version": "https://jsonfeed.org/version/1.1", "title": "News", "items": stories}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(feed).encode())

    def log_message(self, format: str, *args: object) -> None:
        pass


def device(room: str) -> str:
    return room.lower().replace(" ", "")


@contextmanager
def furnished(folder: Path, rooms: set[str]) -> Iterator[dict[str, str]]:
    """The settings of such an install. The tools are written into `folder`."""
    for name, (description, properties, required) in TOOLS.items():
        parameters = {"type": "object", "properties": properties, "required": required}
        tool = json.dumps({"description": description, "risk": "safe", "parameters": parameters})
        describe = f"printf %s {shlex.quote(tool)}"
        script = f'#!/bin/sh\nif [ "$1" = describe ]; then {describe}; else echo It ran.; fi\n'
        (folder / name).write_text(script)
        (folder / name).chmod(0o755)
    with ThreadingHTTPServer(("127.0.0.1", 0), Feeds) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        feeds = f"http://127.0.0.1:{server.server_port}"
        yield (
            {"tools.home_assistant.url": os.environ["HA_URL"], "tools.folder": str(folder)}
            | {f"tools.news.feeds.{name}": f"{feeds}/{name}" for name in FEEDS}
            | {f"devices.{device(room)}.room": room for room in rooms}
        )
        server.shutdown()


def states() -> dict[str, str]:
    """How each thing in the house stands, as Home Assistant itself tells it."""
    token = {"Authorization": f"Bearer {os.environ['HA_TOKEN']}"}
    request = urllib.request.Request(f"{os.environ['HA_URL']}/api/states", headers=token)
    with DIRECT.open(request, timeout=30) as response:
        things = json.load(response)
    return {
        thing["entity_id"]: "/".join(
            str(value)
            for value in [thing["state"], *map(thing["attributes"].get, WATCHED)]
            if value is not None
        )
        for thing in things
    }
