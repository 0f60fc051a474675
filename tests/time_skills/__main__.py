"""Times each skill through the socket and the command line, empty and with many things stored.

With HA_URL, HA_TOKEN and HA_CONFIG, its folder, it also times the skills that use a Home Assistant
on this machine. That must be one for tests: its players are started. A time is Antiphon's own, and
Home Assistant's follows the plus. It fails if a request did not reach its tool.
"""

import argparse
import json
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from websockets.sync.client import ClientConnection, connect

from ..conftest import BINARY
from ..system import System
from .home_assistant import HomeAssistant, Relay
from .requests import CLEAR_OURS, CLEAR_THEIRS, CLEARED, IN_THE_HOUSE, OUR_OWN, WORDS, Request
from .stored import fill, names, restorer_of_lists

# The gateway reads ten turns a second from one socket.
PAUSE_S = 0.1
CLEARINGS = 3

# It is given words, and returns the names of the tools that they ran, and the reply.
Ask = Callable[[str], tuple[list[str], str]]


def by_socket(socket: ClientConnection, words: str) -> tuple[list[str], str]:
    content = [{"type": "input_text", "text": words}]
    item = {"type": "message", "role": "user", "content": content}
    socket.send(json.dumps({"type": "conversation.item.create", "item": item}))
    response = {"output_modalities": ["text"]}
    socket.send(json.dumps({"type": "response.create", "response": response}))
    called, reply = [], ""
    while (event := json.loads(socket.recv(60)))["type"] != "response.done":
        if event["type"] == "antiphon.tool.result" and event["status"] == "completed":
            called.append(event["name"])
        elif event["type"] == "response.output_text.done":
            reply = event["text"]
    return called, reply


def by_command(system: System, flags: list[str], words: str) -> tuple[list[str], str]:
    turn = json.loads(system._run("ask", "--text", words, "--silent", "--json", *flags))
    return [it["name"] for it in turn["tools"] if it.get("status") == "completed"], turn["reply"]


def both_ways(system: System, flags: list[str]) -> Iterator[Ask]:
    address = f"{system.url.replace('http', 'ws')}/v1/realtime?antiphon=1&device=bench"
    with connect(address, proxy=None) as socket:
        yield partial(by_socket, socket)
    yield partial(by_command, system, flags)


class Table:
    def __init__(self, relay: Relay | None) -> None:
        self._relay = relay
        # For each column: Antiphon's seconds, and Home Assistant's.
        self._times: defaultdict[Request, defaultdict[str, list[tuple[float, float]]]]
        self._times = defaultdict(lambda: defaultdict(list))
        self.misses: list[str] = []

    def time(self, column: str, ask: Ask, request: Request, words: str) -> None:
        time.sleep(PAUSE_S)
        start = time.perf_counter()
        called, reply = ask(words)
        end = time.perf_counter()
        theirs = self._relay.waited_s(start, end) if self._relay else 0
        # The command does not list a call that began in the turn before.
        if request.tool in called or reply.startswith(CLEARED):
            self._times[request][column].append((end - start - theirs, theirs))
        else:
            self.misses.append(f'{column}: "{words}" ran {called}, not {request.tool}: {reply}')

    def print(self, columns: list[str]) -> None:
        print(f"| Skill | Request | {' | '.join(columns)} |\n{'|---' * (2 + len(columns))}|")
        for request, times in self._times.items():
            cells = [in_ms(times[column]) for column in columns]
            print(f"| {' | '.join([request.skill, request.words, *cells])} |")


def in_ms(times: list[tuple[float, float]]) -> str:
    if not times:
        return ""
    ours, theirs = (statistics.median(each) * 1000 for each in zip(*times, strict=True))
    return f"{ours:.1f} + {theirs:.1f}" if theirs else f"{ours:.1f}"


def time_rounds(
    table: Table, column: str, ask: Ask, requests: list[Request], words: Iterator[str], rounds: int
) -> None:
    for number in range(11, 11 + rounds):
        word = next(words)
        for request in requests:
            table.time(column, ask, request, request.words.format(word=word, n=number))


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m tests.time_skills", description=__doc__)
    parser.add_argument("count", nargs="?", type=int, default=10_000, help="of each kind of thing")
    parser.add_argument("--rounds", type=int, default=9, choices=range(1, len(WORDS) // 4 + 1))
    parser.add_argument("--only", default="", help='the start of a skill\'s name, such as "Its"')
    return parser.parse_args()


def main() -> None:
    asked, words = options(), iter(WORDS)
    settings, house, relay = {"models.memory_mb": "2000"}, None, None
    columns = ["Socket", "Command", f"Socket, {asked.count:,}", f"Command, {asked.count:,}"]
    with ExitStack() as stack:
        if url := os.environ.get("HA_URL"):
            house = HomeAssistant(url, os.environ["HA_TOKEN"], Path(os.environ["HA_CONFIG"]))
            stack.callback(house.tidy_up)
            house.furnish()
            relay = Relay(url)
            settings["tools.home_assistant.url"] = relay.url
        requests = OUR_OWN + IN_THE_HOUSE if house else OUR_OWN
        requests = [it for it in requests if it.skill.startswith(asked.only)]
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        system, table = System(BINARY, home, settings), Table(relay)
        stack.callback(system.stop)
        system.wait_until_ready()
        system.api("POST", "/v1/lists", {"name": "Packing"})

        def time_both(first: int) -> None:
            for column, ask in enumerate(both_ways(system, []), first):
                time_rounds(table, columns[column], ask, requests, words, asked.rounds)

        def time_clearing(request: Request, restore: Callable[[], None]) -> None:
            if not request.skill.startswith(asked.only):
                return
            for column, ask in enumerate(both_ways(system, ["--conversation", "clearing"]), 2):
                for _ in range(min(CLEARINGS, asked.rounds)):
                    restore()
                    ask(request.words)
                    table.time(columns[column], ask, request, "Yes")

        time_both(0)
        if any(it in OUR_OWN for it in requests):
            fill(system, home, asked.count)
        if house:
            house.fill_list(names(asked.count))
            house.fill_calendar(names(asked.count))
        time_both(2)
        time_clearing(CLEAR_OURS, restorer_of_lists(system))
        if house:
            time_clearing(CLEAR_THEIRS, partial(house.fill_list, names(asked.count)))
    table.print(columns)
    sys.exit("\n".join(table.misses) or None)


if __name__ == "__main__":
    main()
