"""Asks Antiphon one spoken question through OpenAI's SDK, and saves the spoken answer.

    pip install 'openai[realtime]'
    python client.py question.wav answer.wav

The question is mono 16-bit WAV. ANTIPHON_URL and ANTIPHON_TOKEN say where Antiphon is.
"""

import base64
import os
import sys
import wave
from typing import Any

from openai import OpenAI

ANSWER_RATE = 24_000


def ask(question: bytes, rate: int) -> bytes:
    url = os.environ.get("ANTIPHON_URL", "http://127.0.0.1:8770").rstrip("/")
    client = OpenAI(base_url=f"{url}/v1", api_key=os.environ.get("ANTIPHON_TOKEN", "unused"))
    # The SDK's types allow only 24 kHz. Antiphon takes any rate from 8 to 48 kHz.
    pcm: Any = {"type": "audio/pcm", "rate": rate}
    answer = bytearray()
    with client.realtime.connect(model="antiphon") as line:
        line.session.update(
            session={
                "type": "realtime",
                "audio": {"input": {"format": pcm, "turn_detection": None}},
            }
        )
        line.input_audio_buffer.append(audio=base64.b64encode(question).decode())
        line.input_audio_buffer.commit()
        line.response.create()
        for event in line:
            if event.type == "conversation.item.input_audio_transcription.completed":
                print("You:", event.transcript)
            elif event.type == "response.output_audio.delta":
                answer += base64.b64decode(event.delta)
            elif event.type == "response.output_audio_transcript.done":
                print("Antiphon:", event.transcript)
            elif event.type == "error":
                sys.exit(event.error.message)
            elif event.type == "response.done":
                if event.response.status != "completed":
                    sys.exit(f"There is no whole answer: {event.response.status_details}")
                return bytes(answer)
    sys.exit("Antiphon closed the connection.")


def main(question_path: str, answer_path: str) -> None:
    with wave.open(question_path) as question:
        if (question.getnchannels(), question.getsampwidth()) != (1, 2):
            sys.exit("Convert the question first: ffmpeg -i IN -ac 1 -c:a pcm_s16le question.wav")
        sound = ask(question.readframes(question.getnframes()), question.getframerate())
    with wave.open(answer_path, "wb") as answer:
        answer.setparams((1, 2, ANSWER_RATE, 0, "NONE", ""))
        answer.writeframes(sound)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2])
