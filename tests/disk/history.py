"""A long history, put into a stopped system's database."""

import random
import shutil
import sqlite3
import string
import time
from contextlib import closing
from itertools import accumulate
from pathlib import Path

ITEMS = 20
WORDS = 22
VOCABULARY = 20_000
DAY_S = 24 * 3600


def add(home: Path, conversations: int, snapshots: int, oldest_days: int = 0) -> None:
    """Conversation `cN` has the word `markNq`. The first is the oldest."""
    chance = random.Random(0)
    spell = lambda: "".join(chance.choices(string.ascii_lowercase, k=chance.randint(2, 9)))  # noqa: E731
    words = [spell() for _ in range(VOCABULARY)]
    # As in speech, the nth commonest word is n times rarer than the first.
    weights = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))
    with closing(sqlite3.connect(home / "antiphon.db")) as db, db:
        db.execute("PRAGMA secure_delete = ON")
        db.execute("CREATE TEMP TABLE said (conversation_id, id, role, text, created_at)")
        for number in range(conversations):
            name = f"c{number}"
            at = int(time.time() - oldest_days * DAY_S * (1 - number / conversations))
            db.execute("INSERT INTO conversations (id, created_at) VALUES (?, ?)", (name, at))
            for turn in range(ITEMS):
                text = " ".join(
                    [*chance.choices(words, cum_weights=weights, k=WORDS), f"mark{number}q"]
                )
                row = (
                    name,
                    f"item_{chance.getrandbits(80):x}",
                    ["user", "assistant"][turn % 2],
                    text,
                    at,
                )
                db.execute("INSERT INTO said VALUES (?, ?, ?, ?, ?)", row)
        db.execute(
            "INSERT INTO items (conversation_id, id, role, text, created_at, status)"
            " SELECT *, 'completed' FROM said"
        )
    for number in range(snapshots):
        snapshot = home / f"snapshots/antiphon-2020010{number}-before-restore.db"
        shutil.copy(home / "antiphon.db", snapshot)
        with closing(sqlite3.connect(snapshot)) as db:
            db.execute("PRAGMA journal_mode = DELETE")
