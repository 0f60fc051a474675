"""A timer is owed until somebody has heard it."""

import pytest

from ..system import System
from .line import dial


@pytest.mark.accept
def test_a_timer_that_rings_as_its_client_leaves_rings_for_the_next(system: System) -> None:
    with dial(system) as leaver:
        leaver.add("user", "Set a porridge timer for 2 seconds")
        leaver.respond(output_modalities=["text"])
        leaver.next("response.created")
    with dial(system) as newcomer:
        said = newcomer.next("response.output_audio_transcript.done")["transcript"]
        assert said.startswith("Your porridge timer")
        assert newcomer.next("response.done")["response"]["status"] == "completed"
        assert newcomer.audio()
