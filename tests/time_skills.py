"""Times each skill through the socket and the command line, empty and with many things stored.

    python -m tests.time_skills [HOW_MANY]

With HA_URL and HA_TOKEN it also times the skills that use that Home Assistant, which it changes.
"""

import json
import os
import random
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from websockets.sync.client import connect

from .conftest import BINARY
from .system import System

ROUNDS = 9
# The gateway reads ten turns a second from one socket.
PAUSE_S = 0.1
# In each round they run in this order, and leave about as much stored as they found.
REQUESTS = [
    ("Clock", "What time is it?", "get_time"),
    ("Sums", "What is {n} percent of 240?", "work_out"),
    ("Timers", "Set a {word} timer for {n} minutes", "set_timer"),
    ("Timers", "How long is left on the {word} timer?", "timer_status"),
    ("Timers", "Cancel the {word} timer", "cancel_timer"),
    ("Alarms", "Set a {word} alarm for 4:{n} am every weekday", "set_reminder"),
    ("Alarms", "What alarms do I have?", "timer_status"),
    ("Alarms", "Move the {word} alarm to 3:{n} am", "move_alarm"),
    ("Alarms", "Cancel the {word} alarm", "cancel_timer"),
    ("Reminders", "Remind me every Tuesday at 7 pm to buy {word}", "set_reminder"),
    ("Reminders", "What reminders do I have next week?", "timer_status"),
    ("Reminders", "Cancel the reminder to buy {word}", "cancel_timer"),
    ("Lists", "Add {word}, tape and string to the packing list", "list_add"),
    ("Lists", "What's on the packing list?", "list_read"),
    ("Lists", "Tick off {word}", "list_tick"),
    ("Lists", "Take tape and string off the packing list", "list_remove"),
    ("Calendar", "What's on my calendar tomorrow?", "calendar_"),
    ("Memory", "Remember that my {word} is in box {n}", "remember"),
    ("Memory", "Where is my {word}?", "recall"),
    ("Notes", "Take a note that the {word} needs {n} days", "save_note"),
    ("Notes", "Search my notes for {word}", "search_notes"),
    ("Voice", "Speak louder", "voice_"),
    ("Voice", "Speak more quietly", "voice_"),
]
IN_THE_HOUSE = [
    ("Its lists", "Add {word} to the shopping list", "list_add"),
    ("Its lists", "Take {word} off the shopping list", "list_remove"),
    ("Its calendar", "When is my next appointment?", "calendar_"),
    ("Its weather", "Will it rain tomorrow?", "get_weather"),
    ("Its players", "Play {word} in the kitchen", "home_control"),
    ("Its players", "What's playing?", "home_"),
]
WORDS = [
    "quince",
    "saffron",
    "barley",
    "juniper",
    "fennel",
    "walnut",
    "sorrel",
    "damson",
    "chervil",
]
FILLING = [
    "red",
    "old",
    "spare",
    "small",
    "key",
    "book",
    "lamp",
    "coat",
    "card",
    "mug",
    "rope",
    "map",
]

# It is given words, and returns the names of the tools that they called.
Ask = Callable[[str], list[str]]


def fill(system: System, notes: Path, count: int) -> None:
    """Half alarms and half reminders, a third of each repeating; and as many of all the rest."""
    draw = random.Random(1)
    [packing] = [it for it in system.api("GET", "/v1/lists")["lists"] if it["name"] == "Packing"]
    for number in range(count):
        words = f"{' '.join(draw.sample(FILLING, 3))} {number}"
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
        (notes / f"{words}.md").write_text(" ".join(draw.choices(FILLING, k=200)))


def by_socket(socket: Any) -> Ask:
    def ask(words: str) -> list[str]:
        content = [{"type": "input_text", "text": words}]
        item = {"type": "message", "role": "user", "content": content}
        socket.send(json.dumps({"type": "conversation.item.create", "item": item}))
        response = {"output_modalities": ["text"]}
        socket.send(json.dumps({"type": "response.create", "response": response}))
        called = []
        while (event := json.loads(socket.recv(60)))["type"] != "response.done":
            if event["type"] == "antiphon.tool.result" and event["status"] == "completed":
                called.append(event["name"])
        return called

    return ask


def by_command(system: System) -> Ask:
    def ask(words: str) -> list[str]:
        tools = json.loads(system._run("ask", "--text", words, "--silent", "--json"))["tools"]
        return [tool["name"] for tool in tools if tool["status"] == "completed"]

    return ask


def medians(ask: Ask, requests: list[tuple[str, str, str]], tag: str) -> list[str]:
    """In milliseconds. `tag` makes the words of each run its own."""
    times: defaultdict[str, list[float]] = defaultdict(list)
    missed = set()
    for number, word in enumerate(WORDS[:ROUNDS], 11):
        for _, request, tool in requests:
            time.sleep(PAUSE_S)
            start = time.perf_counter()
            called = ask(request.format(word=f"{tag}{word}", n=number))
            times[request].append((time.perf_counter() - start) * 1000)
            if not any(name.startswith(tool) for name in called):
                missed.add(request)
    return [
        f"{statistics.median(each):.1f}{' (not done)' if request in missed else ''}"
        for request, each in times.items()
    ]


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
    settings, requests = {"models.memory_mb": "2000"}, REQUESTS
    if url := os.environ.get("HA_URL"):
        settings["tools.home_assistant.url"], requests = url, REQUESTS + IN_THE_HOUSE
    with tempfile.TemporaryDirectory() as home:
        system, columns = System(BINARY, Path(home), settings), []
        try:
            system.wait_until_ready()
            system.api("POST", "/v1/lists", {"name": "Packing"})
            for is_full in False, True:
                if is_full:
                    fill(system, Path(home, "notes"), count)
                query = "antiphon=1&device=bench"
                address = f"{system.url.replace('http', 'ws')}/v1/realtime?{query}"
                with connect(address, proxy=None) as socket:
                    columns.append(medians(by_socket(socket), requests, "re" if is_full else ""))
                columns.append(medians(by_command(system), requests, "un" if is_full else "de"))
        finally:
            system.stop()
    print(f"| Skill | Request | Socket | Command | Socket, {count:,} | Command, {count:,} |")
    print("|---" * 6 + "|")
    for (skill, request, _), *figures in zip(requests, *columns, strict=True):
        print(f"| {' | '.join([skill, request, *figures])} |")


if __name__ == "__main__":
    main()
