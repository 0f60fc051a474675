"""A phone on the LAN: it knows the box by a name, and has never seen its certificate."""

import re
import subprocess
import urllib.parse
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Error, Playwright, expect

from ..system import GuardedGateway, System
from .cockpit import LAN_NAME, PHONE, Cockpit, OpenCockpit, launch


@pytest.fixture
def gateway(system: System, tmp_path: Path) -> Iterator[GuardedGateway]:
    running = GuardedGateway(system, tmp_path / "gateway")
    yield running
    for device in system.api("GET", "/v1/devices")["devices"]:
        running.run("devices", "revoke", device["name"])
    running.stop()


def install(certificate: Path, home: Path) -> None:
    store = home / ".pki/nssdb"
    store.mkdir(parents=True)
    certutil = ["certutil", "-d", f"sql:{store}"]
    subprocess.run([*certutil, "-N", "--empty-password"], check=True)
    subprocess.run([*certutil, "-A", "-n", "box", "-t", "C,,", "-i", certificate], check=True)


@pytest.mark.accept
def test_plain_http_leads_to_https_pairing_and_a_working_microphone(
    system: System,
    gateway: GuardedGateway,
    open_cockpit: OpenCockpit,
    playwright: Playwright,
    tmp_path: Path,
) -> None:
    speech = system.record(tmp_path / "mic.wav", 0.5, "What is the capital of France?", 1.0)
    first_link = gateway.first_link()
    plain = f"http://{LAN_NAME}:{gateway.port}/#{urllib.parse.urlsplit(first_link).fragment}"

    page = open_cockpit(url=plain, connected=False, viewport=PHONE).page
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

    browser = launch(playwright, speech, home=tmp_path / "trusting")
    page = browser.new_page(viewport=PHONE, permissions=["microphone"])
    cockpit = Cockpit(page)
    page.goto(secure)
    cockpit.wait_until_connected()
    assert "pair=" not in page.url
    assert page.evaluate("document.cookie") == ""
    cockpit.button("Start talking").click()
    expect(cockpit.turns).to_contain_text("capital of France", ignore_case=True)
    cockpit.wait_until(lambda: cockpit.played_ms() > 300)

    gateway.run("devices", "revoke", "Linux")
    expect(page.get_by_role("heading", name="Pair this device")).to_be_visible()
    code = page.get_by_label("Pairing link or code")
    code.fill(first_link)
    cockpit.button("Pair").click()
    expect(page.get_by_role("alert")).to_contain_text("used or expired")
    [typed] = re.findall(r"the code (\S+)", gateway.run("pair"))
    code.fill(typed.lower())
    cockpit.button("Pair").click()
    cockpit.wait_until_connected()
    expect(page.get_by_role("link", name="Home", exact=True)).to_be_hidden()
    page.reload()
    cockpit.wait_until_connected()
    assert cockpit.faults == []
    browser.close()
