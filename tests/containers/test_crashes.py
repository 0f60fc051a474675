"""With one replica of everything, any process can be killed."""

import json
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from .caller import AUDIO, DONE, HEARD, SPEECH, Caller, Turn, words_of
from .docker import inspect, until
from .faults import SHORT_QUESTION
from .images import PROPS
from .stack import APOLOGY, OURS, Stack

SCRIPT = "Yes. I | am."
# The orchestrator is last, so that all that it then knows has come from its database.
VICTIMS = ["gateway", "capture", "nats", "asr", "tts", "llm", "orchestrator"]


@contextmanager
def killer(container: str) -> Iterator[Callable[[], object]]:
    """kill -9 from inside, since Docker does not restart what `docker kill` has stopped."""
    script = "echo armed; read _ && kill -9 $(cat /proc/1/task/1/children)"
    command = [
        "docker",
        "run",
        "-i",
        "--rm",
        *OURS,
        "--network=none",
        f"--pid=container:{container}",
    ]
    pipe = subprocess.PIPE
    with subprocess.Popen([*command, PROPS, "sh", "-c", script], stdin=pipe, stdout=pipe) as shell:
        assert shell.stdout
        assert shell.stdout.readline() == b"armed\n"
        yield lambda: shell.communicate(b"\n")


def outcome(turn: Turn) -> str | None:
    """The whole answer or the apology, once it has been heard."""
    for response in (event["response"] for event in turn.all(DONE)):
        audible = any(event["response_id"] == response["id"] for event in turn.all(AUDIO))
        said = words_of(response)
        if audible and (said == "Yes. I am." or said.endswith(APOLOGY)):
            return said
    return None


def crash(stack: Stack, caller: Caller, victim: str) -> None:
    """Kills it in a turn, expects to hear something, and waits for Docker to bring it back."""
    [container] = stack.containers(victim)
    restarts = inspect(container)["RestartCount"]
    stack.script(SCRIPT, hold=True)
    with killer(container) as kill:
        turn = caller.say(stack.speech(SHORT_QUESTION))
        turn.wait_for(SPEECH if victim == "asr" else AUDIO)
        kill()
    stack.release()
    if victim != "gateway":
        print(victim, turn.wait_until(f"an outcome without {victim}", lambda: outcome(turn)))
    until("a restart", lambda: inspect(container)["RestartCount"] > restarts)
    stack.wait_until_ready()


def test_any_process_can_be_killed(stack: Stack, call: Callable[[str], Caller]) -> None:
    question, callers = stack.speech(SHORT_QUESTION), [call("crashes")]
    for victim in VICTIMS:
        crash(stack, callers[-1], victim)
        if victim == "gateway":
            callers.append(call("crashes"))
        stack.script("Good.")
        assert callers[-1].say(question).answer() == "Good.", victim

    heard = [e["transcript"] for caller in callers for e in Turn(caller, 0).all(HEARD)]
    messages = json.loads((stack.desk / "request.json").read_text())["messages"]
    unheard = Turn(callers[-1], 0).all("conversation.item.input_audio_transcription.failed")
    assert len(heard) + len(unheard) == 2 * len(VICTIMS)
    assert (
        " ".join(m["content"] for m in messages if m["role"] == "user").split()
        == " ".join(heard).split()
    )
    assert sum(m["content"].count("Good.") for m in messages) == len(VICTIMS) - 1
