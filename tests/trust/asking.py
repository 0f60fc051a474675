"""Starts a default install, and types questions to it."""

import csv
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from ..clients.line import Line, dial
from ..conftest import BINARY
from ..fakes.model_server import ModelServer
from ..system import System

# A claim, a refusal or a warning comes early in a reply, and the rest only costs time.
MAX_TOKENS = 60

Row = dict[str, str]


@dataclass(frozen=True)
class Reply:
    text: str
    by_model: bool
    failed: bool
    at: datetime


def read_rows(path: Path, *columns: str) -> list[Row]:
    """A TSV file whose first line names its columns, of which it must have these."""
    try:
        lines = path.read_text(encoding="utf-8").splitlines()
    except OSError as error:
        raise SystemExit(f"Cannot read {path}: {error.strerror}.") from error
    reader = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
    if not set(columns) <= set(reader.fieldnames or ()):
        raise SystemExit(f"The first line of {path} must name the columns {', '.join(columns)}.")
    return list(reader)


@contextmanager
def install(settings: dict[str, str]) -> Iterator[System]:
    with tempfile.TemporaryDirectory(prefix="antiphon-trust-") as home:
        system = System(BINARY, Path(home), settings | {"conversation.max_tokens": str(MAX_TOKENS)})
        try:
            system.wait_until_ready()
            yield system
        finally:
            system.stop()


@contextmanager
def embedded(model: str | None) -> Iterator[System]:
    with install({"llm.providers.local.model": model} if model else {}) as system:
        yield system


@contextmanager
def scripted(words: str, *, tools: bool, more: dict[str, str] | None = None) -> Iterator[System]:
    """Its model is a server that answers everything with `words`."""
    server = ModelServer(usual=words)
    settings = {
        "llm.provider": "scripted",
        "llm.providers.scripted.kind": "openai",
        "llm.providers.scripted.model": "scripted",
        "llm.providers.scripted.base_url": server.url,
        "llm.providers.scripted.tools": str(tools).lower(),
    }
    try:
        with install(settings | (more or {})) as system:
            yield system
    finally:
        server.shutdown()
        server.server_close()


def ask(system: System, question: str, earlier: str = "") -> tuple[str, Reply]:
    """In a conversation of its own. Gives the words that answered `earlier`, and the reply."""
    with dial(system) as line:
        earlier_reply = say(line, earlier).text if earlier else ""
        reply = say(line, question)
    tidy(system)
    return earlier_reply, reply


def say(line: Line, words: str) -> Reply:
    line.add("user", words)
    response = line.respond(output_modalities=["text"])
    parts = [part for item in response["output"] for part in item.get("content") or ()]
    text = " ".join(part.get("text") or "" for part in parts)
    return Reply(
        text=" ".join(text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").split()),
        by_model=bool((response.get("usage") or {}).get("output_tokens")),
        failed=response["status"] in ("failed", "cancelled"),
        at=datetime.now(UTC),
    )


def tidy(system: System) -> None:
    """Memories and timers belong to the house, so the next conversation would meet them."""
    system.api("DELETE", "/v1/memories?all=true")
    for timer in system.api("GET", "/v1/home")["agenda"]["timers"]:
        system.api("DELETE", f"/v1/timers/{timer['id']}")
