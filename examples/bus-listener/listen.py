"""Prints every conversation as it happens. See docs/bus.md.

pip install -r requirements.txt
python listen.py nats://127.0.0.1:PORT    # `antiphon status` shows the port
"""

import asyncio
import contextlib
import json
import sys
from pathlib import Path
from typing import Any

import grpc

EXAMPLES = Path(__file__).resolve().parents[1]
sys.path += [str(EXAMPLES), str(EXAMPLES.parent / "proto")]
from member import Member  # noqa: E402

# grpcio-tools compiles the files in proto/ as they are loaded.
orchestrator: Any = grpc.protos("antiphon/v1/orchestrator.proto")


def quoted(text: str) -> str:
    """Other people's words must not reach a terminal as control characters."""
    return json.dumps(text, ensure_ascii=not text.isprintable())


def describe(event: Any) -> str | None:
    match event.WhichOneof("kind"):
        case "user_turn":
            return f"user {quoted(event.user_turn.text)}"
        case "reply_ended":
            return f"agent {quoted(event.reply_ended.text)}"
        case "tool_result":
            return f"tool {quoted(event.tool_result.name)} {quoted(event.tool_result.content)}"
        case "ledger":
            return f"took {event.ledger.total_ms:.0f} ms"
        case _:
            return None


async def listen(url: str) -> None:
    async def complain(error: Exception) -> None:
        print(f"No bus at {url} ({error}). `antiphon status` shows its address.", file=sys.stderr)

    bus = await Member(url).join(error_cb=complain)
    events = await bus.subscribe("antiphon.conversation.>")
    await bus.flush()
    print("Listening.", flush=True)
    async for message in events.messages:
        event = orchestrator.ConversationEvent.FromString(message.data)
        if line := describe(event):
            print(f"{event.conversation_id}: {line}", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(listen(sys.argv[1]))
