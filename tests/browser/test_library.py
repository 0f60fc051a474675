"""Saved conversations and memories."""

import json

from playwright.sync_api import Locator, expect

from ..system import System
from .cockpit import PHONE, Cockpit, OpenCockpit
from .conversations import converse

TITLE = "<b>Lisbon</b> & back"


def press_in_dialog(cockpit: Cockpit, name: str) -> None:
    cockpit.page.get_by_role("dialog").get_by_role("button", name=name).click()


def save(cockpit: Cockpit, text: str) -> None:
    cockpit.page.get_by_role("dialog").get_by_role("textbox").fill(text)
    cockpit.button("Save").click()


def rows(cockpit: Cockpit) -> Locator:
    return cockpit.page.locator(".library-list > li")


def test_a_conversation_is_found_renamed_exported_continued_and_deleted(
    open_cockpit: OpenCockpit,
) -> None:
    cockpit = open_cockpit(viewport=PHONE)
    page = cockpit.page
    converse(page, "trip", "Plan a trip to Lisbon", "We like custard tarts")
    converse(page, "chores", "Who feeds the cat?")
    cockpit.go("Library")
    page.get_by_role("searchbox").fill("tart")
    expect(rows(cockpit)).to_contain_text([" custard tarts"])
    expect(rows(cockpit)).to_have_count(1)
    rows(cockpit).click()
    expect(cockpit.turns).to_have_text(["Plan a trip to Lisbon", "We like custard tarts"])

    cockpit.button("Rename").click()
    save(cockpit, "x" * 201)
    expect(page.get_by_role("dialog")).to_contain_text("200 characters")
    save(cockpit, TITLE)
    expect(page.get_by_role("heading", name=TITLE)).to_be_visible()
    assert cockpit.overflowing() == []
    cockpit.button("Export").click()
    with page.expect_download() as download:
        press_in_dialog(cockpit, "JSON")
    exported = json.loads(download.value.path().read_text())
    assert (exported["title"], exported["items"][0]["device"]) == (TITLE, "Hall")

    cockpit.button("Continue").click()
    expect(page.get_by_role("log").get_by_role("article")).to_have_count(4)
    cockpit.go("Library")
    rows(cockpit).filter(has_text=TITLE).click()
    cockpit.button("Delete").click()
    press_in_dialog(cockpit, "Delete")
    expect(rows(cockpit).filter(has_text="feeds the cat")).to_be_visible()
    expect(rows(cockpit).filter(has_text=TITLE)).to_have_count(0)


def test_a_memory_is_added_found_edited_exported_and_deleted(
    system: System, open_cockpit: OpenCockpit
) -> None:
    system.api("POST", "/v1/memories", {"text": "I work as a nurse"})
    cockpit = open_cockpit(url="#library/memories", viewport=PHONE)
    page = cockpit.page
    cockpit.button("Add").click()
    save(cockpit, "My dog is called <i>Rex</i>")
    expect(rows(cockpit)).to_contain_text(["<i>Rex</i>", "nurse"])
    page.get_by_role("searchbox").fill("dog")
    expect(rows(cockpit)).to_have_count(1)
    cockpit.button("Edit").click()
    save(cockpit, "My dog is called Max")
    expect(rows(cockpit)).to_contain_text("Max")

    page.get_by_role("searchbox").fill("")
    with page.expect_download() as download:
        cockpit.button("Export").click()
    exported = json.loads(download.value.path().read_text())["memories"]
    assert [it["text"] for it in exported] == ["My dog is called Max", "I work as a nurse"]
    cockpit.button("Delete").first.click()
    press_in_dialog(cockpit, "Delete")
    expect(rows(cockpit)).to_have_count(1)
    cockpit.button("Delete all").click()
    press_in_dialog(cockpit, "Delete")
    expect(page.get_by_text("Nothing remembered yet")).to_be_visible()
    assert system.api("GET", "/v1/memories")["total"] == 0
