"""The timed events that a face follows, and `examples/robot`, which follows them."""

import base64
import io
import json
import os
import shutil
import subprocess
import sys
import threading
import wave
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from websockets.sync.client import connect

from ..system import System

EXAMPLE = Path(__file__).parents[2] / "examples/robot"
BYTES_PER_MS = 48
FRAME_BYTES = 20 * BYTES_PER_MS
PARTS = (b"jaw ", b"face ", b"head ", b"legs ", b"ears ", b"light ")


def level_db(sound: bytes) -> float:
    return float(10 * np.log10(np.mean((np.frombuffer(sound, "<i2") / 32768) ** 2) + 1e-12))


def spoken(file: Path) -> bytes:
    """At the robot's rate."""
    with wave.open(str(file)) as recording:
        samples = np.frombuffer(recording.readframes(recording.getnframes()), "<i2")
        places = np.arange(0, len(samples), recording.getframerate() / 24_000)
    return bytes(np.interp(places, np.arange(len(samples)), samples).astype("<i2").tobytes())


def announced(system: System, text: str, face: bool) -> list[dict[str, Any]]:
    system.wait_until_ready()
    with connect(system.url.replace("http", "ws") + "/v1/realtime?antiphon=1") as socket:
        # With manual turns a reply is not paced.
        session = {"antiphon": {"face": face}, "audio": {"input": {"turn_detection": None}}}
        socket.send(json.dumps({"type": "session.update", "session": session}))
        socket.send(json.dumps({"type": "antiphon.announce", "text": text}))
        events = [json.loads(socket.recv(90))]
        while events[-1]["type"] != "response.done":
            events.append(json.loads(socket.recv(90)))
        return events


def test_shapes_words_and_moods_come_just_before_the_sound_that_they_match(system: System) -> None:
    text = "Wow, Papa bought a map for $5. Perhaps Bob has a cab, a cap and a mop."
    sound, shapes, words, moods = b"", [], [], []
    for event in announced(system, text, face=True):
        if event["type"] == "response.output_audio.delta":
            sound += base64.b64decode(event["delta"])
        elif event["type"] == "antiphon.mouth":
            ahead = [it["at_ms"] - len(sound) // BYTES_PER_MS for it in event["shapes"]]
            assert all(0 <= ms <= 500 for ms in ahead), event
            shapes += event["shapes"]
            words += event["words"]
        elif event["type"] == "antiphon.mood":
            moods.append((event["mood"], event["at_ms"]))

    assert [word["text"] for word in words] == text.split()
    assert moods == [("surprised", words[0]["at_ms"]), ("thinking", words[7]["at_ms"])]
    starts = [shape["at_ms"] * BYTES_PER_MS for shape in shapes]
    assert starts == sorted(starts)
    heard: dict[str, list[float]] = {}
    for shape, start, end in zip(shapes, starts, [*starts[1:], len(sound)], strict=True):
        if start < end:
            heard.setdefault(shape["viseme"], []).append(level_db(sound[start:end]))
    assert np.mean(heard["mm"]) < np.mean(heard["aa"]) - 4
    assert shapes[-1]["viseme"] == "rest"
    assert level_db(sound[starts[-1] :]) < -45


def test_a_client_that_does_not_ask_for_a_face_gets_none(system: System) -> None:
    kinds = {event["type"] for event in announced(system, "Hello.", face=False)}
    assert "response.output_audio.delta" in kinds
    assert not kinds & {"antiphon.mouth", "antiphon.mood"}


@pytest.fixture
def robot(system: System) -> Iterator[subprocess.Popen[bytes]]:
    """Its moves come on the same pipe as its sound, which shows when each was made."""
    system.wait_until_ready()
    files = [shutil.copy(EXAMPLE / it, system._home) for it in ["antiphon.toml", "reactions.yaml"]]
    system.api("POST", "/v1/tools/reload", {})
    with subprocess.Popen(
        [sys.executable, EXAMPLE / "robot.py"],
        env={**os.environ, "ANTIPHON_URL": system.url},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        watchdog = threading.Timer(150, process.kill)
        watchdog.start()
        yield process
        watchdog.cancel()
        process.kill()
    for file in files:
        os.remove(file)
    system.api("POST", "/v1/tools/reload", {})


@pytest.mark.accept
def test_the_robot_reacts_runs_its_tools_and_moves_its_jaw_with_its_voice(
    system: System, robot: subprocess.Popen[bytes], tmp_path: Path
) -> None:
    assert robot.stdin
    assert isinstance(robot.stdout, io.BufferedReader)
    moves: list[str] = []
    jaw, frames = 0.0, []
    for request in ["Show me a little dance.", "Look to the left."]:
        speech = spoken(system.record(tmp_path / "request.wav", 0.3, request, 1.5))
        threading.Thread(target=robot.stdin.write, args=[speech]).start()
        moves.append(request)
        while (
            moves[-1] != "light listening" or "light speaking" not in moves[moves.index(request) :]
        ):
            start = robot.stdout.read(6)
            assert start, moves
            if not start.startswith(PARTS):
                frames.append((jaw, level_db(start + robot.stdout.read(FRAME_BYTES - 6))))
            elif (move := (start + robot.stdout.readline()).decode().strip()).startswith("jaw"):
                jaw = float(move.split()[1])
            else:
                moves.append(move)

    made = [move for move in moves if move.startswith(("ears", "face", "legs", "head"))]
    assert made == ["face surprised", "ears perk_up", "legs dance", "face happy", "head left"]
    assert min(db for jaw, db in frames if jaw > 0.6) > -60
    assert np.median([db for jaw, db in frames if jaw == 0]) < -60
    robot.communicate(timeout=30)
    assert robot.returncode == 0
