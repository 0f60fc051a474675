// How this device listens, and through what.

/** @import { App } from "../core/app.js" */
import { h, openDialog } from "../core/dom.js";
import { DEFAULT_WAKE_PHRASE, waking } from "../core/session.js";

/** @param {App} app */
export function open(app) {
  const { preferences } = app;
  const { on, configured, model, spoken } = waking(app);
  const wake = h("input", { type: "checkbox", role: "switch", checked: on, disabled: !!model });
  const phrase = h("input", {
    value: configured || (model ? spoken : preferences.get("wakePhrase")),
    placeholder: DEFAULT_WAKE_PHRASE,
    maxlength: 32,
    disabled: !!(configured || model),
    onchange: () => preferences.set("wakePhrase", phrase.value.trim()),
  });
  const source = phrase.disabled && h("small", "hint", "Chosen in Settings.");
  const phraseField = h("label", { class: "field", hidden: !on }, h("span", {}, "Wake phrase"));
  phraseField.append(phrase, source || "");
  wake.onchange = () => {
    preferences.set("wake", wake.checked);
    phraseField.hidden = !wake.checked;
  };
  const hint = h("small", "hint", "While the microphone is on, answer only when called.");
  const devices = h("div", "stack");

  const list = async () => {
    const found = await navigator.mediaDevices?.enumerateDevices() ?? [];
    const named = found.filter(({ label, deviceId }) => label && deviceId !== "default");
    /** @type {(title: string, key: string, kind: string) => HTMLElement} */
    const choice = (title, key, kind) => {
      const options = named.filter((device) => device.kind === kind).map(({ deviceId, label }) =>
        h("option", { value: deviceId, selected: deviceId === preferences.get(key) }, label)
      );
      const select = h("select", {}, h("option", { value: "" }, "System default"), options);
      select.onchange = () => preferences.set(key, select.value);
      return h("label", "field", h("span", {}, title), select);
    };
    devices.replaceChildren(
      choice("Microphone", "microphone", "audioinput"),
      "setSinkId" in AudioContext.prototype ? choice("Loudspeaker", "speaker", "audiooutput") : "",
      found.some(({ label }) => label)
        ? ""
        : h("p", "hint", "The browser names your devices once you have used the microphone."),
    );
  };
  const mode = h("label", "row", h("span", "grow", "Wait for a wake word", hint), wake);
  const captions = h("input", {
    type: "checkbox",
    role: "switch",
    checked: preferences.get("captions", true),
    onchange: () => preferences.set("captions", captions.checked),
  });
  const captionsRow = h("label", "row", h("span", "grow", "Captions"), captions);
  const dialog = openDialog("Listening", mode, phraseField, captionsRow, devices);
  navigator.mediaDevices?.addEventListener("devicechange", list);
  dialog.onclose = () => navigator.mediaDevices?.removeEventListener("devicechange", list);
  list();
}
