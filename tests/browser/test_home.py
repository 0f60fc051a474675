"""The Home view, on a fake Home Assistant and a scripted background agent."""

import json
import threading
import urllib.error
from collections.abc import Iterator
from typing import Any

import pytest
from playwright.sync_api import Locator, expect

from ..fakes.home_assistant import House
from ..system import System
from .cockpit import PHONE, Cockpit, OpenCockpit

UNLOCK = {"service": "lock.unlock", "entity_ids": ["lock.front_door"]}
# In text, so that no reply takes the time that it takes to say.
CONVERSE = """async (turns) => {
  const socket = new WebSocket(`ws://${location.host}/v1/realtime`);
  const send = (type, fields) => socket.send(JSON.stringify({ type, ...fields }));
  const next = (type) => new Promise((resolve) => {
    socket.onmessage = ({ data }) => JSON.parse(data).type === type && resolve();
  });
  await next("session.created");
  for (const text of turns) {
    const content = [{ type: "input_text", text }];
    send("conversation.item.create", { item: { type: "message", role: "user", content } });
    send("response.create", { response: { output_modalities: ["text"] } });
    await next("response.done");
  }
  socket.close();
}"""


@pytest.fixture
def house(system: System) -> Iterator[House]:
    system.home_assistant.reset()
    yield system.home_assistant
    system.home_assistant.reset()


@pytest.fixture
def deck(house: House, open_cockpit: OpenCockpit) -> Cockpit:
    cockpit = open_cockpit(url="#home", viewport=PHONE)
    expect(cockpit.button("Desk Lamp")).to_be_enabled()
    return cockpit


def tile(deck: Cockpit, name: str) -> Locator:
    return deck.page.get_by_role("listitem", name=name, exact=True)


def called(house: House) -> list[str]:
    return [call["service"] for call in house.calls]


def refusal(system: System, method: str, path: str, body: object = None) -> Any:
    with pytest.raises(urllib.error.HTTPError) as refused:
        system.api(method, path, body)
    return json.load(refused.value)["error"]["message"]


def test_tiles_control_the_house_and_are_logged(
    system: System, house: House, deck: Cockpit
) -> None:
    kitchen = deck.page.get_by_role("region", name="Kitchen")
    kitchen.get_by_role("button", name="Coffee Maker").click()
    expect(deck.button("Coffee Maker")).to_have_attribute("aria-pressed", "true")
    expect(deck.button("Coffee Maker")).to_be_focused()
    [logged] = system.api("GET", "/v1/actions?limit=1")["actions"]
    assert (logged["conversation_id"], logged["name"]) == ("home-deck", "home_control")

    deck.page.get_by_role("slider", name="Brightness of Desk Lamp").fill("30")
    deck.page.get_by_role("slider", name="Speed of Ceiling Fan").fill("50")
    deck.page.get_by_role("slider", name="Volume of TV").fill("60")
    for name in ("Raise EcoBee", "Close Bedroom Blinds", "Pause TV", "Activate Mood Lighting"):
        deck.button(name).click()
    deck.wait_until(lambda: len(house.calls) == 8)
    assert {call["service"]: call["data"] for call in house.calls[1:]} == {
        "light.turn_on": {"entity_id": ["light.desk_lamp"], "brightness_pct": 30},
        "fan.set_percentage": {"entity_id": ["fan.ceiling_fan"], "percentage": 50},
        "media_player.volume_set": {"entity_id": ["media_player.tv"], "volume_level": 0.6},
        "climate.set_temperature": {"entity_id": ["climate.ecobee"], "temperature": 21.5},
        "cover.close_cover": {"entity_id": ["cover.bedroom_blinds"]},
        "media_player.media_pause": {"entity_id": ["media_player.tv"]},
        "scene.turn_on": {"entity_id": ["scene.mood_lighting"]},
    }
    expect(deck.button("Play TV")).to_be_visible()
    expect(tile(deck, "Fountain").get_by_role("button")).to_have_count(0)
    assert deck.overflowing() == []


def test_the_deck_controls_what_voice_may_not(house: House, deck: Cockpit) -> None:
    deck.page.evaluate(CONVERSE, ["Turn off the freezer"])
    assert called(house) == []
    deck.button("Freezer").click()
    expect(deck.button("Freezer")).to_have_attribute("aria-pressed", "false")
    assert called(house) == ["switch.turn_off"]


def test_states_are_live_and_an_outage_is_said_and_passes(
    system: System, house: House, deck: Cockpit
) -> None:
    house.change("binary_sensor.office_window", "off", friendly_name="<b>Skylight</b>")
    expect(deck.page.get_by_role("region", name="Office")).to_contain_text("<b>Skylight</b> Closed")
    sent = json.dumps(system.api("GET", "/v1/home"))
    assert [it in sent for it in ("lock.front_door", house.token, "camera")] == [True, False, False]

    house.go_down()
    expect(deck.page.get_by_text("Home Assistant had an error.")).to_be_visible()
    expect(deck.button("Desk Lamp")).to_be_disabled()
    house.change("light.desk_lamp", "off")
    house.is_down = False
    expect(deck.button("Desk Lamp")).to_have_attribute("aria-pressed", "false")
    expect(deck.button("Desk Lamp")).to_be_enabled()


def test_a_risky_control_waits_for_a_confirmation_or_a_long_press(
    system: System, house: House, deck: Cockpit
) -> None:
    deck.button("Run Party Time").click()
    question = deck.page.get_by_role("dialog", name="Run Party Time?")
    expect(question).to_be_visible()
    assert called(house) == []
    question.get_by_role("button", name="Confirm").click()
    expect(tile(deck, "Party Time")).to_contain_text("Running")

    deck.button("Unlock Front Door").click()
    question = deck.page.get_by_role("dialog", name="Unlock the Front Door?")
    question.get_by_role("button", name="Close").click()
    expect(deck.page.get_by_text("so I did not unlock the Front Door")).to_be_visible()
    assert called(house) == ["script.turn_on"]

    deck.button("Unlock Front Door").click()
    question.get_by_role("button", name="Hold to approve: unlock the Front Door").hover()
    deck.page.mouse.down()
    expect(deck.button("Lock Front Door")).to_be_visible()
    deck.page.mouse.up()
    assert called(house) == ["script.turn_on", "lock.unlock"]


def test_the_server_holds_the_policy_whatever_a_client_claims(
    system: System, house: House, deck: Cockpit
) -> None:
    call = system.api("POST", "/v1/home/control", UNLOCK | {"confirmed": "unlock the Front Door"})
    assert (call["status"], call["action"]) == ("needs_approval", "unlock the Front Door")
    deck.button("Deny: unlock the Front Door").click()
    expect(deck.page.get_by_role("region", name="Waiting for you")).to_be_hidden()
    late = {"id": call["id"], "approved": True}
    assert "nothing waits" in refusal(system, "POST", "/v1/approvals", late)

    party = {"service": "script.turn_on", "entity_ids": ["script.party_time"], "confirmed": "yes"}
    assert system.api("POST", "/v1/home/control", party)["status"] == "needs_confirmation"
    lamp = {"service": "light.turn_on", "entity_ids": ["light.desk_lamp"]}
    for order, words in [
        (lamp | {"service": "homeassistant.restart"}, "at /service"),
        (lamp | {"data": {"entity_id": "lock.front_door"}}, "may not name a target"),
        (lamp | {"entity_ids": ["light.attic"]}, "has no light.attic"),
    ]:
        assert words in refusal(system, "POST", "/v1/home/control", order)
    assert called(house) == []


def test_timers_and_tasks_are_followed_and_cancelled(system: System, cockpit: Cockpit) -> None:
    over = threading.Event()

    def slowly() -> Iterator[str]:
        yield "Half of them are sorted."
        over.wait()

    system.agent.script(slowly(), "There are <i>nine</i>.")
    with system.changed({"llm.provider": "scripted"}):
        cockpit.page.evaluate(CONVERSE, ["Set a bread timer for 50 minutes"])
        for task in ("sort my photos", "count my cats"):
            system.model.reset()
            system.model.script(("delegate_task", {"task": task}))
            cockpit.page.evaluate(CONVERSE, ["Mind an errand of mine", "Yes"])
    cockpit.go("Home")
    timers = cockpit.page.get_by_role("region", name="Timers and reminders")
    expect(timers.get_by_role("listitem").filter(has_text="bread")).to_contain_text(":")
    timers.get_by_role("button", name="Cancel bread timer").click()
    expect(timers.get_by_text("bread timer")).to_have_count(0)

    tasks = cockpit.page.get_by_role("region", name="Delegated tasks")
    expect(tasks).to_contain_text("Half of them are sorted.")
    tasks.get_by_role("button", name="Cancel sort my photos").click()
    expect(tasks).to_contain_text("Cancelled")
    over.set()
    tasks.get_by_text("Result").first.click()
    expect(tasks.get_by_text("There are <i>nine</i>.")).to_be_visible()
    # News that goes unheard is told to whoever comes next.
    cockpit.wait_until(lambda: cockpit.events("response.done"))
    assert "no such timer" in refusal(system, "DELETE", "/v1/timers/0")
    assert "no such task" in refusal(system, "DELETE", "/v1/tasks/none")
