"""The Settings view, as its owner and as a guest use it."""

import re
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ..fakes.model_server import ModelServer
from ..fakes.speech_server import SpeechServer, hum
from ..system import GuardedGateway, System
from .cockpit import PHONE, Cockpit, OpenCockpit

STATUS = """([method, path, body]) =>
  fetch(path, { method, body: JSON.stringify(body) }).then((it) => it.status)"""
CHANGE_BY_SOCKET = """() => new Promise((resolve) => {
  const socket = new WebSocket(`ws://${location.host}/v1/realtime?antiphon=1`);
  const change = { type: "antiphon.settings.update", set: { parrot: true } };
  socket.onopen = () => socket.send(JSON.stringify(change));
  socket.onmessage = ({ data }) => {
    const { type, error } = JSON.parse(data);
    if (error || type === "antiphon.settings") resolve(error?.code);
  };
})"""


@pytest.fixture(autouse=True)
def restored(system: System) -> Iterator[None]:
    with system.changed():
        yield


def go(cockpit: Cockpit, section: str) -> None:
    cockpit.go("Settings")
    sections = cockpit.page.get_by_role("navigation", name="Settings")
    sections.get_by_role("link", name=re.compile(f"^{section}")).click()


def ask(cockpit: Cockpit, text: str, answer: str) -> None:
    cockpit.go("Talk")
    turns = len(cockpit.events("response.done"))
    cockpit.type(text)
    cockpit.wait_until(lambda: len(cockpit.events("response.done")) > turns)
    expect(cockpit.replies.last).to_contain_text(answer)


def changed(system: System) -> list[str]:
    return list(system.api("GET", "/v1/settings")["changed"])


def find_servers(cockpit: Cockpit, port: int) -> None:
    cockpit.button("Find servers…").click()
    cockpit.page.get_by_label("Where to look").fill(f"127.0.0.1:{port}")
    cockpit.button("Look").click()


def enter(cockpit: Cockpit, label: str, text: str) -> None:
    field = cockpit.page.get_by_label(label, exact=True)
    field.fill(text)
    field.blur()
    expect(cockpit.page.get_by_text(f"{label} saved")).to_be_visible()


def test_a_live_switch_shows_in_the_next_turn_and_on_another_cockpit(
    system: System, open_cockpit: OpenCockpit
) -> None:
    cockpit, other = open_cockpit(), open_cockpit(url="#settings/persona")
    page = cockpit.page
    go(cockpit, "Brain")
    page.get_by_role("radio", name="Scripted").check()
    expect(page.get_by_label("Model", exact=True)).to_have_value("scripted")

    go(cockpit, "Personality")
    cockpit.button("Write your own…").click()
    page.get_by_label("Name").fill("Pirate!")
    page.get_by_label("Who it is").fill("You are a <b>pirate</b>.")
    cockpit.button("Save").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("letters, digits")
    page.get_by_label("Name").fill("Pirate")
    cockpit.button("Save").click()
    expect(other.button("Pirate")).to_have_attribute("aria-pressed", "true")
    expect(other.button("Pirate")).to_contain_text("<b>pirate</b>")

    ask(cockpit, "Who goes there?", system.model.usual)
    assert system.model.requests[-1]["messages"][0]["content"].startswith("You are a <b>pirate")

    go(cockpit, "Tools")
    page.get_by_role("switch", name="Get time").uncheck()
    cockpit.wait_until(lambda: "tools.enabled.get_time" in changed(system))
    expect(
        page.get_by_role("region", name="Built in").get_by_text("Off", exact=True)
    ).to_be_visible()
    ask(cockpit, "And who else?", system.model.usual)
    offered = {tool["function"]["name"] for tool in system.model.requests[-1]["tools"]}
    assert offered & {"get_date", "get_time"} == {"get_date"}


def test_a_profile_holds_for_its_device_alone(system: System, open_cockpit: OpenCockpit) -> None:
    cockpit = open_cockpit(url="#settings/device", viewport=PHONE)
    page = cockpit.page
    page.get_by_label("Name").fill("Kitchen tablet")
    page.get_by_label("Name").press("Enter")
    cockpit.wait_until(lambda: cockpit.events("antiphon.profile")[-1]["device"] == "Kitchen tablet")
    cockpit.button("Edit profile…").click()
    page.get_by_label("Language", exact=True).select_option("German")
    expect(page.get_by_text("German: the embedded language model")).to_be_visible(timeout=120_000)
    page.get_by_label("Language", exact=True).select_option("English")
    page.get_by_label("Room", exact=True).fill("Kitchen")
    cockpit.button("Done").click()
    cockpit.wait_until(lambda: cockpit.events("antiphon.profile")[-1]["room"] == "Kitchen")
    assert cockpit.overflowing() == []

    ask(open_cockpit(), "Turn off the lights", "Which")
    system.home_assistant.reset()
    ask(cockpit, "Turn off the lights", "off")
    [call] = system.home_assistant.calls
    system.home_assistant.reset()
    assert sorted(call["data"]["entity_id"]) == ["light.counter_strip", "light.kitchen_ceiling"]


def test_a_found_server_is_used_at_once_and_can_be_removed(
    system: System, cockpit: Cockpit
) -> None:
    page = cockpit.page
    with ModelServer(models=("small", "large"), usual="Found you.") as server:
        go(cockpit, "Brain")
        find_servers(cockpit, server.server_port)
        page.get_by_label("Model of OpenAI-compatible").select_option("large")
        cockpit.button("Use as the brain").click()
        expect(page.get_by_role("radio", name=str(server.server_port))).to_be_checked()

        ask(cockpit, "Who goes there?", "Found you.")
        assert server.requests[-1]["model"] == "large"

        go(cockpit, "Brain")
        page.get_by_label("Model", exact=True).select_option("small")
        expect(page.get_by_role("radio", name="small")).to_be_checked()
        ask(cockpit, "And who else?", "Found you.")
        assert server.requests[-1]["model"] == "small"

        go(cockpit, "Brain")
        page.get_by_role("button", name="Remove").click()
        cockpit.button("Remove").click()
        expect(page.get_by_role("radio", name="Built in")).to_be_checked()
        assert changed(system) == []
        server.shutdown()


@pytest.fixture
def studio(cockpit: Cockpit) -> Iterator[SpeechServer]:
    """A speech server that the cockpit has found and put in use."""
    with SpeechServer() as server:
        go(cockpit, "Voice")
        find_servers(cockpit, server.server_port)
        cockpit.button("Use as the voice").click()
        expect(cockpit.page.get_by_role("radio", name=str(server.server_port))).to_be_checked()
        yield server
        server.shutdown()


def test_a_voice_is_heard_first_and_then_speaks_the_next_turn_in_its_style(
    system: System, cockpit: Cockpit, studio: SpeechServer
) -> None:
    cockpit.button("Hear ben").click()
    cockpit.wait_until(lambda: any(it["voice"] == "ben" for it in studio.spoken))
    assert system.api("GET", "/v1/settings")["settings"]["tts.voice"] == "amy"

    cockpit.button("Use ben").click()
    expect(cockpit.button("Use amy")).to_be_visible()
    cockpit.page.get_by_label("Speed", exact=True).fill("1.5")
    expect(cockpit.button("Reset Speed")).to_be_visible()
    enter(cockpit, "Style", "Like a town crier")
    ask(cockpit, "What time is it?", "It")
    [*_, line] = (it for it in studio.spoken if it["input"].startswith("It"))
    assert (line["voice"], line["speed"], line["instructions"]) == ("ben", 1.5, "Like a town crier")


def test_a_voice_is_cloned_with_consent_designed_and_deleted(
    system: System, cockpit: Cockpit, studio: SpeechServer, tmp_path: Path
) -> None:
    page, recording = cockpit.page, tmp_path / "me.wav"
    recording.write_bytes(hum(2))
    cockpit.button("Clone a voice…").click()
    expect(page.get_by_role("dialog")).to_contain_text(str(studio.server_port))
    page.get_by_label("Name").fill("Me")
    page.locator("dialog [type=file]").set_input_files(recording)
    cockpit.button("Clone it and use it").click()
    expect(page.get_by_label("This is my own voice")).to_be_focused()
    page.get_by_label("This is my own voice").check()
    cockpit.button("Clone it and use it").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert len(studio.recordings) == 1
    assert system.api("GET", "/v1/settings")["settings"]["tts.voice"] == "designed:me"

    cockpit.button("Design a voice…").click()
    page.get_by_label("Name").fill("Host")
    page.get_by_label("How it sounds").fill("A soft-spoken radio host")
    cockpit.button("Make it and use it").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    cockpit.button("Delete Me").click()
    cockpit.button("Delete").click()
    expect(cockpit.button("Hear Me")).to_be_hidden()
    assert list(studio.voices.values()) == ["amy", "ben", "Host"]
    assert system.api("GET", "/v1/settings")["settings"]["tts.voice"] == "designed:host"


@pytest.mark.accept
def test_the_wake_word_the_vocabulary_and_parrot_mode_hold_for_the_next_words(
    system: System, open_cockpit: OpenCockpit, tmp_path: Path
) -> None:
    words = system.record(tmp_path / "words.wav", 0.5, "Computer, open the window.", 3)
    cockpit = open_cockpit(words, url="#settings/listening")
    enter(cockpit, "Wake word", "computer")
    enter(cockpit, "Vocabulary", "Velux | window")
    cockpit.page.get_by_role("switch", name="Parrot mode").check()
    expect(cockpit.page.get_by_role("link", name="Listening")).to_contain_text("Parrot mode")
    cockpit.wait_until(lambda: cockpit.events("antiphon.profile")[-1]["parrot"])
    assert cockpit.events("antiphon.profile")[-1]["wake_phrase"] == "computer"

    cockpit.go("Talk")
    cockpit.button("Start talking").click()
    expect(cockpit.replies.last).to_contain_text("Velux")
    expect(cockpit.replies.last).not_to_contain_text("omputer")


def test_location_is_off_until_shared_and_the_page_says_where_it_goes(
    system: System, open_cockpit: OpenCockpit
) -> None:
    here = {"latitude": 45.76404, "longitude": 4.83566}
    cockpit = open_cockpit(url="#settings/device", geolocation=here, permissions=["geolocation"])
    location = cockpit.page.get_by_role("region", name="Location")
    expect(location.get_by_role("listitem")).to_contain_text(["the brain, even a remote one"])
    go(cockpit, "Tools")
    # Home Assistant's forecast has it on already, with nothing sent to Open-Meteo.
    weather = cockpit.page.get_by_role("switch", name="Get weather")
    weather.uncheck()
    cockpit.wait_until(lambda: changed(system))
    weather.check()
    go(cockpit, "This device")
    expect(location.get_by_role("listitem")).to_contain_text(["open-meteo.com", "the brain"])

    def shared() -> list[object]:
        told = [it["session"].get("antiphon", {}) for it in cockpit.events("session.update")]
        return [it["location"] for it in told if "location" in it]

    assert shared() == []
    location.get_by_role("switch").check()
    cockpit.wait_until(shared)
    location.get_by_role("switch").uncheck()
    cockpit.wait_until(lambda: len(shared()) > 1)
    assert shared() == [{"latitude": 45.76, "longitude": 4.84}, None]


@pytest.fixture
def gateway(system: System, tmp_path: Path) -> Iterator[GuardedGateway]:
    running = GuardedGateway(system, tmp_path / "gateway")
    try:
        running.wait_until_ready()
        yield running
        running.run("devices", "revoke", "Owner")
    finally:
        running.stop()


def test_a_paired_guest_can_change_nothing_and_is_shut_out_when_revoked(
    system: System, gateway: GuardedGateway, open_cockpit: OpenCockpit
) -> None:
    [link] = re.findall(r"Open (\S+)", gateway.run("pair", "--admin", "--name", "Owner"))
    owner = open_cockpit(url=link)
    go(owner, "Devices")
    owner.button("Pair a device…").click()
    owner.page.get_by_label("Name").fill("Guest")
    owner.button("Make a code").click()
    invitation = owner.page.get_by_role("dialog", name="On the new device")
    guest = open_cockpit(url=invitation.get_by_role("link").inner_text())
    expect(invitation).to_contain_text("Guest is paired.")
    owner.page.keyboard.press("Escape")

    expect(guest.page.get_by_role("link", name="Everyday")).to_be_hidden()
    guest.go("Settings")
    expect(guest.page.get_by_role("heading", name="Needs an admin")).to_be_visible()
    expect(guest.page.get_by_role("switch", name="Share my location")).not_to_be_checked()
    assert guest.events("antiphon.profile")[-1]["device"] == "Guest"
    for attempt in [
        ("POST", "v1/settings", {"set": {"parrot": True}}),
        ("POST", "v1/servers/scan", {"host": f"127.0.0.1:{system.model.server_port}"}),
        ("POST", "v1/voices/restore", {}),
        ("POST", "v1/invitations", {"admin": True}),
        (
            "POST",
            "v1/home/control",
            {"service": "light.turn_on", "entity_ids": ["light.desk_lamp"]},
        ),
        ("DELETE", "v1/timers/0", {}),
        ("DELETE", "v1/spending", {}),
        ("GET", "v1/home/events"),
        ("GET", "v1/ledgers"),
        ("GET", "v1/everyday/events"),
        ("GET", "v1/alarms"),
        ("POST", "v1/alarms", {"kind": "alarm", "time": "03:00"}),
        ("GET", "v1/lists/items?list=todo.shopping_list"),
        ("POST", "v1/lists", {"name": "Mine"}),
    ]:
        assert guest.page.evaluate(STATUS, attempt) == 403, attempt
    assert guest.page.evaluate(CHANGE_BY_SOCKET) == "insufficient_scope"
    guest.faults.pop()
    assert changed(system) == []

    owner.button("Revoke Guest").click()
    owner.button("Revoke").click()
    expect(owner.button("Revoke Guest")).to_be_hidden()
    expect(guest.page.locator("#door")).to_be_visible()


def test_a_restore_says_what_became_of_each_device(
    gateway: GuardedGateway, open_cockpit: OpenCockpit, tmp_path: Path
) -> None:
    [link] = re.findall(r"Open (\S+)", gateway.run("pair", "--admin", "--name", "Owner"))
    gateway.run("devices", "add", "Lost")
    owner = open_cockpit(url=link)
    go(owner, "Backup")
    card = owner.page.get_by_role("region", name="A copy of what is stored")
    expect(card).to_contain_text("It does not hold antiphon.toml")
    with owner.page.expect_download() as download:
        owner.button("Download a backup").click()
    download.value.save_as(tmp_path / "backup.db")
    gateway.run("devices", "revoke", "Lost")

    card.locator("input[type=file]").set_input_files(tmp_path / "backup.db")
    owner.page.get_by_role("dialog").get_by_role("button", name="Restore").click()
    expect(card).to_contain_text("“Lost”: It was revoked, and stays out.")
    expect(card).to_contain_text("“Owner”: It was paired here, and still is.")
