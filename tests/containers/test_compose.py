"""What `docker compose up` gives."""

import http.client
import json
import subprocess
import urllib.error
from collections.abc import Callable
from contextlib import closing

import pytest

from .caller import HEARD, Caller
from .docker import docker, inspect, run, together, until
from .faults import SHORT_QUESTION, likeness
from .images import PROPS, SERVICES
from .stack import NETWORK, OURS, PROJECT, Stack, words

# Run in the example's image, which has clients for both NATS and gRPC.
# It has the authority's public certificate, and no token.
STRANGER = """
import socket, ssl, sys, grpc
authority = sys.argv[1]
with socket.create_connection(("nats", 4222), 10) as plain:
    plain.makefile().readline()
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    tls.load_verify_locations(cadata=authority)
    nats = tls.wrap_socket(plain, server_hostname="antiphon.cluster")
    nats.sendall(b"CONNECT {}\\r\\nSUB > 1\\r\\nPING\\r\\n")
    print(nats.makefile().readline().strip())
trusting = grpc.ssl_channel_credentials(authority.encode())
name = [("grpc.ssl_target_name_override", "antiphon.cluster")]
for address in sys.argv[2:]:
    try:
        channel = grpc.secure_channel(address, trusting, name)
        channel.unary_unary("/grpc.health.v1.Health/Check")(b"", timeout=10)
    except grpc.RpcError as error:
        print(error.code().name)
"""


def as_stranger(addresses: list[str]) -> list[str]:
    volume = ["-v", f"{PROJECT}_cluster:/cluster:ro"]
    authority = docker(
        "run", "--rm", *OURS, *volume, PROPS, "cat", "/cluster/cluster-tls/authority.pem"
    )
    python = ["antiphon-stand-in:example", "/app/venv/bin/python", "-c", STRANGER, authority]
    return docker("run", "--rm", *OURS, "--network", NETWORK, *python, *addresses).splitlines()


def test_a_spoken_question_is_answered_aloud(stack: Stack, call: Callable[[], Caller]) -> None:
    stack.script("I can hear you.")
    turn = call().say(stack.speech(SHORT_QUESTION))
    assert turn.answer() == "I can hear you."
    assert likeness(turn.wait_for(HEARD)["transcript"], SHORT_QUESTION) > 0.6
    assert likeness(stack.transcribe(turn.audio()), "I can hear you.") > 0.6


def test_the_gateways_small_ffmpeg_reads_the_usual_files(stack: Stack) -> None:
    said = "Good morning."
    (stack.desk / "said.pcm").write_bytes(stack.speech(said))
    files = [stack.desk / f"said.{kind}" for kind in ("mp3", "m4a", "ogg", "flac", "webm")]
    raw = ["-f", "s16le", "-ar", 24_000, "-i", stack.desk / "said.pcm"]
    run("ffmpeg", *raw, "-f", "lavfi", "-i", "color=d=1", *files[1::3])
    run("ffmpeg", *raw, files[0], *files[2:4])
    for file in files:
        assert set(words(stack.transcribe_file(file.read_bytes()))) & set(words(said)), file


def test_the_gateways_small_ffmpeg_writes_every_format(stack: Stack) -> None:
    for kind in ("mp3", "opus", "aac", "flac"):
        wish = json.dumps({"input": "Good morning, everyone.", "response_format": kind})
        assert words(stack.transcribe_file(stack.request("/v1/audio/speech", wish.encode()))), kind


def test_peers_without_a_token_are_refused(stack: Stack, monkeypatch: pytest.MonkeyPatch) -> None:
    replicas = json.loads(stack.antiphon("status", "--json"))["replicas"]
    refusals = as_stranger([replica["address"] for replica in replicas])
    assert refusals == ["-ERR 'Authorization Violation'", *["UNAUTHENTICATED"] * 6]
    monkeypatch.setattr(stack, "token", "")
    with pytest.raises(urllib.error.HTTPError, match="401"):
        stack.request("/v1/status")


def test_plain_http_carries_a_token_only_from_this_host(stack: Stack) -> None:
    def status(host: str) -> int:
        headers = {"Host": host, "Authorization": f"Bearer {stack.token}"}
        with closing(http.client.HTTPConnection(stack.address, timeout=60)) as connection:
            connection.request("GET", "/v1/status", headers=headers)
            return connection.getresponse().status

    hosts = ["localhost:8770", "gateway:8770", "192.168.1.20:8770"]
    assert [status(host) for host in hosts] == [200, 200, 403]


def test_containers_are_confined_and_healthy(stack: Stack) -> None:
    def check(service: str) -> None:
        [name] = stack.containers(service)
        until(
            f"{service}'s health", lambda: inspect(name)["State"]["Health"]["Status"] == "healthy"
        )
        container = inspect(name)
        users = {line.split()[0] for line in docker("top", name, "-o", "uid,pid").splitlines()[1:]}
        published = [port for port, to in container["NetworkSettings"]["Ports"].items() if to]
        assert users == {"65534"}, service
        assert published == (["8770/tcp"] if service == "gateway" else []), service
        assert container["HostConfig"]["ReadonlyRootfs"], service
        assert container["RestartCount"] == 0, service
        assert inspect(container["Image"])["Size"] < 150e6, service
        logs = subprocess.run(["docker", "logs", name], capture_output=True, text=True)
        assert "cluster_" not in logs.stdout + logs.stderr, service

    together(check, SERVICES)
