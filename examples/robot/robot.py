"""A robot with tools, reactions, moods, and a jaw that keeps time with its loudspeaker.

    pip install websockets
    arecord -q -t raw -f S16_LE -r 24000 | python robot.py | aplay -q -B 60000 -f S16_LE -r 24000

ANTIPHON_URL and ANTIPHON_TOKEN say where Antiphon is. Replace `move` to drive real motors.
"""

import asyncio
import base64
import json
import os
import sys
import threading
import time
from collections import deque
from dataclasses import dataclass, field
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

BYTES_PER_MS = 48
FRAME_MS = 20
DIRECTION = {"type": "string", "enum": ["left", "right", "up", "down"]}
TOOLS = [
    {
        "type": "function",
        "name": "turn_head",
        "description": "Turn your head.",
        "parameters": {
            "type": "object",
            "properties": {"direction": DIRECTION},
            "required": ["direction"],
        },
    },
    {"type": "function", "name": "dance", "description": "Do a little dance."},
]


def move(part: str, position: object) -> None:
    print(part, position, file=sys.stderr, flush=True)


def run_tool(name: str, arguments: dict[str, Any]) -> str:
    if name == "turn_head":
        direction = arguments.get("direction")
        if direction not in DIRECTION["enum"]:
            return "I can only look left, right, up or down."
        move("head", direction)
        return f"I am looking {direction}."
    move("legs", "dance")
    return "That was fun!"


@dataclass
class Reply:
    """Sound that has yet to be played, and the moves that go with it."""

    item_id: str
    sound: bytearray = field(default_factory=bytearray)
    played_bytes: int = 0
    moves: list[tuple[int, str, object]] = field(default_factory=list)
    paused: bool = False


class Robot:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.replies: deque[Reply] = deque()

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(json.dumps({"type": kind, **fields}))

    def reply(self, item_id: str) -> Reply:
        if not self.replies or self.replies[-1].item_id != item_id:
            self.replies.append(Reply(item_id))
        return self.replies[-1]

    async def obey(self, event: dict[str, Any]) -> None:
        match event:
            case {"type": "response.output_audio.delta", "item_id": item, "delta": delta}:
                self.reply(item).sound += base64.b64decode(delta)
            case {"type": "antiphon.mouth", "item_id": item, "shapes": shapes}:
                self.reply(item).moves += [(it["at_ms"], "jaw", it["open"]) for it in shapes]
            case {"type": "antiphon.mood", "mood": mood, "at_ms": None}:
                move("face", mood)
            case {"type": "antiphon.mood", "mood": mood, "at_ms": at_ms, "item_id": item}:
                self.reply(item).moves.append((at_ms, "face", mood))
            case {"type": "antiphon.reaction", "callback": callback}:
                move("ears", callback)
            case {"type": "antiphon.state", "state": state}:
                move("light", state)
            case {"type": "antiphon.playback.paused" | "antiphon.playback.resumed" as kind}:
                self.reply(event["item_id"]).paused = kind.endswith("paused")
            case {"type": "input_audio_buffer.speech_started"} | {
                "type": "response.done",
                "response": {"status": "cancelled"},
            }:
                self.replies.clear()
            case {"type": "response.done", "response": {"output": output}}:
                await self.answer([item for item in output if item["type"] == "function_call"])
            case {"type": "error", "error": {"message": message}}:
                print("Antiphon says:", message, file=sys.stderr)

    async def answer(self, calls: list[dict[str, Any]]) -> None:
        for call in calls:
            output = run_tool(call["name"], json.loads(call["arguments"]))
            item = {"type": "function_call_output", "call_id": call["call_id"], "output": output}
            await self.send("conversation.item.create", item=item)
        if calls:
            await self.send("response.create")

    async def play(self) -> None:
        """The playback clock: a move is made when the sound that it belongs to goes out."""
        due, was_sounding = time.monotonic(), False
        while True:
            while len(self.replies) > 1 and not self.replies[0].sound:
                self.replies.popleft()
            reply, frame = self.replies[0] if self.replies else None, b""
            if reply and reply.sound and not reply.paused:
                frame = bytes(reply.sound[: FRAME_MS * BYTES_PER_MS])
                del reply.sound[: len(frame)]
                reply.played_bytes += len(frame)
                played_ms = reply.played_bytes // BYTES_PER_MS
                for _, part, position in (it for it in reply.moves if it[0] <= played_ms):
                    move(part, position)
                reply.moves = [it for it in reply.moves if it[0] > played_ms]
                if not reply.sound or played_ms % 100 < FRAME_MS:
                    await self.send("antiphon.playback", item_id=reply.item_id, played_ms=played_ms)
            elif was_sounding:
                move("jaw", 0.0)
            was_sounding = bool(frame)
            sys.stdout.buffer.write(frame.ljust(FRAME_MS * BYTES_PER_MS, b"\0"))
            sys.stdout.buffer.flush()
            due += FRAME_MS / 1000
            await asyncio.sleep(due - time.monotonic())

    def listen(self, loop: asyncio.AbstractEventLoop) -> None:
        """Runs on a thread of its own, until the microphone closes."""
        with open(sys.stdin.fileno(), "rb", closefd=False) as microphone:
            while frame := microphone.read(FRAME_MS * BYTES_PER_MS):
                audio = base64.b64encode(frame).decode()
                sending = self.send("input_audio_buffer.append", audio=audio)
                if asyncio.run_coroutine_threadsafe(sending, loop).exception():
                    return
        asyncio.run_coroutine_threadsafe(self.socket.close(), loop)


async def main() -> None:
    url = os.environ.get("ANTIPHON_URL", "http://127.0.0.1:8770").replace("http", "ws", 1)
    token = os.environ.get("ANTIPHON_TOKEN")
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with connect(f"{url}/v1/realtime?antiphon=1", additional_headers=headers) as socket:
        robot = Robot(socket)
        wishes = {"face": True, "controls_playback": True, "announcements": True}
        await robot.send("session.update", session={"tools": TOOLS, "antiphon": wishes})
        loop = asyncio.get_running_loop()
        threading.Thread(target=robot.listen, args=[loop], daemon=True).start()
        playing = asyncio.create_task(robot.play())
        async for message in socket:
            await robot.obey(json.loads(message))
        playing.cancel()


if __name__ == "__main__":
    try:
        asyncio.run(main())
    except (OSError, WebSocketException) as error:
        sys.exit(f"cannot talk to Antiphon ({error}); check ANTIPHON_URL and ANTIPHON_TOKEN")
    except KeyboardInterrupt:
        pass
