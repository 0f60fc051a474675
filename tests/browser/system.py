"""`antiphon up`, with a home and a port of its own."""

import json
import os
import re
import signal
import socket
import subprocess
import time
import urllib.request
import wave
from pathlib import Path

# Allows for a first run, which downloads and converts the models.
START_LIMIT_S = 600


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class System:
    def __init__(self, binary: Path, home: Path) -> None:
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        self._binary = binary
        self._home = home
        self._log = home / "up.log"
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("ANTIPHON_")}
        self._env = inherited | {
            "ANTIPHON_HOME": str(home),
            "ANTIPHON_URL": self.url,
            "ANTIPHON_DISCOVER_PORTS": "none",
        }
        with self._log.open("wb") as log:
            command = [str(binary), "up", "--port", str(port)]
            self._process = subprocess.Popen(command, env=self._env, stdout=log, stderr=log)

    def wait_until_ready(self) -> None:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + START_LIMIT_S
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                direct.open(f"{self.url}/readyz", timeout=5).close()
                return
            except OSError:
                time.sleep(0.2)
        raise RuntimeError(f"Antiphon did not become ready:\n{self._log.read_text()}")

    def stop(self) -> None:
        self._process.terminate()
        self._process.wait(timeout=30)

    def kill(self, service: str) -> None:
        """Ends one of this system's services, which `up` then restarts."""
        replicas = json.loads(self._run("status", "--json"))["replicas"]
        [pid] = [replica["pid"] for replica in replicas if replica["service"] == service]
        os.kill(pid, signal.SIGKILL)

    def record(self, target: Path, *script: str | float) -> Path:
        """Writes a WAV file in which each string is spoken and each number is a pause."""
        spoken = self._home / "phrase.wav"
        phrases = {}
        for text in (part for part in script if isinstance(part, str)):
            self._say_clearly(text, spoken)
            with wave.open(str(spoken)) as phrase:
                params, phrases[text] = phrase.getparams(), phrase.readframes(phrase.getnframes())
        with wave.open(str(target), "wb") as output:
            output.setparams(params)
            for part in script:
                if isinstance(part, str):
                    output.writeframes(phrases[part])
                else:
                    output.writeframes(bytes(int(part * params.framerate) * params.sampwidth))
        return target

    def _say_clearly(self, text: str, target: Path) -> None:
        """No two takes are alike, and some mumble."""
        for _ in range(5):
            self._run("say", text, "--out", str(target))
            if self._run("transcribe", str(target)).decode().strip().lower() == text.lower():
                return

    def _run(self, *arguments: str) -> bytes:
        return subprocess.check_output([self._binary, *arguments], env=self._env, timeout=120)


class GuardedGateway:
    """A second gateway for a system. It wants tokens, and has a home of its own, as in Compose."""

    def __init__(self, system: System, home: Path) -> None:
        self.port = free_port()
        self._binary = system._binary
        self._log = home.with_suffix(".log")
        self._env = system._env | {
            "ANTIPHON_HOME": str(home),
            "ANTIPHON_URL": f"http://127.0.0.1:{self.port}",
            "ANTIPHON_GATEWAY__REQUIRE_TOKEN": "true",
        }
        system.wait_until_ready()
        nats = json.loads(system._run("status", "--json"))["nats"]
        with self._log.open("wb") as log:
            command = [str(self._binary), "gateway", "--nats", nats, "--port", str(self.port)]
            self._process = subprocess.Popen(command, env=self._env, stdout=log, stderr=log)

    def first_link(self) -> str:
        deadline = time.monotonic() + 60
        while self._process.poll() is None and time.monotonic() < deadline:
            if link := re.search(r"(\S+#pair=\S+)\n", self._log.read_text()):
                return link[1]
            time.sleep(0.05)
        raise RuntimeError(f"the gateway printed no link:\n{self._log.read_text()}")

    def run(self, *arguments: str) -> str:
        command = [str(self._binary), *arguments]
        return subprocess.check_output(command, env=self._env, timeout=120, text=True)

    def stop(self) -> None:
        self._process.terminate()
        self._process.wait(timeout=30)
