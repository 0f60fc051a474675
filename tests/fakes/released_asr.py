"""Speech to text as someone built it before calls named a grammar. It always hears the same words.

It takes the bus's address and the words. For each call it prints the fields that it does not know.
"""

import asyncio
import json
import sys
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import grpc
from google.protobuf import descriptor_pb2, message_factory, unknown_fields

CHECKOUT = Path(__file__).parents[2]
sys.path.append(str(CHECKOUT / "examples"))
from member import Member  # noqa: E402

LAST_FIELDS = {"RecognizeRequest": 5, "Transcript": 10}
MARK_END = 2


def released_messages() -> dict[str, Any]:
    baseline = (CHECKOUT / "scripts/proto-baseline.binpb").read_bytes()
    files = descriptor_pb2.FileDescriptorSet.FromString(baseline).file
    for message in (it for file in files for it in file.message_type if it.name in LAST_FIELDS):
        for field in [it for it in message.field if it.number > LAST_FIELDS[message.name]]:
            message.field.remove(field)
    return {name.split(".")[-1]: it for name, it in message_factory.GetMessages(files).items()}


async def main(url: str, words: str) -> None:
    types, bus = released_messages(), await Member(url).join()

    async def recognize(request: Any, _: Any) -> AsyncIterator[Any]:
        unknown: dict[int, list[str]] = {}
        for field in unknown_fields.UnknownFieldSet(request):
            unknown.setdefault(field.field_number, []).append(field.data.decode())
        print(json.dumps(unknown), flush=True)
        source, position = request.utterance, len(request.inline.pcm) // 2
        while source.utterance_id:
            ask = types["ReplayRequest"](utterance_id=source.utterance_id, position=position)
            answer = await bus.request(source.replay_subject, ask.SerializeToString(), timeout=30)
            piece = types["UtteranceAudio"].FromString(answer.data)
            position = piece.position + len(piece.audio.pcm) // 2
            if piece.mark == MARK_END:
                break
            await asyncio.sleep(0.02)
        yield types["Transcript"](text=words, position=position, mark=MARK_END)

    handler = grpc.unary_stream_rpc_method_handler(
        recognize, types["RecognizeRequest"].FromString, types["Transcript"].SerializeToString
    )
    service = grpc.method_handlers_generic_handler("antiphon.v1.Asr", {"Recognize": handler})
    server = grpc.aio.server(handlers=[service], options=[("grpc.http2.max_ping_strikes", 0)])
    address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    await server.start()
    replica = types["Replica"](
        id="asr_released", service="asr", address=address, protocol=1, ready=True, priority=1
    )
    # It leaves when its input is closed.
    closed = asyncio.create_task(asyncio.to_thread(sys.stdin.read))
    while not replica.leaving:
        await asyncio.wait([closed], timeout=0.3)
        replica.leaving = closed.done()
        await bus.publish("antiphon.replica.asr", replica.SerializeToString())
    await bus.drain()
    await server.stop(0)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
