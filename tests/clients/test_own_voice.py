"""Antiphon's own volume and voice, set by speaking and measured in the sound that a device gets."""

import base64

import numpy
from numpy.typing import NDArray

from ..system import System
from .line import Line, dial

RATE = 24_000
Samples = NDArray[numpy.float64]


def typed(line: Line, words: str) -> str:
    line.add("user", words)
    return str(line.respond(output_modalities=["text"])["output"][0]["content"][0]["text"])


def spoken(line: Line, words: str = "What is two plus two?") -> Samples:
    before = len(line.events)
    line.add("user", words)
    assert line.respond()["status"] == "completed"
    deltas = [it for it in line.events[before:] if it["type"] == "response.output_audio.delta"]
    pcm = b"".join(base64.b64decode(it["delta"]) for it in deltas)
    return numpy.frombuffer(pcm, "<i2") / 32768


def level_db(samples: Samples) -> float:
    return float(10 * numpy.log10(numpy.mean(samples**2)))


def pitch_hz(samples: Samples) -> float:
    """The median over its voiced frames, each by autocorrelation."""
    shortest, longest, found = RATE // 400, RATE // 70, []
    for start in range(0, len(samples) - 1024, 256):
        frame = samples[start : start + 1024]
        likeness = numpy.correlate(frame, frame, "full")[1023:]
        lag = shortest + int(numpy.argmax(likeness[shortest:longest]))
        if likeness[0] > 1 and likeness[lag] > 0.6 * likeness[0]:
            found.append(RATE / lag)
    return float(numpy.median(found))


def test_the_volume_is_one_devices_own_and_outlasts_its_connection(system: System) -> None:
    with dial(system, "device=landing") as line:
        usual = level_db(spoken(line))
        assert typed(line, "Set your volume to three") == "My volume is now 3 out of 10."
    with dial(system, "device=Landing") as line, dial(system, "device=loft") as other:
        assert abs(level_db(spoken(line)) - usual + 16) < 2
        assert abs(level_db(spoken(other)) - usual) < 2
        typed(line, "Set your volume to ten")
        loud = spoken(line)
        assert level_db(loud) > usual + 3
        assert numpy.abs(loud).max() < 0.99


def test_a_mute_is_heard_to_begin_and_to_end(system: System) -> None:
    with dial(system, "device=cellar") as line:
        assert spoken(line, "Mute yourself for a minute").any()
        assert not spoken(line).any()
        assert spoken(line, "Unmute").any()


def test_a_kept_voice_sounds_the_same_on_another_device(system: System) -> None:
    with dial(system, "device=lighthouse") as line:
        usual = pitch_hz(spoken(line))
        assert typed(line, "Use a much deeper voice") == "My voice is now deeper."
        assert typed(line, "Keep this voice, call it Keeper") == "I've kept this voice as Keeper."
        typed(line, "Go back to your normal voice")
        assert pitch_hz(spoken(line)) > 0.9 * usual
    with dial(system, "device=boathouse") as line:
        typed(line, "Use the Keeper voice")
        assert 0.7 < pitch_hz(spoken(line)) / usual < 0.88
        assert typed(line, "Delete the Keeper voice") == "I've deleted the Keeper voice."


def test_what_was_missed_is_said_again_after_a_change_of_volume(system: System) -> None:
    with dial(system) as line:
        answer = typed(line, "What is six times seven?")
        assert typed(line, "Sorry, I didn't catch that") == answer
        typed(line, "Speak up")
        assert typed(line, "Say that one more time, please") == answer
