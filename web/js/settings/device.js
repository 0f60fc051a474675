// What this browser keeps for itself. It needs no admin.

/** @import { Store } from "./store.js" */
import { h } from "../core/dom.js";
import { labelled } from "../core/forms.js";
import { title } from "../core/words.js";
import { mount as mountLooks } from "../face/picker.js";
import { openProfile, summary } from "./devices.js";
import { button, card, named, outcome } from "./fields.js";

/**
 * @param {Store} store
 * @param {(cleanup: () => void) => void} onLeave
 */
export function device(store, onLeave) {
  const { app, app: { preferences } } = store;
  const themes = store.draw(() => preferences.get("theme", "system"), (now) => {
    return ["system", "light", "dark"].map((theme) => {
      const onclick = () => (preferences.set("theme", theme), store.notify());
      return h("button", { "aria-pressed": theme === now, onclick }, title(theme));
    });
  }, "segments");
  Object.assign(themes, { role: "group", ariaLabel: "Theme" });
  const looks = h("div");
  onLeave(mountLooks(looks, app));

  const name = store.follow(h("input", { maxlength: 64 }), (input) => {
    if (input !== document.activeElement) input.value = app.profile?.device ?? "";
  });
  name.onchange = () => preferences.set("deviceName", name.value.trim() || undefined);
  // The name may be newer than the button.
  const edit = () => openProfile(store, app.profile?.device ?? "");
  const profile = store.draw(() => app.profile, (it) => [
    named(app.device || "Profile", it && (summary(it) || "It follows the general settings.")),
    app.admin && it?.device && button("Edit profile…", edit),
  ], "row");
  const sound = button("Microphone and loudspeaker…", () => app.openVoiceOptions());
  return [
    card("Here", "", !app.device && labelled("Name", name), profile, h("div", "row", sound)),
    card("Appearance", "", themes, looks),
    sharing(store),
  ];
}

/** @param {Store} store */
function sharing(store) {
  const { app, app: { preferences } } = store;
  const result = outcome(store);
  const permission = () =>
    new Promise((resolve, reject) => {
      const message = "The browser gave no location. Allow it for this page, and try again.";
      const refused = () => reject(new Error(message));
      navigator.geolocation.getCurrentPosition(resolve, refused, { timeout: 15_000 });
    });
  const onchange = async () => {
    if (control.checked && !await result.run(permission)) control.checked = false;
    preferences.set("shareLocation", control.checked);
  };
  const checked = preferences.get("shareLocation", false);
  const control = h("input", { type: "checkbox", role: "switch", checked, onchange });
  const item = (/** @type {string} */ place) => h("li", {}, place);
  const where = store.draw(() => app.profile?.location_goes_to, (places) => {
    if (!places) return "Where it would go shows once this page is connected.";
    const start = "It goes to your Antiphon, which keeps it only while this page is connected";
    if (!places.length) return `${start}. Nothing that uses it is on, so it goes nowhere else.`;
    return [
      `${start}, and from there to:`,
      h("ul", {}, places.map(item)),
      "The brain sees any tool's answer.",
    ];
  }, "hint");
  const share = h("label", "row", h("span", "grow", "Share my location"), control);
  return card("Location", "", share, where, result.element);
}
