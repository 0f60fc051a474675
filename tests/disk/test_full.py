"""With the home's disk full, Antiphon starts, answers, says so, and lets its owner make room."""

import errno
import shutil
import sqlite3
import ssl
import time
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPSConnection
from pathlib import Path

import pytest

from ..clients.line import dial
from ..system import DIRECT, System
from . import history
from .disks import forget, formatted, holds, mounted, running

pytestmark = pytest.mark.accept

CONVERSATIONS = 150
LIMIT_S = 30


@pytest.fixture(params=["tmpfs", "ext4"])
def home(request: pytest.FixtureRequest, tmp_path: Path) -> Iterator[Path]:
    source: list[str | Path] = ["-t", "tmpfs", "-o", "size=4m", "tmpfs"]
    if request.param == "ext4":
        source = ["-o", "loop", formatted(tmp_path / "disk.img", 32)]
    with mounted(tmp_path / "home", *source) as folder:
        yield folder


def fill(home: Path) -> None:
    with (home / "filler").open("ab", buffering=0) as filler:
        try:
            while True:
                filler.write(bytes(4096))
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise


def wait_until(system: System, *, is_full: bool) -> None:
    deadline = time.monotonic() + LIMIT_S
    while system.api("GET", "/readyz")["disk_full"] != is_full:
        assert time.monotonic() < deadline
        time.sleep(0.1)
    assert (b"DISK FULL" in system._run("status")) == is_full


def say(system: System, text: str) -> str:
    return system._run("ask", "--conversation", "hall", "--text", text).decode()


def test_a_full_disk_blocks_no_remedy(home: Path, tmp_path: Path) -> None:
    with running(home) as system:
        system._run("devices", "add", "phone")
        authority = DIRECT.open(f"{system.url}/ca.crt").read().decode()
        system._run("memories", "add", "I keep a walrus")
        system._run("memories", "add", "I grow medlars")
        say(system, "Set a pasta timer for 50 minutes")
    history.add(home, CONVERSATIONS, snapshots=1)
    fill(home)

    with running(home) as system:

        def when_full(*command: str) -> None:
            fill(home)
            system._run(*command)

        fill(home)
        wait_until(system, is_full=True)
        assert "get_time {} completed" in say(system, "What time is it?")
        assert "pasta" in say(system, "How long is left on the timer?")
        assert "could not record" in say(system, "Set a tea timer for five minutes")
        assert "Cancelled" in say(system, "Cancel the pasta timer")

        when_full("backup", str(tmp_path / "backup"))
        with closing(sqlite3.connect(tmp_path / "backup")) as backup:
            assert backup.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            [(count,)] = backup.execute("SELECT count(*) FROM conversations")
            assert count == CONVERSATIONS + 1
        when_full("devices", "revoke", "phone")
        assert system.api("GET", "/v1/devices")["devices"] == []
        when_full("memories", "delete", "1")
        fill(home)
        with dial(system, "conversation=hall") as line:
            forget(line, "I grow medlars")
        when_full("conversations", "delete", "c7")
        assert not any(holds(home, word) for word in ["walrus", "mark7q"])

        when_full("conversations", "delete", "--all")
        assert not holds(home, "mark8q")
        assert shutil.disk_usage(home).free > (tmp_path / "backup").stat().st_size / 2
        wait_until(system, is_full=False)

        fill(home)
        wait_until(system, is_full=True)
        secure = ssl.create_default_context(cadata=authority)
        with closing(HTTPSConnection(system.url.removeprefix("http://"), context=secure)) as https:
            https.request("GET", "/healthz")
            assert https.getresponse().status == 200
        (home / "filler").unlink()
        wait_until(system, is_full=False)
        assert " completed" in say(system, "Set a tea timer for five minutes")
