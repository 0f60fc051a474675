"""What reaches the loudspeaker, at the device's own rate."""

import pytest

from .cockpit import Cockpit, OpenCockpit

# The error of a second of a 3 kHz tone against the true one, in dB, and the length reported.
RENDER = """async rate => {
  const context = new OfflineAudioContext(1, 2 * rate, rate);
  await context.audioWorklet.addModule("worklets/playback.js");
  const node = new AudioWorkletNode(context, "playback", { numberOfInputs: 0 });
  node.connect(context.destination);
  const tone = seconds => Math.sin(2 * Math.PI * 3000 * seconds) / 2;
  const samples = Int16Array.from({ length: 24000 }, (_, at) => 32768 * tone(at / 24000));
  const marks = [];
  const ended = new Promise(resolve => {
    node.port.onmessage = ({ data }) => (marks.push(data), data.playing || resolve(data));
  });
  node.port.postMessage({ type: "push", item: "a", samples });
  // A second module is loaded behind that message, on the worklet's own thread.
  await context.audioWorklet.addModule("worklets/capture.js");
  const played = (await context.startRendering()).getChannelData(0);
  const { playedMs } = await ended;
  const late = marks[0].time + 8 / 24000;
  let [error, signal] = [0, 0];
  for (let at = Math.round(rate / 4); at < rate * 0.75; at++) {
    error += (played[at] - tone(at / rate - late)) ** 2;
    signal += played[at] ** 2;
  }
  return [10 * Math.log10(error / signal), playedMs];
}"""
AS_SAFARI = """
window.sessions = [];
navigator.audioSession = { set type(it) { if (sessions.at(-1) !== it) sessions.push(it); } };
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = wanted =>
  sessions.at(-1) === "play-and-record" ? open(wanted) : Promise.reject(new Error("it only plays"));
"""


@pytest.mark.parametrize("rate", [16_000, 44_100, 48_000])
def test_a_reply_keeps_its_pitch_and_its_length(cockpit: Cockpit, rate: int) -> None:
    error_db, played_ms = cockpit.page.evaluate(RENDER, rate)
    assert (error_db < -45, played_ms) == (True, 1000), error_db


def test_the_page_says_whether_it_plays_or_records(open_cockpit: OpenCockpit) -> None:
    cockpit = open_cockpit(permissions=["microphone"])
    cockpit.page.add_init_script(AS_SAFARI)
    cockpit.page.reload()
    cockpit.wait_until_connected()
    cockpit.button("Start talking").click()
    cockpit.wait_until(lambda: cockpit.events("input_audio_buffer.append"))
    cockpit.page.locator("#talk").click()
    cockpit.wait_until_connected()
    assert cockpit.page.evaluate("sessions") == ["playback", "play-and-record", "playback"]
