"""Starts gateways and looks for them as Home Assistant does, then prints what it found.

It runs in a new network namespace, whose only interface is its own loopback.
"""

import asyncio
import json
import os
import queue
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import ifaddr
from wyoming.client import AsyncTcpClient
from wyoming.info import Describe
from zeroconf import ServiceBrowser, ServiceStateChange, Zeroconf

from ..system import DIRECT

SERVICE_TYPE = "_wyoming._tcp.local."
ADDRESSES = ["192.0.2.1", "192.0.2.2"]
WAIT_S = 30


@contextmanager
def running(
    command: list[str], is_up: Callable[[], bool], settings: dict[str, str]
) -> Iterator[None]:
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("ANTIPHON_")}
    with subprocess.Popen(command, env=inherited | settings, stdout=sys.stderr) as process:
        try:
            deadline = time.monotonic() + WAIT_S
            while not is_up():
                assert time.monotonic() < deadline, command
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


def answers(url: str) -> bool:
    try:
        DIRECT.open(url, timeout=WAIT_S).close()
    except OSError:
        return False
    return True


def is_open(port: int) -> bool:
    for host in ("127.0.0.1", ADDRESSES[1]):
        with socket.socket() as probe:
            if probe.connect_ex((host, port)) == 0:
                return True
    return False


async def answer_at(host: str, port: int) -> str:
    """A gateway with no other service says that it is not ready."""
    async with AsyncTcpClient(host, port) as client:
        await client.write_event(Describe().event())
        event = await client.read_event()
    assert event
    return str(event.data["text"])


def look(binary: str, home: str, listen: str | None) -> dict[str, object]:
    settings = {"ANTIPHON_HOME": home, "ANTIPHON_WYOMING__ALLOWED_PEERS": "192.0.2.0/24"}
    settings |= {"ANTIPHON_WYOMING__LISTEN": listen} if listen else {}
    changes: queue.Queue[tuple[ServiceStateChange, str]] = queue.Queue()

    def note(name: str, state_change: ServiceStateChange, **_: object) -> None:
        if state_change is not ServiceStateChange.Updated:
            changes.put((state_change, name))

    command = [binary, "gateway", "--nats", "nats://127.0.0.1:4222"]
    with Zeroconf(ADDRESSES[:1]) as zeroconf:
        with running(command, lambda: answers("http://127.0.0.1:8770/healthz"), settings):
            found: dict[str, object] = {"ports": [it for it in (8770, 10700) if is_open(it)]}
            if not listen:
                return found
            ServiceBrowser(zeroconf, SERVICE_TYPE, [note])
            service = zeroconf.get_service_info(SERVICE_TYPE, changes.get(timeout=WAIT_S)[1])
            assert service
            found["addresses"] = addresses = sorted(service.parsed_addresses())
            found["answer"] = asyncio.run(answer_at(addresses[0], service.port or 0))
        found["left"] = changes.get(timeout=WAIT_S)[0] is ServiceStateChange.Removed
    return found


def main(binary: str, home: str) -> None:
    assert not ifaddr.get_adapters(), "run this in a new network namespace"
    subprocess.check_call(["ip", "link", "set", "lo", "up", "multicast", "on"])
    for address in ADDRESSES:
        subprocess.check_call(["ip", "address", "add", f"{address}/24", "dev", "lo"])
    with running([binary, "nats"], lambda: is_open(4222), {"ANTIPHON_HOME": home}):
        cases = (None, "0.0.0.0:10700", f"{ADDRESSES[1]}:10700")
        print(json.dumps([look(binary, home, listen) for listen in cases]))


if __name__ == "__main__":
    main(*sys.argv[1:])
