"""Lists in the Everyday view: Antiphon's own, and a fake Home Assistant's."""

import re
from collections.abc import Iterator

import pytest
from playwright.sync_api import Locator, expect

from ..everyday import database, items, left_empty, make_list, say
from ..system import System
from .cockpit import PHONE, Cockpit, OpenCockpit


@pytest.fixture(autouse=True)
def empty(system: System) -> Iterator[None]:
    with left_empty(system):
        yield


def boxes(cockpit: Cockpit) -> Locator:
    return cockpit.page.locator(".everyday-item label")


def box(cockpit: Cockpit, name: str) -> Locator:
    return cockpit.page.get_by_role("checkbox", name=name, exact=True)


def test_a_list_is_made_filled_ticked_cleared_and_deleted_by_keyboard(
    system: System, open_cockpit: OpenCockpit
) -> None:
    phone = open_cockpit(url="#everyday/lists", viewport=PHONE)
    page, keys, long = phone.page, phone.page.keyboard, "W" * 90
    phone.button("New list").press("Enter")
    keys.type("Packing\n")
    field = page.get_by_role("textbox", name="Add an item")
    field.press_sequentially(f"socks\n<i>hat</i>\n{long}\n")
    expect(boxes(phone)).to_have_text(["socks", "<i>hat</i>", long])
    assert (phone.overflowing(), phone.unnamed()) == ([], [])
    keys.type("Socks\n")
    expect(page.get_by_role("alert")).to_contain_text("already")
    expect(field).to_have_value("Socks")

    box(phone, "socks").press("Space")
    expect(phone.button("Clear ticked")).to_be_visible()
    expect(boxes(phone).first).to_have_text("socks")
    expect(box(phone, "socks")).to_be_focused()
    phone.button("Rename <i>hat</i>").press("Enter")
    keys.type("cap\n")
    expect(phone.button("Rename cap")).to_be_focused()
    packing = page.url.rsplit("/", 1)[1]
    assert items(system, packing) == {"cap": False, long: False, "socks": True}

    phone.button("Remove cap").press("Enter")
    expect(box(phone, long)).to_be_focused()
    phone.button("Clear ticked").press("Enter")
    page.get_by_role("dialog", name="Remove 1 ticked item?").get_by_text("Remove").last.click()
    expect(boxes(phone)).to_have_text([long])

    phone.button("Rename list").press("Enter")
    keys.type("Trip\n")
    expect(page.get_by_role("heading", name="Trip")).to_be_visible()
    phone.button("Delete list").press("Enter")
    phone.button("Delete").press("Enter")
    expect(page.locator(".everyday-rows a")).to_have_text([re.compile("^Shopping List")])


def test_spoken_changes_show_while_one_types(system: System, open_cockpit: OpenCockpit) -> None:
    packing = make_list(system, "packing", "socks")
    cockpit = open_cockpit(url=f"#everyday/lists/{packing}")
    field = cockpit.page.get_by_role("textbox", name="Add an item")
    field.fill("sun cr")
    say(system, "Add a towel to the packing list")
    say(system, "Tick off socks on the packing list")
    expect(boxes(cockpit)).to_contain_text(["towel"])
    expect(box(cockpit, "socks")).to_be_checked()
    cockpit.page.keyboard.type("eam\n")
    expect(box(cockpit, "sun cream")).to_be_visible()

    cockpit.go("Talk")
    cockpit.type("What's on the packing list?")
    expect(cockpit.page.locator(".chat-card li")).to_contain_text(["Packing", "sun cream"])


def test_home_assistants_list_is_changed_there_and_its_absence_is_said(
    system: System, open_cockpit: OpenCockpit
) -> None:
    house = system.home_assistant
    cockpit = open_cockpit(url="#everyday/lists")
    cockpit.page.get_by_role("link", name="Shopping List").click()
    box(cockpit, "Bread").click()
    cockpit.wait_until(lambda: "todo.update_item" in [call["service"] for call in house.calls])
    [ticked] = [call["data"] for call in house.calls if call["service"] == "todo.update_item"]
    assert (ticked["item"], ticked["status"]) == ("i1", "completed")
    expect(cockpit.button("Delete list")).to_be_hidden()

    house.go_down()
    expect(cockpit.page.get_by_role("alert")).to_contain_text("Home Assistant's lists are missing")
    house.is_down = False
    expect(cockpit.page.get_by_role("alert")).to_have_count(0)


def test_ten_thousand_items_come_a_page_at_a_time(
    system: System, open_cockpit: OpenCockpit
) -> None:
    stock = make_list(system, "Stock")
    with database(system) as db:
        rows = [(stock, f"part {number}") for number in range(10_000)]
        db.executemany("INSERT INTO list_items (list_id, text, key) VALUES (?1, ?2, ?2)", rows)
    phone = open_cockpit(url=f"#everyday/lists/{stock}", viewport=PHONE)
    expect(boxes(phone)).to_have_count(50)
    phone.button("Next page").press("Enter")
    expect(boxes(phone).first).to_have_text("part 50")
    expect(phone.page.get_by_text("51 to 100 of 10,000")).to_be_visible()
    assert phone.overflowing() == []
    phone.button("Remove part 50").dblclick(delay=200)
    expect(phone.page.get_by_text("51 to 100 of 9,999")).to_be_visible()
    expect(boxes(phone).first).to_have_text("part 51")
    phone.page.get_by_role("searchbox").fill("PART 9999")
    expect(boxes(phone)).to_have_text(["part 9999"])
    phone.button("Remove part 9999").click()
    expect(phone.page.get_by_text("None found")).to_be_visible()
