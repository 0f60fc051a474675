"""Each client event of the Realtime protocol, and what it does to the model's prompt."""

import base64
import math
import subprocess
import threading
from collections.abc import Iterator

import pytest

from ..fakes.model_server import ModelServer
from ..system import System
from .conftest import Voice
from .line import LIMIT_S, MANUAL, dial
from .room import INTERRUPTION as QUESTION
from .room import RATE
from .strict import TRANSCRIBED, Json


def turns(model: ModelServer) -> list[tuple[str, str]]:
    messages = [each for each in model.requests[-1]["messages"] if each["role"] != "system"]
    return [(message["role"], message["content"]) for message in messages]


def convert(audio: bytes, source: str, target: str, rate: int = 8000) -> bytes:
    """By ffmpeg, which shares no code with the gateway's G.711."""
    command = f"ffmpeg -v error -f {source} -ar 8000 -i - -f {target} -ar {rate} -"
    return subprocess.check_output(command.split(), input=audio)


def test_items_keep_their_ids_and_places_and_can_be_read_and_deleted(
    system: System, model: ModelServer
) -> None:
    with dial(system, output_modalities=["text"]) as line:
        line.add("user", "And then?", "last")
        first = line.add("user", "Who is there?", "first", previous_item_id="root")
        second = line.add("assistant", "A fox.", "second", previous_item_id="first")
        assert (first["previous_item_id"], second["previous_item_id"]) == (None, "first")
        line.add("system", "Rhyme.", previous_item_id="root")
        assert line.add("user", "A secret.", "gone")["previous_item_id"] == "last"
        line.send("conversation.item.delete", item_id="gone")
        assert line.next("conversation.item.deleted")["item_id"] == "gone"
        line.send("conversation.item.retrieve", item_id="second")
        assert line.next("conversation.item.retrieved")["item"] == second["item"]

        response = line.respond(metadata={"mine": "1"}, instructions="Be terse.")
        assert response["output"][0]["content"] == [{"type": "output_text", "text": model.usual}]
        assert line.all("response.created")[0]["response"]["metadata"] == {"mine": "1"}
        assert "".join(it["delta"] for it in line.all("response.output_text.delta")) == model.usual
        assert line.audio() == b""
        rules = model.requests[-1]["messages"][0]["content"]
        assert (rules.startswith("Be terse."), "Rhyme." in rules) == (True, True)
        assert turns(model) == [
            ("user", "Who is there?"),
            ("assistant", "A fox."),
            ("user", "And then?"),
        ]

        again = first["item"]
        for kind, fields, code in [
            ("create", {"item": again}, "item_create_duplicate_item_id"),
            ("create", {"item": again | {"id": "x"}, "previous_item_id": "gone"}, "item_not_found"),
            ("retrieve", {"item_id": "gone"}, "item_retrieve_invalid_item_id"),
            ("delete", {"item_id": "gone"}, "item_not_found"),
            ("truncate", {"item_id": "first", "audio_end_ms": 1}, "invalid_value"),
        ]:
            error = line.refusal(f"conversation.item.{kind}", **fields)
            assert (error["code"], error["event_id"]) == (code, "mine")


def test_an_inserted_item_keeps_its_place_in_the_export_and_in_a_later_prompt(
    system: System, model: ModelServer
) -> None:
    with dial(system, "conversation=inserted", output_modalities=["text"]) as line:
        line.add("user", "And then?", "last")
        line.respond()
        line.add("user", "Who is there?", "first", previous_item_id="root")
        line.add("assistant", "A fox.", previous_item_id="first")
        line.add("user", "Go on.")
        line.respond()
    said = ["Who is there?", "A fox.", "And then?", model.usual, "Go on.", model.usual]
    export = system.api("GET", "/v1/conversations/export?id=inserted")
    assert [item["text"] for item in export["items"]] == said
    with dial(system, "conversation=inserted", output_modalities=["text"]) as line:
        line.add("user", "Is that all?")
        line.respond()
    assert [text for _, text in turns(model)] == [*said, "Is that all?"]


def test_a_restored_history_may_hold_calls_and_recordings(
    system: System, model: ModelServer, voice: Voice
) -> None:
    recording = {"type": "input_audio", "audio": base64.b64encode(voice(QUESTION, RATE)).decode()}
    with dial(system, output_modalities=["text"]) as line:
        items: list[Json] = [
            {"type": "message", "role": "user", "content": [recording | {"transcript": "Wave."}]},
            {"type": "function_call", "call_id": "c1", "name": "wave", "arguments": "{}"},
            {"type": "function_call_output", "call_id": "c1", "output": "Waved."},
            {"role": "assistant", "content": [{"type": "output_audio", "transcript": "Hi!"}]},
        ]
        for item in items:
            line.add_item(item)
        added = line.add_item({"type": "message", "role": "user", "content": [recording]})
        heard = line.next(f"{TRANSCRIBED}.completed")["transcript"]
        assert "capital of france" in heard.lower()
        assert added["item"]["content"] == [{"type": "input_audio", "transcript": heard}]
        line.respond()
        assert turns(model) == [
            ("user", "Wave."),
            ("assistant", ""),
            ("tool", "Waved."),
            ("assistant", "Hi!"),
            ("user", heard),
        ]
        assert model.requests[-1]["messages"][2]["tool_calls"][0]["id"] == "c1"


@pytest.mark.parametrize(("kind", "law"), [("audio/pcmu", "mulaw"), ("audio/pcma", "alaw")])
def test_a_manual_turn_in_g711_is_understood_both_ways(
    kind: str, law: str, system: System, model: ModelServer, voice: Voice
) -> None:
    g711 = {"format": {"type": kind}}
    model.script("The capital of France is Paris.")
    with dial(system, audio={"input": g711 | MANUAL["input"], "output": g711}) as line:
        speech = convert(voice(QUESTION, 8000), "s16le", law)
        line.append(speech)
        line.send("input_audio_buffer.clear")
        line.next("input_audio_buffer.cleared")
        empty = line.refusal("input_audio_buffer.commit")
        assert empty["code"] == "input_audio_buffer_commit_empty"
        line.append(speech)
        line.send("input_audio_buffer.commit")
        committed = line.next("input_audio_buffer.committed")
        heard = line.next(f"{TRANSCRIBED}.completed")
        assert heard["transcript"].lower().count("france") == 1
        assert heard["item_id"] == committed["item_id"]
        assert [it["delta"] for it in line.all(f"{TRANSCRIBED}.delta")] == [heard["transcript"]]
        assert (line.all("input_audio_buffer.speech_started"), model.requests) == ([], [])

        line.respond()
        reply = base64.b64encode(convert(line.audio(), law, "s16le", RATE)).decode()
        line.update(audio={"input": {"format": {"type": "audio/pcm", "rate": RATE}}})
        line.add_item({"role": "user", "content": [{"type": "input_audio", "audio": reply}]})
        assert "capital" in line.next(f"{TRANSCRIBED}.completed")["transcript"].lower()


@pytest.mark.usefixtures("model")
def test_a_manual_commit_of_silence_is_a_turn_and_no_error(system: System) -> None:
    with dial(system, audio=MANUAL) as line:
        line.append(bytes(RATE))
        line.send("input_audio_buffer.commit")
        assert line.next(f"{TRANSCRIBED}.completed")["transcript"] == ""


def test_truncation_keeps_what_was_heard_and_is_clamped_past_the_end(
    system: System, model: ModelServer
) -> None:
    story = "Once there was a fox, who lived alone in a deep and silent wood."
    model.script(story)
    with dial(system, audio=MANUAL) as line:
        line.add("user", "Tell me a story.")
        item_id = line.respond()["output"][0]["id"]
        length_ms = len(line.audio()) / 48

        def kept_after(end_ms: int) -> tuple[int, str]:
            line.send(
                "conversation.item.truncate", item_id=item_id, content_index=0, audio_end_ms=end_ms
            )
            acknowledged = line.next("conversation.item.truncated")["audio_end_ms"]
            line.add("user", "Go on.")
            line.respond(output_modalities=["text"])
            return acknowledged, turns(model)[1][1]

        assert kept_after(int(length_ms) + 85) == (math.ceil(length_ms), story)
        acknowledged, half = kept_after(int(length_ms / 2))
        assert (acknowledged, story.startswith(half)) == (int(length_ms / 2), True)
        assert 0 < len(half) < len(story)


def test_a_response_is_cancelled_and_bars_another_until_then(
    system: System, model: ModelServer
) -> None:
    over = threading.Event()

    def endless() -> Iterator[str]:
        yield "Let me think about that. "
        over.wait(LIMIT_S)

    model.script(endless())
    with dial(system, output_modalities=["text"]) as line:
        try:
            line.add("user", "Why?")
            line.send("response.create")
            response_id = line.next("response.output_text.delta")["response_id"]
            busy = line.refusal("response.create")
            assert busy["code"] == "conversation_already_has_active_response"
            line.send("response.cancel", response_id=response_id)
            details = line.next("response.done")["response"]["status_details"]
        finally:
            over.set()
        assert details == {"type": "cancelled", "reason": "client_cancelled"}
        idle = line.refusal("response.cancel")
        assert idle["code"] == "response_cancel_not_active"
        assert idle["message"].startswith("Cancellation failed")


def test_a_request_that_is_cancelled_behind_a_commit_still_ends(
    system: System, model: ModelServer, voice: Voice
) -> None:
    model.script("A long answer, " * 50)
    with dial(system, audio=MANUAL) as line:
        line.append(voice(QUESTION, RATE))
        for kind in ("input_audio_buffer.commit", "response.create", "response.cancel"):
            line.send(kind)
        assert line.next("response.done")["response"]["status"] == "cancelled"
