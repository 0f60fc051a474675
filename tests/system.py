"""`antiphon up`, with a home and a port of its own."""

import json
import os
import re
import signal
import sqlite3
import subprocess
import threading
import time
import urllib.request
import wave
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from .fakes.home_assistant import House
from .fakes.model_server import ModelServer
from .ports import reserve_port
from .voice import steady_voice

# Allows for a first run, which downloads and converts the models.
START_LIMIT_S = 600
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def wait_until_ready(url: str, process: subprocess.Popen[bytes], log: Path) -> None:
    deadline = time.monotonic() + START_LIMIT_S
    while process.poll() is None and time.monotonic() < deadline:
        try:
            DIRECT.open(f"{url}/readyz", timeout=5).close()
            return
        except OSError:
            time.sleep(0.2)
    raise RuntimeError(f"Antiphon did not become ready:\n{log.read_text()}")


class System:
    """It is configured through its environment, so a test may write `antiphon.toml`."""

    def __init__(self, binary: Path, home: Path, settings: dict[str, str] | None = None) -> None:
        """With `settings`, all else is as in a default install, and the fakes are not used."""
        port = reserve_port()
        self.url = f"http://127.0.0.1:{port}"
        self._binary = binary
        self._home = home
        self._log = home / "up.log"
        self.wyoming_port = reserve_port()
        self.home_assistant = House(0, "fake-token")
        threading.Thread(target=self.home_assistant.serve_forever, daemon=True).start()
        # The provider "scripted", which no turn uses until a test chooses it.
        self.model = ModelServer()
        # The background agent.
        self.agent = ModelServer()
        if settings is None:
            settings = self._settings_for_tests()
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("ANTIPHON_")}
        self._env = inherited | {
            "ANTIPHON_HOME": str(home),
            "ANTIPHON_URL": self.url,
            "ANTIPHON_DISCOVER_PORTS": "none",
            "HOUSE_TOKEN": self.home_assistant.token,
        }
        for key, value in settings.items():
            self._env[f"ANTIPHON_{key.replace('.', '__').upper()}"] = value
        with self._log.open("wb") as log:
            command = [str(binary), "up", "--port", str(port)]
            self._process = subprocess.Popen(command, env=self._env, stdout=log, stderr=log)

    def _settings_for_tests(self) -> dict[str, str]:
        return {
            # On a busy machine, any tool could be slow enough to get a filler.
            "conversation.filler_after_ms": "60000",
            "llm.providers.local.model": "smollm2-135m",
            "llm.providers.scripted.kind": "openai",
            "llm.providers.scripted.model": "scripted",
            "llm.providers.scripted.base_url": self.model.url,
            "llm.providers.scripted.speculate": "false",
            "llm.providers.scripted.tools": "true",
            "llm.providers.scripted.images": "true",
            # A test that leaves the model to Antiphon gets the small default.
            "models.memory_mb": "2000",
            "telemetry.trace_url": "http://127.0.0.1:16686/trace/{trace_id}",
            "tools.agent.stream": "true",
            "tools.agent.url": self.agent.url,
            "tools.home_assistant.api_key_env": "HOUSE_TOKEN",
            "tools.home_assistant.url": f"http://127.0.0.1:{self.home_assistant.server_port}",
            "tts.providers.local.voice": str(steady_voice(self._binary, self._home)),
            "wyoming.listen": f"127.0.0.1:{self.wyoming_port}",
        }

    def wait_until_ready(self) -> None:
        wait_until_ready(self.url, self._process, self._log)

    def stop(self) -> None:
        self._process.terminate()
        self._process.wait(timeout=30)

    def api(self, method: str, path: str, body: object = None) -> Any:
        """A route's JSON, as the owner. `path` starts with a slash."""
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(self.url + path, data, headers, method=method)
        with DIRECT.open(request, timeout=120) as response:
            return json.loads(response.read() or "null")

    @contextmanager
    def changed(self, settings: dict[str, object] | None = None) -> Iterator[None]:
        """Changes live settings. On the way out every one is reset, whoever changed it."""
        self.wait_until_ready()
        if settings:
            self.api("POST", "/v1/settings", {"set": settings})
        try:
            yield
        finally:
            self.api("POST", "/v1/settings", {"reset_all": True})
            self.model.reset()

    def drop_unheard(self) -> None:
        """So that the next test's listening place is not told this one's news."""
        with closing(sqlite3.connect(self._home / "antiphon.db", isolation_level=None)) as db:
            db.execute("DELETE FROM news")

    def kill(self, service: str) -> None:
        """Ends one of this system's services, which `up` then restarts."""
        os.kill(self._pid_of(service), signal.SIGKILL)

    @contextmanager
    def without(self, service: str) -> Iterator[None]:
        """Ends a service, and holds `up` still so that it is not restarted until the way out."""
        pid = self._pid_of(service)
        self._process.send_signal(signal.SIGSTOP)
        try:
            os.kill(pid, signal.SIGKILL)
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)
        deadline = time.monotonic() + START_LIMIT_S
        while (pids := self._pids_of(service)) == [] or pid in pids:
            assert time.monotonic() < deadline, f"{service} did not come back"
            time.sleep(0.2)
        self.wait_until_ready()

    def _pid_of(self, service: str) -> int:
        [pid] = self._pids_of(service)
        return pid

    def _pids_of(self, service: str) -> list[int]:
        replicas = self.api("GET", "/v1/status")["replicas"]
        return [replica["pid"] for replica in replicas if replica["service"] == service]

    def record(self, target: Path, *script: str | float) -> Path:
        """Writes a WAV file in which each string is spoken and each number is a pause."""
        spoken = self._home / "phrase.wav"
        phrases = {}
        for text in (part for part in script if isinstance(part, str)):
            self._run("say", text, "--out", str(spoken))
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

    def _run(self, *arguments: str) -> bytes:
        return subprocess.check_output([self._binary, *arguments], env=self._env, timeout=120)


class GuardedGateway:
    """A second gateway for a system. It wants tokens, and has a home of its own, as in Compose."""

    def __init__(self, system: System, home: Path) -> None:
        self.port = reserve_port()
        self._binary = system._binary
        self._log = home.with_suffix(".log")
        self._env = system._env | {
            "ANTIPHON_HOME": str(home),
            "ANTIPHON_URL": f"http://127.0.0.1:{self.port}",
            "ANTIPHON_GATEWAY__REQUIRE_TOKEN": "true",
            "ANTIPHON_CLUSTER__TOKEN_FILE": str(system._home / "cluster.token"),
        }
        # The system's own gateway has that port.
        del self._env["ANTIPHON_WYOMING__LISTEN"]
        system.wait_until_ready()
        nats = json.loads(system._run("status", "--json"))["nats"]
        with self._log.open("wb") as log:
            command = [str(self._binary), "gateway", "--nats", nats, "--port", str(self.port)]
            self._process = subprocess.Popen(command, env=self._env, stdout=log, stderr=log)

    def wait_until_ready(self) -> None:
        wait_until_ready(self._env["ANTIPHON_URL"], self._process, self._log)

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
