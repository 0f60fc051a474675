"""What the tests with real clients share."""

import functools
import os
import socket
import wave
from collections.abc import Callable, Iterator
from typing import Any

import numpy
import pytest
import soxr  # type: ignore[import-untyped]

from ..fakes.model_server import ModelServer
from ..system import System

# Pipecat loads ONNX Runtime, which would otherwise report to its maker.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

# 16-bit PCM of some words, at a rate.
Voice = Callable[[str, int], bytes]


@pytest.fixture
def only_this_machine(monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    """Fails a test whose client looks up another host, and stops the look-up."""
    asked: list[object] = []
    look_up = socket.getaddrinfo

    def guarded(host: object, *arguments: Any, **options: Any) -> Any:
        if host != "127.0.0.1":
            asked.append(host)
            raise socket.gaierror(f"tests may not reach {host}")
        return look_up("127.0.0.1", *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)
    yield
    assert asked == []


@pytest.fixture
def model(system: System) -> Iterator[ModelServer]:
    with system.changed({"llm.provider": "scripted"}):
        yield system.model


@pytest.fixture(scope="session")
def voice(system: System, tmp_path_factory: pytest.TempPathFactory) -> Voice:
    path = tmp_path_factory.mktemp("voice") / "words.wav"

    @functools.cache
    def take(words: str) -> tuple[bytes, int]:
        with wave.open(str(system.record(path, 0.2, words, 0.1))) as recording:
            return recording.readframes(recording.getnframes()), recording.getframerate()

    def say(words: str, rate: int) -> bytes:
        pcm, recorded_rate = take(words)
        return bytes(soxr.resample(numpy.frombuffer(pcm, "<i2"), recorded_rate, rate).tobytes())

    return say
