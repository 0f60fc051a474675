"""Filling Antiphon's own store."""

import random
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path

from ..everyday import database
from ..system import System
from ..write_fixture import wait_for_embeddings
from .requests import FILLING


def names(count: int) -> list[str]:
    draw = random.Random(1)
    return [f"{' '.join(draw.sample(FILLING, 3))} {number}" for number in range(count)]


def fill(system: System, home: Path, count: int) -> None:
    """Half alarms and half reminders, a third of each repeating; and as many of all the rest."""
    draw = random.Random(1)
    [packing] = [it for it in system.api("GET", "/v1/lists")["lists"] if it["name"] == "Packing"]
    for number, words in enumerate(names(count)):
        alarm = {
            "kind": "alarm" if number % 2 else "reminder",
            "name": words,
            "date": str(date.today() + timedelta(days=draw.randint(2, 300))),
            "time": f"{draw.randint(6, 22):02}:{draw.randrange(60):02}",
            "repeat": None if number % 3 else draw.choice(["daily", "weekly", "monthly"]),
        }
        system.api("POST", "/v1/alarms", alarm)
        system.api("POST", f"/v1/lists/items?list={packing['id']}", {"text": words})
        system.api("POST", "/v1/memories", {"text": f"The {words} is on shelf {number % 50}"})
        (home / "notes" / f"{words}.md").write_text(" ".join(draw.choices(FILLING, k=200)))
    # Until then a question is compared with fewer of them, and waits for the encoder.
    wait_for_embeddings(home / "antiphon.db")


def restorer_of_lists(system: System) -> Callable[[], None]:
    """What it returns puts back the items that the lists have now."""
    with database(system) as db:
        items = db.execute("SELECT list_id, text, key, is_done FROM list_items").fetchall()

    def restore() -> None:
        put = "INSERT OR IGNORE INTO list_items (list_id, text, key, is_done) VALUES (?, ?, ?, ?)"
        with database(system) as db:
            db.executemany(put, items)

    return restore
