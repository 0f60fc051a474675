"""One system serves several people at once."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from ..system import System


@pytest.mark.accept
def test_two_people_who_speak_at_once_each_hear_only_their_own_answer(
    system: System, tmp_path: Path
) -> None:
    questions = {"get_time": "What time is it?", "get_date": "What is the date today?"}
    system.wait_until_ready()
    clips = [system.record(tmp_path / f"{tool}.wav", text) for tool, text in questions.items()]
    with ThreadPoolExecutor() as pool:
        turns = pool.map(lambda clip: json.loads(system._run("ask", str(clip), "--json")), clips)
    for turn, (tool, question) in zip(turns, questions.items(), strict=True):
        assert turn["transcript"].lower().rstrip("?.") == question.lower().rstrip("?")
        assert [call["name"] for call in turn["tools"]] == [tool]
