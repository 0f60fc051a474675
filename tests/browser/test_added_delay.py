"""What the page adds to voice to voice, over a client that sends each sample as it is spoken and
plays each as it arrives. Both would share the socket and the server, so those are left out."""

import statistics

import pytest

from ..system import System
from .cockpit import OpenCockpit

pytestmark = pytest.mark.benchmark

TAKES = 30
# The microphone becomes a stream whose clicks have known times, and the socket is timed.
PROBE = """
window.delays = { in: [], out: [] };
let source, stream, clickedAt, arrivedAt, item;
navigator.mediaDevices.getUserMedia = async () => {
  source = new AudioContext();
  stream = source.createMediaStreamDestination();
  const silence = new ConstantSourceNode(source, { offset: 0 });
  silence.connect(stream);
  silence.start();
  return stream.stream;
};
window.click = () => {
  const [click, at] = [new ConstantSourceNode(source), source.currentTime + 0.05];
  clickedAt = performance.now() + 50;
  click.connect(stream);
  click.start(at);
  click.stop(at + 0.002);
};
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data, timeStamp }) => {
      const { type, item_id } = JSON.parse(data);
      if (type !== "response.output_audio.delta" || item_id === item) return;
      [item, arrivedAt] = [item_id, timeStamp];
    });
  }
  send(data) {
    super.send(data);
    const sentAt = performance.now();
    if (!clickedAt || !/[^A=]/.test(JSON.parse(data).audio ?? "")) return;
    delays.in.push(sentAt - clickedAt);
    clickedAt = 0;
  }
};
window.AudioWorkletNode = class extends AudioWorkletNode {
  constructor(context, ...rest) {
    super(context, ...rest);
    this.port.addEventListener("message", ({ data }) => {
      if (data.playedMs !== 0) return;
      const { contextTime, performanceTime } = context.getOutputTimestamp();
      const heardAt = performanceTime + (data.time - contextTime) * 1000;
      delays.out.push(heardAt - arrivedAt);
      delays.device = context.outputLatency * 1000;
    });
  }
};
"""


def test_the_page_adds_under_60_ms(system: System, open_cockpit: OpenCockpit) -> None:
    with system.changed({"conversation.parrot": True}):
        cockpit = open_cockpit()
        page = cockpit.page
        page.add_init_script(PROBE)
        page.reload()
        cockpit.button("Start talking").click()
        cockpit.wait_until(lambda: len(cockpit.events("input_audio_buffer.append")) > 50)
        for take in range(TAKES):
            # Steps through the places that a sample can have in its 20 ms frame.
            page.wait_for_timeout(200 + take * 7 % 20)
            page.evaluate("click()")
        for take in range(TAKES):
            cockpit.type("Hello.")
            while len(cockpit.events("response.done")) <= take:
                page.wait_for_timeout(100)
    delays = page.evaluate("delays")
    assert len(delays["in"]) == len(delays["out"]) == TAKES
    way_in, way_out = statistics.median(delays["in"]), statistics.median(delays["out"])
    added = way_in + way_out - delays["device"]
    print(
        f"\nadded {added:.0f} ms: {way_in:.0f} in and {way_out:.0f} out, less the "
        f"{delays['device']:.0f} that the loudspeaker takes for any client (medians of {TAKES})"
    )
    assert added < 60
