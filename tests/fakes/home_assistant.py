"""A fake Home Assistant, whose WebSocket API answers as release 2026.12 does.

It prints its address and serves a small house. The token is an ordinary user's; with "admin-"
before it, an administrator's. These routes are the fake's own:

- `GET /calls` lists the services that have been called, and `DELETE /calls` forgets them and puts
  the house back as it was.
- `GET /failed_logins` counts those, and `PUT /token` revokes the token for a new one.
- `PUT /things` adds or changes things: a list of the arguments of `House.put`.
- `PUT /events` gives calendars their events: by entity id, a list as `/api/calendars/ID` has it,
  with each occurrence by itself. A new event's rule is listed in `/calls`, and is not expanded.
"""

import argparse
import base64
import collections
import contextlib
import hashlib
import json
import socket
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl, urlsplit
from zoneinfo import ZoneInfo

Json = dict[str, Any]

WEBSOCKET_GUID = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
TEXT_FRAME = 0x81
ZONE = ZoneInfo("America/New_York")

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
    ("switch.freezer", "Freezer", "Kitchen", "on", {}),
]
UNEXPOSED = {"switch.freezer"}
AREAS = sorted({area for _, _, area, _, _ in HOUSE if area})
FLOORS = {"Kitchen": "First Floor", "Living Room": "First Floor", "Bedroom": "Second Floor"}
ALIASES = {"Office": ["Study"], "Second Floor": ["Upstairs"]}
# Each area has a device, and that has a child with no area of its own.
DEVICES = [{"id": f"{area} hub", "area_id": area.lower()} for area in AREAS] + [
    {"id": f"{area} port", "area_id": None, "parent_device_id": f"{area} hub"} for area in AREAS
]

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


def place(key: str, name: str) -> Json:
    return {key: name.lower(), "name": name, "aliases": ALIASES.get(name, [])}


def forecast(kind: str) -> list[Json]:
    """From yesterday's midnight on the house's clock, for a week."""
    midnight = datetime.now(ZoneInfo("America/New_York")).replace(hour=0, minute=0, second=0)
    step = {"hourly": 1, "twice_daily": 12, "daily": 24}[kind]
    rows = []
    for hour in range(-24, 144, step):
        row: Json = {"condition": "rainy", "temperature": 70 if hour % 24 >= 12 else 50}
        if kind == "daily":
            row |= {"temperature": 70, "templow": 50, "precipitation": 0.5}
        if kind == "twice_daily":
            row["is_daytime"] = hour % 24 >= 12
        time = (midnight + timedelta(hours=hour)).replace(microsecond=0)
        rows.append(row | {"datetime": time.astimezone(UTC).isoformat()})
    return rows


def respond(service: str, data: Json) -> Json:
    """It rains all week, and a player finds only jazz."""
    if service == "get_forecasts":
        return {"forecast": forecast(data["type"])}
    found = {"title": "Late Jazz", "media_content_id": "list/7", "media_content_type": "playlist"}
    return {"result": [found] if "jazz" in data["search_query"] else []}


def instant(edge: Json) -> datetime:
    """A date starts at the house's midnight."""
    moment = datetime.fromisoformat(*edge.values())
    return moment if moment.tzinfo else moment.replace(tzinfo=ZONE)


def as_read(event: Json) -> Json:
    """From an event as it is written to one as it is read."""
    start, end = (
        {"dateTime": datetime.fromisoformat(it).astimezone(ZONE).isoformat()}
        if "T" in it
        else {"date": it}
        for it in (event["dtstart"], event["dtend"])
    )
    texts = {key: event.get(key) for key in ("summary", "location", "description")}
    return texts | {"start": start, "end": end}


def first_items() -> list[Json]:
    """Those of every to-do list."""
    items = enumerate(["Oat milk", "Bread"])
    return [{"uid": f"i{n}", "summary": text, "status": "needs_action"} for n, text in items]


class Denied(Exception):
    """Its arguments are a code and a message."""


class House(ThreadingHTTPServer):
    def __init__(self, port: int, token: str) -> None:
        super().__init__(("127.0.0.1", port), Handler)
        self.token = token
        self.failed_logins = 0
        self.states: dict[str, Json] = {}
        self.entries: dict[str, Json] = {}
        # Of the entities that have no entry.
        self.exposed: set[str] = set()
        # Those logged in, with the id of each one's subscription to each kind of event.
        self.clients: dict[Handler, dict[str, int]] = {}
        self.lock = threading.RLock()
        self.reset()

    def reset(self) -> None:
        self.calls: list[Json] = []
        self.events: dict[str, list[Json]] = {}
        self.is_down = False
        self.items: dict[str, list[Json]] = collections.defaultdict(first_items)
        for entity, name, area, state, attributes in HOUSE:
            named = {"friendly_name": name, **attributes}
            entry = {"area_id": area and area.lower()}
            self.put(entity, state, named, exposed=entity not in UNEXPOSED, entry=entry)

    def put(
        self,
        entity: str,
        state: str = "off",
        attributes: Json | None = None,
        exposed: bool | None = True,
        entry: Json | None = None,
        registered: bool = True,
    ) -> None:
        """`exposed` is None until Assist has first looked. `entry` has fields of the registry."""
        with self.lock:
            if registered:
                options = {} if exposed is None else {"conversation": {"should_expose": exposed}}
                blank = dict.fromkeys(("area_id", "device_id", "entity_category", "hidden_by"))
                self.entries[entity] = blank | {"aliases": [None], "options": options}
                self.entries[entity] |= entry or {}
                self._fire("entity_registry_updated", action="update", entity_id=entity)
            else:
                self.exposed = self.exposed | {entity} if exposed else self.exposed - {entity}
            self._set({"entity_id": entity, "state": state, "attributes": attributes or {}})

    def change(self, entity: str, state: str, **attributes: object) -> None:
        """As by a switch on the wall."""
        known = self.states[entity]
        self._set(known | {"state": state, "attributes": known["attributes"] | attributes})

    def go_down(self) -> None:
        self.is_down = True
        self.hang_up()

    def hang_up(self) -> None:
        for client in list(self.clients):
            with contextlib.suppress(OSError):
                client.connection.shutdown(socket.SHUT_RDWR)

    def _set(self, state: Json) -> None:
        entity = state["entity_id"]
        with self.lock:
            old, self.states[entity] = self.states.get(entity), state
            self._fire("state_changed", entity_id=entity, old_state=old, new_state=state)

    def _fire(self, kind: str, **data: object) -> None:
        event = {"type": "event", "event": {"event_type": kind, "data": data}}
        for client, subscriptions in list(self.clients.items()):
            if kind in subscriptions:
                with contextlib.suppress(OSError):
                    client.tell(event | {"id": subscriptions[kind]})

    def result(self, command: Json, is_admin: bool) -> object:
        match command["type"]:
            case "auth/current_user":
                return {"is_admin": is_admin}
            case "get_config":
                return {"time_zone": ZONE.key}
            case "calendar/event/create" | "calendar/event/delete" | "calendar/event/update":
                return self.edit_calendar(command)
            case "get_states":
                return list(self.states.values())
            case "config/entity_registry/get_entries":
                return {entity: self.entries.get(entity) for entity in command["entity_ids"]}
            case "config/device_registry/list":
                return DEVICES
            case "config/area_registry/list":
                floors = {area: floor.lower() for area, floor in FLOORS.items()}
                return [place("area_id", area) | {"floor_id": floors.get(area)} for area in AREAS]
            case "config/floor_registry/list":
                return [place("floor_id", name) for name in set(FLOORS.values())]
            case "homeassistant/expose_entity/list" if is_admin:
                chosen = {e: it["options"].get("conversation") for e, it in self.entries.items()}
                listed = self.exposed | {
                    e for e, it in chosen.items() if it and it["should_expose"]
                }
                return {"exposed_entities": {entity: {"conversation": True} for entity in listed}}
            case "homeassistant/expose_entity/list":
                raise Denied("unauthorized", "Unauthorized")
            case "call_service" if command["service"] == "get_items":
                entity = command["service_data"]["entity_id"]
                return {"response": {entity: {"items": self.items[entity]}}}
            case "call_service" if command.get("return_response"):
                entity = command["service_data"]["entity_id"]
                return {"response": {entity: respond(command["service"], command["service_data"])}}
            case "call_service":
                self.call(command["domain"], command["service"], command["service_data"])
                return {"context": {}}
        raise Denied("unknown_command", "Unknown command.")

    def edit_calendar(self, command: Json) -> Json:
        verb, entity = command["type"].rsplit("/")[-1], command["entity_id"]
        feature = {"create": 1, "delete": 2, "update": 4}[verb]
        if not self.states[entity]["attributes"].get("supported_features", 0) & feature:
            raise Denied("not_supported", "Calendar does not support that")
        events, which = self.events.setdefault(entity, []), command.get("recurrence_id")
        aimed = [it for it in events if verb != "create" and it["uid"] == command["uid"]]
        # One that was changed by itself has no rule, and is no longer part of the series.
        ruled = {it["recurrence_id"]: it for it in aimed if it.get("rrule")}
        if which in ruled and command.get("recurrence_range") == "THISANDFUTURE":
            aimed = [it for key, it in ruled.items() if key >= which]
        elif which:
            aimed = [it for it in aimed if it["recurrence_id"] == which]
        if verb == "create":
            events.append(as_read(command["event"]) | {"uid": f"new-{len(self.calls)}"})
        elif not aimed:
            raise Denied("failed", "No such event")
        for event in aimed:
            events.remove(event)
            if verb == "update":
                events.append(event | as_read(command["event"]) | {"rrule": None})
        self.calls.append({"service": command["type"], "data": command.get("event")})
        return {}

    def edit(self, items: list[Json], service: str, data: Json) -> int:
        """Gives the number of open items, which is a to-do list's state."""
        named = data["item"] if isinstance(data["item"], list) else [data["item"]]
        if service == "add_item":
            uid = f"new{len(self.calls)}"
            items.append({"uid": uid, "summary": data["item"], "status": "needs_action"})
        elif service == "remove_item":
            items[:] = [item for item in items if item["uid"] not in named]
        else:
            for item in (item for item in items if item["uid"] in named):
                item["summary"] = data.get("rename", item["summary"])
                item["status"] = data.get("status", item["status"])
        return sum(item["status"] == "needs_action" for item in items)

    def call(self, domain: str, service: str, data: Json) -> None:
        if data.get("cleaning_area_id") == ["garage"]:
            raise Denied("service_validation_error", "That area is not mapped")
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
            if domain == "todo":
                after = str(self.edit(self.items[entity], service, data))
            for member in self.states[entity]["attributes"].get("group_entities", []):
                if self.states[member]["state"] == "jammed":
                    raise Denied("home_assistant_error", f"{member} is jammed")
            self.change(entity, after or self.states[entity]["state"], **levels)


class Handler(BaseHTTPRequestHandler):
    server: House
    disable_nagle_algorithm = True

    def answer(self, body: object, status: int = 200) -> None:
        text = body if isinstance(body, str | bytes) else json.dumps(body)
        encoded = text.encode() if isinstance(text, str) else text
        self.send_response(status)
        self.send_header("Content-Length", str(len(encoded)))
        self.end_headers()
        self.wfile.write(encoded)

    def route(self) -> None:
        house = self.server
        data = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        address = urlsplit(self.path)
        match self.command, address.path.strip("/").split("/"):
            case "GET", ["calls"]:
                self.answer(house.calls)
            case "DELETE", ["calls"]:
                house.reset()
                self.answer([])
            case "GET", ["failed_logins"]:
                self.answer(house.failed_logins)
            case "PUT", ["token"]:
                house.token = data
                house.hang_up()
                self.answer([])
            case "PUT", ["things"]:
                for thing in data:
                    house.put(**thing)
                self.answer([])
            case "PUT", ["events"]:
                house.events |= data
                self.answer([])
            case _ if house.is_down:
                self.answer("502: Bad Gateway", 502)
            case "GET", ["api", "camera_proxy", camera]:
                self.picture(camera.partition("?")[0])
            case "GET", ["api", "websocket"]:
                with contextlib.suppress(OSError, ValueError):
                    self.websocket()
                house.clients.pop(self, None)
            case "GET", ["api", "calendars", entity]:
                self.calendar(entity, dict(parse_qsl(address.query)))
            case _:
                self.answer({"message": "Not found."}, 404)

    def picture(self, camera: str) -> None:
        """A camera in the state `garbled` sends text."""
        state = self.server.states[camera]["state"]
        if self.headers["Authorization"] != f"Bearer {self.server.token}":
            self.answer("401: Unauthorized", 401)
        elif state == "off":
            self.answer("503: Service Unavailable", 503)
        else:
            self.answer(
                "No signal" if state == "garbled" else b"\x89PNG\r\n\x1a\n" + camera.encode()
            )

    def calendar(self, entity: str, query: dict[str, str]) -> None:
        house = self.server
        start, end = (datetime.fromisoformat(query[key]) for key in ("start", "end"))
        if not self.headers["Authorization"].endswith(house.token):
            self.answer("401: Unauthorized", 401)
        elif house.states[entity]["state"] == "unavailable":
            self.answer({"message": "Error reading events"}, 500)
        else:
            events = [it for it in house.events.get(entity, []) if instant(it["start"]) < end]
            self.answer([it for it in events if instant(it["end"]) > start])

    def websocket(self) -> None:
        digest = hashlib.sha1((self.headers["Sec-WebSocket-Key"] + WEBSOCKET_GUID).encode())
        self.protocol_version = "HTTP/1.1"
        self.send_response(101)
        self.send_header("Upgrade", "websocket")
        self.send_header("Connection", "Upgrade")
        self.send_header("Sec-WebSocket-Accept", base64.b64encode(digest.digest()).decode())
        self.end_headers()
        self.tell({"type": "auth_required"})
        house, token = self.server, self.hear()["access_token"]
        if token.removeprefix("admin-") != house.token:
            house.failed_logins += 1
            return self.tell({"type": "auth_invalid", "message": "Invalid access token"})
        house.clients[self] = {}
        self.tell({"type": "auth_ok"})
        while True:
            command = self.hear()
            with house.lock:
                self.tell({"id": command["id"]} | self.obey(command, token != house.token))

    def obey(self, command: Json, is_admin: bool) -> Json:
        result = None
        if command["type"] == "ping":
            return {"type": "pong"}
        if command["type"] == "subscribe_events":
            self.server.clients[self][command["event_type"]] = command["id"]
        else:
            try:
                result = self.server.result(command, is_admin)
            except Denied as denied:
                error = dict(zip(("code", "message"), denied.args, strict=True))
                return {"type": "result", "success": False, "error": error}
        return {"type": "result", "success": True, "result": result}

    def tell(self, message: Json) -> None:
        body = json.dumps(message).encode()
        if len(body) < 126:
            size = bytes([len(body)])
        elif len(body) < 1 << 16:
            size = b"\x7e" + len(body).to_bytes(2)
        else:
            size = b"\x7f" + len(body).to_bytes(8)
        self.wfile.write(bytes([TEXT_FRAME]) + size + body)

    def hear(self) -> Any:
        """Raises ValueError once the client has gone."""
        _, size = self.rfile.read(2)
        size &= 0x7F
        if size >= 126:
            size = int.from_bytes(self.rfile.read(2 if size == 126 else 8))
        mask, body = self.rfile.read(4), self.rfile.read(size)
        return json.loads(bytes(byte ^ mask[index % 4] for index, byte in enumerate(body)))

    do_GET = do_PUT = do_DELETE = route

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
