"""A long history, put into a stopped system's database."""

import json
import random
import shutil
import sqlite3
import string
from contextlib import closing
from itertools import accumulate
from pathlib import Path

ITEMS = 20
WORDS = 22
VOCABULARY = 20_000


def add(home: Path, conversations: int, snapshots: int, memories: int = 0) -> None:
    """Conversation `cN` has the word `markNq`."""
    chance = random.Random(0)
    lengths = chance.choices(range(2, 10), k=VOCABULARY)
    words = ["".join(chance.choices(string.ascii_lowercase, k=length)) for length in lengths]
    # As in speech, the nth commonest word is n times rarer than the first.
    weights = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))

    def sentence(length: int, number: int) -> str:
        return " ".join([*chance.choices(words, cum_weights=weights, k=length), f"mark{number}q"])

    with closing(sqlite3.connect(home / "antiphon.db")) as db, db:
        db.execute("PRAGMA secure_delete = ON")
        for number in range(conversations):
            db.execute("INSERT INTO conversations (id) VALUES (?)", [f"c{number}"])
            items = [
                (f"item_{chance.getrandbits(80):x}", sentence(WORDS, number)) for _ in range(ITEMS)
            ]
            db.execute(
                "INSERT INTO items (conversation_id, id, role, text, status)"
                " SELECT ?, value ->> 0, iif(key % 2, 'assistant', 'user'), value ->> 1,"
                " 'completed' FROM json_each(?)",
                [f"c{number}", json.dumps(items)],
            )
        for number in range(memories):
            fact = sentence(5, conversations + number)
            db.execute("INSERT INTO memories (text, gist) VALUES (?, ?)", [fact, fact])
    for number in range(snapshots):
        snapshot = home / f"snapshots/antiphon-2020010{number}-before-restore.db"
        shutil.copy(home / "antiphon.db", snapshot)
        with closing(sqlite3.connect(snapshot)) as db:
            db.execute("PRAGMA journal_mode = DELETE")
