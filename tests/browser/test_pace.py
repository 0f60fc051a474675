"""Captions and the log's dimmed words, for each order in which a reply's events can arrive."""

from typing import Any

import pytest

from .cockpit import Cockpit

# A number moves the loudspeaker to that position. Each step gives the caption and the lit words.
PLAY = """async (steps) => {
  const { App } = await import("/js/core/app.js");
  const { Turn } = await import("/js/chat/turn.js");
  const [app, captions, shown] = [new App(), document.createElement("div"), []];
  const turn = new Turn("assistant", app);
  (await import("/js/talk/captions.js")).mount(captions, app);
  (await import("/js/chat/pace.js")).keepPace(app, () => turn);
  for (const step of steps) {
    if (step.type) app.emit(step.type, { item_id: "a", ...step });
    else app.playback = () => ({ itemId: "a", playedMs: step });
    if (/text|transcript/.test(step.type)) turn.words.append(step.delta);
    await new Promise(requestAnimationFrame);
    shown.push([captions.textContent, turn.words.firstChild?.textContent.trim() ?? ""]);
  }
  return shown;
}"""
WHOLE = "One two three."
TEXT = {"type": "response.output_audio_transcript.delta", "delta": WHOLE}
WRITTEN = {"type": "response.output_text.delta", "delta": WHOLE}
TIMINGS = {
    "type": "antiphon.mouth",
    "words": [{"at_ms": 20 + 300 * at, "text": word} for at, word in enumerate(WHOLE.split())],
}
# 400 ms of it.
SOUND = {"type": "response.output_audio.delta", "delta": "A" * 25_600}


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([TEXT, TIMINGS, SOUND, 30, 330, 310], ["", "", "", "One", "One two", "One two"]),
        ([TIMINGS, SOUND, TEXT, 30, 630], ["", "", "", "One", WHOLE]),
        ([SOUND, SOUND, 10, TEXT, SOUND, TIMINGS, 30], ["", "", "", "", "", "", "One"]),
        ([TEXT, SOUND, SOUND], ["", "", WHOLE]),
        ([WRITTEN], [WHOLE]),
    ],
    ids=["text first", "timings first", "after a filler", "no timings", "not spoken here"],
)
def test_no_word_shows_before_its_sound_unless_it_has_no_timing(
    cockpit: Cockpit, steps: list[Any], expected: list[str]
) -> None:
    assert cockpit.page.evaluate(PLAY, steps) == [[words, words] for words in expected]
