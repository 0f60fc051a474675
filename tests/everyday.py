"""Alarms and lists in the shared system, which each test leaves empty."""

import json
import sqlite3
import urllib.error
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import pytest

from .clients.line import dial
from .system import System

# Far enough off that nothing rings while a test runs.
LATER = "Remind me to water the fern in 3 days"


def say(system: System, text: str, query: str = "") -> str:
    """The reply to a typed turn of another device."""
    with dial(system, query, output_modalities=["text"]) as line:
        line.add("user", text)
        line.respond()
        return str(line.all("response.output_text.done")[-1]["text"])


def refusal(system: System, method: str, path: str, body: object = None) -> str:
    with pytest.raises(urllib.error.HTTPError) as refused:
        system.api(method, path, body)
    assert refused.value.code == 400
    return str(json.load(refused.value)["error"]["message"])


def alarms(system: System) -> list[Any]:
    return list(system.api("GET", "/v1/alarms")["alarms"])


def make_list(system: System, name: str, *texts: str) -> str:
    made: str = system.api("POST", "/v1/lists", {"name": name})["id"]
    for text in texts:
        system.api("POST", f"/v1/lists/items?list={made}", {"text": text})
    return made


def items(system: System, list_id: str) -> dict[str, bool]:
    """Whether each is ticked."""
    page = system.api("GET", f"/v1/lists/items?list={list_id}")
    return {item["text"]: item["done"] for item in page["items"]}


@contextmanager
def database(system: System) -> Iterator[sqlite3.Connection]:
    """For what would take minutes, or hours, through the routes."""
    with closing(sqlite3.connect(system._home / "antiphon.db")) as db, db:
        yield db


@contextmanager
def left_empty(system: System) -> Iterator[None]:
    def empty() -> None:
        system.home_assistant.reset()
        with database(system) as db:
            db.execute("DELETE FROM alarms")
        for kept in system.api("GET", "/v1/lists")["lists"]:
            if not kept["home_assistant"]:
                system.api("DELETE", f"/v1/lists?id={kept['id']}")

    system.wait_until_ready()
    empty()
    try:
        yield
    finally:
        empty()
