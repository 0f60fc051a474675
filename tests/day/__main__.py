"""Plays days of requests to a default install in a real Home Assistant, and prints what happened.

A day is a TSV with the columns `room`, `new` (1 starts a conversation), `request`,
`answer_if_asked` and `expected`. Each "Shall I…?" gets a yes. Whoever reads the output judges it.
It changes the Home Assistant that HA_URL and HA_TOKEN name.
"""

import argparse
import os
import re
import tempfile
from contextlib import ExitStack
from pathlib import Path

from ..clients.line import Line, dial
from ..system import System
from ..trust.asking import Row, install, read_rows, say, scripted
from .household import device, furnished, states
from .speaking import speak

CONFIRMING = re.compile(r"shall i|did you mean|do you want me to", re.IGNORECASE)
MAX_ANSWERS = 3


def play(line: Line, row: Row, voice: tuple[System, str] | None) -> list[str]:
    """What was heard, called and said, with the person's answers."""
    log, words, answer = [], row["request"], row["answer_if_asked"].strip("-")
    for _ in range(MAX_ANSWERS + 1):
        before = len(line.all("antiphon.tool.started"))
        if voice:
            heard, reply = speak(*voice, line, words)
            log.append(f"(heard: {heard})")
            voice = None
        else:
            said = say(line, words)
            reply = said.text + (" (by the model)" if said.by_model else "")
        for call in line.all("antiphon.tool.started")[before:]:
            log.append(f"[{call['name']} {call['arguments']}]")
        log.append(reply)
        if not reply.endswith("?") and not (CONFIRMING.search(reply) and "?" in reply):
            break
        words, answer = ("Yes", answer) if CONFIRMING.search(reply) else (answer, "")
        if not words:
            break
        log.append(f"> {words} <")
    return log


def live(system: System, rows: list[Row], voices: list[str]) -> None:
    with ExitStack() as conversation:
        line, room = None, ""
        for number, row in enumerate(rows, start=1):
            if line is None or row["new"] == "1" or row["room"] != room:
                conversation.close()
                room = row["room"]
                query = f"antiphon=1&device={device(room)}"
                line = conversation.enter_context(dial(system, query))
                print(f"-- {room}")
            is_spoken = voices and number % 3 == 0
            voice = (system, voices[number // 3 % len(voices)]) if is_spoken else None
            before = states()
            log = play(line, row, voice)
            changes = [f"{name}={now}" for name, now in states().items() if before.get(name) != now]
            print(f"{number}. {row['request']} WANT: {row['expected']}")
            print("   ", *log, *([f"HOUSE: {', '.join(changes)}"] if changes else []), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.day", description=__doc__)
    add = parser.add_argument
    add("day", type=Path)
    add("--voice", action="append", default=[], help="speak every third request; may be repeated")
    add("--no-model", action="store_true", help="quicker: the model only ever says 'Marmalade.'")
    chosen = parser.parse_args()
    if not {"HA_URL", "HA_TOKEN"} <= set(os.environ):
        parser.error("set HA_URL and HA_TOKEN to those of a Home Assistant kept for tests")
    rows = read_rows(chosen.day, "room", "new", "request", "answer_if_asked", "expected")
    with (
        tempfile.TemporaryDirectory() as folder,
        furnished(Path(folder), {row["room"] for row in rows}) as settings,
        scripted("Marmalade.", tools=False, more=settings)
        if chosen.no_model
        else install(settings) as system,
    ):
        live(system, rows, chosen.voice)


if __name__ == "__main__":
    main()
