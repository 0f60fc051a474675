"""Holds Antiphon's Realtime events to the clients' own types. The SDK itself checks nothing."""

import json
from typing import Any, get_args

from openai.types.realtime import RealtimeServerEvent
from pipecat.services.openai.realtime.events import parse_server_event

Json = dict[str, Any]
TRANSCRIBED = "conversation.item.input_audio_transcription"
WARNINGS = "antiphon_warnings"

SDK_TYPES = {
    get_args(kind.model_fields["type"].annotation)[0]: kind
    for kind in get_args(get_args(RealtimeServerEvent)[0])
}


def checked(text: str | bytes) -> Json:
    """Raises on a missing field, a wrong type, or a field that the SDK does not have."""
    event: Json = json.loads(text)
    typed = json.loads(text)
    typed.pop(WARNINGS, None)
    # OpenAI sends these too, though the SDK types a session as it would a request for one.
    if session := typed.get("session"):
        del session["id"], session["object"]
    if event["type"] == "response.function_call_arguments.delta":
        del typed["name"]
    SDK_TYPES[event["type"]].model_validate_json(json.dumps(typed), strict=True, extra="forbid")
    # Pipecat's service can ask for neither a transcription session nor a named tool.
    if not session or isinstance(session.get("tool_choice"), str):
        assert parse_server_event(text) is not None  # type: ignore[no-untyped-call]
    return event
