"""`/v1/small`, from a client with the memory of a microcontroller."""

import json
import math
import re
import select
import socket
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect
from websockets.uri import parse_uri

from ..system import GuardedGateway, System
from .conftest import Voice

BYTES_PER_S = 32_000
FRAME_BYTES = 640
EVENT_BYTES = 256
RING_BYTES = 170 * 32
SOCKET_BYTES = 8192
STORY = "The lighthouse keeper climbed the stairs, lit the lamp, and watched the ships come home. "


class Device:
    """One loop, 8 KB socket buffers, and a 170 ms ring that a loudspeaker drains in real time."""

    def __init__(self, system: System, query: str = "") -> None:
        uri = parse_uri(f"{system.url.replace('http', 'ws')}/v1/small?{query}")
        self.socket = socket.socket()
        for buffer in (socket.SO_RCVBUF, socket.SO_SNDBUF):
            # Linux doubles what it is asked for.
            self.socket.setsockopt(socket.SOL_SOCKET, buffer, SOCKET_BYTES // 2)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.connect((uri.host, uri.port))
        self.protocol = ClientProtocol(uri, max_size=FRAME_BYTES)
        self.protocol.send_request(self.protocol.connect())
        self.events: list[dict[str, Any]] = []
        # What the test looks at. The device itself keeps only the ring.
        self.played = bytearray()
        self.dry_at = 0.0
        self.ring_s = RING_BYTES / BYTES_PER_S
        self.fullest_s = 0.0
        self.gaps_s: list[float] = []
        self.until("ready")

    def send(self, kind: str, **fields: object) -> None:
        self.protocol.send_text(json.dumps({"type": kind, **fields}).encode())

    def speak(self, pcm: bytes) -> None:
        for at in range(0, len(pcm), FRAME_BYTES):
            self.protocol.send_binary(pcm[at : at + FRAME_BYTES])
            self.poll(0)

    def poll(self, wait_s: float) -> None:
        self.socket.sendall(b"".join(self.protocol.data_to_send()))
        if not select.select([self.socket], [], [], wait_s)[0]:
            return
        self.protocol.receive_data(self.socket.recv(1024))
        assert not self.protocol.parser_exc
        for frame in self.protocol.events_received():
            if isinstance(frame, Frame) and frame.opcode is Opcode.BINARY:
                self.play(bytes(frame.data))
            elif isinstance(frame, Frame) and frame.opcode is Opcode.TEXT:
                assert len(frame.data) <= EVENT_BYTES
                self.events.append(json.loads(bytes(frame.data)) | {"at": len(self.played)})

    def play(self, pcm: bytes) -> None:
        now = time.monotonic()
        if self.played and now > self.dry_at:
            self.gaps_s.append(now - self.dry_at)
        self.dry_at = max(self.dry_at, now) + len(pcm) / BYTES_PER_S
        self.fullest_s = max(self.fullest_s, self.dry_at - now)
        # A frame that does not fit waits, and the socket with it.
        time.sleep(max(0.0, self.dry_at - now - self.ring_s))
        self.played += pcm

    def until(self, kind: str, count: int = 1) -> dict[str, Any]:
        deadline = time.monotonic() + 90
        while len(self.all(kind)) < count:
            assert time.monotonic() < deadline, self.events
            self.poll(1)
        return self.all(kind)[count - 1]

    def all(self, kind: str) -> list[dict[str, Any]]:
        return [event for event in self.events if event["type"] == kind]

    def text(self, kind: str) -> str:
        return "".join(event["text"] for event in self.all(kind))

    def close(self) -> None:
        self.socket.close()


@pytest.fixture
def device(system: System) -> Iterator[Device]:
    with system.changed({"llm.provider": "scripted"}), closing(Device(system)) as device:
        yield device


def test_a_spoken_turn_fits_a_small_device(system: System, device: Device, voice: Voice) -> None:
    pcm = voice("What is the capital of France?", 16_000) + bytes(2 * BYTES_PER_S)
    system.model.script("It is Paris, of course.")
    device.speak(pcm)
    end = device.until("end")
    assert "France" in device.text("heard")
    assert (device.text("said"), end["status"]) == ("It is Paris, of course.", "completed")
    assert BYTES_PER_S / 2 < end["at"] == len(device.played)
    assert "speaking" in [event["state"] for event in device.all("state")]
    assert not device.all("mouth")


@pytest.mark.accept
def test_a_device_that_reads_eagerly_is_never_sent_more_than_it_could_have_played(
    device: Device,
) -> None:
    device.ring_s, asked = math.inf, time.monotonic()
    device.send("say", text=STORY)
    while not device.all("end"):
        device.poll(1)
        assert len(device.played) <= (time.monotonic() - asked) * BYTES_PER_S + RING_BYTES
    assert len(device.played) > 3 * BYTES_PER_S


def test_a_held_button_keeps_the_turn_open_through_a_pause(device: Device, voice: Voice) -> None:
    device.send("talk", held=True)
    question = voice("What is the capital of France?", 16_000)
    device.speak(question + bytes(3 * BYTES_PER_S) + voice("How are you today?", 16_000))
    device.send("talk", held=False)
    assert device.until("end")["status"] == "completed"
    [heard] = device.all("heard")
    assert re.search("France.*today", heard["text"])


@pytest.mark.accept
def test_speech_over_a_reply_is_ignored_and_stop_ends_it(device: Device, voice: Voice) -> None:
    pcm = voice("How are you today?", 16_000) + bytes(2 * BYTES_PER_S)
    device.send("say", text=STORY * 20)
    while not device.played:
        device.poll(1)
    device.speak(pcm)
    device.send("say", text="Too soon.")
    device.send("stop")
    assert device.until("end")["status"] == "cancelled"
    device.send("stop")
    device.send("say", text="Done.")
    assert device.until("end", 2)["status"] == "completed"
    assert not device.all("heard")
    assert [error["code"] for error in device.all("error")] == ["busy"]


def test_a_long_call_arrives_in_pieces_and_is_answered(system: System, device: Device) -> None:
    words = 'Olá, "mundo" 世界! ' * 60
    system.model.script(("show", {"words": words}), "Shown.")
    schema = {"type": "object", "properties": {"words": {"type": "string"}}}
    device.send("setup", tools=[{"name": "show", "parameters": schema}])
    device.send("ask", text="Show me a greeting")
    device.until("end")
    assert json.loads(device.text("call")) == {"words": words}
    device.send("result", id=device.all("call")[-1]["id"], text="It is on the screen.")
    device.until("end", 2)
    assert system.model.requests[-1]["messages"][-1]["content"] == "It is on the screen."
    assert device.text("said") == "Shown."


def test_a_profile_makes_it_louder_without_clipping_and_it_gets_a_mouth(system: System) -> None:
    def take(name: str) -> tuple[float, float, list[int]]:
        with closing(Device(system, f"device={name}&face=1")) as device:
            device.send("say", text="Good morning.")
            device.until("end")
        samples = np.frombuffer(device.played, "<i2") / 32768
        return samples.std(), abs(samples).max(), [it["open"] for it in device.all("mouth")]

    with system.changed({"devices.loud.gain": 8, "devices.quiet.gain": 0.25}):
        (loud, peak, mouth), (quiet, _, _) = take("loud"), take("quiet")
    assert loud > 4 * quiet
    assert 0.8 < peak < 0.9
    assert min(mouth) < 10 < 40 < max(mouth)


def test_mistakes_get_an_error_and_the_socket_goes_on(device: Device) -> None:
    device.protocol.send_binary(b"odd")
    device.send("x" * 5000)
    device.send("talk", held="yes")
    device.send("setup", tools=[{"name": "a b"}])
    device.send("setup", instructions="Be brief.")
    device.until("ready", 2)
    assert len([event for event in device.all("error") if "more" not in event]) == 4


def test_it_needs_a_token_where_the_realtime_socket_does(system: System, tmp_path: Path) -> None:
    gateway = GuardedGateway(system, tmp_path / "home")
    url = f"ws://127.0.0.1:{gateway.port}/v1/small"
    try:
        gateway.wait_until_ready()
        with pytest.raises(InvalidStatus, match="401"):
            connect(url)
        token = (tmp_path / "home/admin.token").read_text().strip()
        with connect(url, additional_headers={"Authorization": f"Bearer {token}"}) as admitted:
            assert "ready" in [json.loads(admitted.recv(90))["type"] for _ in range(2)]
    finally:
        gateway.stop()


@pytest.mark.benchmark
def test_a_long_reply_neither_runs_dry_nor_overflows(device: Device) -> None:
    device.send("say", text=STORY * 10)
    device.until("end")
    seconds, lost_ms = len(device.played) / BYTES_PER_S, sum(device.gaps_s) * 1000
    print(f"\n{seconds:.0f} s of speech: {len(device.gaps_s)} underruns, {lost_ms:.0f} ms in all;")
    print(f"the ring held at most {device.fullest_s * 1000:.0f} ms")
    assert not device.gaps_s
    assert device.fullest_s <= RING_BYTES / BYTES_PER_S
