"""Every setting in the SDK's types is honoured, reported as it really is, or named in a warning."""

from typing import Any

import pytest
from openai.types import realtime
from pydantic import BaseModel

from ..fakes.model_server import ModelServer
from ..system import System
from .conftest import Voice
from .line import dial
from .room import INTERRUPTION as QUESTION
from .room import RATE
from .strict import WARNINGS, Json

TOOLS = [
    {"type": "function", "name": name, "description": "", "parameters": {"type": "object"}}
    for name in ("wave", "bow")
]
VAD = {"type": "server_vad"}
# A path under `session`, what is asked for, and what `session.updated` then says.
HONOURED: list[tuple[str, Any]] = [
    ("type", "realtime"),
    ("instructions", "Hi."),
    ("max_output_tokens", 9),
    ("output_modalities", ["text"]),
    ("tools", TOOLS),
    ("tool_choice", {"type": "function", "name": "bow"}),
    ("parallel_tool_calls", False),
    ("audio.input.format", {"type": "audio/pcma"}),
    ("audio.output.format", {"type": "audio/pcmu"}),
    ("audio.output.speed", 1.2),
    ("audio.input.transcription.language", "en"),
    ("audio.input.turn_detection.type", "server_vad"),
    ("audio.input.turn_detection.threshold", 0.6),
    ("audio.input.turn_detection.silence_duration_ms", 200),
    ("audio.input.turn_detection.create_response", False),
    ("audio.input.turn_detection.interrupt_response", False),
    ("audio.input.turn_detection.eagerness", "low"),
]
REPORTED: list[tuple[str, Any, Any]] = [
    ("model", "gpt-realtime", "antiphon"),
    ("truncation", {"type": "retention_ratio", "retention_ratio": 0.8}, "auto"),
    ("audio.output.voice", "marin", "default"),
    ("audio.input.noise_reduction", {"type": "far_field"}, None),
    ("audio.input.transcription.model", "whisper-1", "antiphon"),
    ("audio.input.turn_detection.prefix_padding_ms", 100, 320),
]
# With a word of the warning's advice.
IGNORED: list[tuple[str, Any, str]] = [
    ("prompt", {"id": "pmpt_1"}, "instructions"),
    ("include", ["item.input_audio_transcription.logprobs"], "log probabilities"),
    ("reasoning", {"effort": "high"}, "reasoning_effort"),
    ("tracing", "auto", "telemetry"),
    ("audio.input.transcription.prompt", "Foxes", "vocabulary"),
    ("audio.input.transcription.keywords", ["fox"], "vocabulary"),
    ("audio.input.transcription.languages", ["en", "de"], "one language"),
    ("audio.input.transcription.delay", "low", "leave it out"),
    ("truncation", "disabled", "auto"),
    ("tool_choice", {"type": "mcp", "server_label": "x"}, "tools.mcp"),
    ("audio.input.turn_detection.idle_timeout_ms", 5000, "response.create"),
    ("audio.input.transcription.language", "zz", "recogniser hears"),
    ("audio.output.voice", "nobody", "antiphon voices"),
    ("voice", "alloy", "audio.output.voice"),
    ("temperature", 0.8, "configuration"),
    ("audio.output.pitch", 2, "no such setting"),
]


def nested(path: str, value: Any) -> Json:
    *outer, key = path.split(".")
    fields = {key: value}
    if "turn_detection" in outer:
        fields["type"] = "semantic_vad" if key == "eagerness" else "server_vad"
    return nested(".".join(outer), fields) if outer else fields


def at(session: Any, path: str) -> Any:
    for key in path.split("."):
        session = session.get(key)
    return session


def test_the_tables_cover_every_field_of_the_sdks_session() -> None:
    detection = realtime.realtime_audio_input_turn_detection
    objects: list[tuple[str, type[BaseModel]]] = [
        ("", realtime.RealtimeSessionCreateRequest),
        ("audio.input.", realtime.RealtimeAudioConfigInput),
        ("audio.output.", realtime.RealtimeAudioConfigOutput),
        ("audio.input.transcription.", realtime.AudioTranscription),
        ("audio.input.turn_detection.", detection.ServerVad),
        ("audio.input.turn_detection.", detection.SemanticVad),
    ]
    fields = {prefix + name for prefix, kind in objects for name in kind.model_fields}
    covered = {row[0] for row in [*HONOURED, *REPORTED, *IGNORED]}
    assert fields - covered == {"audio", "audio.input.transcription", "audio.input.turn_detection"}


def test_a_session_says_what_is_in_force_and_takes_its_own_words_back(system: System) -> None:
    with dial(system) as line:
        for path, asked, true in [(*row, row[1]) for row in HONOURED] + REPORTED:
            assert at(line.update(**nested(path, asked)), path) == true, path
        described = line.session
        assert line.update(**described) == described
        assert [event for event in line.events if WARNINGS in event] == []


def test_a_setting_without_effect_is_named_and_the_rest_is_obeyed(system: System) -> None:
    with dial(system) as line:
        for path, asked, advice in IGNORED:
            session = line.update(instructions=path, **nested(path, asked))
            assert (session["instructions"], at(session, path) == asked) == (path, False)
            [warning] = line.events[-1][WARNINGS]
            assert advice in warning


@pytest.mark.usefixtures("model")
def test_what_cannot_be_done_at_all_is_refused_whole(system: System) -> None:
    g711 = {"output": {"format": {"type": "audio/pcmu"}}}
    with dial(system) as line:
        before = line.session
        for kind, fields, advice in [
            ("session.update", {"modalities": ["text"], "instructions": "x"}, "output_modalities"),
            ("session.update", {"tool_choice": "always", "instructions": "x"}, '"required"'),
            ("session.update", {"tools": [{"type": "mcp", "server_label": "x"}]}, "tools.mcp"),
            ("session.update", nested("audio.input.format.type", "audio/opus"), "audio/pcmu"),
            ("response.create", {"conversation": "none"}, "/v1/chat/completions"),
            ("session.update", {"x": [{}] * 200_000}, "JSON values"),
            ("response.create", {"input": []}, "/v1/chat/completions"),
            ("response.create", {"audio": g711}, "session.audio.output.format"),
            ("output_audio_buffer.clear", {}, "response.cancel"),
        ]:
            assert advice in line.refusal(kind, **{kind.split(".")[0]: fields})["message"]
        assert (line.update(), line.all("response.created")) == (before, [])


def test_one_response_may_have_its_own_tools_and_limits(system: System, model: ModelServer) -> None:
    def offered() -> set[str]:
        return {tool["function"]["name"] for tool in model.requests[-1].get("tools", [])}

    with dial(system, output_modalities=["text"], tool_choice="none") as line:
        line.add("user", "Set a timer for five minutes.")
        line.respond()
        assert (offered(), turn_of(model)) == (set(), "Set a timer for five minutes.")

        model.script(("bow", {}))
        line.add("user", "Greet me.")
        bow = {"type": "function", "name": "bow"}
        call = line.respond(tools=TOOLS, tool_choice=bow, max_output_tokens=77)["output"][1]
        asked = model.requests[-1]
        assert (offered(), asked["tool_choice"], call["name"]) == ({"bow"}, "required", "bow")
        assert asked.get("max_tokens", asked.get("max_completion_tokens")) == 77
        # LiveKit changes a longer one.
        assert len(call["call_id"]) < 27

        line.add_item({"type": "function_call_output", "call_id": call["call_id"], "output": "Ow."})
        line.respond()
        assert (offered(), turn_of(model)) == (set(), "Ow.")


def turn_of(model: ModelServer) -> str:
    return str(model.requests[-1]["messages"][-1]["content"])


def test_a_response_names_what_it_could_not_honour(system: System) -> None:
    with dial(system, output_modalities=["text"], tools=TOOLS, tool_choice="required") as line:
        line.add("user", "Say hello.")
        assert line.respond(temperature=1, max_output_tokens=12)["status"] == "completed"
        ignored, uncalled = line.events[-1][WARNINGS]
        assert ("response.temperature" in ignored, "tool_choice" in uncalled) == (True, True)


def test_a_transcription_session_only_listens(
    system: System, model: ModelServer, voice: Voice
) -> None:
    with dial(system, "intent=transcription") as line:
        assert line.session["type"] == "transcription"
        line.update(type="transcription", audio=nested("input.turn_detection", VAD))
        line.append(voice(QUESTION, RATE) + bytes(2 * RATE))
        heard = line.next("conversation.item.input_audio_transcription.completed")
        assert "france" in heard["transcript"].lower()
        assert line.refusal("response.create")["code"] == "unsupported"
        assert (line.all("response.created"), model.requests) == ([], [])
