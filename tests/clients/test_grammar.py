"""Which calls to the recogniser name a grammar, as a replacement that knows of none sees them."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from openai import OpenAI

from ..system import DIRECT, System
from .conftest import Voice
from .line import MANUAL, Line, dial
from .test_turns import calls, wait_for

WORDS = "Turn off the desk lamp."
GRAMMAR, KEY_TERMS = "6", "7"
HEARD = "conversation.item.input_audio_transcription.completed"

# The next call's new fields, by their numbers.
NextCall = Callable[[], dict[str, list[str]]]


def replicas(system: System) -> list[dict[str, object]]:
    return list(system.api("GET", "/v1/status")["replicas"])


@pytest.fixture
def next_call(system: System) -> Iterator[NextCall]:
    system.wait_until_ready()
    system.home_assistant.reset()
    script = Path(__file__).parents[1] / "fakes/released_asr.py"
    command = [sys.executable, str(script), system.api("GET", "/v1/status")["nats"], WORDS]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=system._env, stdin=pipe, stdout=pipe) as service:
        lines = service.stdout
        assert lines
        wait_for(lambda: "asr_released" in str(replicas(system)))
        yield lambda: dict(json.loads(lines.readline()))
    wait_for(lambda: "asr_released" not in str(replicas(system)))
    system.home_assistant.reset()


def speak(line: Line, voice: Voice) -> str:
    line.append(voice("Good morning", 24_000))
    line.send("input_audio_buffer.commit")
    return str(line.next(HEARD)["transcript"])


def test_a_recogniser_from_the_released_protocol_is_given_names_and_still_works(
    system: System, voice: Voice, next_call: NextCall
) -> None:
    with dial(system, output_modalities=["text"], audio=MANUAL) as line:

        def is_given_the_house() -> bool:
            assert speak(line, voice) == WORDS
            line.respond()
            told = next_call()
            return "Desk Lamp" in told.get(KEY_TERMS, []) and len(told[GRAMMAR][0]) == 64

        wait_for(is_given_the_house)
    assert calls(system)[-1] == "light.turn_off light.desk_lamp"


def test_words_that_are_no_commands_are_heard_with_no_grammar_and_no_names(
    system: System, voice: Voice, next_call: NextCall, tmp_path: Path
) -> None:
    for session in {"type": "transcription"}, {"instructions": "You sell tickets."}:
        with dial(system, audio=MANUAL, **session) as line:
            assert speak(line, voice) == WORDS
        assert next_call() == {}, session
    with OpenAI(base_url=f"{system.url}/v1", api_key="unused") as client:
        file = system.record(tmp_path / "words.wav", "Good morning")
        assert client.audio.transcriptions.create(model="whisper-1", file=file).text == WORDS
    assert next_call() == {}


def test_the_built_in_recogniser_has_the_grammar_before_anyone_speaks(system: System) -> None:
    wait_for(lambda: b"asr_grammars_fetched_total" in DIRECT.open(f"{system.url}/metrics").read())
