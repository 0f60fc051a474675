"""Alarms and reminders in the Everyday view."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import Locator, expect

from ..everyday import LATER, alarms, database, left_empty, say
from ..system import System
from .cockpit import PHONE, Cockpit, OpenCockpit

# Neither changes its clocks, and they are 19 hours apart.
TOKYO, HONOLULU = "Asia/Tokyo", "Pacific/Honolulu"
IN_A_MONTH = str(date.today() + timedelta(days=30))


@pytest.fixture(autouse=True)
def empty(system: System) -> Iterator[None]:
    with left_empty(system):
        yield


@pytest.fixture
def phone(open_cockpit: OpenCockpit) -> Cockpit:
    return open_cockpit(url="#everyday", viewport=PHONE, timezone_id=TOKYO, locale="en-GB")


def rows(cockpit: Cockpit) -> Locator:
    return cockpit.page.locator(".everyday-rows > li")


def make_due(system: System) -> None:
    with database(system) as db:
        db.execute("UPDATE alarms SET due_ms = unixepoch() * 1000")


def save(cockpit: Cockpit) -> None:
    cockpit.button("Save").click()
    expect(cockpit.page.get_by_role("dialog")).to_be_hidden()


def test_an_alarm_is_set_changed_and_deleted(system: System, phone: Cockpit) -> None:
    page = phone.page
    with system.changed({"devices.bedside.room": "Bedroom"}):
        page.reload()
        expect(page.get_by_role("heading", name="No alarm is set")).to_be_visible()
        phone.button("New alarm").click()
        page.get_by_label("Time", exact=True).fill("06:45")
        page.get_by_label("Name").fill("<b>Swim</b>")
        # The fake Home Assistant's.
        expect(page.get_by_label("Time zone")).to_have_value("America/New_York")
        page.get_by_label("Time zone").select_option(TOKYO)
        page.get_by_label("Room").select_option("Bedroom")
        page.get_by_label("Repeat").select_option("On chosen days")
        phone.button("Save").click()
        expect(page.get_by_role("alert")).to_have_text("No day is chosen. Tick at least one.")
        assert phone.unnamed() == []
        page.get_by_label("Tuesday").check()
        page.get_by_label("Thursday").check()
        save(phone)
    expect(rows(phone)).to_contain_text(re.compile("6:45.*<b>Swim</b>.*Thursday · Bedroom"))
    [made] = alarms(system)
    assert (made["repeat"], made["time_zone"]) == ("FREQ=WEEKLY;BYDAY=TU,TH", TOKYO)
    assert made["due_at"].endswith("T06:45:00+09:00")
    assert phone.overflowing() == []

    page.get_by_role("button", name="Edit “<b>Swim</b>”").press("Enter")
    expect(page.get_by_label("Thursday")).to_be_checked()
    page.get_by_label("Repeat").select_option("Never")
    page.get_by_label("Time", exact=True).fill("21:30")
    page.get_by_label("Day (optional)").fill("2020-01-01")
    phone.button("Save").click()
    expect(page.get_by_role("alert")).to_contain_text("passed")
    page.get_by_label("Day (optional)").fill(IN_A_MONTH)
    save(phone)
    [moved] = alarms(system)
    assert (moved["id"], moved["repeat"], moved["room"]) == (made["id"], None, "Bedroom")
    assert moved["due_at"] == f"{IN_A_MONTH}T21:30:00+09:00"
    expect(phone.button("Edit “<b>Swim</b>” at 21:30")).to_be_focused()

    phone.button("Delete “<b>Swim</b>” at 21:30").click()
    phone.button("Delete").click()
    expect(rows(phone)).to_have_count(0)
    assert alarms(system) == []


@pytest.mark.parametrize(("starts_in_days", "rings_in_days"), [(1, 0), (3, 3)])
def test_a_daily_alarms_new_time_counts_from_today_unless_it_has_yet_to_begin(
    system: System, phone: Cockpit, starts_in_days: int, rings_in_days: int
) -> None:
    # Where it is now past noon, so that six has gone and is next due within a day.
    now = datetime.now(UTC)
    zone = f"Etc/GMT{now.hour - 12:+}"
    first_day = now.date() + timedelta(days=starts_in_days)
    body = {"kind": "alarm", "time": "06:00", "time_zone": zone, "repeat": "daily"}
    system.api("POST", "/v1/alarms", body | {"date": str(first_day)})

    rows(phone).get_by_role("button", name="Edit").click()
    phone.page.get_by_label("Time", exact=True).fill("18:00")
    save(phone)
    [moved] = alarms(system)
    assert moved["due_at"].startswith(f"{now.date() + timedelta(days=rings_in_days)}T18:00")


def test_an_alarm_keeps_its_own_clock_in_a_browser_elsewhere(
    system: System, phone: Cockpit
) -> None:
    rule = "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO"
    body = {"kind": "alarm", "time": "07:00", "time_zone": HONOLULU, "repeat": rule}
    made = system.api("POST", "/v1/alarms", body)
    expect(rows(phone)).to_contain_text(re.compile("7:00.*Mon.*Honolulu time.* Tue 0?2:00 here"))

    rows(phone).get_by_role("button", name="Edit").click()
    expect(phone.page.get_by_label("Time", exact=True)).to_have_value("07:00")
    phone.page.get_by_label("Name").fill("Bins")
    save(phone)
    [named] = alarms(system)
    assert named | {"left_ms": 0} == made | {"left_ms": 0, "name": "Bins"}

    rows(phone).get_by_role("button", name="Edit").click()
    phone.page.get_by_label("Time zone").select_option("Asia/Tokyo (this device)")
    save(phone)
    assert alarms(system)[0]["due_at"].endswith("T07:00:00+09:00")
    expect(rows(phone)).not_to_contain_text("here")


def test_a_spoken_change_shows_and_leaves_a_half_filled_form_alone(
    system: System, phone: Cockpit
) -> None:
    phone.page.get_by_role("link", name="Reminders").click()
    phone.button("New reminder").click()
    text = phone.page.get_by_label("Remind me of")
    text.fill("the dent")
    say(system, LATER)
    expect(rows(phone)).to_contain_text("water the fern")
    phone.page.keyboard.type("ist")
    expect(text).to_have_value("the dentist")
    phone.page.get_by_label("Time", exact=True).fill("09:15")
    phone.page.get_by_label("Day (optional)").fill(IN_A_MONTH)
    save(phone)
    assert "the dentist" in say(system, "What reminders do I have?")

    # A new name must not move it, not even to a whole minute.
    due_at = alarms(system)[0]["due_at"]
    rows(phone).first.get_by_role("button", name="Edit").click()
    text.fill("water the palm")
    save(phone)
    assert alarms(system)[0]["due_at"][16:19] == due_at[16:19]

    rows(phone).first.get_by_role("button", name="Edit").click()
    say(system, "Cancel the palm reminder")
    expect(rows(phone)).to_have_count(1)
    phone.button("Save").click()
    expect(phone.page.get_by_role("alert")).to_contain_text("There is no such")
    expect(text).to_have_value("water the palm")


def test_a_ringing_alarm_is_snoozed_and_stopped_and_goes_on_repeating(
    system: System, phone: Cockpit
) -> None:
    body = {"kind": "alarm", "time": "07:00", "date": IN_A_MONTH, "repeat": "daily"}
    system.api("POST", "/v1/alarms", body | {"name": "Run"})
    make_due(system)
    phone.page.reload()
    expect(rows(phone)).to_contain_text("Ringing")
    phone.wait_until(lambda: phone.played_ms() > 0)
    rows(phone).get_by_role("button", name="Snooze").press("Enter")
    expect(rows(phone)).to_contain_text("Snoozed")
    rows(phone).get_by_role("button", name="Stop").click()
    expect(rows(phone).get_by_role("button", name="Stop")).to_be_hidden()
    [kept] = alarms(system)
    assert (kept["state"], kept["due_at"][:16]) == ("set", f"{IN_A_MONTH}T07:00")


def test_stop_ends_a_ring_in_the_silence_between_its_rounds(
    system: System, cockpit: Cockpit
) -> None:
    system.api("POST", "/v1/alarms", {"kind": "alarm", "time": "07:00", "date": IN_A_MONTH})
    # A page may make no sound until it has been tapped.
    cockpit.state.click()
    make_due(system)
    cockpit.wait_until(lambda: len(cockpit.events("response.done")) >= 2)
    cockpit.page.keyboard.press("Escape")
    cockpit.wait_until(lambda: not alarms(system))
    expect(cockpit.button("Stop reply")).to_be_disabled()
    # Only the first round has words.
    expect(cockpit.replies).to_have_count(1)


def test_ten_thousand_come_a_page_at_a_time(system: System, phone: Cockpit) -> None:
    system.api("POST", "/v1/alarms", {"kind": "alarm", "time": "07:00", "date": IN_A_MONTH})
    with database(system) as db:
        columns = [row[1] for row in db.execute("PRAGMA table_info(alarms)") if row[1] != "id"]
        copied = ", ".join(columns)
        db.execute(
            f"""WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 10000)
            INSERT INTO alarms ({copied}) SELECT {copied} FROM alarms, n"""
        )
    say(system, "Set an egg timer for 50 minutes")
    say(system, "Pause the egg timer")
    last = {"kind": "alarm", "time": "08:00", "date": IN_A_MONTH, "name": "Zebra"}
    system.api("POST", "/v1/alarms", last)
    expect(phone.page.get_by_text("1 to 50 of 10,001")).to_be_visible()
    expect(rows(phone)).to_have_count(50)
    phone.button("Next page").click()
    expect(phone.page.get_by_text("51 to 100 of 10,001")).to_be_visible()
    phone.page.get_by_role("searchbox").fill("zebra")
    expect(rows(phone)).to_have_text([re.compile("Zebra")])

    phone.go("Home")
    agenda = phone.page.get_by_role("region", name="Timers and reminders")
    expect(agenda.get_by_role("listitem")).to_have_count(5)
    expect(agenda.get_by_role("listitem").last).to_contain_text("Egg timer")
    expect(agenda.get_by_role("link")).to_have_text("and 9,997 more")
    assert len(system.api("GET", "/v1/home")["agenda"]["timers"]) == 200
