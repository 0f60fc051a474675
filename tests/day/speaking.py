"""Says a request into the socket in real time, in one of the system's own voices."""

import json
import time
import urllib.request

from ..clients.line import Line
from ..system import DIRECT, System

RATE = 24_000
FRAME_S = 0.02
FRAME_BYTES = int(RATE * FRAME_S) * 2
# Longer than any pause that the end of a turn waits for.
SILENCE_S = 2.2


def synthesise(system: System, voice: str, words: str) -> bytes:
    body = {"model": "tts-1", "input": words, "voice": voice, "response_format": "pcm"}
    headers = {"Content-Type": "application/json"}
    request = urllib.request.Request(
        f"{system.url}/v1/audio/speech", json.dumps(body).encode(), headers
    )
    with DIRECT.open(request, timeout=120) as response:
        return bytes(response.read())


def speak(system: System, voice: str, line: Line, words: str) -> tuple[str, str]:
    silence = bytes(FRAME_BYTES * int(SILENCE_S / FRAME_S))
    return say_aloud(line, bytes(FRAME_BYTES * 10) + synthesise(system, voice, words) + silence)


def say_aloud(line: Line, sound: bytes) -> tuple[str, str]:
    """What was heard, and the reply. A pause may cut the words into several turns."""
    line.update(output_modalities=["text"])
    first, start = len(line.events), time.monotonic()
    for frame, offset in enumerate(range(0, len(sound), FRAME_BYTES)):
        time.sleep(max(0, start + frame * FRAME_S - time.monotonic()))
        line.append(sound[offset : offset + FRAME_BYTES])
    # Its answer comes after every event that the sound has caused so far.
    line.update(output_modalities=["text"])
    while len(line.all("response.done")) < len(line.all("response.created")):
        line.next("response.done")

    def told(kind: str, field: str) -> str:
        return " | ".join(it[field] for it in line.events[first:] if it["type"].endswith(kind))

    return told("transcription.completed", "transcript"), told("output_text.done", "text")
