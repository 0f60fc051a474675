"""A high-risk call waits for an admin's long press, on whichever device."""

import json
import time
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Locator, expect

from ..system import GuardedGateway, System
from .cockpit import Cockpit, OpenCockpit
from .conversations import converse, own_tools

ANSWER_ON_A_SOCKET = """(answer) => new Promise((resolve) => {
  const socket = new WebSocket(`ws://${location.host}/v1/realtime?antiphon=1&conversation=guests`);
  const event = { type: "antiphon.approval.answer", ...answer };
  socket.onopen = () => socket.send(JSON.stringify(event));
  socket.onmessage = ({ data }) => {
    const { type } = JSON.parse(data);
    if (type === "error" || type === "antiphon.approval.answered") socket.close(), resolve(type);
  };
})"""


@pytest.fixture
def ran(system: System) -> Iterator[Path]:
    with own_tools(system) as runs:
        yield runs


def approval(cockpit: Cockpit) -> Locator:
    return cockpit.page.get_by_role("group", name="Needs approval")


def ask_to_delete(system: System, cockpit: Cockpit, what: str) -> None:
    system.model.script(("delete_things", {"what": what}))
    cockpit.type("Tidy up")


def test_one_long_press_or_denial_settles_it_on_every_device(
    system: System, ran: Path, open_cockpit: OpenCockpit
) -> None:
    desk, phone = (open_cockpit(url="?conversation=approvals") for _ in range(2))
    ask_to_delete(system, desk, "old\u202elogs")
    expect(approval(desk).get_by_role("definition")).to_have_text(
        ["delete_things", "old\\u{202e}logs"]
    )
    desk.button("Hold to approve").click()
    phone.page.reload()
    phone.button("Deny").click()
    for cockpit in (desk, phone):
        expect(cockpit.page.locator(".chat-step")).to_contain_text("not allowed")
        expect(approval(cockpit)).to_have_count(0)
    assert ran.read_text() == ""

    ask_to_delete(system, desk, "the cache")
    phone.button("Hold to approve").focus()
    phone.page.keyboard.down("Enter")
    for cockpit in (desk, phone):
        expect(cockpit.page.locator(".chat-step").last).to_contain_text("· done")
        expect(approval(cockpit)).to_have_count(0)
    assert json.loads(ran.read_text())["arguments"] == {"what": "the cache"}


def test_a_talk_device_cannot_approve_or_read_what_came_before_it(
    system: System, ran: Path, open_cockpit: OpenCockpit, tmp_path: Path
) -> None:
    owner = open_cockpit(url="?conversation=guests")
    converse(owner.page, "guests", "A secret")
    # Times are stored in whole seconds.
    next_second = int(time.time()) + 1
    gateway = GuardedGateway(system, tmp_path / "gateway")
    try:
        origin, code = f"http://127.0.0.1:{gateway.port}", gateway.first_link().split("#")[1]
        owner.wait_until(lambda: time.time() > next_second)
        guest = open_cockpit(url=f"{origin}/?conversation=guests#{code}")
        ask_to_delete(system, guest, "everything")
        expect(approval(guest)).to_contain_text("may only talk")
        guest.page.reload()
        expect(approval(guest)).to_contain_text("everything")
        expect(guest.turns).to_have_text(["Tidy up"])
        expect(guest.button("Hold to approve")).to_have_count(0)

        [waiting] = system.api("GET", "/v1/approvals")["approvals"]
        answer = {"id": waiting["id"], "approved": True}
        assert guest.page.request.post(f"{origin}/v1/approvals", data=answer).status == 403
        assert guest.page.evaluate(ANSWER_ON_A_SOCKET, answer) == "error"
        guest.wait_until(lambda: guest.faults)
        assert "admin" in guest.faults.pop()
        for route in ("conversations", "conversations/export?id=guests", "memories"):
            assert guest.page.request.get(f"{origin}/v1/{route}").status == 403
        owner.button("Deny").click()
        expect(approval(guest)).to_have_count(0)
        guest.go("Library")
        expect(guest.page.get_by_text("Only an admin can see this")).to_be_visible()
        assert ran.read_text() == ""
    finally:
        for device in system.api("GET", "/v1/devices")["devices"]:
            gateway.run("devices", "revoke", device["name"])
        gateway.stop()
