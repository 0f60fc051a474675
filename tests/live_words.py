"""Word errors of speech heard live, beside those of the same speech in a file.

    python -m tests.live_words [ROUNDS]

It speaks the clips of `ANTIPHON_CORPUS` in real time into the socket of a default system, two
callers at once. Each round starts them at another point in capture's frames.
"""

import asyncio
import base64
import json
import os
import re
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray
from openai import OpenAI
from websockets.asyncio.client import ClientConnection, connect

from .conftest import BINARY
from .system import System

SETS = {"LibriSpeech": "en-libri", "Commands": "en-stp"}
RATE = 24_000
FRAME = RATE // 50
ROOM_TONE = 10 ** (-70 / 20)
CALLERS = 2
# The quiet after a clip outlasts the longest pause that a turn may have.
BEFORE_S, AFTER_S, SHIFT_S = 1.0, 3.0, 0.011
SAME_SOUND = {"%": " percent", "mr.": "mister", "never mind": "nevermind", "-": " "}


def words(text: str) -> list[str]:
    text = text.lower()
    for written, spoken in SAME_SOUND.items():
        text = text.replace(written, spoken)
    return re.sub(r"[^\w ]", "", text).split()


def errors(said: str, heard: str) -> int:
    """Words substituted, dropped or added."""
    row = list(range(len(words(heard)) + 1))
    for word in words(said):
        above, row = row, [row[0] + 1]
        for at, other in enumerate(words(heard)):
            row.append(min(above[at] + (word != other), above[at + 1] + 1, row[at] + 1))
    return row[-1]


def in_a_room(file: Path, shift: int) -> NDArray[np.int16]:
    samples, rate = soundfile.read(file, dtype="float32")
    margins = int((BEFORE_S + shift * SHIFT_S) * RATE), int(AFTER_S * RATE)
    sound = np.pad(soxr.resample(samples, rate, RATE), margins)
    sound += np.random.default_rng(shift).normal(0, ROOM_TONE, sound.size)
    return np.array(np.clip(sound, -1, 1) * 32767, "<i2")


async def note_turns(socket: ClientConnection, turns: list[str]) -> None:
    async for message in socket:
        if (event := json.loads(message))["type"].endswith("input_audio_transcription.completed"):
            turns.append(event["transcript"])


async def hear_live(url: str, sound: NDArray[np.int16], callers: asyncio.Semaphore) -> str:
    turns: list[str] = []
    detection = {"type": "semantic_vad", "create_response": False}
    session = {"type": "realtime", "audio": {"input": {"turn_detection": detection}}}
    async with callers, connect(f"{url.replace('http', 'ws')}/v1/realtime", proxy=None) as socket:
        noting = asyncio.create_task(note_turns(socket, turns))
        await socket.send(json.dumps({"type": "session.update", "session": session}))
        began = time.monotonic()
        for start in range(0, sound.size, FRAME):
            await asyncio.sleep(began + (start + FRAME) / RATE - time.monotonic())
            audio = base64.b64encode(sound[start : start + FRAME].tobytes()).decode()
            await socket.send(json.dumps({"type": "input_audio_buffer.append", "audio": audio}))
    await noting
    return " ".join(turns)


async def hear_all(url: str, files: list[Path], shift: int) -> list[str]:
    callers = asyncio.Semaphore(CALLERS)
    return await asyncio.gather(*(hear_live(url, in_a_room(it, shift), callers) for it in files))


def report(title: str, said: list[str], heard: list[str]) -> None:
    wrong = sum(map(errors, said, heard))
    count = sum(len(words(text)) for text in said)
    print(f"{title}: {wrong / count:.1%}, {wrong} of {count} words; {heard.count('')} unheard")


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else 3
    folder = Path(os.environ["ANTIPHON_CORPUS"], "speech")
    rows = [line.split("\t") for line in (folder / "manifest.tsv").read_text().splitlines()]
    with tempfile.TemporaryDirectory() as home:
        system = System(BINARY, Path(home), {"models.memory_mb": "2000"})
        try:
            system.wait_until_ready()
            transcribe = OpenAI(base_url=f"{system.url}/v1", api_key="none").audio.transcriptions
            for name, prefix in SETS.items():
                clips = {folder / row[0]: row[2] for row in rows if row[0].startswith(prefix)}
                files, said = list(clips), list(clips.values())
                heard = [transcribe.create(model="antiphon", file=file).text for file in files]
                report(f"{name}, in a file", said, heard)
                live = [asyncio.run(hear_all(system.url, files, shift)) for shift in range(rounds)]
                report(f"{name}, live", said * rounds, [text for each in live for text in each])
        finally:
            system.stop()


if __name__ == "__main__":
    main()
