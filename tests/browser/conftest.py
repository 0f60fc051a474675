"""One real Chromium, whose microphone plays a file. Each page has a profile of its own."""

import shutil
import wave
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from playwright.sync_api import Browser, Playwright, expect, sync_playwright

from ..system import System
from .cockpit import WAIT_LIMIT_S, Cockpit, OpenCockpit, launch

expect.set_options(timeout=WAIT_LIMIT_S * 1000)


@pytest.fixture(scope="package")
def playwright() -> Iterator[Playwright]:
    """It holds this thread's event loop, which other packages need."""
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def microphone_file(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Chromium plays it from the start each time that a page opens the microphone."""
    return tmp_path_factory.mktemp("chromium") / "microphone.wav"


@pytest.fixture(scope="package")
def chromium(playwright: Playwright, microphone_file: Path) -> Iterator[Browser]:
    browser = launch(playwright, microphone_file)
    yield browser
    browser.close()


@pytest.fixture
def open_cockpit(system: System, chromium: Browser, microphone_file: Path) -> Iterator[OpenCockpit]:
    cockpits: list[Cockpit] = []
    # A test that gives no file must not hear the one that an earlier test gave.
    with wave.open(str(microphone_file), "wb") as silence:
        silence.setparams((1, 2, 16_000, 0, "NONE", ""))
        silence.writeframes(bytes(32_000))

    def open_page(
        microphone: Path | None = None, url: str = "", connected: bool = True, **context: Any
    ) -> Cockpit:
        if microphone:
            shutil.copy(microphone, microphone_file)
            context["permissions"] = ["microphone", *context.get("permissions", [])]
        system.wait_until_ready()
        page = chromium.new_context(**{"service_workers": "block", **context}).new_page()
        cockpits.append(Cockpit(page))
        page.goto(url if "://" in url else f"{system.url}/{url}")
        if connected:
            cockpits[-1].wait_until_connected()
        return cockpits[-1]

    yield open_page
    for cockpit in cockpits:
        cockpit.page.context.close()
    if cockpits:
        system.drop_unheard()
    assert [fault for cockpit in cockpits for fault in cockpit.faults] == []


@pytest.fixture
def cockpit(open_cockpit: OpenCockpit) -> Cockpit:
    return open_cockpit()
