"""Stated limits: the most is taken, and one more is refused in words that give the limit."""

import base64
import json
import os
import subprocess
import urllib.error
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

import pytest
from websockets.sync.client import connect

from .conftest import BINARY
from .system import System

# Something of a given size.
Sized = Callable[[int], str]
MEMORY_BYTES = 256 << 20
LIMIT_S = 60


def each(line: str) -> Sized:
    return lambda count: "".join(line.replace("#", str(n)) + "\n" for n in range(count))


def filled(text: str) -> Sized:
    return lambda count: text.replace("#", "é" * count)


def padded(count: int) -> str:
    return "#" * (count - 1) + "\n"


def phrase(say: str) -> str:
    return f"[[phrases]]\nsay = ['{say}']\ntool = 'get_time'\n"


def reaction(trigger: str) -> str:
    return f"- {{name: r#, trigger: {{{trigger}}}}}"


def complaint_about(home: Path, name: str, text: str) -> str:
    """What `antiphon doctor` says is wrong with a file, in little memory."""
    (home / name).write_text(text)
    env = {key: value for key, value in os.environ.items() if not key.startswith("ANTIPHON_")}
    # So that it asks no system that happens to be running.
    env |= {"ANTIPHON_HOME": str(home), "ANTIPHON_GATEWAY__LISTEN": "127.0.0.1:0"}
    env |= {"ANTIPHON_DISCOVER_PORTS": "none"}
    command = ["prlimit", f"--data={MEMORY_BYTES}", str(BINARY), "doctor", "--json"]
    report = subprocess.run(command, env=env, capture_output=True, timeout=LIMIT_S).stdout
    checks = {check["name"]: check for check in json.loads(report)["checks"]}
    for check in map(checks.get, ["configuration", "phrases and reactions", "vocabulary"]):
        assert check
        if not check["passed"] or check["detail"].startswith("the vocabulary"):
            return str(check["detail"])
    return ""


FILES: dict[str, tuple[str, Sized, int, str]] = {
    "personas": ("antiphon.toml", each("personas.p# = 'Be kind.'"), 100, "100"),
    "a persona": ("antiphon.toml", filled("personas.long = '#'"), 16_000, "16000"),
    "profiles": ("antiphon.toml", each("devices.d#.room = 'Hall'"), 200, "200"),
    "a room": ("antiphon.toml", filled("devices.desk.room = '#'"), 100, "100"),
    "a style": ("antiphon.toml", filled("speech.style = '#'"), 1000, "1000"),
    "words": ("antiphon.toml", filled("vocabulary.words = '#'"), 64_000, "64000"),
    "phrases": ("antiphon.toml", each(phrase("[please] (run|do) job #")), 2000, "2000"),
    "a phrase": ("antiphon.toml", filled(phrase("#")), 1000, "1000"),
    "reactions": ("reactions.yaml", each(reaction("words: [a#*, b?#]")), 1000, "1000"),
    "labels": ("reactions.yaml", each(reaction("entities: [kind#]")), 64, "64"),
    "reactions' bytes": ("reactions.yaml", padded, 1 << 20, "1 MiB"),
    "a term": ("vocabulary.txt", filled("#"), 100, "100"),
    "vocabulary's bytes": ("vocabulary.txt", padded, 1 << 20, "1 MiB"),
}


@pytest.mark.parametrize(("name", "sized", "most", "said"), FILES.values(), ids=list(FILES))
def test_a_file(tmp_path: Path, name: str, sized: Sized, most: int, said: str) -> None:
    assert complaint_about(tmp_path, name, sized(most)) == ""
    complaint = complaint_about(tmp_path, name, sized(most + 1))
    assert said in complaint.replace(str(tmp_path), "").replace(",", "")


def refusal(system: System, method: str, path: str, body: object = None) -> str:
    with pytest.raises(urllib.error.HTTPError) as refused:
        system.api(method, path, body)
    assert refused.value.code in (400, 413)
    return str(json.load(refused.value)["error"]["message"]).replace(",", "")


def test_a_memory(system: System) -> None:
    memory = system.api("POST", "/v1/memories", {"text": "é" * 1000})["memory"]
    system.api("DELETE", f"/v1/memories?id={memory['id']}")
    assert memory["text"] == "é" * 1000
    assert "1000" in refusal(system, "POST", "/v1/memories", {"text": "é" * 1001})


def test_a_search(system: System) -> None:
    route = "/v1/conversations?search="
    assert system.api("GET", route + quote("é" * 200))["total"] == 0
    assert "200" in refusal(system, "GET", route + quote("é" * 201))


def test_a_json_body(system: System) -> None:
    def body(size: int) -> object:
        return {"text": "." * (size - len('{"text": ""}'))}

    assert "1000" in refusal(system, "POST", "/v1/memories", body(2 << 20))
    assert "2 MiB" in refusal(system, "POST", "/v1/memories", body((2 << 20) + 1))


def message(*parts: object) -> object:
    item = {"type": "message", "role": "user", "content": parts}
    return {"type": "conversation.item.create", "item": item}


def image(size: int) -> object:
    encoded = base64.b64encode(b"\x89PNG".ljust(size)).decode()
    return {"type": "input_image", "image_url": f"data:image/png;base64,{encoded}"}


def tools(count: int) -> object:
    functions = [{"type": "function", "name": f"t{n}"} for n in range(count)]
    return {"type": "session.update", "session": {"type": "realtime", "tools": functions}}


EVENTS: dict[str, tuple[Callable[[int], object], int]] = {
    "text": (lambda size: message({"type": "input_text", "text": "a" * size}), 64 << 10),
    "an image": (lambda size: message(image(size)), 8 << 20),
    "images": (lambda count: message(*[image(99)] * count), 4),
    "tools": (tools, 128),
}


@pytest.mark.parametrize(("sized", "most"), EVENTS.values(), ids=list(EVENTS))
def test_a_socket_event(system: System, sized: Callable[[int], object], most: int) -> None:
    with connect(system.url.replace("http", "ws") + "/v1/realtime") as socket:
        socket.recv(LIMIT_S)
        socket.send(json.dumps(sized(most + 1)))
        assert str(most) in json.loads(socket.recv(LIMIT_S))["error"]["message"]
        socket.send(json.dumps(sized(most)))
        assert json.loads(socket.recv(LIMIT_S))["type"] != "error"
