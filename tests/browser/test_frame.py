"""The page as a whole: its weight, its policy, its views, and installing it."""

import re
from typing import Literal
from urllib.parse import urlsplit

from playwright.sync_api import Route, expect

from ..conftest import CHECKOUT
from ..system import System
from .cockpit import PHONE, Cockpit, OpenCockpit

VIEWS = ["Everyday", "Library", "Home", "Timing", "Settings", "Talk"]

# Each colour of text, and what it is written on.
INKS = {
    "text": "page card sunken accent-wash",
    "quiet": "page card sunken",
    "accent": "page card accent-wash",
    "on-accent": "accent",
    "good": "page good-wash",
    "warning": "warning-wash",
    "danger": "page danger-wash",
    "violet": "page",
}
LUMINANCE = """(name) => {
  document.body.style.outlineColor = `var(--${name})`;
  const [red, green, blue] = getComputedStyle(document.body).outlineColor.match(/\\d+/g)
    .map((it) => it <= 10 ? it / 3294.6 : ((it / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}"""


def test_the_first_load_weighs_under_200_kb_and_each_view_adds_under_80(cockpit: Cockpit) -> None:
    def fetched() -> int:
        urls = cockpit.page.evaluate("performance.getEntriesByType('resource').map(it => it.name)")
        files = {CHECKOUT / "web" / urlsplit(url).path[1:] for url in [*urls, "/index.html"]}
        return sum(file.stat().st_size for file in files if file.is_file())

    # It is the last part of Talk to be drawn.
    expect(cockpit.page.locator("#sharing > *").first).to_be_attached()
    assert 100_000 < fetched() < 200_000
    for view in VIEWS[:-1]:
        before = fetched()
        cockpit.go(view)
        expect(cockpit.page.get_by_role("heading", name=view, level=1)).to_be_visible()
        assert 0 < fetched() - before < 80_000, view


def test_every_view_fits_a_phone_and_names_its_controls(open_cockpit: OpenCockpit) -> None:
    cockpit = open_cockpit(viewport=PHONE, color_scheme="dark", reduced_motion="reduce")
    page = cockpit.page
    for view in VIEWS:
        page.get_by_role("navigation", name="Views").get_by_text(view).press("Enter")
        pane = page.locator(f"main > section[aria-label={view}]")
        expect(pane).to_be_focused()
        expect(pane.get_by_role("heading", level=1)).to_be_visible()
        assert cockpit.overflowing() == [], view
        assert cockpit.unnamed() == [], view


def test_the_theme_follows_the_system_unless_chosen_and_both_can_be_read(cockpit: Cockpit) -> None:
    page = cockpit.page

    def light(name: str) -> float:
        return float(page.evaluate(LUMINANCE, name)) + 0.05

    schemes: tuple[Literal["light", "dark"], ...] = ("light", "dark")
    for scheme in schemes:
        page.emulate_media(color_scheme=scheme)
        assert (light("page") > light("text")) == (scheme == "light")
        for ink, papers in INKS.items():
            for paper in papers.split():
                darker, lighter = sorted([light(ink), light(paper)])
                assert lighter / darker >= 4.5, (scheme, ink, paper)

    page.evaluate("localStorage['antiphon.theme'] = JSON.stringify('light')")
    page.reload()
    assert light("page") > light("text")


def test_the_policy_stops_inline_script_and_files_are_revalidated(
    system: System, cockpit: Cockpit
) -> None:
    page = cockpit.page
    page.evaluate(
        """document.body.append(
          Object.assign(document.createElement("script"), { text: "window.ran = true" }))"""
    )
    cockpit.wait_until(lambda: cockpit.faults)
    assert "Content Security Policy" in cockpit.faults.pop()
    assert page.evaluate("window.ran") is None

    tag = page.request.get(system.url).headers["etag"]
    assert page.request.get(system.url, headers={"If-None-Match": tag}).status == 304
    assert page.request.get(f"{system.url}/sw.js", headers={"If-None-Match": tag}).status == 200


def test_it_can_be_installed_and_opens_offline(open_cockpit: OpenCockpit) -> None:
    cockpit = open_cockpit(service_workers="allow")
    page = cockpit.page
    page.evaluate("async () => void await navigator.serviceWorker.ready")
    found = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    # Playwright's profiles are all private.
    assert {error["errorId"] for error in found["installabilityErrors"]} <= {"in-incognito"}

    page.reload()
    cockpit.wait_until_connected()
    kept = page.evaluate(
        """async () => (await (await caches.open((await caches.keys())[0])).keys())
          .map(({ url }) => new URL(url).pathname.slice(1))"""
    )
    assert "js/settings/view.js" in kept
    assert all((CHECKOUT / "web" / file).exists() for file in kept)

    page.context.set_offline(True)
    page.reload()
    # Chromium's pretence of being offline may not reach `navigator.onLine` after a reload.
    expect(cockpit.problems).to_contain_text(re.compile("is offline|is not answering"))
    expect(cockpit.button("Start talking")).to_be_visible()
    page.context.set_offline(False)
    cockpit.wait_until_connected()


def test_a_page_from_an_older_gateway_offers_to_reload(system: System, cockpit: Cockpit) -> None:
    version = system.api("GET", "/readyz")["cockpit"]

    def age(route: Route) -> None:
        fresh = route.fetch()
        route.fulfill(response=fresh, body=fresh.text().replace(version, "older"))

    cockpit.page.route(f"{system.url}/", age, times=1)
    cockpit.page.reload()
    expect(cockpit.problems).to_contain_text("Antiphon has been updated")
    with cockpit.page.expect_navigation():
        cockpit.button("Reload").click()
    cockpit.wait_until_connected()
    expect(cockpit.problems).to_be_empty()
