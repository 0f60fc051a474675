"""Talking: by open microphone, push-to-talk, wake word and keyboard."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ..system import System
from .cockpit import PHONE, Cockpit, OpenCockpit

LONG = "Spring is green. Summer is hot. Autumn is golden. Winter is white. " * 5 + "The end."
# Notes every caption and state that the page shows, which polling would miss.
WATCH = """() => {
  for (const id of ["captions", "state"]) {
    const [part, seen] = [document.getElementById(id), window[`seen_${id}`] = []];
    new MutationObserver(() => seen.push(part.textContent))
      .observe(part, { childList: true, subtree: true });
  }
}"""


@pytest.fixture
def parrot(system: System) -> Iterator[None]:
    """Each reply repeats the turn."""
    with system.changed({"conversation.parrot": True}):
        yield


def frames_sent(cockpit: Cockpit) -> int:
    return len(cockpit.events("input_audio_buffer.append"))


def presses(cockpit: Cockpit) -> list[bool]:
    return [event["held"] for event in cockpit.events("antiphon.push_to_talk")]


def test_a_spoken_turn(system: System, open_cockpit: OpenCockpit, tmp_path: Path) -> None:
    speech = system.record(tmp_path / "mic.wav", 0.5, "What is the capital of France?", 1.0)
    cockpit = open_cockpit(speech)
    page, live = cockpit.page, cockpit.page.locator(".live:visible")
    page.evaluate(WATCH)
    expect(live).to_have_count(0)
    cockpit.button("Start talking").click()
    expect(live).to_have_count(1)

    expect(cockpit.turns).to_contain_text("capital of France", ignore_case=True)
    cockpit.wait_until(lambda: cockpit.played_ms() > 300)
    expect(cockpit.replies).to_contain_text(re.compile(r"\w"))
    cockpit.wait_until(lambda: "Speaking" in page.evaluate("seen_state"))
    assert page.evaluate("seen_state")[0] == "Listening"
    assert any("france" in caption.lower() for caption in page.evaluate("seen_captions"))

    cockpit.go("Library")
    expect(live).to_have_count(1)
    sent = frames_sent(cockpit)
    cockpit.wait_until(lambda: frames_sent(cockpit) > sent + 5)
    page.keyboard.press("Escape")
    cockpit.button("Listen").click()
    expect(page.locator("#presence-state")).to_have_text("Microphone off")
    expect(live).to_have_count(0)


@pytest.mark.usefixtures("parrot")
def test_captions_follow_the_voice_and_all_of_it_is_reported(cockpit: Cockpit) -> None:
    cockpit.page.evaluate(WATCH)
    text = "Spring is green and summer is hot."
    cockpit.type(text)

    cockpit.wait_until(lambda: cockpit.events("response.done"))
    assert cockpit.received_ms() > 300
    cockpit.wait_until(lambda: cockpit.played_ms() == pytest.approx(cockpit.received_ms(), abs=1))
    expect(cockpit.captions).to_have_text(text)
    seen = [caption for caption in cockpit.page.evaluate("seen_captions") if caption]
    # A busy machine may skip words, but takes none back.
    assert all(later.startswith(caption) for caption, later in pairwise(seen)), seen
    timed = [word["text"] for it in cockpit.events("antiphon.mouth") for word in it["words"]]
    assert timed == text.split()


@pytest.mark.accept
@pytest.mark.usefixtures("parrot")
@pytest.mark.parametrize("by", ["voice", "button"])
def test_an_interruption_shows_where_the_reply_was_cut(
    system: System, open_cockpit: OpenCockpit, tmp_path: Path, by: str
) -> None:
    script = (0.3, "Please tell me about the capital of France.", 1.0)
    cockpit = open_cockpit(system.record(tmp_path / "mic.wav", *script) if by == "voice" else None)
    cockpit.page.evaluate(WATCH)
    cockpit.type(LONG)
    cockpit.wait_until(lambda: cockpit.played_ms() > 700)
    cockpit.button("Start talking" if by == "voice" else "Stop reply").click()

    expect(cockpit.replies.first).to_contain_text("Interrupted")
    assert cockpit.events("response.done")[0]["response"]["status"] == "cancelled"
    [cut] = [caption for caption in cockpit.page.evaluate("seen_captions") if "—" in caption]
    assert LONG.startswith(cut.removesuffix(" —"))
    assert "The end" not in cut
    if by == "voice":
        # The browser's echo canceller mangles speech over a reply, so any words will do.
        cockpit.wait_until(lambda: len(cockpit.events("response.created")) > 1)
        [heard, *_] = cockpit.events("conversation.item.input_audio_transcription.completed")
        expect(cockpit.turns.nth(1)).to_contain_text(heard["transcript"])
    else:
        expect(cockpit.button("Stop reply")).to_be_disabled()


@pytest.mark.accept
@pytest.mark.usefixtures("parrot")
def test_the_space_bar_holds_one_turn_through_a_pause(
    system: System, open_cockpit: OpenCockpit, tmp_path: Path
) -> None:
    speech = system.record(tmp_path / "mic.wav", 0.3, "Good morning.", 2.0, "Tell me a story.")
    cockpit = open_cockpit(speech)

    cockpit.page.keyboard.down("Space")
    expect(cockpit.state).to_have_text("Listening")
    # Frames last 20 ms, and the recording is under 5.5 s.
    cockpit.wait_until(lambda: frames_sent(cockpit) > 5.5 * 50)
    assert cockpit.events("response.created") == []
    cockpit.page.keyboard.up("Space")

    expect(cockpit.turns).to_contain_text(re.compile("morning.*story", re.IGNORECASE))
    cockpit.wait_until(lambda: presses(cockpit) == [True, False])
    sent = frames_sent(cockpit)
    cockpit.wait_until(lambda: cockpit.played_ms() > 300)
    assert frames_sent(cockpit) == sent


@pytest.mark.accept
def test_a_finger_holds_the_button_even_if_it_slides_off(
    system: System, open_cockpit: OpenCockpit, tmp_path: Path
) -> None:
    speech = system.record(tmp_path / "mic.wav", 0.3, "Good morning.")
    cockpit = open_cockpit(speech, viewport=PHONE, has_touch=True)
    box = cockpit.button("Hold to talk").bounding_box()
    assert box
    screen = cockpit.page.context.new_cdp_session(cockpit.page)
    for kind, y in [("touchStart", box["y"] + 20), ("touchMove", box["y"] - 100)]:
        points = [{"x": box["x"] + 20, "y": y}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    cockpit.wait_until(lambda: frames_sent(cockpit) > 2 * 50)
    assert presses(cockpit) == [True]
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    expect(cockpit.turns).to_contain_text("morning", ignore_case=True)
    cockpit.wait_until(lambda: presses(cockpit) == [True, False])

    # For those who cannot hold.
    for pressed in ["true", "false"]:
        cockpit.button("Hold to talk").press("Enter")
        expect(cockpit.button("Hold to talk")).to_have_attribute("aria-pressed", pressed)


@pytest.mark.accept
def test_the_wake_word_follows_the_settings_until_this_device_chooses(
    system: System, open_cockpit: OpenCockpit, tmp_path: Path
) -> None:
    script = (0.3, "Good morning.", 1.5, "Computer, tell me a story.", 1.0)
    speech = system.record(tmp_path / "mic.wav", *script)
    with system.changed({"conversation.parrot": True, "wake.phrase": "computer"}):
        cockpit = open_cockpit(speech)
        cockpit.button("Start talking").click()
        expect(cockpit.state).to_have_text("Say “computer”")
        expect(cockpit.replies).to_contain_text("story")
        assert cockpit.events("antiphon.utterance.discarded")[0]["reason"] == "no wake phrase"
        cockpit.button("New conversation").click()
        expect(cockpit.state).to_have_text("Say “computer”")

        cockpit.button("Listening options").click()
        wake = cockpit.page.get_by_role("switch", name="Wait for a wake word")
        wake.uncheck()
        expect(cockpit.state).to_have_text("Listening")
        wake.check()
        expect(cockpit.state).to_have_text("Say “computer”")
    expect(cockpit.state).to_have_text("Say “Hey Antiphon”")


def test_the_chosen_microphone_is_used_and_an_unplugged_one_is_not_missed(
    open_cockpit: OpenCockpit,
) -> None:
    cockpit = open_cockpit(permissions=["microphone"])
    page = cockpit.page
    page.add_init_script(
        """const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
        navigator.mediaDevices.getUserMedia = async (it) => window.stream = await open(it);"""
    )
    page.evaluate("localStorage['antiphon.microphone'] = JSON.stringify('unplugged')")
    page.reload()
    cockpit.button("Start talking").click()
    expect(cockpit.state).to_have_text("Listening")

    cockpit.button("Listening options").click()
    page.get_by_role("combobox", name="Microphone").select_option(label="Fake Audio Input 2")
    cockpit.wait_until(lambda: page.evaluate("stream.getTracks()[0].label").endswith("Input 2"))
    page.keyboard.press("Escape")
    cockpit.button("Stop listening").click()
    cockpit.wait_until(lambda: not page.evaluate("stream.active"))


def test_the_loudspeaker_pauses_resumes_drops_and_knows_its_place(cockpit: Cockpit) -> None:
    cockpit.page.get_by_role("heading", name="Antiphon").click()
    played = cockpit.page.evaluate(
        """async () => {
          const { App } = await import("/js/core/app.js");
          const [app, played] = [new App(), {}];
          const { speaker } = app;
          app.send = (_, { item_id, played_ms }) => played[item_id] = played_ms;
          const until = async (done) => {
            for (let tries = 0; !done() && tries < 6000; tries++) {
              await new Promise((resolve) => setTimeout(resolve, 10));
            }
          };
          speaker.play("paused", new Int16Array(60 * 24000));
          await until(() => played.paused);
          speaker.pause();
          await until(() => !app.playback());
          played.duringPause = played.paused;
          speaker.resume();
          await until(() => played.position = app.playback());

          speaker.drop();
          speaker.play("paused", new Int16Array(60 * 24000));
          speaker.play("next", new Int16Array(1200));
          await until(() => played.next && !app.playback());
          return played;
        }"""
    )
    assert played["position"]["itemId"] == "paused"
    assert 0 < played["duringPause"] <= played["position"]["playedMs"] + 1
    assert played["paused"] < 60_000
    assert played["next"] == 50
