"""examples/espeak-tts takes the place of our text to speech."""

from collections.abc import Callable

from .caller import BYTES_A_SECOND, Caller
from .docker import docker, until
from .faults import SHORT_QUESTION
from .stack import Stack
from .test_compose import as_stranger


def test_a_python_service_replaces_ours(stack: Stack, call: Callable[[], Caller]) -> None:
    question, [ours] = stack.speech(SHORT_QUESTION), stack.containers("tts")
    stack.files.append("examples/espeak-tts/compose.yml")
    try:
        docker("stop", ours)
        stack.up("--build", "--no-deps", "espeak-tts")
        [voice] = stack.replicas("tts")
        assert voice["provider"] == "espeak-ng"
        stack.script("Yes. I am here.")
        turn = call().say(question)
        assert as_stranger([voice["address"]])[1:] == ["UNAUTHENTICATED"]
        assert turn.answer() == "Yes. I am here."
        assert turn.ledger()["ledger"]["hosts"]["tts"] == voice["host"]
        for audio in turn.audio(), stack.synthesise("I am here."):
            assert len(audio) > BYTES_A_SECOND / 2
            assert max(memoryview(audio).cast("h")) > 3000
        [example] = stack.containers("espeak-tts")
        docker("stop", example)
        assert docker("wait", example) == "0"
    finally:
        stack.files.pop()
        for example in stack.containers("espeak-tts"):
            docker("rm", "-f", example)
        docker("start", ours)
        until("our voice", lambda: stack.replicas("tts", priority=0))
