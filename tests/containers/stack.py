"""docker-compose.yml, running under a project name and on a port of its own."""

import functools
import hashlib
import io
import json
import os
import re
import urllib.request
import wave
from pathlib import Path
from typing import Any

from ..ports import reserve_port
from ..voice import MODELS, VOICE, steady_voice
from .caller import Caller
from .docker import CHECKOUT, compose_command, docker, inspect, remove_project, run, until
from .images import BINARY, FIRST_BUILD_S, PROPS, SERVICES, build_arguments

# The same for every run in a checkout, so that a run clears up after one that was killed.
PROJECT = "antiphon-test-" + hashlib.sha256(bytes(CHECKOUT)).hexdigest()[:8]
WORKER_PROJECT = f"{PROJECT}-worker"
NETWORK = f"{PROJECT}_default"
OURS = ["--label", f"com.docker.compose.project={WORKER_PROJECT}"]
SEEDS = (
    f"onnxruntime silero-vad smart-turn moonshine-base {VOICE} smollm2-135m all-minilm-l6-v2 "
    "home-assistant-intents unicode-rbnf"
)
APOLOGY = "Sorry about that."
SETTINGS = f"""
[conversation]
apology = "{APOLOGY}"
max_tokens = 60
[models]
memory_mb = 2000
[tts.providers.local]
voice = "/etc/antiphon/steady.onnx"
[llm.providers.local]
model = "smollm2-135m"
[llm.providers.paced]
kind = "openai"
base_url = "http://props:8080/v1"
model = "paced"
speculate = false
[llm]
"""


def free_address() -> str:
    return f"127.0.0.1:{reserve_port()}"


def words(text: str) -> list[str]:
    return re.findall(r"[a-z]+", text.lower())


class Stack:
    def __init__(self, desk: Path) -> None:
        self.desk, self.address, self.token = desk, free_address(), ""
        self.files = ["docker-compose.yml", "tests/containers/props/compose.yml"]
        (desk / "config").mkdir()
        (desk / "config").chmod(0o755)
        theirs = ("ANTIPHON_", "COMPOSE_", "HF_", "LLM_")
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(theirs)} | {
            "ANTIPHON_PORT": self.address,
            "ANTIPHON_CONFIG_DIR": str(desk / "config"),
            "ANTIPHON_TELEMETRY__OTLP_ENDPOINT": "http://props:8080",
            "DESK": str(desk),
        }
        self.speech = functools.cache(self._speech)

    def start(self) -> None:
        self.remove()
        self.env |= build_arguments(PROJECT)
        steady_voice(BINARY, self.desk / "config", Path("/var/cache/antiphon"))
        self.use_llm("paced")
        self.compose("up", "--build", "--no-start")
        run(BINARY, "models", "pull", *SEEDS.split())
        seed = f"cp -r {SEEDS} /volume && chown -R 65534:65534 /volume/*"
        mounts = ["-v", f"{MODELS}:/here:ro", "-v", f"{PROJECT}_models:/volume"]
        docker("run", "--rm", *OURS, *mounts, "-w", "/here", PROPS, "sh", "-c", seed)
        self.up()
        self.token = self.antiphon("devices", "add", "tests", "--admin")

    def remove(self) -> None:
        remove_project(WORKER_PROJECT)
        remove_project(PROJECT)

    def compose(self, *arguments: str) -> str:
        files = [word for file in self.files for word in ("-f", file)]
        # Not the .env of whoever uses this checkout.
        (self.desk / "env").touch()
        flags = ["-p", PROJECT, "--env-file", self.desk / "env", *files]
        return run(*compose_command(), *flags, *arguments, env=self.env, timeout=FIRST_BUILD_S)

    def up(self, *arguments: str) -> None:
        self.compose("up", "-d", *arguments)
        self.wait_until_ready()

    def wait_until_ready(self) -> None:
        def ready() -> bool:
            try:
                return bool(self.request("/readyz"))
            except OSError:
                return False

        until("every service to be ready", ready)

    def use_llm(self, provider: str) -> None:
        file = self.desk / "config/antiphon.toml"
        file.write_text(f'{SETTINGS}provider = "{provider}"\n')
        file.chmod(0o644)

    def script(self, reply: str, hold: bool = False) -> None:
        """What the paced model says next. With `hold` it stops at a | until `release`."""
        (self.desk / "reply").write_text(reply)
        (self.desk / "hold").touch() if hold else self.release()

    def release(self) -> None:
        (self.desk / "hold").unlink(missing_ok=True)

    def containers(self, service: str) -> list[str]:
        labels = [f"project={PROJECT}", f"service={service}", "oneoff=False"]
        return docker("ps", "-aq", *(f"-f=label=com.docker.compose.{x}" for x in labels)).split()

    @functools.cache  # noqa: B019
    def image(self, service: str) -> str:
        return str(inspect(self.containers(service)[0])["Image"])

    def ip(self, container: str) -> str:
        return str(inspect(container)["NetworkSettings"]["Networks"][NETWORK]["IPAddress"])

    def antiphon(self, *arguments: str) -> str:
        return docker("exec", *self.containers("gateway"), "antiphon", *arguments)

    def logs(self) -> str:
        return self.compose("logs", "--no-color", "--timestamps", "--tail", "25", *SERVICES)

    def request(
        self, path: str, body: bytes | None = None, kind: str = "application/json"
    ) -> bytes:
        headers = {"Content-Type": kind}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        request = urllib.request.Request(f"http://{self.address}{path}", body, headers)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=60) as response:
            return bytes(response.read())

    def replicas(self, service: str, **like: object) -> list[Any]:
        """Those that are ready."""
        like |= {"service": service, "healthy": True}
        every = json.loads(self.request("/v1/status"))["replicas"]
        return [replica for replica in every if like.items() <= replica.items()]

    def call(self, conversation: str = "") -> Caller:
        return Caller(self.address, self.token, conversation)

    def transcribe_file(self, content: bytes) -> str:
        edge = hashlib.sha256(content).hexdigest()
        head = f'--{edge}\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'
        body = head.encode() + content + f"\r\n--{edge}--\r\n".encode()
        kind = f"multipart/form-data; boundary={edge}"
        return str(json.loads(self.request("/v1/audio/transcriptions", body, kind))["text"])

    def transcribe(self, pcm: bytes) -> str:
        file = io.BytesIO()
        with wave.open(file, "wb") as wav:
            wav.setparams((1, 2, 24_000, 0, "NONE", ""))
            wav.writeframes(pcm)
        return self.transcribe_file(file.getvalue())

    def synthesise(self, text: str) -> bytes:
        wish = {"input": text, "response_format": "pcm"}
        return self.request("/v1/audio/speech", json.dumps(wish).encode())

    def _speech(self, text: str) -> bytes:
        """In a lower voice than the agent's own."""
        raw = ["-t", "s16", "-r", 24_000, "-c", 1]
        (self.desk / "own").write_bytes(self.synthesise(text))
        run("sox", "-R", *raw, self.desk / "own", *raw, self.desk / "lower", "speed", 0.9)
        return (self.desk / "lower").read_bytes()
