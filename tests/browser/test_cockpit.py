import re
from pathlib import Path

import pytest
from cockpit import OpenCockpit
from playwright.sync_api import expect
from system import System


def test_a_spoken_turn(system: System, open_cockpit: OpenCockpit, tmp_path: Path) -> None:
    speech = system.record(tmp_path / "mic.wav", 1.0, "What is the capital of France?", 1.0)
    cockpit = open_cockpit(speech)
    cockpit.button("Start talking").click()

    expect(cockpit.turns).to_contain_text("capital of France", ignore_case=True)
    expect(cockpit.replies).to_contain_text("Paris")
    cockpit.wait_until(lambda: cockpit.played_ms() > 300 and cockpit.events("antiphon.ledger"))
    [event] = cockpit.events("antiphon.ledger")
    expect(cockpit.replies).to_contain_text(event["trace_id"])
    expect(cockpit.replies.get_by_role("listitem")).to_have_count(len(event["ledger"]["stages"]))


def test_a_typed_turn_is_heard_without_the_microphone(open_cockpit: OpenCockpit) -> None:
    cockpit = open_cockpit(None)
    cockpit.button("Start talking").click()
    expect(cockpit.page.get_by_role("alert")).to_contain_text("microphone is blocked")

    cockpit.type("What is the capital of France?")
    expect(cockpit.turns).to_have_text("What is the capital of France?")
    expect(cockpit.replies).to_contain_text("Paris")
    cockpit.wait_until(lambda: cockpit.events("response.done"))
    assert cockpit.received_ms() > 300
    cockpit.wait_until(lambda: cockpit.played_ms() == pytest.approx(cockpit.received_ms(), abs=1))


def test_markup_stays_text_and_fits_a_phone(open_cockpit: OpenCockpit) -> None:
    cockpit = open_cockpit(None)
    cockpit.page.set_viewport_size({"width": 360, "height": 640})
    text = f"<b>bold</b> &amp; <img src=icon.svg> {'w' * 60}"
    cockpit.type(text)

    expect(cockpit.turns).to_have_text(text)
    expect(cockpit.replies.locator(".ledger")).to_be_visible()
    expect(cockpit.page.get_by_role("log").locator("b, img")).to_have_count(0)
    for part in ["html", "main", "footer"]:
        assert cockpit.page.locator(part).evaluate("part => part.scrollWidth") <= 360


@pytest.mark.parametrize("control", ["key", "pointer"])
def test_push_to_talk_holds_one_turn_through_a_pause(
    system: System, open_cockpit: OpenCockpit, tmp_path: Path, control: str
) -> None:
    speech = system.record(tmp_path / "mic.wav", 0.5, "Good morning.", 2.5, "Tell me a story.")
    cockpit = open_cockpit(speech)
    keyboard, mouse = cockpit.page.keyboard, cockpit.page.mouse
    cockpit.button("Hold to talk").hover()

    keyboard.down("Space") if control == "key" else mouse.down()
    expect(cockpit.state).to_have_text("Listening")
    # Frames last 20 ms, and the recording is under 7 s.
    cockpit.wait_until(lambda: len(cockpit.events("input_audio_buffer.append")) > 7 * 50)
    assert cockpit.events("response.created") == []
    keyboard.up("Space") if control == "key" else mouse.up()

    expect(cockpit.replies).to_have_count(1)
    expect(cockpit.turns).to_have_text(re.compile("morning.*story", re.IGNORECASE))
    sent = len(cockpit.events("input_audio_buffer.append"))
    cockpit.wait_until(lambda: cockpit.played_ms() > 300)
    assert len(cockpit.events("input_audio_buffer.append")) == sent


def test_stopping_a_reply_shows_where_it_was_cut(open_cockpit: OpenCockpit) -> None:
    cockpit = open_cockpit(None)
    cockpit.type("Describe the four seasons of the year, one after another.")
    cockpit.wait_until(lambda: cockpit.played_ms() > 700)
    cockpit.button("Stop reply").click()

    expect(cockpit.replies).to_contain_text("Interrupted here")
    expect(cockpit.button("Stop reply")).to_be_disabled()


def test_it_reconnects_to_the_same_conversation(system: System, open_cockpit: OpenCockpit) -> None:
    cockpit = open_cockpit(None)
    system.kill("gateway")
    cockpit.wait_until(lambda: len(cockpit.events("session.created")) == 2)
    assert len(set(cockpit.socket_urls)) == 1
    assert "conversation=" in cockpit.socket_urls[0]

    expect(cockpit.page.get_by_role("alert")).to_have_count(0)
    cockpit.type("What is the capital of France?")
    expect(cockpit.replies).to_contain_text("Paris")


def test_the_loudspeaker_pauses_resumes_and_drops(open_cockpit: OpenCockpit) -> None:
    page = open_cockpit(None).page
    page.get_by_role("heading", name="Antiphon").click()
    played = page.evaluate(
        """async () => {
          const { Speaker } = await import("/js/speaker.js");
          const played = {};
          const speaker = new Speaker((item, ms) => played[item] = ms);
          const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
          const until = async (done) => {
            for (let tries = 0; !done() && tries < 3000; tries++) await sleep(10);
          };
          await speaker.wake();

          speaker.play("paused", new Int16Array(2 * 24000));
          await until(() => played.paused);
          speaker.pause();
          await sleep(2500);
          played.duringPause = played.paused;
          speaker.resume();

          speaker.play("dropped", new Int16Array(20 * 24000));
          await until(() => played.dropped);
          speaker.drop();
          speaker.play("dropped", new Int16Array(20 * 24000));
          speaker.play("next", new Int16Array(1200));
          await until(() => played.next);
          return played;
        }"""
    )
    assert played["duringPause"] < played["paused"] == 2000
    assert played["dropped"] < 20_000
    assert played["next"] == 50
