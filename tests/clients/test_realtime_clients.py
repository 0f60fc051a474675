"""OpenAI's SDK, Pipecat and LiveKit, each with its default session, in the same conversation."""

import asyncio
import base64
import json
import time
from collections.abc import Awaitable, Callable
from functools import partial

import aiohttp
import pytest
from livekit import agents, rtc
from livekit.agents.voice import io
from livekit.plugins.openai.realtime import RealtimeModel, RealtimeSession
from openai import AsyncOpenAI
from openai.resources.realtime.realtime import AsyncRealtimeConnection
from pipecat.adapters.llm.schemas.function_schema import FunctionSchema
from pipecat.adapters.llm.schemas.tools_schema import ToolsSchema
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair
from pipecat.services.llm_service import FunctionCallParams
from pipecat.services.openai.realtime.events import SessionProperties
from pipecat.services.openai.realtime.llm import OpenAIRealtimeLLMService
from pipecat.transports.base_output import BaseOutputTransport
from pipecat.transports.base_transport import TransportParams
from pipecat.workers.runner import WorkerRunner

from ..fakes.model_server import ModelServer
from ..system import System
from .conftest import Voice
from .room import INSTRUCTIONS, LIMIT_S, RATE, Room

HAND = {"hand": {"type": "string"}}


async def sdk(room: Room) -> None:
    async def send(connection: AsyncRealtimeConnection) -> None:
        async for frame in room.microphone():
            await connection.input_audio_buffer.append(audio=base64.b64encode(frame).decode())

    async def receive(connection: AsyncRealtimeConnection) -> None:
        playing = None
        async for event in connection:
            match event.type:
                case "response.output_audio.delta":
                    playing = event.item_id
                    room.played_bytes += len(base64.b64decode(event.delta))
                case "response.output_audio.done":
                    playing = None
                case "input_audio_buffer.speech_started" if playing:
                    await connection.conversation.item.truncate(
                        item_id=playing, content_index=0, audio_end_ms=room.played_bytes // 48
                    )
                case "response.function_call_arguments.done":
                    output = room.wave(**json.loads(event.arguments))
                    await connection.conversation.item.create(
                        item={
                            "type": "function_call_output",
                            "call_id": event.call_id,
                            "output": output,
                        }
                    )
                    await connection.response.create()
                case (
                    "conversation.item.input_audio_transcription.completed"
                    | "response.output_audio_transcript.done"
                ):
                    room.understood.append(event.transcript)

    client = AsyncOpenAI(api_key="any", base_url=room.url)
    async with client.realtime.connect(model="gpt-realtime") as connection:
        parameters = {"type": "object", "properties": HAND}
        await connection.session.update(
            session={
                "type": "realtime",
                "instructions": INSTRUCTIONS,
                "tools": [{"type": "function", "name": "wave", "parameters": parameters}],
            }
        )
        await connection.response.create()
        tasks = [asyncio.create_task(work(connection)) for work in (send, receive)]
        await room.converse()
        for task in tasks:
            task.cancel()


async def pipecat(room: Room) -> None:
    class Loudspeaker(BaseOutputTransport):
        async def start(self, frame: frames.StartFrame) -> None:
            await super().start(frame)
            await self.set_transport_ready(frame)

        async def write_audio_frame(self, frame: frames.OutputAudioRawFrame) -> bool:
            await asyncio.sleep(frame.num_frames / RATE)
            room.played_bytes += len(frame.audio)
            return True

    async def wave(call: FunctionCallParams) -> None:
        await call.result_callback(room.wave(**call.arguments))

    tools = ToolsSchema([FunctionSchema("wave", "Wave a hand.", HAND, ["hand"])])
    service = OpenAIRealtimeLLMService(
        api_key="any",
        base_url=room.url.replace("http", "ws") + "/realtime",
        settings=OpenAIRealtimeLLMService.Settings(
            system_instruction=INSTRUCTIONS, session_properties=SessionProperties(tools=tools)
        ),
    )
    service.register_function("wave", wave)
    context = LLMContext([{"role": "user", "content": "Greet me."}], tools=tools)
    turns = LLMContextAggregatorPair(context)
    loudspeaker = Loudspeaker(TransportParams(audio_out_enabled=True))
    worker = PipelineWorker(
        Pipeline([turns.user(), service, loudspeaker, turns.assistant()]),
        params=PipelineParams(audio_in_sample_rate=RATE, audio_out_sample_rate=RATE),
    )
    worker.add_event_handler("on_pipeline_error", lambda _, error: room.faults.append(error))
    for side, moment in (
        (turns.user(), "on_user_turn_message_added"),
        (turns.assistant(), "on_assistant_turn_stopped"),
    ):
        side.add_event_handler(moment, lambda _, said: room.understood.append(said.content))

    async def send() -> None:
        async for frame in room.microphone():
            await worker.queue_frame(frames.InputAudioRawFrame(frame, RATE, 1))

    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    running, sending = asyncio.create_task(runner.run()), asyncio.create_task(send())
    try:
        await worker.queue_frame(frames.LLMRunFrame())
        await room.converse()
    finally:
        sending.cancel()
        await worker.cancel()
        await running


async def livekit(room: Room) -> None:
    class Microphone(io.AudioInput):
        sound = room.microphone()

        async def __anext__(self) -> rtc.AudioFrame:
            frame = await anext(self.sound)
            return rtc.AudioFrame(frame, RATE, 1, len(frame) // 2)

    class Loudspeaker(io.AudioOutput):
        played_s: float | None = None

        async def capture_frame(self, frame: rtc.AudioFrame) -> None:
            await super().capture_frame(frame)
            if self.played_s is None:
                self.on_playback_started(created_at=time.time())
            self.played_s = (self.played_s or 0) + frame.duration
            room.played_bytes += frame.data.nbytes

        def flush(self) -> None:
            super().flush()
            # Sound that is still leaving the loudspeaker can be interrupted.
            asyncio.get_running_loop().call_later(0.2, self.finish, False)

        def clear_buffer(self) -> None:
            self.finish(True)

        def finish(self, interrupted: bool) -> None:
            if (played_s := self.played_s) is not None:
                self.played_s = None
                self.on_playback_finished(playback_position=played_s, interrupted=interrupted)

    @agents.function_tool
    async def wave(hand: str) -> str:
        """Wave a hand."""
        return room.wave(hand)

    model = RealtimeModel(api_key="any", base_url=room.url)
    # Its own detectors could use LiveKit's cloud, and it would be deaf for a first reply's start.
    session: agents.AgentSession[None] = agents.AgentSession(
        llm=model,
        vad=None,
        turn_handling={"turn_detection": "realtime_llm"},
        aec_warmup_duration=None,
    )
    session.input.audio = Microphone(label="microphone")
    session.output.audio = Loudspeaker(
        label="loudspeaker", capabilities=io.AudioOutputCapabilities(pause=False)
    )
    session.on("error", room.faults.append)
    session.on(
        "conversation_item_added",
        lambda added: room.understood.append(getattr(added.item, "text_content", None) or ""),
    )
    try:
        await session.start(agents.Agent(instructions=INSTRUCTIONS, tools=[wave]), record=False)
        session.generate_reply(instructions="Greet the user.")
        await room.converse()
        # What it would send again after a reconnection.
        remote = session.current_agent.realtime_llm_session.chat_ctx
        assert [len(it.content) for it in remote.messages() if it.role == "user"] == [1, 1]
    finally:
        await session.aclose()
        await model.aclose()


@pytest.mark.accept
@pytest.mark.usefixtures("only_this_machine")
@pytest.mark.parametrize("client", [sdk, pipecat, livekit])
def test_a_client_greets_runs_a_tool_is_interrupted_and_answers(
    client: Callable[[Room], Awaitable[None]], system: System, model: ModelServer, voice: Voice
) -> None:
    room = Room(system, model, voice)

    async def run() -> None:
        async with room.tapped():
            await client(room)

    asyncio.run(run())
    room.assert_all_went_well()


@pytest.mark.usefixtures("only_this_machine")
@pytest.mark.parametrize("old_socket", ["closed", "vanished"])
def test_livekit_goes_on_with_its_conversation_on_a_new_socket_and_a_copy_of_it_does_not(
    system: System, model: ModelServer, old_socket: str, request: pytest.FixtureRequest
) -> None:
    model.script("One.", "Two.", "Three.")

    async def ask(session: RealtimeSession, text: str) -> None:
        history = session.chat_ctx.copy()
        history.add_message(role="user", content=text)
        await session.update_chat_ctx(history)
        async for message in (await session.generate_reply()).message_stream:
            async for _ in message.text_stream:
                pass
        while session.has_active_generation:
            await asyncio.sleep(0.01)

    async def run() -> None:
        async with asyncio.timeout(LIMIT_S), aiohttp.ClientSession() as http:
            url = f"{system.url}/v1"
            realtime = RealtimeModel(
                api_key="any", base_url=url, modalities=["text"], http_session=http
            )
            sockets: list[aiohttp.ClientWebSocketResponse] = []
            first, reconnected = realtime.session(), asyncio.Event()
            connect = first._create_ws_conn

            async def watched() -> aiohttp.ClientWebSocketResponse:
                sockets.append(await connect())
                return sockets[-1]

            first._create_ws_conn = watched  # type: ignore[method-assign]
            first.on("session_reconnected", lambda _: reconnected.set())
            await ask(first, "Tell me of marmots.")
            if old_socket == "closed":
                await sockets[0].close()
            else:
                # While the copy is open, the gateway hears nothing of the break.
                request.addfinalizer(sockets[0].get_extra_info("socket").dup().close)
                sockets[0]._writer.transport.abort()
            await reconnected.wait()
            while len(first.chat_ctx.items) < 2:
                await asyncio.sleep(0.01)
            await ask(first, "Tell me more.")

            copy = realtime.session()
            await copy.update_chat_ctx(first.chat_ctx)
            await ask(copy, "Tell me a secret.")
            await asyncio.gather(first.aclose(), copy.aclose())

    asyncio.run(run())
    found = system.api("GET", "/v1/conversations?search=marmots")["conversations"]
    for it in found:
        request.addfinalizer(partial(system.api, "DELETE", f"/v1/conversations?id={it['id']}"))
    stored = [system.api("GET", f"/v1/conversations/export?id={it['id']}")["items"] for it in found]
    shared = ["Tell me of marmots.", "One.", "Tell me more.", "Two."]
    assert sorted([item["text"] for item in items] for items in stored) == [
        shared,
        [*shared, "Tell me a secret.", "Three."],
    ]
