"""OpenAI's audio, chat and model routes, through its own SDK."""

import base64
import io
import json
import re
import subprocess
import wave
from pathlib import Path
from typing import Any

import openai
import pytest
from openai.types.audio import TranscriptionVerbose

from ..system import System

GREETING = "Good morning, everyone."
FIRST, SECOND = "What is the capital of France?", "How are you today?"


@pytest.fixture(scope="module")
def client(system: System) -> openai.OpenAI:
    system.wait_until_ready()
    return openai.OpenAI(base_url=f"{system.url}/v1", api_key="none", max_retries=0)


@pytest.fixture(scope="module")
def questions(system: System, tmp_path_factory: pytest.TempPathFactory) -> Path:
    return system.record(tmp_path_factory.mktemp("audio") / "two.wav", 1.0, FIRST, 2.0, SECOND)


def probe(file: bytes) -> str:
    command = ["ffprobe", "-v", "error", "-show_entries", "stream=codec_name", "-of", "csv=p=0"]
    return subprocess.check_output([*command, "-"], input=file).decode().strip()


def has_words(client: openai.OpenAI, file: bytes) -> bool:
    text = client.audio.transcriptions.create(model="whisper-1", file=("speech", file)).text
    return bool(re.search("good|morning|everyone", text.lower()))


@pytest.mark.parametrize(
    ("asked", "codec"),
    [(None, "mp3"), ("opus", "opus"), ("aac", "aac"), ("flac", "flac"), ("wav", "pcm_s16le")],
)
def test_speech_comes_in_each_format(client: openai.OpenAI, asked: Any, codec: str) -> None:
    speech = client.audio.speech.create(
        model="tts-1", voice="alloy", input=GREETING, response_format=asked or openai.omit
    )
    assert probe(speech.content) == codec
    assert has_words(client, speech.content)


def test_a_request_that_names_no_model_gets_a_whole_wav(client: openai.OpenAI) -> None:
    file = client.post("/audio/speech", body={"input": GREETING}, cast_to=bytes)
    with wave.open(io.BytesIO(file)) as wav:
        assert (wav.getframerate(), wav.getnframes() * 2 + 44) == (24_000, len(file))


def test_speech_streams_as_chunks_and_as_events(client: openai.OpenAI) -> None:
    create = client.audio.speech.with_streaming_response.create
    wish: dict[str, Any] = {"model": "gpt-4o-mini-tts", "voice": "coral", "input": GREETING}
    with create(**wish, response_format="pcm") as response:
        assert response.headers["transfer-encoding"] == "chunked"
        assert len(response.read()) > 24_000
    with create(**wish, response_format="wav", stream_format="sse") as response:
        *deltas, done = [json.loads(line[5:]) for line in response.iter_lines() if line]
    assert {delta["type"] for delta in deltas} == {"speech.audio.delta"}
    assert done["type"] == "speech.audio.done"
    assert has_words(client, b"".join(base64.b64decode(delta["audio"]) for delta in deltas))


def test_our_voices_can_be_named_and_no_others(client: openai.OpenAI) -> None:
    own = client.models.retrieve("tts-1").id
    assert client.audio.speech.create(model=own, voice={"id": own}, input="Hi.").content
    with pytest.raises(openai.BadRequestError, match=f"no voice.*{own}"):
        client.audio.speech.create(model="tts-1", voice="nobody", input="Hi.")


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"input": "x" * 4097}, "4,?096"),
        ({"speed": 9}, "0.25"),
        ({"response_format": "ogg"}, "opus"),
    ],
)
def test_speech_out_of_range_is_refused(
    client: openai.OpenAI, wish: dict[str, Any], cause: str
) -> None:
    usual: dict[str, Any] = {"model": "tts-1", "voice": "alloy", "input": "Hi."}
    with pytest.raises(openai.BadRequestError, match=cause):
        client.audio.speech.create(**(usual | wish))


def test_a_transcript_comes_as_text_and_as_a_stream(client: openai.OpenAI, questions: Path) -> None:
    create = client.audio.transcriptions.create
    assert "France" in create(model="whisper-1", file=questions, response_format="text")
    *deltas, done = create(model="gpt-4o-transcribe", file=questions, stream=True)
    pieces = [event.delta for event in deltas if event.type == "transcript.text.delta"]
    assert done.type == "transcript.text.done"
    assert (len(pieces), "".join(pieces)) == (2, done.text)
    assert re.search("France.*today", done.text)


def test_a_transcript_comes_with_times(client: openai.OpenAI, questions: Path) -> None:
    create = client.audio.transcriptions.create
    answer = create(model="whisper-1", file=questions, response_format="verbose_json")
    verbose = TranscriptionVerbose.model_validate(answer.to_dict())
    first, second = verbose.segments or []
    assert (verbose.language, "France" in first.text, "today" in second.text) == ("en", True, True)
    assert first.start == pytest.approx(1.0, abs=0.2)
    assert first.end + 1.9 < second.start < second.end <= verbose.duration
    srt = create(model="whisper-1", file=questions, response_format="srt")
    assert re.fullmatch(r"(\d\n00:00:\d\d,\d{3} --> 00:00:\d\d,\d{3}\n.+\n\n){2}", srt)
    vtt = create(model="whisper-1", file=questions, response_format="vtt")
    assert vtt.startswith("WEBVTT\n\n00:00:0")


@pytest.mark.parametrize(
    ("wish", "fix"),
    [
        ({"response_format": "diarized_json"}, "verbose_json"),
        ({"response_format": "verbose_json", "timestamp_granularities": ["word"]}, "segment"),
        ({"include": ["logprobs"]}, "leave out"),
        ({"response_format": "srt", "stream": True}, "leave out"),
        ({"language": "de", "stream": True}, "multilingual"),
        ({"languages": ["de"]}, "multilingual"),
    ],
)
def test_what_cannot_be_honoured_is_refused(
    client: openai.OpenAI, questions: Path, wish: dict[str, Any], fix: str
) -> None:
    with pytest.raises(openai.BadRequestError, match=fix):
        client.audio.transcriptions.create(model="whisper-1", file=questions, **wish)


def test_models_answer_to_their_own_names_and_openais(client: openai.OpenAI) -> None:
    listed = {model.id for model in client.models.list()}
    assert {client.models.retrieve(name).id for name in listed} == listed
    assert {client.models.retrieve(name).id for name in ("whisper-1", "tts-1", "gpt-4o")} == listed
    with pytest.raises(openai.NotFoundError):
        client.models.retrieve("some/other-model")


def test_each_listed_voice_has_an_id_and_a_name(system: System, client: openai.OpenAI) -> None:
    voices = system.api("GET", "/v1/audio/voices")["voices"]
    assert voices[0]["id"] == "default"
    assert len(voices) > 1
    assert all(voice["id"] and voice["name"] for voice in voices)


def test_chat_honours_stop_and_json_mode(client: openai.OpenAI) -> None:
    def answer(**options: Any) -> str:
        asked: Any = [{"role": "user", "content": "What is the capital of France?"}]
        completion = client.chat.completions.create(
            model="any", messages=asked, temperature=0, max_tokens=30, **options
        )
        return completion.choices[0].message.content or ""

    assert answer(stop=["Paris"]) == answer().partition("Paris")[0] != answer()
    assert answer(response_format={"type": "json_object"}).lstrip().startswith("{")
