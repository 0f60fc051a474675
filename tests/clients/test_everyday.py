"""Alarms, reminders and lists through their routes and commands, and through a backup."""

import json
import subprocess
from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import pytest

from ..everyday import LATER, alarms, items, left_empty, make_list, refusal, say
from ..system import DIRECT, System
from .line import LIMIT_S

IN_A_MONTH = str(date.today() + timedelta(days=30))


@pytest.fixture(autouse=True)
def empty(system: System) -> Iterator[None]:
    with left_empty(system):
        yield


def run(system: System, *arguments: str) -> str:
    return system._run(*arguments).decode()


def test_alarms_by_command(system: System) -> None:
    assert run(system, "alarms", "list") == "No alarm or reminder is set.\n"
    when = ("--date", IN_A_MONTH, "--time-zone", "Asia/Tokyo")
    said = run(system, "alarms", "add", "7:30", "Swim", "--repeat", "daily", *when)
    assert said.endswith(f" for {IN_A_MONTH} 07:30 Asia/Tokyo, then every day.\n")
    made = run(system, "alarms", "add", "18:00", "call", "Zoë", "--reminder", "--json", *when)
    reminder = json.loads(made)
    assert (reminder["kind"], reminder["due_at"]) == ("reminder", f"{IN_A_MONTH}T18:00:00+09:00")
    assert "call Zoë" in say(system, "What reminders do I have?")

    _, row, more = run(system, "alarms", "list", "--limit", "1").splitlines()
    assert row.endswith("Swim")
    assert more == "and 1 more; give --offset 1"
    run(system, "alarms", "remove", str(reminder["id"]))
    listed = json.loads(run(system, "alarms", "list", "--json"))
    assert [alarm["name"] for alarm in listed["alarms"]] == ["Swim"]


def test_a_repeat_counts_from_a_first_day_that_has_passed(system: System) -> None:
    body = {"kind": "alarm", "time": "07:00", "time_zone": "UTC"}
    for first in (date(2020, 3, 15), date(2020, 3, 22)):
        body["date"] = str(first)
        monthly = system.api("POST", "/v1/alarms", body | {"repeat": "monthly"})
        assert date.fromisoformat(monthly["due_at"][:10]).day == first.day
        rule = "FREQ=WEEKLY;INTERVAL=2;BYDAY=SU"
        fortnightly = system.api("POST", "/v1/alarms", body | {"repeat": rule})
        assert (date.fromisoformat(fortnightly["due_at"][:10]) - first).days % 14 == 0


def test_lists_by_command(system: System) -> None:
    run(system, "lists", "create", "Camping")
    tent = json.loads(run(system, "lists", "add", "camping", "big", "tent", "--json"))
    pegs = json.loads(run(system, "lists", "add", "Camping", "pegs", "--json"))
    run(system, "lists", "tick", "camping", tent["id"])
    shown = [line.split()[1:] for line in run(system, "lists", "show", "camping").splitlines()]
    assert shown == [["DONE", "ITEM"], ["no", "pegs"], ["yes", "big", "tent"]]
    run(system, "lists", "remove", "camping", pegs["id"])
    assert "pegs" not in run(system, "lists", "show", "camping", "--json")
    assert "Oat milk" in run(system, "lists", "show", "todo.shopping_list")
    with pytest.raises(subprocess.CalledProcessError):
        run(system, "lists", "delete", "camp")
    assert run(system, "lists", "delete", "camping") == "Deleted Camping.\n"
    assert "Camping" not in run(system, "lists", "list")


def test_bad_input_changes_nothing_and_says_the_fix(system: System) -> None:
    alarm = {"kind": "alarm", "time": "07:00"}
    for change, words in [
        ({"time": "7 o'clock"}, "24-hour clock"),
        ({"time": "24:30"}, "24-hour clock"),
        ({"date": "2031-02-30"}, "is not a day"),
        ({"date": "2020-01-01"}, "passed"),
        ({"time_zone": "Mars/Olympus"}, "IANA name"),
        ({"repeat": "now and then"}, "weekdays"),
        ({"repeats": "daily"}, "unknown field `repeats`"),
        ({"room": "Attic"}, "no device is in the room"),
        ({"kind": "timer"}, "alarm or reminder"),
        ({"kind": "reminder"}, "what the reminder is of"),
        ({"name": "x" * 5000}, "shorten it"),
    ]:
        assert words in refusal(system, "POST", "/v1/alarms", alarm | change), change
    assert alarms(system) == []
    quiet = system.api("POST", "/v1/alarms", alarm | {"date": IN_A_MONTH})["id"]
    jobs, other = make_list(system, "Jobs", "sweep"), make_list(system, "Other")
    sweep = system.api("GET", f"/v1/lists/items?list={jobs}")["items"][0]["id"]
    for method, path, body, words in [
        ("POST", f"/v1/alarms/stop?id={quiet}", None, "not ringing"),
        ("PUT", "/v1/alarms?id=0", alarm, "no such alarm"),
        ("GET", "/v1/alarms?limit=201", None, "at most 200"),
        ("DELETE", f"/v1/lists/items?list={jobs}", None, "either id=ID or done=true"),
        ("DELETE", f"/v1/lists/items?list={other}&id={sweep}", None, "item"),
        ("PATCH", f"/v1/lists/items?list={jobs}&id={sweep}", {}, "either `text` or `done`"),
        ("DELETE", "/v1/lists?id=todo.shopping_list", None, "Home Assistant"),
    ]:
        assert words in refusal(system, method, path, body), path
    assert (len(alarms(system)), items(system, jobs)) == (1, {"sweep": False})


def test_they_outlive_their_conversation_and_come_back_from_a_backup(
    system: System, tmp_path: Path
) -> None:
    def stored() -> list[Any]:
        return [alarm | {"left_ms": 0} for alarm in alarms(system)]

    say(system, LATER, "conversation=fern")
    body = {"kind": "alarm", "time": "06:10", "date": IN_A_MONTH, "repeat": "weekdays"}
    system.api("POST", "/v1/alarms", body | {"time_zone": "Asia/Tokyo"})
    packing = make_list(system, "packing", "socks", "hat")
    say(system, "Tick off socks on the packing list", "conversation=fern")
    for words in (
        "Set your volume to five",
        "Use a deeper voice",
        "Keep this voice, call it Skipper",
    ):
        say(system, words, "conversation=fern&device=porch")
    run(system, "conversations", "delete", "fern")
    before = stored()
    assert (len(before), items(system, packing)) == (2, {"hat": False, "socks": True})
    run(system, "backup", str(tmp_path / "backup"))

    for alarm in before:
        system.api("DELETE", f"/v1/alarms?id={alarm['id']}")
    system.api("DELETE", f"/v1/lists?id={packing}")
    make_list(system, "later")
    say(system, "Set your volume to two", "device=porch")
    with DIRECT.open(f"{system.url}/v1/everyday/events", timeout=LIMIT_S) as stream:
        events = (json.loads(line[5:]) for line in stream if line.startswith(b"data:"))
        assert next(events) == {"alarms": True, "lists": True}
        run(system, "restore", str(tmp_path / "backup"))
        told: set[str] = set()
        while told != {"alarms", "lists"}:
            told |= {part for part, changed in next(events).items() if changed}

    assert (stored(), items(system, packing)) == (before, {"hat": False, "socks": True})
    assert "is 5 out" in say(system, "How loud are you?", "device=porch")
    assert "Skipper" in say(system, "What voices have you kept?")
    assert "deleted" in say(system, "Delete the Skipper voice")
    assert "later" not in run(system, "lists", "list")
    assert "hat" in say(system, "What's on the packing list?")
    assert "water the fern" in say(system, "What reminders do I have?")
