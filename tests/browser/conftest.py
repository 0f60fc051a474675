"""A real Antiphon, and a real Chromium whose microphone plays a file."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest
from cockpit import Cockpit, OpenCockpit
from playwright.sync_api import Browser, Playwright, expect, sync_playwright
from system import System

CHECKOUT = Path(__file__).parents[2]
BINARY = Path(os.environ.get("ANTIPHON_BIN", CHECKOUT / "target/release/antiphon"))

# Generous, because no test here is about speed.
expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def system(tmp_path_factory: pytest.TempPathFactory) -> Iterator[System]:
    running = System(BINARY, tmp_path_factory.mktemp("home"))
    try:
        running.wait_until_ready()
        yield running
    finally:
        running.stop()


@pytest.fixture(scope="session")
def playwright() -> Iterator[Playwright]:
    with sync_playwright() as driver:
        yield driver


@pytest.fixture
def open_cockpit(system: System, playwright: Playwright) -> Iterator[OpenCockpit]:
    """Opens the page. With no file for the microphone to play, access to it is denied."""
    chromium = shutil.which("chromium")
    assert chromium, "chromium is not installed; `make test` installs it"
    browsers: list[Browser] = []
    cockpits: list[Cockpit] = []

    def open_page(microphone: Path | None) -> Cockpit:
        flags = ["--use-fake-device-for-media-stream"]
        if microphone:
            flags += [
                "--use-fake-ui-for-media-stream",
                f"--use-file-for-fake-audio-capture={microphone}%noloop",
            ]
        else:
            flags += ["--deny-permission-prompts"]
        system.wait_until_ready()
        browsers.append(playwright.chromium.launch(executable_path=chromium, args=flags))
        cockpits.append(Cockpit(browsers[-1].new_page(), system.url))
        return cockpits[-1]

    yield open_page
    for browser in browsers:
        browser.close()
    assert [fault for cockpit in cockpits for fault in cockpit.faults] == []
