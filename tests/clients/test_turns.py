"""Compounds, follow-ups and delays, from typed words to the calls that the house gets."""

import time
from collections.abc import Callable, Iterator

import pytest

from ..system import System
from .line import LIMIT_S, Line, dial


@pytest.fixture(autouse=True)
def fresh_house(system: System) -> Iterator[None]:
    system.wait_until_ready()
    system.home_assistant.reset()
    yield
    with dial(system, output_modalities=["text"]) as line:
        say(line, "Cancel all delayed commands")
    system.home_assistant.reset()
    system.drop_unheard()


def say(line: Line, words: str) -> str:
    line.add("user", words)
    line.respond()
    return str(line.all("response.output_text.done")[-1]["text"])


def calls(system: System) -> list[str]:
    made = system.home_assistant.calls
    return [" ".join([call["service"], *call["data"]["entity_id"]]) for call in made]


def wait_for(holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + LIMIT_S
    while not holds():
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.05)


def test_a_compound_is_done_in_order_and_the_next_turn_goes_on_from_it(system: System) -> None:
    with dial(system, output_modalities=["text"]) as line:
        assert "changed nothing" in say(line, "Don't turn on the ceiling fan")
        said = say(line, "What's the date, close the bedroom blinds and turn on the ceiling fan")
        assert said.endswith("Closing the Bedroom Blinds. Turned on the Ceiling Fan.")
        say(line, "Turn it off")
    assert calls(system)[:2] == [
        "cover.close_cover cover.bedroom_blinds",
        "fan.turn_on fan.ceiling_fan",
    ]
    assert calls(system)[2:] == ["fan.turn_off fan.ceiling_fan"]


def test_a_risky_part_waits_for_its_yes_and_the_rest_does_not(system: System) -> None:
    with dial(system, output_modalities=["text"]) as line:
        said = say(line, "Close the garage door and turn off the bed light")
        assert said.endswith("Shall I close the Garage Door?")
        assert calls(system) == ["light.turn_off light.bed_light"]
        say(line, "Yes")
        assert "needs approval" in say(line, "Unlock the front door in a second")
    assert calls(system)[1:] == ["cover.close_cover cover.garage_door"]


def test_a_delay_outlives_the_orchestrator_and_runs_once(system: System) -> None:
    with dial(system, output_modalities=["text"]) as line:
        say(line, "Turn off the bed light in an hour")
        assert say(line, "Cancel that") == "I won't turn off the Bed Light."
        say(line, "Turn on the ceiling fan for 8 seconds")
        system.kill("orchestrator")
    assert calls(system) == ["fan.turn_on fan.ceiling_fan"]
    wait_for(lambda: len(calls(system)) > 1)
    wait_for(lambda: b"Turned off the Ceiling Fan" in system._run("tools", "log"))
    with dial(system, output_modalities=["text"]) as line:
        assert say(line, "What's scheduled?") == "No commands are waiting."
    assert calls(system)[1:] == ["fan.turn_off fan.ceiling_fan"]


def test_a_delayed_call_that_fails_is_announced(system: System) -> None:
    with dial(system, output_modalities=["text"]) as line:
        say(line, "Turn on the fountain in 1 second")
        told = line.next("response.output_text.done")["text"]
    assert "I was going to turn on the Fountain, but I couldn't. I can't reach" in told
    assert calls(system) == []
