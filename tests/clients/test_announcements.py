"""An announcement is owed until somebody of the household has heard it."""

import json
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import pytest
from websockets.sync.client import connect

from ..system import GuardedGateway, System
from .line import LIMIT_S, Line, dial

LISTENING_PLACE = {"announcements": True, "controls_playback": True}


def timers(system: System) -> dict[str, int]:
    listed = system.api("GET", "/v1/home")["agenda"]["timers"]
    return {timer["name"]: timer["id"] for timer in listed}


@pytest.fixture(autouse=True)
def no_timers_left(system: System) -> Iterator[None]:
    system.wait_until_ready()
    yield
    for timer in timers(system).values():
        system.api("DELETE", f"/v1/timers/{timer}")
    system.drop_unheard()


def set_and_read(system: System, label: str) -> None:
    """A text-only client sets a timer, and is sent it when it rings."""
    with dial(system, output_modalities=["text"]) as asker:
        asker.add("user", f"Set a {label} timer for 1 second")
        asker.respond()
        assert asker.next("response.output_text.done")["text"] == f"Your {label} timer is done."


def wait_until_heard(system: System, label: str) -> None:
    deadline = time.monotonic() + LIMIT_S
    while f"{label} timer" in timers(system):
        assert time.monotonic() < deadline, "the timer is still owed"
        time.sleep(0.05)


def play(line: Line) -> str:
    """Plays the next reply as fast as it comes, and returns its words."""
    line.next("response.created")
    before = len(line.audio())
    while True:
        event = line.next("response.output_audio.delta", "response.output_audio_transcript.done")
        played_ms = (len(line.audio()) - before) // 48
        line.send("antiphon.playback", item_id=event["item_id"], played_ms=played_ms)
        if "transcript" in event:
            return str(event["transcript"])


def play_and_stop(line: Line) -> str:
    said = play(line)
    line.send("response.cancel")
    return said


def test_only_a_listening_place_that_plays_a_timer_has_heard_it(system: System) -> None:
    with dial(system) as passer_by:
        set_and_read(system, "porridge")
        with dial(system, antiphon=LISTENING_PLACE) as leaver:
            leaver.next("response.output_audio.delta")
        with dial(system, antiphon=LISTENING_PLACE) as kitchen:
            assert play_and_stop(kitchen).startswith("Your porridge timer")
            wait_until_heard(system, "porridge")
        passer_by.update(instructions="Anything that it was sent comes before the answer to this.")
        assert passer_by.all("response.created") == []


def test_a_timer_rings_in_the_language_of_its_device(system: System) -> None:
    with (
        system.changed({"devices.oma.language": "de"}),
        dial(system, "device=oma", output_modalities=["text"]) as asker,
    ):
        asker.add("user", "Stell einen Teetimer auf eine Sekunde")
        asker.respond()
        assert asker.next("response.output_text.done")["text"] == "Dein Timer „Tee“ ist abgelaufen."


def test_a_small_device_that_answers_the_ping_is_rung_until_its_button_is_pressed(
    system: System,
) -> None:
    set_and_read(system, "rice")
    url = f"{system.url.replace('http', 'ws')}/v1/small"
    with connect(url, proxy=None, max_queue=None) as device:
        said = ""
        ends: list[str] = []
        while len(ends) < 2:
            frame = device.recv(LIMIT_S)
            event = json.loads(frame) if isinstance(frame, str) else {"type": "audio"}
            said += event["text"] if event["type"] == "said" else ""
            ends += [event["status"]] if event["type"] == "end" else []
        assert (said.count("rice timer"), ends) == (1, ["completed", "completed"])
        device.send(json.dumps({"type": "stop"}))
        wait_until_heard(system, "rice")


def test_a_device_that_was_paired_later_is_not_told(system: System, tmp_path: Path) -> None:
    gateway = GuardedGateway(system, tmp_path / "gateway")

    def pair(name: str) -> dict[str, str]:
        token = max(gateway.run("devices", "add", name).split(), key=len)
        return {"Authorization": f"Bearer {token}"}

    try:
        gateway.wait_until_ready()
        url, resident = f"ws://127.0.0.1:{gateway.port}/v1/realtime", pair("resident")
        set_and_read(system, "egg")
        with connect(url, proxy=None, additional_headers=pair("visitor")) as late:
            visitor = Line(late)
            visitor.update(antiphon=LISTENING_PLACE)
            with connect(url, proxy=None, additional_headers=resident) as early:
                kitchen = Line(early)
                kitchen.update(antiphon=LISTENING_PLACE)
                assert play_and_stop(kitchen).startswith("Your egg timer")
                wait_until_heard(system, "egg")
            visitor.update(antiphon=LISTENING_PLACE)
            assert visitor.all("response.created") == []
    finally:
        for device in system.api("GET", "/v1/devices")["devices"]:
            gateway.run("devices", "revoke", device["name"])
        gateway.stop()


def test_a_task_that_a_crash_cut_off_is_said_to_be_and_is_not_sent_again(system: System) -> None:
    began, over = threading.Event(), threading.Event()

    def slowly() -> Iterator[str]:
        began.set()
        over.wait(LIMIT_S)
        yield "Too late."

    system.agent.reset()
    system.agent.script(slowly())
    with dial(system, antiphon=LISTENING_PLACE) as line:
        for words in ("Ask the agent to weigh my cats", "Yes"):
            line.add("user", words)
            line.respond(output_modalities=["text"])
        assert began.wait(LIMIT_S)
        system.kill("orchestrator")
        assert "“weigh my cats” was cut off" in play(line)
    over.set()
    system.wait_until_ready()
    task = system.api("GET", "/v1/home")["agenda"]["tasks"][0]
    assert (task["state"], len(system.agent.requests)) == ("unknown", 1)


def test_a_limit_is_said_in_plain_words(system: System) -> None:
    with dial(system, output_modalities=["text"]) as line:
        line.add("user", "Remind me to call Sam in 367 days")
        said = line.respond()["output"][0]["content"][0]["text"]
    assert said == "The time has to be at most 366 days."
