"""How long a live turn waits for work on a long history. `pytest -s` prints the figures."""

import re
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from ..clients.line import dial
from ..system import System
from . import history
from .disks import ask, forget, holds, running

pytestmark = pytest.mark.accept

CONVERSATIONS = 5000
SNAPSHOTS = 5
MEMORIES = 30
MOST_DELAY_S = 0.1
MOST_RESTORE_DELAY_S = 2
BETWEEN_TURNS_S = 0.05


def longest_turn(system: System, name: str, work: Callable[[], object]) -> float:
    """Asks the time again and again while `work` runs."""
    with dial(system, "conversation=live") as line, ThreadPoolExecutor() as pool:
        ask(line, "What time is it?")
        began, working = time.monotonic(), pool.submit(work)
        turns, cut_off = [], 0
        while not working.done():
            asked = time.monotonic()
            cut_off += not ask(line, "What time is it?")
            turns.append(time.monotonic() - asked)
            time.sleep(BETWEEN_TURNS_S)
        working.result()
    print(
        f"\n{name}: {time.monotonic() - began:.1f} s; the longest of {len(turns)} turns took "
        f"{max(turns) * 1000:.0f} ms, and {cut_off} were cut off"
    )
    return max(turns)


@pytest.fixture
def home(tmp_path: Path) -> Path:
    with running(tmp_path) as system:
        for fact in ["I keep a walrus", "I grow medlars"]:
            system._run("memories", "add", fact)
    history.add(tmp_path, CONVERSATIONS, SNAPSHOTS, MEMORIES)
    return tmp_path


def test_deleting_and_backing_up_hold_up_no_turn(home: Path) -> None:
    with running(home) as system, dial(system, "conversation=den") as den:

        def beside(command: str) -> float:
            return longest_turn(system, command, lambda: system._run(*command.split()))

        usual = longest_turn(system, "nothing", lambda: time.sleep(2))
        longest = [
            beside(f"backup {home}/backup"),
            beside("conversations delete c7"),
            beside("memories delete 1"),
            longest_turn(system, "by voice", lambda: forget(den, "I grow medlars")),
            beside("memories delete --all"),
        ]
        assert not any(holds(home, word) for word in ["mark7q", "walrus"])
        assert not holds(home / "snapshots", "medlars")
        longest.append(beside("conversations delete --all"))
        assert not holds(home, "mark8q")
        assert max(longest) - usual < MOST_DELAY_S


def test_a_restore_holds_turns_only_while_it_replaces_their_history(home: Path) -> None:
    with running(home) as system:
        system._run("backup", f"{home}/backup")
        waited = longest_turn(system, "restore", lambda: system._run("restore", f"{home}/backup"))
        assert waited < MOST_RESTORE_DELAY_S


def test_a_deletion_that_a_crash_cuts_short_is_finished_at_the_next_start(home: Path) -> None:
    def count(table: str) -> int:
        with closing(sqlite3.connect(home / "antiphon.db")) as db:
            return int(db.execute(f"SELECT count(*) FROM {table}").fetchone()[0])

    with running(home) as system, ThreadPoolExecutor() as pool:
        deleting = pool.submit(system._run, "conversations", "delete", "--all")
        while count("items") > CONVERSATIONS * history.ITEMS / 2 and not deleting.done():
            time.sleep(BETWEEN_TURNS_S)
        system.kill("orchestrator")
        assert deleting.exception()
    with running(home):
        assert (count("conversations"), count("erasures")) == (0, 0)
        files = [file.read_bytes() for file in home.rglob("*.db*")]
        left = {int(number) for file in files for number in re.findall(rb"mark(\d+)q", file)}
        # The higher marks are the memories'.
        assert min(left) >= CONVERSATIONS
