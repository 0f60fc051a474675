"""A copy of a mounted disk's image has only what reached the disk, as after a power cut."""

import sqlite3
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from ..clients.line import dial
from ..system import DIRECT, System
from .disks import ask, formatted, holds, mounted, running

pytestmark = pytest.mark.accept

# The documented limit, and a second for the disk.
TURNS_KEPT_WITHIN_S = 3 + 1


class Disk:
    def __init__(self, image: Path, folder: Path, system: System) -> None:
        self.image, self.folder, self.system = image, folder, system

    @contextmanager
    def cut(self) -> Iterator[Path]:
        copy = self.image.with_name("cut.img")
        copy.unlink(missing_ok=True)
        subprocess.run(["cp", "--sparse=always", self.image, copy], check=True)
        with mounted(copy.with_suffix(""), "-o", "loop", copy) as folder:
            yield folder

    def kept(self, query: str) -> list[object]:
        with self.cut() as folder, closing(sqlite3.connect(folder / "antiphon.db")) as db:
            return [value for (value,) in db.execute(query)]


@pytest.fixture(scope="module")
def disk(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Disk]:
    image = formatted(tmp_path_factory.mktemp("power") / "disk.img", 128)
    # The file system's own commits, every 5 s, would hide a sync that is missing.
    with (
        mounted(image.with_suffix(""), "-o", "loop,commit=600", image) as folder,
        running(folder) as system,
    ):
        yield Disk(image, folder, system)


def test_what_a_command_has_confirmed_is_kept(disk: Disk) -> None:
    timers = "SELECT name FROM alarms WHERE NOT is_reminder"
    with dial(disk.system, "conversation=hall") as line:
        for command, query, rows in [
            ("Set a pasta timer for eight minutes", timers, ["pasta timer"]),
            ("Pause the pasta timer", "SELECT is_paused FROM alarms", [1]),
            ("Cancel the pasta timer", timers, []),
            ("Remind me to call Sam in two hours", "SELECT name FROM alarms", ["call Sam"]),
            ("Remember that I keep bees", "SELECT text FROM memories", ["I keep bees"]),
            ("Forget that", "SELECT text FROM memories", []),
        ]:
            reply = ask(line, command)
            assert disk.kept(query) == rows, f"{command}: {reply}"
        reply = ask(line, "Make a note that the gate squeaks")
        with disk.cut() as folder:
            assert any("gate squeaks" in note.read_text() for note in folder.rglob("*.md")), reply


def test_what_the_owner_has_changed_is_kept(disk: Disk) -> None:
    with dial(disk.system, "conversation=den") as line:
        ask(line, "Remember that I own a walrus")
    disk.system._run("memories", "delete", "--all")
    for command, query, rows in [
        ("set persona butler", "SELECT value FROM settings", ["butler"]),
        ("memories add Tea", "SELECT text FROM memories", ["Tea"]),
        ("conversations rename den Pets", "SELECT text FROM titles", ["Pets"]),
    ]:
        disk.system._run(*command.split())
        assert disk.kept(query) == rows, command
    disk.system._run("conversations", "delete", "den")
    with disk.cut() as folder:
        assert not holds(folder, "walrus")


def test_antiphon_starts_after_a_cut_and_knows_its_devices(disk: Disk) -> None:
    for command in ["add phone", "add desk", "revoke phone"]:
        disk.system._run("devices", *command.split())
    with disk.cut() as folder:
        # It names the boot, and a real cut is followed by another.
        (folder / "antiphon.lock").write_text("")
        with running(folder) as restarted:
            devices = restarted.api("GET", "/v1/devices")["devices"]
        assert [device["name"] for device in devices] == ["desk"]
        assert not (folder / "damaged").exists()


def test_files_are_kept_with_their_names(disk: Disk) -> None:
    backup = disk.folder / "backup"
    disk.system._run("backup", str(backup))
    # The authority is made when it is first asked for.
    DIRECT.open(f"{disk.system.url}/ca.crt").close()
    with disk.cut() as folder:
        for name in ["backup", "tls/ca.crt"]:
            assert (folder / name).read_bytes() == (disk.folder / name).read_bytes()
    disk.system._run("memories", "add", "Coffee")
    disk.system._run("restore", str(backup))
    with disk.cut() as folder:
        assert holds(folder / "snapshots", "Coffee")
    assert "Coffee" not in disk.kept("SELECT text FROM memories")


def test_a_turn_is_kept_within_seconds(disk: Disk) -> None:
    with dial(disk.system, "conversation=porch") as line:
        reply = ask(line, "What time is it?")
    time.sleep(TURNS_KEPT_WITHIN_S)
    said = "SELECT text FROM items WHERE conversation_id = 'porch' ORDER BY position"
    assert disk.kept(said) == ["What time is it?", reply]
