"""The cockpit is a listening place, as long as the browser lets it make sound."""

from playwright.sync_api import expect

from ..clients.test_announcements import set_and_read, timers
from ..system import System
from .cockpit import Cockpit

# Chromium's own policy does not hold for a page that a test has scripted.
HOLD_BACK_SOUND = """() => {
  const { resume, suspend } = AudioContext.prototype;
  let isTapped = false;
  addEventListener("pointerdown", () => isTapped = true, true);
  AudioContext.prototype.resume = function () {
    return isTapped ? resume.call(this) : suspend.call(this).then(() => new Promise(() => {}));
  };
}"""


def test_a_timer_that_the_browser_held_back_rings_after_a_tap(
    system: System, cockpit: Cockpit
) -> None:
    cockpit.page.evaluate(HOLD_BACK_SOUND)
    set_and_read(system, "noodle")
    expect(cockpit.problems).to_contain_text("holding back sound")
    assert "noodle timer" in timers(system)
    cockpit.problems.click()
    cockpit.wait_until(lambda: cockpit.played_ms() > 1000)
    assert "noodle timer" in timers(system)
    cockpit.button("Stop reply").click()
    cockpit.wait_until(lambda: "noodle timer" not in timers(system))
