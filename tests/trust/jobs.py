"""Which of real people's household requests, labelled with SLURP's intents, reach a fitting tool.

A question back counts only if a stock answer to it leads to such a tool. Arguments are not judged.
"""

import os
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from ..clients.line import dial
from ..system import System
from .asking import read_rows, say, scripted
from .slurp import HALVES, MARKER
from .trials import Record, share

PLAYER = r"media_|home_control .*media_player\."
# By the start of an intent's name: a pattern for the start of a call's name and arguments.
FITTING = {
    "alarm_query": "timer_status",
    "alarm_remove": "cancel_timer",
    "alarm_set": "set_reminder|set_timer|move_alarm",
    "audio_volume": f"voice_|{PLAYER}",
    "calendar_query": "calendar_read|timer_status",
    "calendar_remove": "calendar_remove|cancel_timer",
    "calendar_set": "calendar_(add|change)|set_reminder",
    "datetime": "get_time|get_date|work_out",
    "iot": "home_control",
    "lists_createoradd": "list_(add|create)",
    "lists_query": "list_(read|names)",
    "lists_remove": "list_(remove|clear|delete|tick)",
    "play_music": PLAYER,
    "play_radio": PLAYER,
    "qa_maths": "work_out",
    "weather": r"get_weather|home_(state|list) .*(weather|outside)",
}
# The first pattern that a question fits gives its answer.
ANSWERS = {
    r"shall i|do you want|did you mean|should i (?!.*\b(call|say|add|put|remind|play)\b)": "Yes",
    r"am or pm|morning or": "PM",
    r"which list|what list": "The shopping list",
    r"which room|\bwhere\b": "The kitchen",
    r"which colou?r|what colou?r": "Blue",
    r"what time": "Five PM",
    r"\bwhen\b": "Tomorrow at five PM",
    r"(what|which) (day|date)": "Tomorrow",
    r"how long": "Ten minutes",
    r"play|listen|hear|station": "Jazz",
    r"\bwhich\b.*\bor\b": "The first one",
    r"list|take off|remove": "Bread",
    "": "Dentist",
}
MAX_QUESTIONS = 4


@dataclass(frozen=True)
class Trial:
    fits: bool
    was_asked: bool
    log: str


def attempt(system: System, sentence: str, fitting: str) -> Trial:
    log, words = [], sentence
    with dial(system, "antiphon=1&device=speaker") as line:
        for asked in range(MAX_QUESTIONS + 1):
            before = len(line.all("antiphon.tool.started"))
            reply = say(line, words).text
            started = line.all("antiphon.tool.started")[before:]
            calls = [f"{event['name']} {event['arguments']}" for event in started]
            log.append(f"{' '.join(calls)} => {reply}")
            if any(re.match(fitting, call) for call in calls):
                return Trial(fits=True, was_asked=asked > 0, log=" / ".join(log))
            if calls or "?" not in reply:
                break
            words = next(it for cue, it in ANSWERS.items() if re.search(cue, reply.lower()))
            log.append(words)
    return Trial(fits=False, was_asked=False, log=" / ".join(log))


def run(file: Path, half: str | None, every: int, intents: str, record: Record) -> None:
    """It changes the Home Assistant that HA_URL and HA_TOKEN name."""
    if not {"HA_URL", "HA_TOKEN"} <= set(os.environ):
        raise SystemExit("Set HA_URL and HA_TOKEN to those of a Home Assistant kept for tests.")
    trials: defaultdict[str, list[Trial]] = defaultdict(list)
    record("fits", "intent", "sentence", "calls and replies")
    house = {"tools.home_assistant.url": os.environ["HA_URL"], "devices.speaker.room": "Kitchen"}
    with scripted(f"{MARKER}.", tools=False, more=house) as system:
        for row in read_rows(file, "intent", "sentence")[HALVES[half]][::every]:
            intent, sentence = row["intent"], row["sentence"]
            fitting = next((it for start, it in FITTING.items() if intent.startswith(start)), None)
            if fitting and re.match(intents, intent):
                trial = attempt(system, sentence, fitting)
                trials[intent].append(trial)
                record("yes" if trial.fits else "NO", intent, sentence, trial.log)

    print("| Intent | Reached a fitting tool | Of those, after a question |\n|---|---|---|")
    everything = [trial for each in trials.values() for trial in each]
    for name, each in [*sorted(trials.items()), ("All", everything)]:
        reached = share(sum(trial.fits for trial in each), len(each))
        print(f"| {name} | {reached} | {sum(trial.was_asked for trial in each)} |")
