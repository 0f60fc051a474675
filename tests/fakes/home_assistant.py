"""A fake Home Assistant, made from its REST API's documentation.

It prints its address and serves a small house. `GET /calls` lists the services that have been
called, and `DELETE /calls` forgets them and puts the house back as it was.
"""

import argparse
import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]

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
        {"current_temperature": 20.5, "temperature": 21, "current_humidity": 40},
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

STATE_AFTER = {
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
        self.reset()

    def reset(self) -> None:
        self.calls: list[Json] = []
        self.states: dict[str, Json] = {
            entity: {
                "entity_id": entity,
                "state": state,
                "attributes": {"friendly_name": name, **attributes},
            }
            for entity, name, _, state, attributes in HOUSE
        }

    def call(self, domain: str, service: str, data: Json) -> list[Json]:
        self.calls.append({"service": f"{domain}.{service}", "data": data})
        targets = data.get("entity_id", [])
        targets = [targets] if isinstance(targets, str) else targets
        changed = [self.states[entity] for entity in targets if entity in self.states]
        for state in changed:
            state["state"] = STATE_AFTER.get(service, state["state"])
            if "brightness_pct" in data:
                state["attributes"]["brightness"] = round(data["brightness_pct"] * 2.55)
            for key in ("temperature", "volume_level", "percentage"):
                if key in data:
                    state["attributes"][key] = data[key]
        return changed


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
