"""With two replicas of a stage, one can go at any moment."""

from collections.abc import Callable, Iterator

import pytest

from .caller import AUDIO, DONE, HEARD, SPEECH, Caller, Turn
from .docker import docker
from .faults import CURES, FAULTS, QUESTION, SCRIPT, STAGES, STORY, Preferred, likeness
from .stack import Stack


@pytest.fixture(scope="module")
def preferred(stack: Stack) -> Iterator[Preferred]:
    # A slow voice is still at work on the second sentence when the first is heard.
    replicas = Preferred(stack, tts_delay_ms=700)
    yield replicas
    replicas.remove()


def calls_to_the_others(stack: Stack) -> dict[str, int]:
    return {stage: stack.replicas(stage, priority=0)[0]["calls"] for stage in STAGES}


def strike_in_a_turn(
    stack: Stack, caller: Caller, preferred: Preferred, fault: Callable[[str], object]
) -> Turn:
    """Strikes ASR in mid-utterance, then the LLM and TTS in mid-reply, and expects the story."""
    stack.script(SCRIPT, hold=True)
    turn = caller.say(stack.speech(QUESTION))
    turn.wait_for("antiphon.transcript.partial")
    preferred.apply(fault, ["asr"])
    turn.wait_for(AUDIO)
    preferred.apply(fault, ["llm", "tts"])
    stack.release()
    assert turn.answer() == STORY
    assert [len(turn.all(kind)) for kind in (SPEECH, HEARD, DONE, "error")] == [1, 1, 1, 0]
    assert likeness(turn.wait_for(HEARD)["transcript"], QUESTION) > 0.8
    return turn


def test_replicas_finish_their_work_on_sigterm(
    stack: Stack, call: Callable[[], Caller], preferred: Preferred
) -> None:
    stack.speech(QUESTION)
    before = calls_to_the_others(stack)
    strike_in_a_turn(stack, call(), preferred, lambda name: docker("kill", "-s", "TERM", name))
    assert docker("wait", *preferred.names.values()).split() == ["0"] * 3
    after = calls_to_the_others(stack)
    # Only the sentences that had not been asked for yet go elsewhere.
    assert [after[stage] > before[stage] for stage in STAGES] == [False, False, True]
    preferred.apply(CURES["kill"], STAGES)


@pytest.mark.parametrize("fault", FAULTS)
def test_the_whole_answer_is_heard_once(
    stack: Stack, call: Callable[[], Caller], preferred: Preferred, fault: str
) -> None:
    preferred.wait_until(present=True)
    before = calls_to_the_others(stack)
    try:
        turn = strike_in_a_turn(stack, call(), preferred, FAULTS[fault])
        after = calls_to_the_others(stack)
        assert all(after[stage] > before[stage] for stage in STAGES), (before, after)
        assert likeness(stack.transcribe(turn.audio()), STORY) > 0.8
    finally:
        preferred.apply(CURES[fault], STAGES)
