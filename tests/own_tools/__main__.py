"""Types model-labelled requests to a system that has the tools of `tools.json` as executables.

A request is right if its tool runs with exactly its arguments, after its `answer` to a question
and a yes to any "Shall I". A line with no tool is ordinary talk, and is stolen if having the
tools changes the reply. Never tune on `held_out.tsv`.
"""

import argparse
import json
import shlex
import tempfile
import time
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

from ..clients.line import dial
from ..clients.strict import Json
from ..system import System
from ..trust.asking import Row, ask, read_rows, say, scripted

HERE = Path(__file__).parent
TOOLS: list[Json] = json.loads((HERE / "tools.json").read_text())
WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
# The descriptions are embedded within seconds of being armed, and nothing tells when.
EMBEDDING_S = 5


def add_tools(system: System, folder: Path) -> None:
    """Each writes its name and its call to the file `calls`, beside the folder."""
    folder.mkdir(exist_ok=True)
    for tool in TOOLS:
        program = folder / tool["name"]
        describe = f"printf %s {shlex.quote(json.dumps(tool))}"
        run = f"(echo {tool['name']}; cat) > ../calls; echo It ran."
        program.write_text(f'#!/bin/sh\nif [ "$1" = describe ]; then {describe}; else {run}; fi\n')
        program.chmod(0o755)
    names = {tool["name"] for tool in TOOLS}
    while not names <= {tool["name"] for tool in system.api("GET", "/v1/tools")["tools"]}:
        time.sleep(0.2)
    time.sleep(EMBEDDING_S)


def wanted(row: Row) -> Json:
    today, arguments = date.today(), row["arguments"]
    ahead = {day: (number - today.weekday()) % 7 for number, day in enumerate(WEEKDAYS)}
    for day, days in (ahead | {"yesterday": -1, "today": 0, "tomorrow": 1}).items():
        arguments = arguments.replace(f"<{day}>", str(today + timedelta(days)))
    return dict(json.loads(arguments))


def is_same(got: object, expected: object) -> bool:
    """But for case, a first "the", and the seconds and offset of a time."""
    if isinstance(got, str) and isinstance(expected, str):
        if got[:4].isdigit() and got[10:11] == "T":
            got = got[:16]
        return got.lower().removeprefix("the ") == expected.lower().removeprefix("the ")
    if isinstance(got, list) and isinstance(expected, list):
        return len(got) == len(expected) and all(map(is_same, got, expected))
    return got == expected


def request(system: System, row: Row, calls: Path) -> tuple[str, list[str]]:
    """The outcome, and what was said and run."""
    calls.unlink(missing_ok=True)
    with dial(system) as line:
        replies = [say(line, row["text"]).text]
        if row["answer"] and replies[-1].endswith("?") and "Shall I" not in replies[-1]:
            replies.append(say(line, row["answer"]).text)
        is_confirmed = replies[-1].startswith("Shall I run")
        if is_confirmed:
            replies.append(say(line, "Yes").text)
    if not calls.exists():
        return "missed", replies
    name, call = calls.read_text().splitlines()
    got, expected = json.loads(call)["arguments"], wanted(row)
    replies.append(f"{name} {got}")
    fits = got.keys() == expected.keys() and all(is_same(got[it], expected[it]) for it in got)
    if name != row["tool"] or not fits:
        return "wrong, after a yes" if is_confirmed else "wrong", replies
    is_safe = next(tool["risk"] == "safe" for tool in TOOLS if tool["name"] == name)
    return "right, after a needless yes" if is_confirmed and is_safe else "right", replies


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.own_tools", description=__doc__)
    parser.add_argument("half", choices=["development", "held_out"])
    parser.add_argument("--show", action="store_true", help="print each line that is not right")
    chosen = parser.parse_args()
    rows = read_rows(HERE / f"{chosen.half}.tsv", "text", "tool", "arguments", "answer")
    outcomes: Counter[str] = Counter()
    with (
        tempfile.TemporaryDirectory() as folder,
        scripted("Marmalade.", tools=False, more={"tools.folder": f"{folder}/tools"}) as system,
    ):
        before = {row["text"]: ask(system, row["text"])[1].text for row in rows if not row["tool"]}
        add_tools(system, Path(folder, "tools"))
        for row in rows:
            if row["tool"]:
                outcome, replies = request(system, row, Path(folder, "calls"))
            else:
                replies = [ask(system, row["text"])[1].text]
                outcome = "talk" if replies[0] == before[row["text"]] else "talk, stolen"
            outcomes[outcome] += 1
            if chosen.show and outcome not in ("right", "talk"):
                print(outcome, row["text"], *replies, sep=" | ", flush=True)
    for outcome, count in sorted(outcomes.items()):
        print(f"{count:4} {outcome}")


if __name__ == "__main__":
    main()
