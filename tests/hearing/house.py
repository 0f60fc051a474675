"""Gives a Home Assistant's things and areas the names that a corpus calls them by."""

import itertools
import json
import os
from typing import Any

from websockets.sync.client import connect


def add_aliases(pairs: list[str]) -> None:
    """Each is `ID=NAME`. An id with no dot is an area's."""
    url = f"{os.environ['HA_URL'].replace('http', 'ws', 1)}/api/websocket"
    with connect(url, proxy=None, max_size=None) as socket:
        socket.recv(30)
        socket.send(json.dumps({"type": "auth", "access_token": os.environ["HA_TOKEN"]}))
        socket.recv(30)
        numbers = itertools.count(1)

        def ask(kind: str, **fields: object) -> Any:
            socket.send(json.dumps({"id": next(numbers), "type": f"config/{kind}"} | fields))
            answer = json.loads(socket.recv(30))
            if not answer["success"]:
                raise SystemExit(f"Home Assistant refused {fields}: {answer['error']['message']}")
            return answer["result"]

        for target, _, name in (pair.partition("=") for pair in pairs):
            if "." in target:
                kind, known = "entity", ask("entity_registry/get", entity_id=target)["aliases"]
            else:
                areas = {area["area_id"]: area["aliases"] for area in ask("area_registry/list")}
                kind, known = "area", areas.get(target, [])
            if name not in known:
                ask(f"{kind}_registry/update", aliases=[*known, name], **{f"{kind}_id": target})
