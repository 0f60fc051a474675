"""The log: cards, text that stays text, showing the model things, and a long conversation."""

import re
import shutil
import threading
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Playwright, expect

from ..system import System
from .cockpit import PHONE, Cockpit, OpenCockpit
from .conversations import converse, own_tools

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
DOT = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7"
PICTURE = Path(__file__).parents[2] / "web/icon-192.png"
STOPWATCH = """window.frameTimes = [];
const tick = (last) => requestAnimationFrame((now) => (frameTimes.push(now - last), tick(now)));
requestAnimationFrame(tick);"""


def test_whatever_is_said_or_a_tool_returns_stays_text(
    system: System, open_cockpit: OpenCockpit
) -> None:
    cockpit = open_cockpit(viewport=PHONE)
    elsewhere = f"{system.model.url}/seen.png"
    links = [{"title": MARKUP, "url": "javascript:alert(1)"}, {"url": f"{system.url}/{'x' * 99}"}]
    cards: list[object] = [
        {"type": "links", "links": [*links, None, {"title": {"toString": 1}}]},
        {"type": "image", "url": elsewhere, "alt": "Far away"},
        {"type": "image", "url": DOT, "alt": "A dot"},
        {"type": "task", "task": MARKUP, "state": "constructor", "result": MARKUP},
    ]
    log = cockpit.page.get_by_role("log")
    with own_tools(system):
        system.model.script(*[("show", {"content": MARKUP, "card": card}) for card in cards])
        cockpit.type(MARKUP)
        cockpit.wait_until(lambda: cockpit.events("response.done"))
    for _ in ("live", "replayed"):
        expect(cockpit.turns).to_have_text(MARKUP)
        expect(log.locator("[data-about]")).to_contain_text(MARKUP)
        assert log.locator("img").evaluate_all("all => all.map(it => it.src)") == [DOT]
        hrefs = log.locator("a").evaluate_all("all => all.map(it => it.href)")
        assert hrefs == [links[1]["url"], elsewhere]
        assert log.locator("b").count() == 0
        assert cockpit.overflowing() == []
        cockpit.page.reload()


def test_a_delegated_task_has_one_card_from_its_start_to_its_result(
    system: System, open_cockpit: OpenCockpit
) -> None:
    cockpit = open_cockpit()
    card, may_finish = cockpit.page.locator("[data-about]"), threading.Event()

    def work() -> Iterator[str]:
        may_finish.wait(90)
        yield "There are nine."

    system.agent.script(work())
    with system.changed({"llm.provider": "scripted"}):
        system.model.script(("delegate_task", {"task": "count my cats"}))
        cockpit.type("Mind an errand of mine")
        cockpit.wait_until(lambda: cockpit.events("response.done"))
        cockpit.type("Yes")
        expect(card).to_contain_text("Working")
        expect(cockpit.button("Cancel the task")).to_be_visible()
        may_finish.set()
        expect(cockpit.replies.last).to_contain_text("There are nine.")
        # Otherwise it would be announced again, to whoever comes next.
        expect(cockpit.replies.last).to_have_attribute("aria-busy", "false")
    for _ in ("live", "replayed"):
        expect(card).to_contain_text("Done")
        card.get_by_text("Result").click()
        expect(card.get_by_text("There are nine.")).to_be_visible()
        cockpit.page.reload()


def test_a_picture_and_the_camera_reach_a_model_that_can_see(
    system: System, open_cockpit: OpenCockpit
) -> None:
    cockpit = open_cockpit(permissions=["camera"], viewport=PHONE)
    cockpit.button("Show something").click()
    expect(cockpit.page.get_by_role("dialog")).to_contain_text("cannot see pictures")
    expect(cockpit.button("Share the camera")).to_be_disabled()
    cockpit.button("Close").click()

    def image_asked_about(question: str) -> str:
        before = len(system.model.requests)
        cockpit.type(question)
        cockpit.wait_until(lambda: len(system.model.requests) > before)
        [image] = re.findall(r"data:image/jpeg;base64,[^']+", str(system.model.requests[-1]))
        return str(image)

    with system.changed({"llm.provider": "scripted"}):
        cockpit.wait_until(lambda: system.api("GET", "/v1/models")["sees_images"])
        cockpit.page.locator("#sharing [type=file]").set_input_files(PICTURE)
        shown = cockpit.page.get_by_alt_text("Your picture").get_attribute("src")
        assert image_asked_about("What is in this picture?") == shown
        cockpit.wait_until(lambda: cockpit.events("response.done"))

        cockpit.button("Show something").click()
        cockpit.button("Share the camera").click()
        expect(cockpit.page.locator(".chat-preview")).to_contain_text("Camera on")
        cockpit.wait_until(lambda: cockpit.events("antiphon.frame"))
        # A trial fails if the preview is in the way.
        cockpit.button("Start talking").click(trial=True)
        image = image_asked_about("What am I holding?")
        assert image in [frame["image_url"] for frame in cockpit.events("antiphon.frame")]
        stream = cockpit.page.locator("video").evaluate_handle("video => video.srcObject")
        cockpit.button("Stop sharing").click()
        assert stream.evaluate("stream => stream.active") is False
        expect(cockpit.page.get_by_text("Camera on")).to_have_count(0)


def test_a_shared_screen_is_sent_and_signed_on_every_view(
    system: System, playwright: Playwright
) -> None:
    # The other tests' browser refuses every prompt. This one picks its synthetic screen.
    flags = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    with (
        playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags) as browser,
        system.changed({"llm.provider": "scripted"}),
    ):
        cockpit = Cockpit(browser.new_page(service_workers="block"))
        cockpit.page.goto(system.url)
        cockpit.wait_until(lambda: system.api("GET", "/v1/models")["sees_images"])
        cockpit.button("Show something").click()
        cockpit.button("Share the screen").click()
        cockpit.wait_until(lambda: cockpit.events("antiphon.frame"))
        cockpit.go("Library")
        cockpit.page.get_by_role("link", name="Sharing screen").click()
        cockpit.button("Stop sharing").click()
        expect(cockpit.page.get_by_text("Sharing screen")).to_have_count(0)
        assert cockpit.faults == []


def test_new_turns_do_not_move_a_reader_who_has_scrolled_up(open_cockpit: OpenCockpit) -> None:
    cockpit = open_cockpit(url="?conversation=scrolling", viewport=PHONE)
    converse(cockpit.page, "scrolling", *(f"Turn {number}" for number in range(12)))
    expect(cockpit.replies.filter(has_text="Turn 11")).to_be_in_viewport()
    read = cockpit.turns.nth(3)
    read.scroll_into_view_if_needed()
    expect(cockpit.button("Newest")).to_be_visible()
    place = read.bounding_box()
    converse(cockpit.page, "scrolling", "Later")
    expect(cockpit.replies.last).to_have_text("Later")
    assert read.bounding_box() == place
    cockpit.button("Newest").click()
    expect(cockpit.replies.last).to_be_in_viewport()


@pytest.mark.benchmark
@pytest.mark.parametrize("reading", [False, True], ids=["speaking", "scrolling"])
def test_a_thousand_turns_stay_smooth(
    system: System, open_cockpit: OpenCockpit, reading: bool
) -> None:
    name = f"long-{reading}"
    cockpit, other = open_cockpit(url=f"?conversation={name}"), open_cockpit()
    page = cockpit.page
    other.page.goto(f"{system.url}/healthz")
    page.add_init_script(STOPWATCH)
    page.reload()
    words = "is about as long as what people say, and wraps over a line or two on a phone."
    with system.changed({"llm.provider": "scripted"}):
        for start in range(0, 1000, 50):
            texts = (f"Turn {number} {words}" for number in range(start, start + 50))
            converse(other.page, name, *texts, pause_ms=20)
            expect(page.locator(".chat-reply").last).to_contain_text(f"Turn {start + 49} ")
            if reading and start == 0:
                cockpit.turns.first.scroll_into_view_if_needed()
        rows = page.locator(".chat-turn").count()

        page.evaluate("frameTimes.length = 0")
        if reading:
            page.get_by_role("region", name="Turns").hover()
            for _ in range(100):
                page.mouse.wheel(0, 200)
                page.wait_for_timeout(50)
        else:
            system.model.script(f"This reply {words} " * 2)
            cockpit.type("Say something")
            expect(cockpit.state).to_have_text("Speaking")
            page.wait_for_timeout(8000)
    frames = sorted(page.evaluate("frameTimes"))
    median, p99 = frames[len(frames) // 2], frames[len(frames) * 99 // 100]
    print(f"\n{rows} rows: a frame takes {median:.1f} ms, and {p99:.1f} ms at p99")
    assert median < 18
    assert p99 < 51
