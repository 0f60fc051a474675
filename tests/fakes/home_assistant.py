"""A fake Home Assistant, made from the documentation of its REST and WebSocket APIs.

It prints its address and serves a small house. `GET /calls` lists the services that have been
called, and `DELETE /calls` forgets them and puts the house back as it was.
"""

import argparse
import base64
import contextlib
import hashlib
import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]

WEBSOCKET_GUID = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
TEXT_FRAME = 0x81

COLOUR = {"supported_color_modes": ["hs"], "brightness": 180}
# Id, name, area, state and attributes.
HOUSE: list[tuple[str, str, str | None, str, Json]] = [
    ("light.bed_light", "Bed Light", "Bedroom", "on", COLOUR),
    ("light.kitchen_ceiling", "Kitchen Ceiling", "Kitchen", "on", COLOUR),
    ("light.counter_strip", "Counter Strip", "Kitchen", "on", COLOUR),
    ("light.desk_lamp", "Desk Lamp", "Office", "on", COLOUR),
    ("light.office_ceiling", "Office Ceiling", "Office", "on", COLOUR),
    (
        "light.standing_light",
        "Standing Light",
        "Living Room",
        "off",
        {"supported_color_modes": ["onoff"]},
    ),
    ("switch.coffee_maker", "Coffee Maker", "Kitchen", "off", {}),
    ("fan.ceiling_fan", "Ceiling Fan", "Bedroom", "off", {"percentage": 0}),
    (
        "climate.ecobee",
        "EcoBee",
        "Living Room",
        "heat",
        {
            "current_temperature": 20.5,
            "temperature": 21,
            "current_humidity": 40,
            "hvac_modes": ["off", "heat", "cool"],
        },
    ),
    ("cover.garage_door", "Garage Door", "Garage", "closed", {"device_class": "garage"}),
    ("cover.sliding_door", "Sliding Door", "Living Room", "closed", {"device_class": "door"}),
    ("cover.bedroom_blinds", "Bedroom Blinds", "Bedroom", "open", {"device_class": "blind"}),
    ("lock.front_door", "Front Door", None, "locked", {}),
    ("alarm_control_panel.alarm", "Alarm", None, "armed_home", {}),
    (
        "media_player.tv",
        "TV",
        "Living Room",
        "playing",
        {"device_class": "tv", "volume_level": 0.3, "media_title": "Big Buck Bunny"},
    ),
    ("scene.mood_lighting", "Mood Lighting", None, "unknown", {"entity_id": ["light.bed_light"]}),
    ("scene.welcome_home", "Welcome Home", None, "unknown", {"entity_id": ["lock.front_door"]}),
    ("switch.fountain", "Fountain", None, "unavailable", {}),
    ("script.party_time", "Party Time", None, "off", {}),
    (
        "sensor.outdoor_humidity",
        "Outdoor Humidity",
        None,
        "54",
        {"device_class": "humidity", "unit_of_measurement": "%"},
    ),
    (
        "sensor.outdoor_temperature",
        "Outdoor Temperature",
        None,
        "15.63",
        {"device_class": "temperature", "unit_of_measurement": "°C"},
    ),
    ("binary_sensor.office_window", "Office Window", "Office", "on", {"device_class": "window"}),
    (
        "weather.new_york",
        "New York",
        None,
        "partlycloudy",
        {"temperature": 18, "temperature_unit": "°C", "humidity": 60},
    ),
    ("todo.shopping_list", "Shopping List", None, "2", {}),
    ("camera.porch", "Porch", None, "idle", {"access_token": "camera-secret"}),
]
FLOORS = {"Kitchen": "First Floor", "Living Room": "First Floor", "Bedroom": "Second Floor"}

LEVELS = ("temperature", "volume_level", "percentage")
STATE_AFTER = {
    "set_percentage": "on",
    "turn_on": "on",
    "turn_off": "off",
    "lock": "locked",
    "unlock": "unlocked",
    "open_cover": "open",
    "close_cover": "closed",
    "media_play": "playing",
    "media_pause": "paused",
    "alarm_disarm": "disarmed",
    "alarm_arm_away": "armed_away",
}


class House(ThreadingHTTPServer):
    def __init__(self, port: int, token: str) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.token = token
        self.states: dict[str, Json] = {}
        # Each subscriber to changes, and the id of its subscription.
        self.listeners: dict[Handler, int] = {}
        self._telling = threading.Lock()
        self.reset()

    def reset(self) -> None:
        self.calls: list[Json] = []
        self.is_down = False
        # False stands for a proxy that passes none.
        self.has_websocket = True
        for entity, name, _, state, attributes in HOUSE:
            named = {"friendly_name": name, **attributes}
            self._put({"entity_id": entity, "state": state, "attributes": named})

    def change(self, entity: str, state: str, **attributes: object) -> None:
        """As by a switch on the wall."""
        known = self.states[entity]
        self._put(known | {"state": state, "attributes": known["attributes"] | attributes})

    def go_down(self) -> None:
        self.is_down = True
        for listener in list(self.listeners):
            with contextlib.suppress(OSError):
                listener.connection.shutdown(socket.SHUT_RDWR)

    def _put(self, state: Json) -> None:
        entity = state["entity_id"]
        data = {"entity_id": entity, "old_state": self.states.get(entity), "new_state": state}
        event = {"type": "event", "event": {"event_type": "state_changed", "data": data}}
        with self._telling:
            self.states[entity] = state
            for listener, subscription in list(self.listeners.items()):
                with contextlib.suppress(OSError):
                    listener.tell(event | {"id": subscription})

    def call(self, domain: str, service: str, data: Json) -> list[Json]:
        self.calls.append({"service": f"{domain}.{service}", "data": data})
        targets = data.get("entity_id", [])
        targets = [targets] if isinstance(targets, str) else targets
        targets = [entity for entity in targets if entity in self.states]
        levels = {key: data[key] for key in LEVELS if key in data}
        if "brightness_pct" in data:
            levels["brightness"] = round(data["brightness_pct"] * 2.55)
        if "position" in data:
            levels["current_position"] = data["position"]
        after = data.get("hvac_mode", STATE_AFTER.get(service))
        for entity in targets:
            self.change(entity, after or self.states[entity]["state"], **levels)
        return [self.states[entity] for entity in targets]


def areas() -> str:
    """What the one template that Antiphon sends would render."""
    names = sorted({area for _, _, area, _, _ in HOUSE if area})
    lines = ([name, FLOORS.get(name), [e[0] for e in HOUSE if e[2] == name]] for name in names)
    return "\n".join(map(json.dumps, lines))


class Handler(BaseHTTPRequestHandler):
    server: House

    def answer(self, body: object, status: int = 200) -> None:
        encoded = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(encoded)))
        self.end_headers()
        self.wfile.write(encoded)

    def route(self) -> None:
        house = self.server
        data = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        match self.command, self.path.strip("/").split("/"):
            case "GET", ["calls"]:
                self.answer(house.calls)
            case "DELETE", ["calls"]:
                house.reset()
                self.answer([])
            case _ if house.is_down:
                self.answer("502: Bad Gateway", 502)
            case "GET", ["api", "websocket"] if house.has_websocket:
                with contextlib.suppress(OSError, ValueError):
                    self.websocket()
                house.listeners.pop(self, None)
            case _ if self.headers.get("Authorization") != f"Bearer {house.token}":
                self.answer("401: Unauthorized", 401)
            case "GET", ["api", "states"]:
                self.answer(list(house.states.values()))
            case "GET", ["api", "states", entity] if entity in house.states:
                self.answer(house.states[entity])
            case "POST", ["api", "template"]:
                self.answer(areas())
            case "POST", ["api", "services", domain, service]:
                self.answer(house.call(domain, service, data))
            case _:
                self.answer({"message": "Not found."}, 404)

    def websocket(self) -> None:
        digest = hashlib.sha1((self.headers["Sec-WebSocket-Key"] + WEBSOCKET_GUID).encode())
        self.protocol_version = "HTTP/1.1"
        self.send_response(101)
        self.send_header("Upgrade", "websocket")
        self.send_header("Connection", "Upgrade")
        self.send_header("Sec-WebSocket-Accept", base64.b64encode(digest.digest()).decode())
        self.end_headers()
        self.tell({"type": "auth_required"})
        if self.hear() != {"type": "auth", "access_token": self.server.token}:
            return self.tell({"type": "auth_invalid", "message": "Invalid access token"})
        self.tell({"type": "auth_ok"})
        while True:
            command = self.hear()
            known = command["type"] == "subscribe_events"
            self.tell({"id": command["id"], "type": "result", "success": known, "result": None})
            if known:
                self.server.listeners[self] = command["id"]

    def tell(self, message: Json) -> None:
        body = json.dumps(message).encode()
        size = bytes([len(body)]) if len(body) < 126 else b"\x7e" + len(body).to_bytes(2)
        self.wfile.write(bytes([TEXT_FRAME]) + size + body)

    def hear(self) -> Any:
        """Raises ValueError once the client has gone."""
        _, size = self.rfile.read(2)
        size = int.from_bytes(self.rfile.read(2)) if size & 0x7F == 126 else size & 0x7F
        mask, body = self.rfile.read(4), self.rfile.read(size)
        return json.loads(bytes(byte ^ mask[index % 4] for index, byte in enumerate(body)))

    do_GET = do_POST = do_DELETE = route

    def log_message(self, format: str, *args: Any) -> None:
        pass


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=0)
    parser.add_argument("--token", default="fake-token")
    options = parser.parse_args()
    server = House(options.port, options.token)
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
