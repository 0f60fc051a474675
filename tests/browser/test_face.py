"""The face: its lips, its moods, its looks and a picture of the user's own."""

import base64

import pytest
from playwright.sync_api import FilePayload, expect

from .cockpit import Cockpit, OpenCockpit

# Notes each viseme that the face shows, and how it looks then.
WATCH = """face => {
    window.seen = [];
    const note = () => {
        const { viseme } = face.dataset;
        if (viseme === "rest" || seen.at(-1)?.viseme === viseme) return;
        seen.push({ viseme, picture: face.querySelector("canvas").toDataURL() });
    };
    new MutationObserver(note).observe(face, { attributes: true });
}"""
WATCH_CANVAS = """canvas => {
    window.pictures = new Set();
    window.watching ??= setInterval(() => pictures.add(canvas.toDataURL()), 100);
}"""
LARGE_PICTURE = """() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 4000 });
    Object.assign(canvas.getContext("2d"), { fillStyle: "#fff" }).fillRect(0, 0, 3000, 4000);
    return canvas.toDataURL("image/jpeg").split(",")[1];
}"""
# How many pixels are dark with the mouth shut and with it open.
OPEN_MOUTH = """async () => {
    const { chosenLook, portrait } = await import("./js/face/portrait.js");
    const { poseFor } = await import("./js/face/pose.js");
    const { Preferences } = await import("./js/core/preferences.js");
    const [, look] = await chosenLook({ preferences: new Preferences() });
    return [0, 1].map((open) => {
        const canvas = portrait(look, poseFor("speaking", "neutral", { viseme: "aa", open }));
        const { data } = canvas.getContext("2d").getImageData(0, 0, 256, 256);
        return data.filter((red, at) => at % 4 === 0 && red < 128 && data[at + 3] > 250).length;
    });
}"""
# Gives the timeline a reply, and asks it what to show at each position.
FOLLOW = """async (positions) => {
    const timeline = new (await import("./js/face/timeline.js")).Timeline();
    const shapes = [[0, "mm"], [500, "aa"], [900, "oo"]];
    timeline.add({ item_id: "a", shapes: shapes.map(([at_ms, viseme]) => ({ at_ms, viseme })) });
    timeline.add({ item_id: "a", mood: "sad", source: "words", at_ms: 500 });
    return positions.map(([itemId, playedMs]) =>
        `${timeline.advance({ itemId, playedMs })?.viseme} ${timeline.mood}`);
}"""


@pytest.mark.accept
def test_the_face_speaks_its_reply_and_shows_the_mood_that_is_asked_for(cockpit: Cockpit) -> None:
    face = cockpit.page.get_by_role("img", name="Ember")
    face.evaluate(WATCH)
    cockpit.type("Look sad")
    expect(face).to_have_accessible_name("Ember, sad")
    cockpit.wait_until(lambda: cockpit.events("response.done"))
    expect(face).to_have_attribute("data-viseme", "rest")
    seen = cockpit.page.evaluate("seen")
    shapes = (shape for event in cockpit.events("antiphon.mouth") for shape in event["shapes"])
    sent = (shape["viseme"] for shape in shapes)
    assert len({it["picture"] for it in seen}) > 1
    # A busy machine may skip some, but none comes out of order.
    assert all(it["viseme"] in sent for it in seen)


def test_with_reduced_motion_the_face_keeps_still(cockpit: Cockpit) -> None:
    page = cockpit.page
    page.clock.install()
    page.reload()
    cockpit.wait_until_connected()
    canvas = page.get_by_role("img", name="Ember, muted").locator("canvas")
    expect(canvas).not_to_have_js_property("width", 300)

    def pictures() -> int:
        canvas.evaluate(WATCH_CANVAS)
        page.clock.run_for(6000)
        return int(page.evaluate("pictures.size"))

    assert pictures() > 1
    page.emulate_media(reduced_motion="reduce")
    page.clock.run_for(6000)
    assert pictures() == 1


def test_shapes_and_moods_wait_for_their_sound(cockpit: Cockpit) -> None:
    shown = cockpit.page.evaluate(FOLLOW, [["a", 100], ["b", 600], ["a", 600], ["a", 950]])
    assert shown == ["mm neutral", "undefined neutral", "aa sad", "oo sad"]


def test_a_look_or_a_picture_is_chosen_and_kept(open_cockpit: OpenCockpit) -> None:
    cockpit = open_cockpit(url="#settings/device")
    page = cockpit.page
    cockpit.button("Miso").click()
    expect(cockpit.button("Miso")).to_have_attribute("aria-pressed", "true")

    def offer(content: bytes) -> None:
        with page.expect_file_chooser() as chooser:
            cockpit.button("Use a picture").click()
        chooser.value.set_files(FilePayload(name="me.jpg", mimeType="image/jpeg", buffer=content))

    offer(b"<svg onload='alert(1)'>")
    expect(page.get_by_text("cannot read that file")).to_be_visible()
    offer(base64.b64decode(page.evaluate(LARGE_PICTURE)))
    board = page.locator(".face-board img")
    expect(board).to_have_js_property("naturalHeight", 900)
    board.click()
    page.get_by_label("The mouth's place").press("ArrowDown")
    cockpit.button("Use this picture").click()
    kept = page.evaluate("JSON.parse(localStorage['antiphon.picture'])")
    assert abs(kept["y"] - 0.507) < 0.005
    shut, opened = page.evaluate(OPEN_MOUTH)
    assert shut == 0
    assert opened > 100

    cockpit.go("Talk")
    page.reload()
    expect(page.get_by_role("img", name="Your picture")).to_be_visible()
    page.evaluate("localStorage['antiphon.picture'] = '{\"url\": 3}'")
    page.reload()
    expect(page.get_by_role("img", name="Ember")).to_be_visible()
