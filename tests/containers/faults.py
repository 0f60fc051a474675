"""Preferred replicas, so that a test knows which one has the work, and ways to lose them."""

from collections.abc import Callable, Iterable
from difflib import SequenceMatcher

from .docker import docker, together, until
from .stack import NETWORK, PROJECT, Stack, words

STAGES = ["asr", "llm", "tts"]
SHORT_QUESTION = "Are you there?"
QUESTION = "Please tell me a story about the sea."
SCRIPT = "The water was calm. A boat went out. Then | rain came down. We all ran home."
STORY = SCRIPT.replace("| ", "")

FAULTS: dict[str, Callable[[str], object]] = {
    "kill": lambda name: docker("kill", name),
    "pause": lambda name: docker("pause", name),
    "disconnect": lambda name: docker("network", "disconnect", NETWORK, name),
}
CURES: dict[str, Callable[[str], object]] = {
    "kill": lambda name: docker("start", name),
    "pause": lambda name: docker("unpause", name),
    "disconnect": lambda name: docker("network", "connect", NETWORK, name),
}


def likeness(heard: str, said: str) -> float:
    return SequenceMatcher(None, words(heard), words(said)).ratio()


class Preferred:
    """One more replica of each stage, with a higher priority than the stack's own."""

    def __init__(self, stack: Stack, tts_delay_ms: int = 0) -> None:
        self.stack = stack
        self.names = {stage: f"{PROJECT}-preferred-{stage}" for stage in STAGES}
        start = ["run", "-d", "--no-deps", "-e", f"ANTIPHON_FAULTS__TTS_DELAY_MS={tts_delay_ms}"]
        flags = ["--listen", "0.0.0.0:7000", "--priority", "1"]
        together(lambda s: stack.compose(*start, "--name", self.names[s], s, *flags), STAGES)
        self.wait_until(present=True)

    def apply(self, action: Callable[[str], object], stages: Iterable[str]) -> None:
        together(action, [self.names[stage] for stage in stages])

    def wait_until(self, present: bool, stages: Iterable[str] = STAGES) -> None:
        def settled() -> bool:
            return all(bool(self.stack.replicas(s, priority=1)) == present for s in stages)

        until(f"the preferred replicas to {'join' if present else 'go'}", settled, every_s=0.3)

    def remove(self) -> None:
        docker("rm", "-f", *self.names.values())
        self.wait_until(present=False)
