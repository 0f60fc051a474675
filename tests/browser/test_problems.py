"""Whatever stands in the way, the page says what to do, and recovers by itself."""

import pytest
from playwright.sync_api import WebSocketRoute, expect

from ..system import System
from .cockpit import Cockpit, OpenCockpit


def test_a_microphone_that_is_denied_missing_or_insecure(cockpit: Cockpit) -> None:
    page = cockpit.page
    cockpit.button("Start talking").click()
    expect(cockpit.problems).to_contain_text("microphone is blocked. Allow it")

    page.evaluate(
        """() => { navigator.mediaDevices.getUserMedia =
          () => Promise.reject(new DOMException("", "NotFoundError")) }"""
    )
    cockpit.button("Start talking").click()
    expect(cockpit.problems).to_contain_text("No microphone was found. Plug one in")

    page.add_init_script("Object.defineProperty(window, 'isSecureContext', { value: false })")
    page.reload()
    expect(cockpit.problems.get_by_role("link", name="Open it over HTTPS")).to_be_visible()
    expect(cockpit.button("Start talking")).to_be_disabled()
    cockpit.wait_until_connected()


def test_models_that_are_downloading_show_their_progress(system: System, cockpit: Cockpit) -> None:
    download = {"service": "asr", "done_bytes": 120_000_000, "size_bytes": 480_000_000}
    waiting = {"ready": False, "waiting_for": ["asr", "tts"], "downloads": [download]}
    answer = system.api("GET", "/readyz") | waiting
    cockpit.page.route("**/readyz", lambda route: route.fulfill(status=503, json=answer))
    cockpit.page.reload()
    expect(cockpit.problems).to_contain_text("waiting for speech recognition and the voice")
    expect(cockpit.problems.get_by_role("progressbar", name="120 of 480 MB")).to_be_visible()

    cockpit.page.unroute("**/readyz")
    cockpit.wait_until_connected()
    expect(cockpit.problems).to_be_empty()


def test_it_reconnects_to_the_same_conversation(system: System, open_cockpit: OpenCockpit) -> None:
    with system.changed({"conversation.parrot": True}):
        cockpit = open_cockpit(permissions=["microphone"])
        cockpit.button("Start talking").click()
        expect(cockpit.state).to_have_text("Listening")

        cockpit.page.route("**/readyz", lambda route: route.abort())
        system.kill("gateway")
        expect(cockpit.problems).to_contain_text("Antiphon is not answering. Check")
        expect(cockpit.state).to_have_text("Not connected")
        cockpit.type("long " * 4001)
        expect(cockpit.page.get_by_text("may have 20,000 characters")).to_be_visible()
        expect(cockpit.page.get_by_label("Message", exact=True)).to_have_value("long " * 4001)
        cockpit.type("Typed meanwhile.")
        cockpit.page.unroute("**/readyz")

        expect(cockpit.replies).to_contain_text("Typed meanwhile.")
        expect(cockpit.state).to_have_text("Listening")
        expect(cockpit.problems.locator("[data-topic=connection]")).to_have_count(0)
        assert len(set(cockpit.socket_urls)) == 1


@pytest.mark.parametrize("cause", ["a screen lock", "a network that says nothing"])
def test_a_socket_that_has_died_unseen_is_replaced(cockpit: Cockpit, cause: str) -> None:
    page = cockpit.page
    sockets: list[WebSocketRoute] = []

    def connect(socket: WebSocketRoute) -> None:
        sockets.append(socket)
        socket.connect_to_server()

    page.route_web_socket("**/v1/realtime*", connect)
    page.clock.install()
    page.reload()
    cockpit.wait_until_connected()
    cockpit.wait_until(lambda: cockpit.events("antiphon.profile"))
    sockets[0].on_message(lambda _: None)

    def let_time_pass() -> bool:
        if cause == "a screen lock":
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        page.clock.fast_forward(5000)
        return len(sockets) > 1

    cockpit.wait_until(let_time_pass)
    cockpit.wait_until_connected()
    assert sockets[0].url == sockets[1].url


def test_a_conversation_is_named_remembered_joined_and_left(open_cockpit: OpenCockpit) -> None:
    cockpit = open_cockpit(url="?conversation=no spaces", connected=False)
    page = cockpit.page
    expect(cockpit.problems).to_contain_text("name is up to 64 letters")

    cockpit.button("Carry on elsewhere").click()
    page.get_by_label("Conversation to join").fill("porch")
    cockpit.button("Join").click()
    cockpit.wait_until_connected()
    page.goto(page.url.split("?")[0])
    cockpit.wait_until(lambda: len(cockpit.socket_urls) == 2)
    assert all("conversation=porch&" in url for url in cockpit.socket_urls)

    cockpit.wait_until_connected()
    cockpit.button("New conversation").click()
    cockpit.wait_until(lambda: "conversation=talk-" in cockpit.socket_urls[-1])
