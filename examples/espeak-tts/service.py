"""A replacement for Antiphon's text to speech, on espeak-ng. See docs/swapping.md."""

import array
import asyncio
import contextlib
import hmac
import os
import signal
import socket
import sys
import time
import uuid
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from typing import Any, NoReturn

import grpc
from grpc_health.v1 import health, health_pb2_grpc
from nats.aio.client import Client

EXAMPLES = Path(__file__).resolve().parents[1]
sys.path += [str(EXAMPLES), str(EXAMPLES.parent / "proto")]
from member import Member  # noqa: E402

# grpcio-tools compiles the files in proto/ as they are loaded.
cluster: Any = grpc.protos("antiphon/v1/cluster.proto")
audio: Any = grpc.protos("antiphon/v1/audio.proto")
tts: Any = grpc.protos("antiphon/v1/tts.proto")
tts_grpc: Any = grpc.services("antiphon/v1/tts.proto")

BUS = os.environ.get("ANTIPHON_BUS__URL", "nats://127.0.0.1:4222")
RATE = 22_050  # Of every voice that comes with espeak-ng.
WAV_HEADER = 44
PIECE = RATE // 5
CAPACITY = 16
DRAIN_S = 20
# Callers ping often, to notice a lost host, and gRPC would hang up on them for it.
PINGS = [("grpc.http2.max_ping_strikes", 0)]

Context = grpc.aio.ServicerContext[Any, Any]


async def synthesise(text: str, speed: float) -> "array.array[int]":
    espeak = await asyncio.create_subprocess_exec(
        *("espeak-ng", "--stdin", "--stdout", "-v", "en-us", "-s", str(round(165 * speed))),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    wav, _ = await espeak.communicate(text.encode())
    if espeak.returncode:
        raise RuntimeError("espeak-ng failed; run it alone to see why")
    samples = array.array("h", wav[WAV_HEADER:])
    return samples[next((at for at, sample in enumerate(samples) if abs(sample) > 100), 0) :]


class Voice:
    def __init__(self, bus: Client, replica: Any) -> None:
        self.bus, self.replica = bus, replica

    async def Speak(self, request: Any, context: Context) -> AsyncIterator[Any]:
        began, speed = time.monotonic(), request.speed or 1
        if len(request.text) > 4096 or not 0.25 <= speed <= 4:
            limits = "send at most 4,096 characters, and a speed from 0.25 to 4"
            await context.abort(grpc.StatusCode.INVALID_ARGUMENT, limits)

        def event(**kind: Any) -> Any:
            return tts.SpeakEvent(elapsed_ms=(time.monotonic() - began) * 1000, **kind)

        self.replica.load += 1
        try:
            samples = await synthesise(request.text, speed)
            for offset in range(0, max(len(samples), 1), PIECE):
                end = min(offset + PIECE, len(samples))
                piece = audio.Audio(pcm=samples[offset:end].tobytes(), sample_rate=RATE)
                if request.subject:
                    last = end == len(samples)
                    reply = audio.ReplyAudio(
                        take=request.take, offset=offset, audio=piece, last=last
                    )
                    await self.bus.publish(request.subject, reply.SerializeToString())
                    yield event(published={"samples": end - offset})
                else:
                    yield event(audio=piece)
            yield event(done={"samples": len(samples), "sample_rate": RATE})
        finally:
            self.replica.load -= 1


class RequireToken(grpc.aio.ServerInterceptor):
    def __init__(self, token: str) -> None:
        self.expected = f"Bearer {token}".encode()

    async def intercept_service(self, proceed: Callable[..., Awaitable[Any]], call: Any) -> Any:
        async def refuse(_: Any, context: Context) -> NoReturn:
            await context.abort(grpc.StatusCode.UNAUTHENTICATED, "send the cluster token")

        offered = dict(call.invocation_metadata).get("authorization", "")
        if hmac.compare_digest(offered.encode(), self.expected):
            return await proceed(call)
        return grpc.unary_unary_rpc_method_handler(refuse)


def listen(server: grpc.aio.Server, member: Member) -> str:
    """Gives the address to announce. Callers use TLS unless it is a loopback one."""
    host = member.own_address
    if member.tls and not host.is_loopback:
        pem = (member.certificates / "member.pem").read_bytes()
        port = server.add_secure_port(f"{host}:0", grpc.ssl_server_credentials([(pem, pem)]))
    else:
        port = server.add_insecure_port(f"{host}:0")
    return f"{host}:{port}"


async def main() -> None:
    member = Member(BUS)
    bus = await member.join(reconnect_time_wait=1)
    replica = cluster.Replica(
        id=f"tts_{uuid.uuid4().hex}",
        service="tts",
        protocol=1,
        host=socket.gethostname(),
        pid=os.getpid(),
        ready=True,
        priority=1,
        capacity=CAPACITY,
        capabilities={"provider": "espeak-ng", "models": ["en-us"], "device": "cpu"},
    )
    guards = [RequireToken(member.token)]
    server = grpc.aio.server(interceptors=guards, options=PINGS, maximum_concurrent_rpcs=CAPACITY)
    tts_grpc.add_TtsServicer_to_server(Voice(bus, replica), server)
    health_pb2_grpc.add_HealthServicer_to_server(health.aio.HealthServicer(), server)
    replica.address = listen(server, member)
    await server.start()

    async def announce(_: object = None) -> None:
        if bus.is_connected:
            await bus.publish("antiphon.replica.tts", replica.SerializeToString())

    stop = asyncio.Event()
    for number in signal.SIGINT, signal.SIGTERM:
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    await bus.subscribe("antiphon.rollcall", cb=announce)
    while not stop.is_set():
        await announce()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), 1)

    replica.ready = False
    drained = asyncio.create_task(server.stop(DRAIN_S))
    while not drained.done():
        await announce()
        await asyncio.wait([drained], timeout=1)
    replica.leaving = True
    await announce()
    await bus.close()


if __name__ == "__main__":
    asyncio.run(main())
