"""Debian's Firefox, on a private PulseAudio, in a room whose loudspeaker feeds its microphone."""

import os
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest

from ..system import System
from .firefox import eventually, launch

pytestmark = pytest.mark.accept

# A quarter of the amplitude: 12 dB down.
ECHO = "0.25"
STORY = (
    "The river rises in the northern hills. It runs through open farmland for many miles. "
    "At last it reaches the harbour, where the fishing boats come in."
)
WATCH = """
const events = [];
window.all = kind => events.filter(it => it.type === kind);
window.text = selector => [...document.querySelectorAll(selector)].map(it => it.textContent);
window.onerror = window.onunhandledrejection = fault => events.push({ type: "error", fault });
window.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => events.push(JSON.parse(data)));
  }
  send(data) {
    if (!data.includes("buffer.append")) events.push(JSON.parse(data));
    super.send(data);
  }
};
"""


@pytest.fixture
def room(tmp_path: Path) -> Iterator[dict[str, str]]:
    """The environment of a program that is in it."""
    socket = tmp_path / "socket"
    modules = [
        "module-null-sink sink_name=loudspeaker rate=48000 norewinds=1",
        "module-null-sink sink_name=room rate=48000 norewinds=1",
        # Left to follow the defaults, it would feed the room back into itself.
        "module-loopback source=loudspeaker.monitor sink=room latency_msec=60 adjust_time=0 "
        "source_dont_move=true sink_dont_move=true",
        # Firefox offers no monitor as a microphone.
        "module-remap-source master=room.monitor source_name=microphone",
        f"module-native-protocol-unix socket={socket} auth-anonymous=1",
    ]
    folders = dict.fromkeys(["HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"], str(tmp_path))
    env = {**os.environ, **folders, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    flags = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
    loads = [f"--load={module}" for module in modules]
    with subprocess.Popen(["pulseaudio", *flags, *loads], env=env) as daemon:
        try:
            env["PULSE_SERVER"] = f"unix:{socket}"
            choose = ["pactl", "set-default-source", "microphone"]
            eventually(lambda: subprocess.call(choose, env=env) == 0, "PulseAudio")
            subprocess.check_call(["pactl", "set-default-sink", "loudspeaker"], env=env)
            subprocess.check_call(["pactl", "set-sink-volume", "loudspeaker", ECHO], env=env)
            yield env
        finally:
            daemon.terminate()


def test_a_spoken_turn_is_answered_and_the_echo_of_replies_makes_no_turn(
    system: System, room: dict[str, str], tmp_path: Path
) -> None:
    question = system.record(tmp_path / "said.wav", 0.5, "What is the capital of France?")
    with system.changed({"conversation.parrot": True}), launch(tmp_path / "profile", room) as tab:
        tab.open(system.url, WATCH)
        tab.wait_until("text('#state')[0] === 'Microphone off'")
        tab.evaluate("document.getElementById('talk').click()")
        tab.wait_until("text('#state')[0] === 'Listening'")
        subprocess.check_call(["paplay", "--device", "room", question], env=room)
        tab.wait_until("all('response.done').length > 0")
        assert tab.evaluate("all('antiphon.playback').at(-1).played_ms") > 1000

        tab.evaluate(f"document.getElementById('message').value = {STORY!r}")
        tab.evaluate("document.getElementById('composer').requestSubmit()")
        tab.wait_until("all('response.done').length > 1 && text('#state')[0] === 'Listening'")
        turns = tab.evaluate("text('article[aria-label=You]')")
        assert tab.evaluate("all('response.done').map(it => it.response.status)") == [
            "completed",
            "completed",
        ], turns
        assert tab.evaluate("all('input_audio_buffer.committed').length") == 1, turns
        assert "capital of france" in turns[0].lower()
        assert tab.evaluate("all('error')") == []
