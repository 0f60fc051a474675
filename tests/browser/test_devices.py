"""Several devices on one conversation, and what one that has been away is shown."""

import threading
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ..system import System
from .cockpit import Cockpit, OpenCockpit
from .conversations import converse

KEEP_SOCKET = """WebSocket = class extends WebSocket {
  constructor(url) { super(url); window.socket ??= this; }
}"""


def name_device(cockpit: Cockpit, name: str) -> None:
    cockpit.page.evaluate(
        """name => import("./js/core/preferences.js")
        .then(({ Preferences }) => new Preferences().set("deviceName", name))""",
        name,
    )
    cockpit.page.reload()
    cockpit.wait_until_connected()


@pytest.mark.accept
def test_a_spoken_turn_is_shown_everywhere_and_answered_where_it_was_said(
    system: System, open_cockpit: OpenCockpit, tmp_path: Path
) -> None:
    speech = system.record(tmp_path / "mic.wav", 0.5, "What is the capital of France?", 1.0)
    kitchen = open_cockpit(speech, url="?conversation=house")
    name_device(kitchen, "Kitchen")
    phone = open_cockpit(url="?conversation=house")
    may_finish = threading.Event()

    def answer() -> Iterator[str]:
        yield "It is Paris. The"
        may_finish.wait(90)
        yield " end."

    with system.changed({"llm.provider": "scripted"}):
        system.model.script(answer())
        kitchen.button("Start talking").click()
        expect(phone.turns).to_contain_text("capital of France", ignore_case=True)
        expect(phone.replies).to_have_text("It is Paris.")
        expect(phone.page.get_by_role("log").get_by_text("Kitchen")).to_have_count(2)
        # Joining in the middle of a reply loses none of its words, and repeats none.
        phone.page.reload()
        expect(phone.replies).to_have_text("It is Paris.")
        may_finish.set()
        for cockpit in (kitchen, phone):
            expect(cockpit.replies).to_have_text("It is Paris. The end.")
            expect(cockpit.replies).to_have_attribute("aria-busy", "false")

    assert kitchen.received_ms() > 500
    assert phone.received_ms() == 0
    assert {event["state"] for event in phone.events("antiphon.state")} == {"listening"}
    assert "speaking" in {event["state"] for event in kitchen.events("antiphon.state")}
    expect(kitchen.page.get_by_role("log").get_by_text("Kitchen")).to_have_count(0)


@pytest.mark.accept
def test_a_reload_and_a_reconnect_bring_back_every_turn_once(
    system: System, open_cockpit: OpenCockpit
) -> None:
    phone, other = open_cockpit(url="?conversation=away"), open_cockpit()
    phone.type("Set a tea timer for ten minutes")
    phone.wait_until(lambda: phone.played_ms() > 0)
    phone.button("Stop reply").click()
    phone.wait_until(lambda: phone.events("response.done"))
    shown = phone.replies.locator(".chat-cut").count()

    phone.page.add_init_script(KEEP_SOCKET)
    phone.page.reload()
    expect(phone.turns).to_have_text(["Set a tea timer for ten minutes"])
    expect(phone.replies.locator(".chat-cut")).to_have_count(shown)
    expect(phone.page.get_by_role("timer")).to_contain_text("9:")
    expect(phone.page.get_by_role("button", name="Answered in")).to_be_visible()

    phone.page.context.set_offline(True)
    phone.page.evaluate("socket.close()")
    converse(other.page, "away", "One", "Two")
    phone.page.context.set_offline(False)
    converse(other.page, "away", "Three", "Four", pause_ms=100)
    expect(phone.turns).to_contain_text(["tea timer", "One", "Two", "Three", "Four"])
    expect(phone.replies).to_have_count(5)
    expect(phone.turns).to_have_count(5)

    other.page.goto(f"{system.url}/#library/conversation/away")
    other.button("Cancel tea timer").click()
    expect(other.page.locator("[data-about]")).to_contain_text("Cancelled")
    for _ in ("live", "replayed"):
        expect(phone.page.locator("[data-about]")).to_contain_text("Cancelled")
        phone.page.reload()
    expect(phone.turns).to_have_count(5)

    # The socket stays open while the gateway joins the emptied conversation again.
    sockets = len(phone.socket_urls)
    system.api("DELETE", "/v1/conversations?id=away")
    expect(phone.page.get_by_role("heading", name="Try saying")).to_be_visible()
    assert len(phone.socket_urls) == sockets
