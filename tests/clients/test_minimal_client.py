"""The smallest example, run as its docstring says."""

import os
import subprocess
import sys
import wave
from pathlib import Path

from ..conftest import CHECKOUT
from ..fakes.model_server import ModelServer
from ..system import System


def test_the_minimal_client_asks_aloud_and_saves_the_answer(
    system: System, model: ModelServer, tmp_path: Path
) -> None:
    question = system.record(tmp_path / "question.wav", "What is the capital of France?")
    model.script("It is Paris.")
    command = [CHECKOUT / "examples/minimal-client/client.py", question, tmp_path / "answer.wav"]
    environment = os.environ | {"ANTIPHON_URL": system.url}
    printed = subprocess.check_output([sys.executable, *command], env=environment, timeout=120)
    asked, answered = printed.decode().splitlines()
    assert (asked.startswith("You: "), "france" in asked.lower()) == (True, True)
    assert answered == "Antiphon: It is Paris."
    with wave.open(str(tmp_path / "answer.wav")) as answer:
        assert answer.getnframes() > answer.getframerate() / 4
