"""The Wyoming server, through the library that Home Assistant uses."""

import json
import random
import shutil
import socket
import subprocess
import sys
import uuid
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.error import Error
from wyoming.event import Event, Eventable, read_event, write_event
from wyoming.handle import Handled
from wyoming.info import Describe, Info
from wyoming.tts import (
    Synthesize,
    SynthesizeChunk,
    SynthesizeStart,
    SynthesizeStop,
    SynthesizeVoice,
)

from ..conftest import BINARY, CHECKOUT
from ..system import System

QUESTION = "What is the capital of France?"


class Peer:
    def __init__(self, system: System, source: str = "127.0.0.1") -> None:
        address = ("127.0.0.1", system.wyoming_port)
        with socket.create_connection(address, 90, (source, 0)) as connection:
            self.reader, self.writer = connection.makefile("rb"), connection.makefile("wb")

    def send(self, *events: Event | Eventable) -> None:
        for event in events:
            write_event(event if isinstance(event, Event) else event.event(), self.writer)

    def until(self, *kinds: str) -> list[Event]:
        events: list[Event] = []
        while not events or events[-1].type not in kinds:
            event = read_event(self.reader)
            assert event, events
            assert event.type != "error" or "error" in kinds, event
            events.append(event)
        return events

    def transcribe(self, chunks: list[AudioChunk]) -> str:
        start = AudioStart(chunks[0].rate, chunks[0].width, chunks[0].channels)
        self.send(Transcribe(language="en"), start, *chunks, AudioStop())
        return Transcript.from_event(self.until("transcript")[-1]).text.lower()

    def hear(self, events: list[Event]) -> str:
        return self.transcribe([AudioChunk.from_event(it) for it in events if it.payload])

    def close(self) -> None:
        self.reader.close()
        self.writer.close()


@pytest.fixture
def peer(system: System) -> Iterator[Peer]:
    system.wait_until_ready()
    peer = Peer(system)
    yield peer
    peer.close()


def ask(system: System, conversation_id: str, text: str, language: str = "en") -> Handled:
    """On a new connection, as Home Assistant does."""
    peer = Peer(system)
    peer.send(Transcript(text, context={"conversation_id": conversation_id}, language=language))
    answer = peer.until("handled", "not-handled")[-1]
    peer.close()
    assert answer.type == "handled", answer
    return Handled.from_event(answer)


def test_it_describes_all_three_services(peer: Peer) -> None:
    peer.send(Describe())
    info = Info.from_event(peer.until("info")[-1])
    assert info.satellite is None
    assert info.asr[0].models[0].languages == ["en"]
    assert info.tts[0].supports_synthesize_streaming
    assert (info.tts[0].voices[0].name, info.tts[0].voices[0].languages) == ("default", ["en"])
    assert {"en", "de", "pt-BR", "sr-Latn"} <= set(info.handle[0].models[0].languages)


def test_a_turn_is_in_the_language_that_home_assistant_names(system: System) -> None:
    ours = uuid.uuid4().hex
    assert "Uhr" in str(ask(system, ours, "Wie spät ist es?", "de").text)
    assert "Uhr" not in str(ask(system, ours, "What time is it?").text)


def test_a_configured_language_is_heard_and_has_a_voice(system: System, peer: Peer) -> None:
    with system.changed({"devices.oma.language": "de"}):
        peer.send(Describe())
        info = Info.from_event(peer.until("info")[-1])
    assert "de" in info.asr[0].models[0].languages
    voices = [(voice.name, voice.languages) for voice in info.tts[0].voices]
    assert voices[:2] == [("default", ["en"]), ("default-de", ["de"])]


def test_it_hears_any_rate_width_and_channels(system: System, peer: Peer, tmp_path: Path) -> None:
    said = system.record(tmp_path / "said.wav", QUESTION)
    for rate, width, channels in [(16_000, 2, 1), (44_100, 3, 2), (48_000, 4, 1)]:
        raw = ["-t", f"s{width * 8}", "-r", str(rate), "-c", str(channels), "-"]
        pcm = subprocess.check_output(["sox", "-V1", str(said), *raw])
        pieces = [pcm[at : at + 2047] for at in range(0, len(pcm), 2047)]
        assert "france" in peer.transcribe([AudioChunk(rate, width, channels, it) for it in pieces])


def test_plain_speech_is_one_stream_of_audio(peer: Peer) -> None:
    peer.send(Synthesize("Good morning, everyone. It is raining.", SynthesizeVoice("default")))
    start, *chunks, _ = peer.until("audio-stop")
    assert (start.type, {chunk.type for chunk in chunks}) == ("audio-start", {"audio-chunk"})
    assert "rain" in peer.hear(chunks)


def test_streamed_text_is_spoken_once_and_before_it_ends(peer: Peer) -> None:
    first, second = "Good morning, everyone. The weath", "er is cold today."
    peer.send(SynthesizeStart(), SynthesizeChunk(first), Event("from-the-future", {"x": 1}, b"?"))
    events = peer.until("audio-chunk")
    peer.send(SynthesizeChunk(second), Synthesize(first + second), SynthesizeStop())
    events += peer.until("synthesize-stopped")
    marks = [event.type for event in events if not event.payload]
    assert marks == ["audio-start", "audio-stop", "synthesize-stopped"]
    heard = peer.hear(events)
    assert (heard.count("morning"), heard.count("weather")) == (1, 1), heard


def test_a_conversation_lasts_across_connections(system: System) -> None:
    ours, other = uuid.uuid4().hex, "not a name: é"
    with system.changed({"llm.provider": "scripted"}):
        system.model.script("Hello, **Ada**. How are you?")
        answer = ask(system, ours, "People call me Ada.")
        assert (answer.text, answer.continue_conversation) == ("Hello, Ada. How are you?", True)
        assert ask(system, other, "Who am I?").context == {"conversation_id": other}
        ask(system, ours, "Who am I?")
        prompts = [json.dumps(request["messages"]) for request in system.model.requests]
    assert ["call me Ada" in prompt for prompt in prompts] == [True, False, True]


def test_a_question_of_the_planners_can_be_answered(system: System) -> None:
    ours = uuid.uuid4().hex
    assert ask(system, ours, "Set a timer").continue_conversation
    assert "40 minutes" in str(ask(system, ours, "Forty minutes").text)
    assert "cancelled" in str(ask(system, ours, "Cancel the timer").text).lower()


def test_only_safe_tools_are_in_reach(system: System) -> None:
    ours = uuid.uuid4().hex
    assert "can't accept" in str(ask(system, ours, "Unlock the front door").text)
    with system.changed({"llm.provider": "scripted"}):
        kept = system.api("POST", "/v1/memories", {"text": "My locker is Xenon"})["memory"]
        system.model.script(("forget", {"about": "my locker"}), "No luck.")
        ask(system, ours, "Tell me a story")
        assert "can't accept" in system.model.requests[-1]["messages"][-1]["content"]
        ask(system, ours, "Yes")
    assert system.api("DELETE", f"/v1/memories?id={kept['id']}") == {"deleted": 1}
    actions = system.api("GET", "/v1/actions?limit=2")["actions"]
    assert [action["status"] for action in actions] == ["refused", "refused"]
    assert system.api("GET", "/v1/approvals")["approvals"] == []


def test_text_with_no_words_still_gets_its_audio(peer: Peer) -> None:
    peer.send(Synthesize("."), Transcript(" "))
    kinds = [event.type for event in peer.until("not-handled")]
    assert kinds == ["audio-start", "audio-chunk", "audio-stop", "not-handled"]


@pytest.mark.parametrize(
    ("events", "cause"),
    [
        ([Synthesize("Hi.", SynthesizeVoice("nobody"))], "no voice"),
        ([Synthesize("<speak/>", text_format="ssml")], "plain text"),
        ([SynthesizeStart(), *[SynthesizeChunk(" " * 40_000)] * 2, SynthesizeStop()], "64 KiB"),
        ([Transcribe(language="de"), AudioStop()], "multilingual"),
        ([*[AudioChunk(16_000, 9, 1, bytes(90_000))] * 50, AudioStop()], "width"),
        ([AudioChunk(16_000, 1, 1, bytes(301 * 16_000))], "over 300 s"),
        ([AudioChunk(16_000, 2, 1, bytes(17 << 20))], "16 MiB"),
    ],
)
def test_a_bad_request_is_told_why_and_not_left_waiting(
    peer: Peer, events: list[Eventable], cause: str
) -> None:
    peer.send(*events)
    [error] = peer.until("error")
    assert cause in Error.from_event(error).text
    assert read_event(peer.reader) is None


def test_events_in_any_order_with_any_fields_end_in_an_answer_or_an_error(system: System) -> None:
    kinds = ["ping", "transcribe", "audio-start", "audio-chunk", "transcript", "synthesize", "x"]
    kinds += [f"synthesize-{step}" for step in ("start", "chunk", "stop")]
    keys = ["text", "rate", "width", "channels", "language", "voice", "context", "text_format"]
    values: list[object] = [None, True, 0, 1, 2, -1, 1.5, 16_000, 2**64, "", " ", [], {"name": 3}]
    chance, endings = random.Random(1), set()
    for _ in range(200):
        with closing(Peer(system)) as peer:
            for kind in chance.choices(kinds, k=4):
                data = {"text": "", "rate": 8000, "width": 2, "channels": 1}
                changes = {key: chance.choice(values) for key in chance.sample(keys, 2)}
                peer.send(Event(kind, data | changes, chance.randbytes(chance.randrange(9))))
            peer.send(Describe())
            endings.add(peer.until("info", "error")[-1].type)
    assert endings == {"info", "error"}


def test_an_address_that_is_not_listed_gets_nothing(system: System) -> None:
    stranger = Peer(system, source="127.0.0.2")
    assert stranger.reader.read() == b""
    stranger.close()


@pytest.mark.accept
def test_it_is_found_by_zeroconf_only_while_it_serves(tmp_path: Path) -> None:
    isolated = ["unshare", "--map-root-user", "--net"]
    if not (shutil.which("unshare") and shutil.which("ip")) or subprocess.call([*isolated, "true"]):
        pytest.skip("this needs a network namespace, so that nothing is announced on the LAN")
    command = [sys.executable, "-m", "tests.clients.wyoming_finder", str(BINARY), str(tmp_path)]
    off, everywhere, one_address = json.loads(
        subprocess.check_output([*isolated, *command], cwd=CHECKOUT, timeout=120)
    )
    assert off == {"ports": [8770]}
    assert everywhere.pop("addresses") == ["192.0.2.1", "192.0.2.2"]
    assert one_address.pop("addresses") == ["192.0.2.2"]
    assert everywhere == one_address
    assert everywhere.pop("answer").startswith("Antiphon cannot hear")
    assert everywhere == {"ports": [8770, 10700], "left": True}


def test_a_peer_gets_no_turn_from_before_it_named_the_conversation(system: System) -> None:
    ours = uuid.uuid4().hex
    with system.changed({"llm.provider": "scripted"}):
        system.model.script("Stripes.", "Once upon a time.", "The end.")
        system._run("ask", "--conversation", f"wyoming-{ours}", "--text", "Describe a zebra")
        ask(system, ours, "Tell me a story")
        ask(system, ours, "Tell me a joke")
        prompt = str(system.model.requests[-1]["messages"])
    assert "Tell me a story" in prompt
    assert "zebra" not in prompt
