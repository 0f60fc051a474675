"""A phone on the LAN: it knows the box by a name, and has never seen its certificate."""

import os
import re
import shutil
import subprocess
import urllib.parse
from collections.abc import Iterator
from pathlib import Path

import pytest
from cockpit import Cockpit
from playwright.sync_api import Error, Page, Playwright, expect
from system import GuardedGateway, System

NAME = "box.lan"


@pytest.fixture
def gateway(system: System, tmp_path: Path) -> Iterator[GuardedGateway]:
    running = GuardedGateway(system, tmp_path / "gateway")
    yield running
    running.stop()


def open_phone(playwright: Playwright, home: Path, microphone: Path) -> Page:
    flags = [
        f"--host-resolver-rules=MAP {NAME} 127.0.0.1",
        "--no-proxy-server",
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-audio-capture={microphone}%noloop",
    ]
    browser = playwright.chromium.launch(
        executable_path=shutil.which("chromium"), args=flags, env={**os.environ, "HOME": str(home)}
    )
    return browser.new_page(viewport={"width": 360, "height": 640})


def install(certificate: Path, home: Path) -> None:
    store = home / ".pki/nssdb"
    store.mkdir(parents=True)
    certutil = ["certutil", "-d", f"sql:{store}"]
    subprocess.run([*certutil, "-N", "--empty-password"], check=True)
    subprocess.run([*certutil, "-A", "-n", "box", "-t", "C,,", "-i", certificate], check=True)


def test_plain_http_leads_to_https_pairing_and_a_working_microphone(
    system: System, gateway: GuardedGateway, playwright: Playwright, tmp_path: Path
) -> None:
    speech = system.record(tmp_path / "mic.wav", 1.0, "What is the capital of France?", 1.0)
    first_link = gateway.first_link()
    plain = f"http://{NAME}:{gateway.port}/#{urllib.parse.urlsplit(first_link).fragment}"

    page = open_phone(playwright, tmp_path / "untrusting", speech)
    page.goto(plain)
    expect(page.get_by_role("heading", name="The microphone needs HTTPS")).to_be_visible()
    expect(page.get_by_role("button", name="Start talking")).to_be_hidden()
    assert page.locator("#door").evaluate("door => door.scrollWidth") <= 360
    assert ":".join(page.locator("#fingerprint").inner_text().split()) in gateway.run("pair")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the certificate").click()
    install(download.value.path(), tmp_path / "trusting")
    secure = page.get_by_role("link", name="Continue over HTTPS").get_attribute("href")
    assert secure == plain.replace("http", "https")
    with pytest.raises(Error, match="ERR_CERT_AUTHORITY_INVALID"):
        page.goto(secure)
    page.context.close()

    page = open_phone(playwright, tmp_path / "trusting", speech)
    cockpit = Cockpit(page, secure)
    assert "pair=" not in page.url
    assert page.evaluate("document.cookie") == ""
    cockpit.button("Start talking").click()
    expect(cockpit.turns).to_contain_text("capital of France", ignore_case=True)
    cockpit.wait_until(lambda: cockpit.played_ms() > 300)

    gateway.run("devices", "revoke", "Linux")
    expect(cockpit.state).to_have_text("Not paired")
    code = page.get_by_label("Pairing link or code")
    code.fill(first_link)
    cockpit.button("Pair").click()
    expect(page.get_by_role("alert")).to_contain_text("used or expired")
    [typed] = re.findall(r"the code (\S+)", gateway.run("pair"))
    code.fill(typed.lower())
    cockpit.button("Pair").click()
    expect(cockpit.state).to_have_text("Microphone off")
    page.reload()
    expect(cockpit.state).to_have_text("Microphone off")
    assert cockpit.faults == []
    page.context.close()
