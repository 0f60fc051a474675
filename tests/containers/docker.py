"""The `docker` and Compose commands, and waiting."""

import functools
import json
import subprocess
import time
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

CHECKOUT = Path(__file__).resolve().parents[2]
# Generous, because no test here is about speed.
PATIENCE_S = 60

A = TypeVar("A")
B = TypeVar("B")


def run(*command: object, env: Mapping[str, str] | None = None, timeout: float = 300) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(
        words,
        cwd=CHECKOUT,
        env=env,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=timeout,
    )
    assert not done.returncode, f"{words} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}"
    return done.stdout.strip()


def works(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def docker(*arguments: object) -> str:
    return run("docker", *arguments)


def inspect(name: str) -> Any:
    return json.loads(docker("inspect", name))[0]


@functools.cache
def compose_command() -> list[str]:
    return ["docker", "compose"] if works("docker", "compose", "version") else ["docker-compose"]


def remove_project(project: str) -> None:
    """Its containers, networks and volumes, however it was left."""
    for kind, every, force in (
        ("container", "-aq", ["-fv"]),
        ("network", "-q", []),
        ("volume", "-q", []),
    ):
        if found := docker(kind, "ls", every, "-f", f"label=com.docker.compose.project={project}"):
            docker(kind, "rm", *force, *found.split())


def together(work: Callable[[A], B], items: Iterable[A]) -> list[B]:
    with ThreadPoolExecutor(max_workers=16) as pool:
        return list(pool.map(work, items))


def until(what: str, look: Callable[[], A | None], every_s: float = 0.15) -> A:
    deadline = time.monotonic() + PATIENCE_S
    while not (found := look()):
        assert time.monotonic() < deadline, f"waited {PATIENCE_S} s in vain for {what}"
        time.sleep(every_s)
    return found
