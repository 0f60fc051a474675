"""One conversation for every client: a greeting, a tool call, an interruption and an answer."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from websockets.asyncio.client import connect
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from ..fakes.model_server import ModelServer
from ..system import System
from .conftest import Voice
from .strict import TRANSCRIBED, Json, checked

RATE = 24_000
FRAME_S = 0.02
FRAME_BYTES = int(RATE * FRAME_S) * 2
LIMIT_S = 120
INSTRUCTIONS = "You are a robot."
REQUEST, INTERRUPTION = "Can you wave your left hand?", "What is the capital of France?"
STORY = "I waved, " + "and then I walked along a winding river, " * 30 + "to the end."
GREETING, ANSWER = "Hello.", "Paris."
NOTHING_TO_CANCEL = "response_cancel_not_active"


class Room:
    """A user, a microphone and a loudspeaker, and a tap on the client's connection."""

    def __init__(self, system: System, model: ModelServer, voice: Voice) -> None:
        self.url = ""
        self.received: list[str | bytes] = []
        # What the client has done, and what it has made of the events.
        self.waves: list[str] = []
        self.played_bytes = 0
        self.understood: list[str] = []
        self.faults: list[object] = []
        self._system, self._model = system, model
        self._speech = {words: voice(words, RATE) for words in (REQUEST, INTERRUPTION)}
        self._in_the_air = bytearray()
        model.script(GREETING, ("wave", {"hand": "left"}), STORY, ANSWER)

    def wave(self, hand: str) -> str:
        self.waves.append(hand)
        return "It creaked."

    async def microphone(self) -> AsyncIterator[bytes]:
        while True:
            frame = bytes(self._in_the_air[:FRAME_BYTES])
            del self._in_the_air[:FRAME_BYTES]
            yield frame.ljust(FRAME_BYTES, b"\0")
            await asyncio.sleep(FRAME_S)

    @asynccontextmanager
    async def tapped(self) -> AsyncIterator[None]:
        async with asyncio.timeout(LIMIT_S), serve(self._relay, "127.0.0.1", 0) as tap:
            self.url = f"http://127.0.0.1:{next(iter(tap.sockets)).getsockname()[1]}/v1"
            yield

    async def converse(self) -> None:
        await self._until(lambda: GREETING in self.understood and bool(self._of("response.done")))
        self.played_bytes = 0
        self._in_the_air += self._speech[REQUEST]
        await self._until(lambda: bool(self.waves) and self.played_bytes > RATE)
        self._in_the_air += self._speech[INTERRUPTION]
        await self._until(lambda: ANSWER in self.understood and len(self._of("response.done")) > 3)

    def assert_all_went_well(self) -> None:
        for text in self.received:
            checked(text)
        self._assert_no_fault()
        assert self.waves == ["left"]
        responses = [event["response"] for event in self._of("response.done")]
        statuses = [response["status"] for response in responses]
        assert statuses == ["completed", "completed", "cancelled", "completed"]
        [cut] = self._of("conversation.item.truncated")
        assert cut["item_id"] == responses[2]["output"][0]["id"]
        request, interruption = (it["transcript"] for it in self._of(f"{TRANSCRIBED}.completed"))
        assert ("hand" in request.lower(), "france" in interruption.lower()) == (True, True)
        assert interruption in self.understood

        system, *turns = self._model.requests[-1]["messages"]
        greeted = turns.index({"role": "assistant", "content": GREETING})
        asked, called, result, *rest = turns[greeted + 1 :]
        assert system["content"].startswith(INSTRUCTIONS)
        assert asked["content"] == request
        assert called["tool_calls"][0]["function"]["name"] == "wave"
        assert "It creaked." in result["content"]
        heard = "".join(message["content"] for message in rest if message["role"] == "assistant")
        assert STORY.startswith(heard)
        assert heard != STORY
        assert rest[-1]["content"] == interruption

    def _of(self, kind: str) -> list[Json]:
        matching = (json.loads(text) for text in self.received if f'"{kind}"' in str(text))
        return [event for event in matching if event["type"] == kind]

    async def _until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            self._assert_no_fault()
            await asyncio.sleep(0.05)

    def _assert_no_fault(self) -> None:
        # LiveKit cancels what an interruption has already ended, and expects this answer.
        errors = [it for it in self._of("error") if it["error"]["code"] != NOTHING_TO_CANCEL]
        assert errors + self.faults == []

    async def _relay(self, client: ServerConnection) -> None:
        assert client.request
        url = self._system.url.replace("http", "ws") + client.request.path
        key = {"Authorization": client.request.headers["Authorization"]}
        name = client.request.headers.get("User-Agent")
        async with connect(
            url, additional_headers=key, user_agent_header=name, proxy=None
        ) as server:

            async def downstream() -> None:
                with suppress(ConnectionClosed):
                    async for text in server:
                        self.received.append(text)
                        await client.send(text)

            relaying = asyncio.create_task(downstream())
            with suppress(ConnectionClosed):
                async for text in client:
                    await server.send(text)
            relaying.cancel()
