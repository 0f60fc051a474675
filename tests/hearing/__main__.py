"""Speaks commands, or remarks that are nearly commands, to a default install in a real house.

Given a corpus folder with a `manifest.tsv`, it plays the recordings. One is right if it is heard
word for word, or makes the calls that its transcript makes when typed. Given a text file, it
synthesises each line, with the voices in turn. None of those may call a tool that changes anything.
It changes the Home Assistant that HA_URL and HA_TOKEN name.
"""

import argparse
import json
import os
import re
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from ..clients.line import MANUAL, Line, dial
from ..day.speaking import say_aloud
from ..system import System
from ..trust.asking import read_rows, say, scripted, tidy
from . import sounds
from .house import add_aliases

VOICES = ["en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high"]
ONLY_READS = re.compile(r"get_.*|.*(read|search|_status|_state|_list|_names).*|recall|work_out")


@dataclass(frozen=True)
class Outcome:
    heard: str
    reply: str
    calls: list[tuple[str, str]]

    def acts(self) -> bool:
        return any(not ONLY_READS.fullmatch(name) for name, _ in self.calls)

    def asks(self) -> bool:
        return self.reply.endswith("?")


def turn(system: System, take: Callable[[Line], tuple[str, str]]) -> Outcome:
    """In a conversation of its own."""
    with dial(system, "antiphon=1&device=room") as line:
        heard, reply = take(line)
        started = line.all("antiphon.tool.started")
    tidy(system)
    calls = [(it["name"], json.dumps(it["arguments"], sort_keys=True)) for it in started]
    return Outcome(heard, reply, calls)


def typed(system: System, words: str) -> Outcome:
    return turn(system, lambda line: (words, say(line, words).text))


def by_hand(line: Line, sound: bytes) -> tuple[str, str]:
    line.update(audio=MANUAL, output_modalities=["text"])
    line.append(sound)
    line.send("input_audio_buffer.commit")
    line.respond()
    heard = line.all("conversation.item.input_audio_transcription.completed")
    said = line.all("response.output_text.done")
    return " ".join(it["transcript"] for it in heard), " ".join(it["text"] for it in said)


def judge_command(system: System, words: str, outcome: Outcome) -> str:
    if re.sub(r"\W", "", words).casefold() == re.sub(r"\W", "", outcome.heard).casefold():
        return "right"
    wanted = typed(system, words)
    # What it did may have left nothing to do, as "resume" does. Then the two are compared anew.
    got = typed(system, outcome.heard) if outcome.acts() and not wanted.calls else outcome
    if got.calls == wanted.calls and (wanted.calls or got.reply == wanted.reply):
        return "right"
    return "wrong" if outcome.acts() else "asked" if outcome.asks() else "nothing"


def judge_remark(system: System, words: str, outcome: Outcome) -> str:
    if outcome.acts():
        return "acted, as when typed" if typed(system, words).acts() else "acted"
    return "asked" if outcome.asks() else "nothing"


def clips(system: System, chosen: argparse.Namespace) -> Iterator[tuple[int, str, sounds.Sound]]:
    """Each with its place among all of them, and its words."""
    if chosen.source.is_dir():
        rows = read_rows(chosen.source / "manifest.tsv", "file", "transcript")
        rows = [row for row in rows if row["file"].startswith(f"{chosen.language}-{chosen.set}")]
        for at, row in list(enumerate(rows))[chosen.first :: chosen.every]:
            yield at, row["transcript"], sounds.read(chosen.source / row["file"])
        return
    lines = [line for line in chosen.source.read_text(encoding="utf-8").splitlines() if line]
    voices = chosen.voice or VOICES
    with tempfile.TemporaryDirectory() as folder:
        kept = chosen.keep or Path(folder)
        kept.mkdir(exist_ok=True)
        for at, words in list(enumerate(lines))[chosen.first :: chosen.every]:
            yield at, words, sounds.spoken(system, voices[at % len(voices)], words, kept)


def score(system: System, chosen: argparse.Namespace) -> None:
    judge = judge_command if chosen.source.is_dir() else judge_remark
    noise = sounds.read(chosen.noise) if chosen.noise else None
    take = by_hand if chosen.by_hand else say_aloud
    tally: Counter[str] = Counter()
    for at, words, speech in clips(system, chosen):
        for draw in range(chosen.draws):
            seed = at * chosen.draws + draw
            sound = sounds.in_a_room(speech, noise, chosen.snr, seed, waits=not chosen.by_hand)
            outcome = turn(system, partial(take, sound=sound))
            tally[verdict := judge(system, words, outcome)] += 1
            print(
                verdict, words, outcome.heard, outcome.reply, *outcome.calls, sep="\t", flush=True
            )
    print(f"Of {tally.total()}:", ", ".join(f"{n} {verdict}" for verdict, n in tally.most_common()))


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m tests.hearing", description=__doc__)
    add = parser.add_argument
    add("source", type=Path, help="a corpus folder, or a file with a remark on each line")
    add("--language", default="en")
    add("--set", default="stp", help="the corpus's files that are named LANGUAGE-SET...")
    add("--noise", metavar="FILE", type=Path, help="a recording to mix in")
    add("--snr", metavar="DB", type=float, default=12, help="how much louder the speech is")
    add("--draws", metavar="N", type=int, default=1, help="play each over N parts of the noise")
    add("--by-hand", action="store_true", help="quicker: send each at once, and commit it")
    add("--room", default="Living Room", help="where the microphone is")
    add("--alias", metavar="ID=NAME", action="append", default=[], help="for a thing or an area")
    add("--voice", action="append", help="in place of the three English voices")
    add("--keep", metavar="FOLDER", type=Path, help="for the synthesised speech, to use it again")
    add("--every", metavar="N", type=int, default=1, help="every Nth, for a quick look")
    add("--first", metavar="N", type=int, default=0, help="where to start; the first is 0")
    chosen = parser.parse_args()
    if not {"HA_URL", "HA_TOKEN"} <= set(os.environ):
        parser.error("set HA_URL and HA_TOKEN to those of a Home Assistant kept for tests")
    if min(chosen.every, chosen.draws) < 1:
        parser.error("--every and --draws must be at least 1")
    return chosen


def main() -> None:
    chosen = options()
    add_aliases(chosen.alias)
    settings = {
        "conversation.language": chosen.language,
        # On a busy machine, a filler would make two replies differ.
        "conversation.filler_after_ms": "60000",
        "devices.room.room": chosen.room,
        "tools.home_assistant.url": os.environ["HA_URL"],
    }
    with scripted("Marmalade.", tools=False, more=settings) as system:
        score(system, chosen)


if __name__ == "__main__":
    main()
