"""Small real disks, and a system whose home is on one. Mounting needs root or sudo."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..clients.line import Line
from ..conftest import BINARY
from ..system import System

SETTINGS = {"llm.providers.local.model": "smollm2-135m", "models.memory_mb": "2000"}


def as_root(*command: str | Path) -> None:
    subprocess.run(command if os.geteuid() == 0 else ["sudo", *command], check=True)


@contextmanager
def mounted(folder: Path, *source: str | Path) -> Iterator[Path]:
    folder.mkdir(exist_ok=True)
    as_root("mount", *source, folder)
    try:
        as_root("chown", str(os.geteuid()), folder)
        yield folder
    finally:
        as_root("umount", "--lazy", folder)


def formatted(image: Path, megabytes: int) -> Path:
    """No blocks are kept for root, so it fills up alike for every user."""
    with image.open("wb") as file:
        file.truncate(megabytes << 20)
    as_root("mkfs.ext4", "-q", "-m", "0", "-b", "4096", image)
    return image


@contextmanager
def running(home: Path, settings: dict[str, str] | None = None) -> Iterator[System]:
    system = System(BINARY, home, SETTINGS | (settings or {}))
    try:
        system.wait_until_ready()
        yield system
    finally:
        system.stop()


def ask(line: Line, text: str) -> str:
    """The reply's words, or nothing if it was cut off."""
    part = {"type": "input_text", "text": text}
    line.send(
        "conversation.item.create", item={"type": "message", "role": "user", "content": [part]}
    )
    line.send("response.create", response={"output_modalities": ["text"]})
    response = line.next("response.done")["response"]
    parts = [part for item in response["output"] for part in item.get("content", [])]
    return "".join(part["text"] for part in parts) if response["status"] == "completed" else ""


def forget(line: Line, fact: str) -> None:
    """By voice, with a yes if it asks."""
    reply = ask(line, f"Forget that {fact}")
    assert "forgotten" in (ask(line, "Yes") if reply.endswith("?") else reply)


def holds(home: Path, word: str) -> bool:
    return any(word.encode() in file.read_bytes() for file in home.rglob("*.db*"))
