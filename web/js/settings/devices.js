// Every device: its profile, pairing it and revoking it.

/** @import { Options } from "./fields.js" */
/** @import { Store } from "./store.js" */
import { api } from "../core/api.js";
import { confirmDialog, h, icon, iconButton, link, openDialog, svg } from "../core/dom.js";
import { labelled } from "../core/forms.js";
import { title } from "../core/words.js";
import * as fields from "./fields.js";
import { voiceName, voices } from "./voice.js";

const { ask, button, card, choice, named, outcome, text } = fields;
const DEVICES = "v1/devices";
const PROFILE_KEY = /^devices\.(.+)\.(\w+)$/;

/** A profile in a line. @param {Record<string, any>} profile */
export function summary({ room, language, persona, voice, wake_phrase }) {
  const parts = [room, language && fields.languageName(language), persona && title(persona)];
  return [...parts, voiceName(voice), wake_phrase && `“${wake_phrase}”`].filter(Boolean).join(
    " · ",
  );
}

/** @param {Store} store */
export function devices(store) {
  const result = outcome(store);
  const listed = () => {
    const all = new Map();
    /** @param {string} name */
    const entry = (name) => {
      const key = name.toLowerCase();
      return all.get(key) ?? all.set(key, { name, profile: {} }).get(key);
    };
    const own = store.app.profile?.device;
    if (own) entry(own).isOwn = true;
    for (const it of store.get(DEVICES)?.devices ?? []) Object.assign(entry(it.name), it);
    for (const [key, value] of Object.entries(store.values)) {
      const [, name, field] = key.match(PROFILE_KEY) ?? [];
      if (name) entry(name).profile[field] = value;
    }
    return [...all.values()];
  };
  /** @param {any} device */
  const row = ({ name, scope, connections, isOwn, profile }) => {
    const revoke = async () => {
      const text = `${isOwn ? "This device" : "It"} is shut out at once, until it is paired again.`;
      const question = { title: `Revoke ${name}?`, text, action: "Revoke", danger: true };
      if (!await confirmDialog(question)) return;
      await result.run(() => api(DEVICES, { method: "DELETE", query: { name } }));
      store.fetch(DEVICES);
    };
    const badge = (isOwn || connections > 0) &&
      h("span", "badge good", isOwn ? "This device" : "Connected");
    const may = scope && (scope === "admin" ? "Can change settings" : "Can only talk");
    const about = [may, summary(profile)].filter(Boolean).join(" · ") || "Nothing of its own";
    return h(
      "div",
      {},
      named([name, " ", badge], about),
      iconButton("edit", `Profile of ${name}`, () => openProfile(store, name)),
      scope && iconButton("trash", `Revoke ${name}`, revoke),
    );
  };
  const add = () => {
    const name = h("input", { required: true, maxlength: 64, pattern: ".*\\S.*" });
    const submit = () => Promise.resolve(openProfile(store, name.value));
    const hint = h("p", "hint", "The name that the device connects with.");
    ask(
      store,
      { heading: "Another profile", action: "Next", submit },
      labelled("Name", name),
      hint,
    );
  };
  const actions = store.draw(() => store.get(DEVICES), (answer) => [
    answer?.error && h("p", "problem", answer.error),
    answer?.needs_token && button("Pair a device…", () => pair(store), "primary small"),
    button("Another profile…", add),
    answer?.needs_token === false &&
    h("p", "note", "Only this computer can reach Antiphon. To pair a phone, start it with --lan."),
  ], "row wrap");
  const list = store.draw(listed, (all) => all.map(row), "list");
  const lead = "Each can have its own room, language, persona, voice and wake word.";
  return [card("Your devices", lead, list, result.element, actions)];
}

/**
 * @param {Store} store
 * @param {string} name
 */
export function openProfile(store, name) {
  const prefix = `devices.${name.trim().replace(/\s+/g, " ").toLowerCase()}.`;
  /** @param {() => Options} options @returns {() => Options} */
  const orUsual = (options) => () => [["", "As everywhere"], ...options()];
  const personas = orUsual(() => Object.keys(store.personas).sort().map((it) => [it, title(it)]));
  const sounds = orUsual(() => voices(store).map(({ id, name }) => [id, voiceName(name || id)]));
  const result = outcome(store);
  const clear = async () => {
    const own = store.changed.filter((key) => key.replace(/\w+$/, "") === prefix);
    const set = Object.fromEntries(own.map((key) => [key, null]));
    if (!own.length || await result.run(() => store.change(set))) dialog.close();
  };
  const done = button("Done", () => dialog.close(), "primary");
  const dialog = openDialog(
    name,
    text(store, `${prefix}room`, "Room", { hint: "“Turn on the lights” then means this room's." }),
    choice(store, `${prefix}language`, "Language", orUsual(fields.languages)),
    choice(store, `${prefix}persona`, "Persona", personas),
    choice(store, `${prefix}voice`, "Voice", sounds),
    store.follow(text(store, `${prefix}wake_phrase`, "Wake word"), (field) => {
      const isNone = store.values[`${prefix}wake_phrase`] === "";
      field.querySelector("input")?.setAttribute("placeholder", isNone ? "None" : "As everywhere");
    }),
    fields.slider(store, `${prefix}gain`, "Loudness", {
      min: 0,
      max: 4,
      hint: "For small devices only.",
    }),
    result.element,
    h("div", "row end", button("Clear profile", clear, "ghost"), done),
  );
}

/** @param {Store} store */
function pair(store) {
  const name = h("input", { maxlength: 64, placeholder: "Kitchen tablet" });
  const admin = h("input", { type: "checkbox", role: "switch" });
  const submit = async () => {
    const body = { name: name.value.trim() || undefined, admin: admin.checked };
    invite(store, await api("v1/invitations", { body }));
  };
  const may = named("Can change settings", "It can also approve actions, and read all history.");
  const purpose = { heading: "Pair a device", action: "Make a code", submit };
  ask(store, purpose, labelled("Name", name), h("label", "row", may, admin));
}

/**
 * @param {Store} store
 * @param {{ link: string, code: string, qr: string[] | null, expires_in_s: number,
 *   fingerprint: string | null }} invitation
 */
function invite(store, { link: url, code, qr, expires_in_s, fingerprint }) {
  /** @returns {string[]} */
  const names = () => (store.get(DEVICES)?.devices ?? []).map((/** @type {any} */ it) => it.name);
  const before = names();
  const copy = () => navigator.clipboard.writeText(url).then(() => store.app.toast("Link copied"));
  const waiting = () => [
    qr && qrCode(qr),
    h("p", {}, qr ? "Scan this, open the link," : "Open the link,", " or enter the code:"),
    h("code", "settings-code", code),
    h("p", "small", link(url, url), navigator.clipboard && iconButton("copy", "Copy link", copy)),
    h("p", "hint", `It works once, for ${Math.round(expires_in_s / 60)} minutes.`),
    fingerprint && h("p", "hint", `The certificate's fingerprint is ${fingerprint}`),
  ];
  const newcomer = () => names().find((name) => !before.includes(name));
  const paired = (/** @type {string} */ name) =>
    h("p", { class: "row note good", role: "status" }, icon("check"), `${name} is paired.`);
  const body = store.draw(newcomer, (it) => it ? paired(it) : waiting(), "stack settings-invite");
  openDialog("On the new device", body);
}

/** Dark on light in both themes, since not every camera reads the reverse. @param {string[]} rows */
function qrCode(rows) {
  const dots = rows.flatMap((row, y) => [...row].map((dot, x) => +dot ? `M${x} ${y}h1v1h-1z` : ""));
  const viewBox = `-4 -4 ${rows.length + 8} ${rows.length + 8}`;
  const props = { class: "settings-qr", viewBox, role: "img", "aria-label": "QR code of the link" };
  return svg("svg", props, svg("path", { d: dots.join("") }));
}
