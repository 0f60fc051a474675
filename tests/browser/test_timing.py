"""The Timing view, on the real system's ledgers and replicas."""

import re
import socket

import pytest
from playwright.sync_api import Locator, expect

from ..system import System
from .cockpit import PHONE, Cockpit, OpenCockpit

DRAW = """async (event) => {
  const { waterfall } = await import("./js/timing/waterfall.js");
  document.querySelector(".page").replaceChildren(waterfall(event, { admin: false }));
}"""


def span(bar: Locator) -> list[float]:
    """Where it starts and how long it is, in percent."""
    return list(bar.evaluate("({ style }) => [style.left, style.width].map(parseFloat)"))


def test_a_turn_is_stored_charted_and_linked_to_its_trace(
    system: System, open_cockpit: OpenCockpit
) -> None:
    cockpit = open_cockpit(url="?conversation=timed", viewport=PHONE)
    cockpit.type("What time is it?")
    cockpit.wait_until(lambda: cockpit.events("response.done"))
    [live] = cockpit.events("antiphon.ledger")
    [stored] = system.api("GET", "/v1/ledgers?conversation=timed")["ledgers"]
    assert (stored["ledger"], stored["trace_id"]) == (live["ledger"], live["trace_id"])

    cockpit.go("Timing")
    cockpit.button("Any").click()
    turn = cockpit.page.locator(f"#turn-{live['item_id']}")
    expect(turn).to_contain_text(f"Voice on {socket.gethostname()}")
    trace = f"http://127.0.0.1:16686/trace/{live['trace_id']}"
    expect(turn.get_by_role("link", name="Open trace")).to_have_attribute("href", trace)
    expect(cockpit.page.get_by_role("row", name=re.compile(r"^Voice \d"))).to_be_visible()
    services = cockpit.page.get_by_role("region", name=socket.gethostname())
    expect(services.get_by_role("listitem").filter(has_text="Thinking")).to_contain_text("Ready")
    assert cockpit.overflowing() == []


def test_hidden_work_is_drawn_under_the_end_of_turn(open_cockpit: OpenCockpit) -> None:
    cockpit = open_cockpit(url="#timing")
    expect(cockpit.page.get_by_role("heading", name="Services")).to_be_visible()
    ledger = {
        "total_ms": 500,
        "stages": {"tts": 100, "llm": 100, "endpointing": 300, "asr": 0},
        "hidden": {"asr": 100, "llm": 50},
        "hosts": {"llm": "<b>attic</b>"},
    }
    cockpit.page.evaluate(DRAW, {"ledger": ledger, "trace_id": "0af7"})
    bars = [span(bar) for bar in cockpit.page.locator(".page .fall-track i").all()]
    assert bars == [pytest.approx(it) for it in ([0, 60], [30, 20], [50, 10], [60, 20], [80, 20])]
    expect(cockpit.page.get_by_text("Thinking on <b>attic</b> 100 ms 50 ms hidden")).to_be_visible()
    expect(cockpit.button("Copy trace id")).to_be_visible()


def test_an_unknown_cost_is_said_and_can_be_reset(system: System, cockpit: Cockpit) -> None:
    with system.changed({"llm.provider": "scripted"}):
        cockpit.type("Tell me about otters")
        cockpit.wait_until(lambda: cockpit.events("response.done"))
    cockpit.go("Timing")
    expect(cockpit.page.get_by_text("no known price")).to_be_visible()
    cockpit.button("Reset cost").click()
    cockpit.button("Reset").click()
    expect(cockpit.page.get_by_text("no known price")).to_be_hidden()
