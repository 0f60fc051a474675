"""The drop-in tools and the listener on the bus, beside a running system."""

import json
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator

import pytest

from ..conftest import CHECKOUT
from ..system import System

EXAMPLES = CHECKOUT / "examples"
LIMIT_S = 120


@pytest.fixture
def dice(system: System) -> Iterator[None]:
    """Drops the program into the tools folder, and tells Antiphon nothing."""
    folder = system._home / "tools"
    folder.mkdir(exist_ok=True)
    shutil.copy(EXAMPLES / "tools/roll_dice.py", folder)
    try:
        deadline = time.monotonic() + LIMIT_S
        while all(tool["name"] != "roll_dice" for tool in system.api("GET", "/v1/tools")["tools"]):
            assert time.monotonic() < deadline, "the tool was not picked up"
            time.sleep(0.1)
        yield
    finally:
        (folder / "roll_dice.py").unlink()
        system.api("POST", "/v1/tools/reload", {})


@pytest.fixture
def heard_on_the_bus(system: System) -> Iterator[Iterator[str]]:
    bus = system.api("GET", "/v1/status")["nats"]
    command = [sys.executable, str(EXAMPLES / "bus-listener/listen.py"), bus]
    with subprocess.Popen(command, env=system._env, stdout=subprocess.PIPE, text=True) as listener:
        watchdog = threading.Timer(LIMIT_S, listener.kill)
        watchdog.start()
        try:
            assert listener.stdout
            assert listener.stdout.readline() == "Listening.\n"
            yield (line.rstrip("\n") for line in listener.stdout)
        finally:
            watchdog.cancel()
            listener.kill()


@pytest.mark.usefixtures("dice")
def test_a_dropped_in_tool_runs_and_a_listener_on_the_bus_follows_the_turn(
    system: System, heard_on_the_bus: Iterator[str]
) -> None:
    with system.changed({"llm.provider": "scripted"}):
        system.model.script(("roll_dice", {"dice": 2, "sides": 2}), "There.")
        request = "Throw two \x1b[2J coins"
        turn = json.loads(system._run("ask", "--conversation", "dice", "--json", "--text", request))
        result = system.model.requests[-1]["messages"][-1]["content"]
    assert re.fullmatch(r"Rolled \[[12], [12]\]: [234]\.", result)
    assert turn["reply"] == "There."
    ours = (line for line in heard_on_the_bus if re.match("dice: (?!took)", line))
    assert [next(ours) for _ in range(3)] == [
        'dice: user "Throw two \\u001b[2J coins"',
        f'dice: tool "roll_dice" "{result}"',
        'dice: agent "There."',
    ]


def test_the_index_links_to_every_example() -> None:
    index = (EXAMPLES / "README.md").read_text()
    linked = {link.split("/")[0] for link in re.findall(r"\]\(([^.)][^)]*)\)", index)}
    assert linked == {path.name for path in EXAMPLES.iterdir()} - {"README.md", "__pycache__"}
