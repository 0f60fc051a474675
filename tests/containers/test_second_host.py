"""A second host: a network namespace of its own, 20 ms away in each direction."""

import json
import socket
from collections.abc import Callable, Iterator
from typing import Any

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from ..voice import MODELS
from .caller import Caller
from .docker import CHECKOUT, compose_command, docker, remove_project, run, until
from .faults import SHORT_QUESTION
from .images import FIRST_BUILD_S, PROPS, SERVICES
from .stack import NETWORK, OURS, WORKER_PROJECT, Stack, free_address

FAR = f"{WORKER_PROJECT}-host"
DELAY_MS = 20
ROUND_TRIP = """
import socket, time
began = time.monotonic()
socket.create_connection(("nats", 4222), 10)
print((time.monotonic() - began) * 1000)
"""


@pytest.fixture
def far_host(stack: Stack) -> Iterator[Callable[[], None]]:
    """Starting it is up to the test."""

    def start() -> None:
        # The kernel will not forward a packet that it has already matched to a socket.
        routing = ["ip_forward=1", "ip_early_demux=0", "conf.default.accept_local=1"]
        routing += [f"conf.{device}.rp_filter=0" for device in ("all", "default")]
        docker(
            *("run", "-d", "--name", FAR, "--hostname", "far", "--network", NETWORK, *OURS),
            *("--cap-add", "NET_ADMIN", "--device", "/dev/net/tun", "--dns", "127.0.0.1"),
            *(f"--sysctl=net.ipv4.{setting}" for setting in routing),
            *("-v", f"{CHECKOUT}/tests/containers/props:/props:ro", PROPS),
            *("python3", "/props/delay_line.py", DELAY_MS),
        )
        until("the delay line", lambda: docker("logs", FAR) == "ready")
        assert float(docker("exec", FAR, "python3", "-c", ROUND_TRIP)) >= 2 * DELAY_MS

    yield start
    remove_project(WORKER_PROJECT)
    until("the second host to go", lambda: not stack.replicas("asr", host="far"))


def invitation(stack: Stack, holding: str) -> str:
    printed = stack.antiphon("invite", "--address", stack.ip(*stack.containers("nats")))
    [command] = [line.strip() for line in printed.splitlines() if holding in line]
    return command


def spans(stack: Stack, trace_id: str) -> list[tuple[str, Any]]:
    batches = [
        ExportTraceServiceRequest.FromString(f.read_bytes()) for f in stack.desk.glob("*.spans")
    ]
    return [
        (
            next(a.value.string_value for a in one.resource.attributes if a.key == "service.name"),
            span,
        )
        for batch in batches
        for one in batch.resource_spans
        for scope in one.scope_spans
        for span in scope.spans
        if span.trace_id.hex() == trace_id
    ]


def test_it_is_preferred_goes_and_comes_back(
    stack: Stack, call: Callable[[], Caller], far_host: Callable[[], None]
) -> None:
    def ask() -> Any:
        turn = caller.say(question)
        assert turn.answer() == "Yes."
        return turn.ledger()

    question, caller = stack.speech(SHORT_QUESTION), call()
    [local] = stack.replicas("asr")
    far_host()
    there = stack.env | {
        "COMPOSE_PROJECT_NAME": WORKER_PROJECT,
        "ANTIPHON_WORKER_NETWORK": f"container:{FAR}",
        "ANTIPHON_MODELS": str(MODELS),
    }
    command = invitation(stack, "deploy/worker.yml")
    command = command.replace("docker compose", " ".join(compose_command()))
    run("sh", "-c", command, env=there, timeout=FIRST_BUILD_S)
    until("it to join", lambda: stack.replicas("asr", host="far"))

    far = ask()
    ledger = far["ledger"]
    assert ledger["hosts"]["asr"] == "far"
    assert ledger["hosts"]["tts"] == stack.replicas("tts")[0]["host"]
    assert min(ledger["stages"].values()) >= 0, ledger
    assert sum(ledger["stages"].values()) == pytest.approx(ledger["total_ms"], abs=2)
    assert ledger["stages"]["asr"] + ledger["hidden"]["asr"] > 0

    def whole_trace() -> bool:
        found = spans(stack, far["trace_id"])
        known = {b""} | {span.span_id for _, span in found}
        everyone = {service for service, _ in found} == {f"antiphon-{s}" for s in SERVICES[1:]}
        return everyone and all(span.parent_span_id in known for _, span in found)

    # Spans leave in batches, and one that meets the outage below is dropped.
    until("one trace from all six services, with no orphan", whole_trace, every_s=0.5)

    # With the delay line stopped, every packet vanishes.
    docker("pause", FAR)
    assert ask()["ledger"]["hosts"]["asr"] == local["host"]
    until("it to be forgotten", lambda: not stack.replicas("asr", host="far"))
    docker("unpause", FAR)
    until("it to come back", lambda: stack.replicas("asr", host="far"))
    # A replica whose call has failed is the last choice for up to ten seconds.
    until("its work to come back", lambda: ask()["ledger"]["hosts"]["asr"] == "far")


@pytest.mark.last
def test_it_joins_over_tls_and_the_embedded_model_answers(
    stack: Stack, call: Callable[[], Caller], far_host: Callable[[], None]
) -> None:

    question, before = stack.speech(SHORT_QUESTION), invitation(stack, "antiphon asr")
    published = free_address()
    stack.compose("down")
    stack.files.append("deploy/cluster.yml")
    stack.env |= {"ANTIPHON_NATS_PORT": published}
    stack.use_llm("local")
    stack.up()
    host, port = published.split(":")
    with socket.create_connection((host, int(port)), 10) as nats:
        greeting = json.loads(nats.makefile().readline().removeprefix("INFO"))
    assert greeting["tls_required"]
    assert greeting["auth_required"]

    far_host()
    command = invitation(stack, "antiphon asr")
    assert command.split()[0] == before.split()[0], "the token outlives the containers"
    variables, arguments = command.split(" antiphon ")
    docker(
        *("run", "-d", *OURS, "--network", f"container:{FAR}", "--entrypoint", "antiphon"),
        *(f"--env={variable}" for variable in variables.split()),
        *("-v", f"{MODELS}:/var/cache/antiphon:ro", stack.image("gateway"), *arguments.split()),
    )
    until("it to join", lambda: stack.replicas("asr", host="far"))
    turn = call().say(question)
    assert turn.ledger()["ledger"]["hosts"]["asr"] == "far"
    assert turn.wait_for("response.output_audio_transcript.delta")["delta"].strip()
    assert stack.replicas("llm")[0]["models"] == ["smollm2-135m"]
