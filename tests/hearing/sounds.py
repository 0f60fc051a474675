"""Speech as a microphone in a noisy room has it."""

import hashlib
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from ..day.speaking import RATE, SILENCE_S, synthesise
from ..system import System

Sound = NDArray[np.float64]

LEAD_S = 0.4
# A level is that of the loudest stretch this long, as in Picovoice's benchmark.
STRETCH = int(0.128 * RATE)
PEAK = 16_383


def read(path: Path) -> Sound:
    sound, rate = soundfile.read(path, always_2d=True)
    return np.asarray(soxr.resample(sound.mean(axis=1), rate, RATE))


def spoken(system: System, voice: str, words: str, kept: Path) -> Sound:
    """Each is made once, and kept in that folder."""
    path = kept / f"{hashlib.sha256(f'{voice} {words}'.encode()).hexdigest()[:16]}.flac"
    if not path.exists():
        soundfile.write(path, np.frombuffer(synthesise(system, voice, words), "<i2"), RATE)
    return read(path)


def loudest(sound: Sound) -> float:
    whole = sound[: sound.size // STRETCH * STRETCH]
    return float(np.square(whole).reshape(-1, STRETCH).sum(axis=1).max())


def in_a_room(speech: Sound, noise: Sound | None, snr_db: float, seed: int, waits: bool) -> bytes:
    """With `waits`, the room goes on for longer than any pause that ends a turn."""
    sound = np.pad(speech, (int(LEAD_S * RATE), int((SILENCE_S if waits else LEAD_S) * RATE)))
    if noise is not None:
        start = np.random.default_rng(seed).integers(noise.size)
        part = noise.take(np.arange(start, start + sound.size), mode="wrap")
        sound = sound + part * np.sqrt(loudest(speech) / loudest(part) / 10 ** (snr_db / 10))
    return (sound / np.abs(sound).max() * PEAK).astype("<i2").tobytes()
