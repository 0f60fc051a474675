import json

from cockpit import OpenCockpit
from playwright.sync_api import expect
from system import System

PHRASE = '[[phrases]]\nsay = ["wipe {what}"]\ntool = "delete_things"\n'
SPEC = {
    "description": "Deletes things",
    "parameters": {"type": "object", "properties": {"what": {"type": "string"}}},
}


def test_a_high_risk_call_needs_a_long_press(system: System, open_cockpit: OpenCockpit) -> None:
    folder = system._home / "tools"
    folder.mkdir(exist_ok=True)
    program = folder / "delete_things"
    describe = f"[ $1 = describe ] && echo '{json.dumps(SPEC)}' && exit"
    program.write_text(f"#!/bin/sh\n{describe}\ncat >>../ran\necho Deleted.\n")
    program.chmod(0o755)
    (system._home / "antiphon.toml").write_text(PHRASE)
    system._run("tools", "reload")
    cockpit = open_cockpit(None)
    call = cockpit.page.locator(".tool")

    cockpit.type("Wipe the old logs")
    expect(call).to_contain_text('delete_things {"what":"the old logs"}')
    cockpit.button("Hold to approve").click()
    cockpit.button("Deny").click()
    expect(call).to_contain_text("not allowed")
    assert not (system._home / "ran").exists()

    cockpit.type("Wipe the cache")
    cockpit.button("Hold to approve").focus()
    cockpit.page.keyboard.down("Enter")
    expect(call.last).to_contain_text(": done")
    assert json.loads((system._home / "ran").read_text())["arguments"] == {"what": "the cache"}
