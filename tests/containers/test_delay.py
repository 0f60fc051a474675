"""`make bench-failover`: how much silence each fault adds to a turn."""

import time
from collections.abc import Callable, Iterator
from statistics import median

import pytest

from .caller import AUDIO, BYTES_A_SECOND, Caller
from .faults import CURES, FAULTS, QUESTION, STAGES, STORY, Preferred
from .stack import Stack

pytestmark = pytest.mark.benchmark

REPEATS = 3
TARGET_S = {"kill": 2, "disconnect": 4, "pause": 4}
# Just before the question ends, nothing hides the delay. In a reply, audio that is queued does.
CASES = [
    ("asr", "question"),
    ("llm", "question"),
    ("tts", "question"),
    ("llm", "reply"),
    ("tts", "reply"),
]
LEAD_S = 0.4


def silence(stack: Stack, caller: Caller, moment: str, strike: Callable[[], object]) -> float:
    """From the question's end to the answer's end, less the length of the answer's audio."""
    stack.script(STORY.replace(" rain", " | rain"))
    question = stack.speech(QUESTION)
    turn = caller.say(question)
    if moment == "question":
        time.sleep(len(question) / BYTES_A_SECOND - LEAD_S)
    else:
        turn.wait_for(AUDIO)
    strike()
    assert turn.answer() == STORY
    ended: float = turn.all(AUDIO)[-1]["at"]
    return ended - caller.spoke_until - len(turn.audio()) / BYTES_A_SECOND


@pytest.fixture(scope="module")
def preferred(stack: Stack) -> Iterator[Preferred]:
    replicas = Preferred(stack)
    yield replicas
    replicas.remove()


@pytest.fixture(scope="module")
def undisturbed(stack: Stack, preferred: Preferred) -> float:
    caller = stack.call()
    with caller.socket:
        times = [silence(stack, caller, "question", lambda: None) for _ in range(REPEATS)]
    print(f"\nundisturbed: {median(times):.2f} s of silence")
    return median(times)


@pytest.mark.parametrize(("stage", "moment"), CASES)
@pytest.mark.parametrize("fault", FAULTS)
def test_delay_added(
    stack: Stack,
    call: Callable[[], Caller],
    preferred: Preferred,
    undisturbed: float,
    fault: str,
    stage: str,
    moment: str,
) -> None:
    added = []
    for _ in range(REPEATS):
        preferred.wait_until(present=True, stages=STAGES)
        caller = call()
        try:
            strike = lambda: preferred.apply(FAULTS[fault], [stage])  # noqa: E731
            added.append(silence(stack, caller, moment, strike) - undisturbed)
        finally:
            caller.socket.close()
            preferred.wait_until(present=False, stages=[stage])
            preferred.apply(CURES[fault], [stage])
    print(
        f"\n{fault} {stage} in the {moment}: {median(added):+.2f} s, at worst {max(added):+.2f} s"
    )
    assert max(added) < TARGET_S[fault]
