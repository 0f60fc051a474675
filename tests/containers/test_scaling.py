"""`--scale`, up and down, with no restart elsewhere."""

from collections.abc import Callable

from .caller import Caller
from .docker import inspect, until
from .faults import SHORT_QUESTION
from .stack import Stack

SCALED = ["capture", "asr", "llm", "tts"]


def scale(stack: Stack, count: int) -> None:
    stack.up(*(f"--scale={service}={count}" for service in SCALED))
    until("that many", lambda: all(len(stack.replicas(s)) == count for s in SCALED), every_s=0.3)


def test_scaling_spreads_real_work(stack: Stack, call: Callable[[], Caller]) -> None:
    question, [gateway] = stack.speech(SHORT_QUESTION), stack.containers("gateway")
    started = inspect(gateway)["State"]["StartedAt"]
    try:
        scale(stack, 2)
        before = {r["id"]: r["calls"] for service in SCALED for r in stack.replicas(service)}
        callers = [call() for _ in range(4)]
        turns = [caller.say(question) for caller in callers]
        assert [turn.answer() for turn in turns] == ["Yes."] * 4

        def all_have_worked() -> bool:
            return all(r["calls"] > before[r["id"]] for s in SCALED for r in stack.replicas(s))

        until("every replica to report work", all_have_worked, every_s=0.3)
    finally:
        scale(stack, 1)
    # Half of them have lost their capture replica.
    turns = [caller.say(question) for caller in callers]
    assert [turn.answer() for turn in turns] == ["Yes."] * 4
    assert inspect(gateway)["State"]["StartedAt"] == started
