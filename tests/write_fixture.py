"""Uses every feature that stores something, and keeps the database for later versions' tests.

python -m tests.write_fixture
"""

import json
import socket
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from .clients.line import dial
from .conftest import BINARY, CHECKOUT
from .everyday import say
from .system import System

FOLDER = CHECKOUT / "services/orchestrator/store/src/tests/released"
EMBEDDING_LIMIT_S = 60


def use(system: System) -> None:
    def ask(conversation: str, text: str) -> None:
        system._run("ask", "--conversation", conversation, "--text", text)

    system.api("POST", "/v1/devices", {"name": "Ana's phone"})
    system.api("POST", "/v1/devices", {"name": "desk", "admin": True})
    system.api("POST", "/v1/devices", {"name": "lost"})
    system._run("devices", "revoke", "lost")
    ask("kitchen", "Set a pasta timer for eight minutes")
    ask("kitchen", "Pause the pasta timer")
    ask("kitchen", "Remind me to call Zoë in 300 days")
    ask("hall", "Turn off the bed light in 6 days")
    ask("hall", "Remember that my dog is called Rex")
    ask("hall", "Add milk and crème fraîche to my picnic list")
    ask("hall", "Yes")
    ask("hall", "Tick off milk on the picnic list")
    ask("hall", "Take notes in my garden note")
    for words in (
        "Set your volume to five",
        "Use a deeper voice",
        "Keep this voice, call it Keeper",
    ):
        say(system, words, "conversation=hall&device=desk")
    system._run("set", "devices.desk.room", "Study")
    swim = ("06:45", "Swim", "--repeat", "FREQ=WEEKLY;BYDAY=TU,TH", "--room", "Study")
    system._run("alarms", "add", *swim, "--time-zone", "Europe/Berlin")
    ask("hall", "Don't wake me on Thursday")
    # Only a server's reply has a cost.
    with (
        system.changed({"llm.provider": "scripted"}),
        dial(system, "conversation=hall&device=desk") as line,
    ):
        line.add("user", "Why is the sky blue?")
        line.respond()
        line.add("system", "Answer as for a child.", previous_item_id="root")
        line.add("user", "And the sea?")
        line.respond()
    # Nobody hears the task's result, so it stays stored.
    system.agent.script("There are nine.")
    ask("hall", "Ask the agent to count my cats")
    ask("hall", "Yes")
    while system.api("GET", "/v1/home")["agenda"]["tasks"][0]["state"] == "running":
        time.sleep(0.1)
    system._run("memories", "add", "Ich wohne in Köln, 東京の近くではない")
    system._run("conversations", "rename", "kitchen", "Dîner für zwei")
    system._run("set", "persona", "butler", "rate", "1.1")


def keep(database: Path) -> Path:
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        hide_host = "UPDATE ledgers SET stages = replace(stages, ?, '\"home\"')"
        db.execute(hide_host, [json.dumps(socket.gethostname())])
        [(schema,)] = db.execute("PRAGMA user_version")
        fixture = FOLDER / f"schema-{schema}.db"
        FOLDER.mkdir(exist_ok=True)
        # It refuses to replace a file, and a released one never changes.
        db.execute("VACUUM INTO ?", [str(fixture)])
    return fixture


def wait_for_embeddings(database: Path) -> None:
    deadline = time.monotonic() + EMBEDDING_LIMIT_S
    with closing(sqlite3.connect(database)) as db:
        while db.execute("SELECT id FROM memories WHERE model IS NULL").fetchall():
            if time.monotonic() > deadline:
                raise TimeoutError("the memories were not embedded; run `antiphon doctor`")
            time.sleep(0.2)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        system, database = System(BINARY, Path(home)), Path(home) / "antiphon.db"
        try:
            system.wait_until_ready()
            use(system)
            wait_for_embeddings(database)
        finally:
            system.stop()
        print(keep(database))


if __name__ == "__main__":
    main()
