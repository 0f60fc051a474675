"""A model that calls `look`, and what it is told of the time and the place."""

import base64
import json

from ..system import System
from .line import Line, dial

FRAME = "data:image/png;base64," + base64.b64encode(b"\x89PNG\r\n\x1a\nmy desk").decode()
PORCH = base64.b64encode(b"\x89PNG\r\n\x1a\ncamera.porch").decode()


def look(system: System, line: Line, **arguments: str) -> list[str]:
    """The prompts before and after the call."""
    system.model.script(("look", arguments), "A parcel.")
    line.add("user", "Who wrote Emma?")
    line.respond(output_modalities=["text"])
    return [json.dumps(request["messages"]) for request in system.model.requests[-2:]]


def test_a_picture_reaches_the_next_round_and_is_kept_nowhere(system: System) -> None:
    with system.changed({"llm.provider": "scripted"}), dial(system, "antiphon=1") as line:
        assert "turn on the camera" in look(system, line)[1]
        line.send("antiphon.frame", image_url=FRAME)
        assert [FRAME in prompt for prompt in look(system, line)] == [False, True]
        before, after = look(system, line, camera="porch")
        assert PORCH not in before
        assert PORCH in after
        assert FRAME not in before + after
        assert PORCH not in json.dumps(line.events)
    kept = [*system._home.glob("antiphon.db*"), system._home / "up.log"]
    for secret in (b"my desk", b"\ncamera.porch", PORCH.encode(), FRAME.encode()):
        assert not any(secret in file.read_bytes() for file in kept if file.is_file())


def test_a_shared_place_is_told_only_roughly_and_only_while_it_is_shared(system: System) -> None:
    with system.changed({"llm.provider": "scripted"}), dial(system, "antiphon=1") as line:
        here = {"latitude": 45.76404, "longitude": 4.83566}
        line.update(antiphon={"time_zone": "Asia/Tokyo", "location": here})
        prompt = look(system, line)[0]
        assert "latitude 45.8, longitude 4.8." in prompt
        assert "(Asia/Tokyo, UTC+09:00)" in prompt
        line.update(antiphon={"location": None})
        assert "latitude" not in look(system, line)[0]
