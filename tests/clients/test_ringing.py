"""Rings and apologies, through the socket, with real sound and real failures."""

import array
import wave
from pathlib import Path

from ..system import System
from .line import MANUAL, Line, dial
from .test_announcements import (
    LISTENING_PLACE,
    no_timers_left,  # noqa: F401
    play,
    timers,
    wait_until_heard,
)

AUDIO = "response.output_audio.delta"
ROOMS: dict[str, object] = {"devices.hob.room": "Kitchen", "devices.fridge.room": "kitchen"}


def ask(line: Line, words: str) -> str:
    line.add("user", words)
    return str(line.respond(output_modalities=["text"])["output"][0]["content"][0]["text"])


def set_timer(system: System, label: str, device: str = "hob") -> None:
    with dial(system, f"device={device}", antiphon={"announcements": False}) as asker:
        ask(asker, f"Set a {label} timer for 1 second")


def peak(pcm: bytes) -> float:
    return max(map(abs, array.array("h", pcm))) / 32768


def speech(system: System, folder: Path, words: str) -> bytes:
    with wave.open(str(system.record(folder / "speech.wav", 0.3, words, 2.0))) as recording:
        assert recording.getframerate() == 24_000
        return bytes(recording.readframes(recording.getnframes()))


def test_a_timer_rings_in_its_room_until_stop_is_spoken(system: System, tmp_path: Path) -> None:
    stop = speech(system, tmp_path, "Okay, stop.")
    asleep = LISTENING_PLACE | {"wake_phrase": "Computer", "cancels_echo": True}
    with (
        system.changed(ROOMS),
        dial(system, "device=fridge", antiphon=asleep) as fridge,
        dial(system, "device=hall", antiphon=LISTENING_PLACE) as hall,
    ):
        set_timer(system, "leek")
        assert play(fridge).startswith("Your leek timer")
        assert peak(fridge.audio()[: 2 * 48_000]) > 0.8
        fridge.next(AUDIO)
        assert "leek timer" in timers(system)
        fridge.append(stop)
        wait_until_heard(system, "leek")
        hall.update(instructions="Anything that it was sent comes before the answer to this.")
        assert hall.all("response.created") == []


def test_a_ring_is_stopped_from_another_room_and_by_deleting_it(system: System) -> None:
    with dial(system, "device=hob", antiphon=LISTENING_PLACE) as hob:
        set_timer(system, "bean")
        hob.next(AUDIO)
        with dial(system) as study:
            assert ask(study, "Stop") == "Stopped."
        wait_until_heard(system, "bean")
        hob.next("response.done")

        set_timer(system, "kale")
        hob.next(AUDIO)
        system.api("DELETE", f"/v1/timers/{timers(system)['kale timer']}")
        assert hob.next("response.done")["response"]["status"] == "cancelled"


def test_a_ring_comes_back_to_its_room_and_outlasts_a_restart(system: System) -> None:
    with system.changed(ROOMS), dial(system, "device=hall", antiphon=LISTENING_PLACE) as hall:
        set_timer(system, "plum")
        assert play(hall).startswith("Your plum timer")
        with dial(system, "device=fridge", antiphon=LISTENING_PLACE) as fridge:
            assert play(fridge).startswith("Your plum timer")
            system.kill("orchestrator")
            while not play(fridge).startswith("Your plum timer"):
                pass
    system.wait_until_ready()


def apology(line: Line) -> str:
    response = line.next("response.done")["response"]
    assert response["status"] == "failed"
    return str(response["output"][0]["content"][0]["transcript"])


def test_with_a_stage_down_the_apology_names_it_and_a_timer_still_rings(
    system: System, tmp_path: Path
) -> None:
    question = speech(system, tmp_path, "What is a walrus?")
    with dial(system, "device=hob", audio=MANUAL, antiphon=LISTENING_PLACE) as line:
        for service, words in [
            ("asr", "My hearing"),
            ("llm", "language model"),
            ("tts", "my voice"),
        ]:
            with system.without(service):
                line.append(question)
                line.send("input_audio_buffer.commit")
                line.send("response.create")
                assert words in apology(line)
        with system.without("orchestrator"):
            line.send("response.create")
            assert "conversation service" in apology(line)

    with system.without("tts"), dial(system, "device=hob", antiphon=LISTENING_PLACE) as hob:
        set_timer(system, "pear")
        assert [play(hob), play(hob)] == ["", ""]
        assert peak(hob.audio()) > 0.8
