"""Restoring when the orchestrator cannot start, and so the gateway cannot help."""

import json
import re

import pytest

from .docker import docker, until
from .images import PROPS
from .stack import OURS, PROJECT, Stack


# It restarts every container.
@pytest.mark.last
def test_a_damaged_database_is_restored_by_the_command_in_the_log(
    stack: Stack, monkeypatch: pytest.MonkeyPatch
) -> None:
    stack.antiphon("memories", "add", "I keep a walrus")
    stack.antiphon("devices", "add", "lost")
    # That leaves a snapshot.
    stack.request("/v1/restore", stack.request("/v1/backup", b""))
    stack.antiphon("devices", "revoke", "lost")
    stack.compose("stop", "orchestrator")
    state = ["-v", f"{PROJECT}_state:/state"]
    docker("run", "--rm", *OURS, *state, PROPS, "truncate", "-s", 0, "/state/antiphon.db")
    stack.compose("start", "orchestrator")

    advice = re.compile(r"run `docker compose stop && .*? -f (deploy/\S+) (.*?)`")
    until("the advice", lambda: advice.search(stack.logs()))
    overlay, arguments = advice.findall(stack.logs())[-1]
    stack.compose("stop")
    with monkeypatch.context() as patch:
        patch.setattr(stack, "files", [*stack.files, overlay])
        assert "Restored" in stack.compose(*arguments.split())
    stack.up()
    assert "walrus" in stack.antiphon("memories", "list")
    devices = json.loads(stack.request("/v1/devices"))["devices"]
    assert "lost" not in [device["name"] for device in devices]
    stack.antiphon("memories", "delete", "--all")
