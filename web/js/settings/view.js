// The list of sections, and whichever one the address names.

/** @import { App } from "../core/app.js" */
import { empty, h, icon } from "../core/dom.js";
import { title } from "../core/words.js";
import { backup } from "./backup.js";
import { device } from "./device.js";
import { devices } from "./devices.js";
import { languageName, named } from "./fields.js";
import { listening } from "./listening.js";
import { persona } from "./persona.js";
import { providerName, providers } from "./providers.js";
import { Store } from "./store.js";
import { tools } from "./tools.js";
import { voice, voiceName } from "./voice.js";

/**
 * @typedef {object} Section
 * @property {string} name
 * @property {string} icon
 * @property {(store: Store, onLeave: (cleanup: () => void) => void) => HTMLElement[]} build
 * @property {(values: Record<string, any>) => string | undefined} about
 * @property {string} [stage] Whose problems it shows.
 */

const POLL_MS = 2000;

/** @type {Record<string, Section>} */
const SECTIONS = {
  brain: {
    name: "Brain",
    icon: "spark",
    stage: "llm",
    build: (
      store,
    ) => [providers(store, "llm", "What thinks", "A change holds from the next turn.")],
    about: (it) => it["llm.model"] && `${providerName(it["llm.provider"])} · ${it["llm.model"]}`,
  },
  persona: {
    name: "Personality",
    icon: "person",
    build: persona,
    about: (it) => title(it["conversation.persona"] || "plain"),
  },
  voice: {
    name: "Voice",
    icon: "speaker",
    stage: "tts",
    build: voice,
    about: (it) => voiceName(it["tts.voice"]),
  },
  listening: {
    name: "Listening",
    icon: "mic",
    stage: "asr",
    build: listening,
    about: (
      { "conversation.parrot": parrot, "conversation.language": code, "wake.phrase": wake },
    ) =>
      [parrot && "Parrot mode", code && languageName(code), wake ? `“${wake}”` : "No wake word"]
        .filter(Boolean).join(" · "),
  },
  tools: {
    name: "Tools",
    icon: "M13 3L5 14h6l-1 7 9-12h-6z",
    build: tools,
    about: () => "What it may do",
  },
  devices: { name: "Devices", icon: "screen", build: devices, about: () => "Pairing and profiles" },
  device: { name: "This device", icon: "phone", build: device, about: () => "Look and location" },
  backup: { name: "Backup", icon: "download", build: backup, about: () => "Save, restore, reset" },
};

/**
 * @param {HTMLElement} root
 * @param {App} app
 */
export function mount(root, app) {
  const store = new Store(app);
  const [body, trouble] = [h("div", "stack"), h("p", { class: "problem", role: "alert" })];
  const page = h("div", "page wide settings", h("h1", {}, "Settings"));
  /** @type {(() => void)[]} */
  const cleanups = [];
  const leave = () => cleanups.splice(0).forEach((cleanup) => cleanup());
  const wanted = () => location.hash.match(/^#settings\/(\w+)/)?.[1] ?? "";
  const current = () => Object.hasOwn(SECTIONS, wanted()) ? wanted() : "brain";
  let isLoaded = false;

  const open = () => {
    if (!isLoaded || !location.hash.startsWith("#settings")) return;
    leave();
    store.forgetRoutes();
    const { name, build } = SECTIONS[current()];
    const heading = h("h2", { tabindex: -1 }, name);
    const back = { href: "#settings", class: "button icon-button", "aria-label": "All settings" };
    const header = h("header", "row", h("a", back, icon("left")), heading);
    body.replaceChildren(header, ...build(store, (cleanup) => cleanups.push(cleanup)));
    page.classList.toggle("settings-open", wanted() === current());
    root.scrollTop = 0;
    store.notify();
    if (wanted()) heading.focus();
  };
  const entry = (/** @type {string} */ key) => {
    const { name, icon: picture, about, stage } = SECTIONS[key];
    const [hint, warning] = [h("span", "clip"), h("span", "badge warn", "Problem")];
    const link = h("a", { href: `#settings/${key}` }, icon(picture), named(name, hint), warning);
    return store.follow(link, () => {
      const { providers = [], error } = store.stages[stage ?? ""] ?? {};
      warning.hidden = !error && !providers.some((/** @type {any} */ it) => it.problem);
      hint.textContent = (isLoaded && about(store.values)) || "";
      link.ariaCurrent = key === current() ? "page" : null;
    });
  };
  /** @param {Promise<unknown>} reading */
  const report = (reading) =>
    reading.then(() => {
      trouble.hidden = true;
      if (!isLoaded && "speech.rate" in store.values) (isLoaded = true, open());
    }, ({ message }) => Object.assign(trouble, { hidden: false, textContent: message }));
  const refresh = () => app.admin ? report(store.refresh()) : store.notify();
  // Every change of a setting, wherever it is made, brings a new profile.
  const offs = [app.on("antiphon.profile", refresh), leave];

  if (app.admin) {
    trouble.hidden = true;
    const menu = h("nav", { "aria-label": "Settings" }, Object.keys(SECTIONS).map(entry));
    page.append(trouble, h("div", "settings-panes", menu, body));
    const poll = () => document.hidden || (trouble.hidden ? report(store.poll()) : refresh());
    const timer = setInterval(poll, POLL_MS);
    addEventListener("hashchange", open);
    offs.push(() => (clearInterval(timer), removeEventListener("hashchange", open)));
  } else {
    page.classList.remove("wide");
    const note = "The brain, the voice and the rest are changed from an admin's device.";
    page.append(...device(store, (it) => cleanups.push(it)), empty("lock", "Needs an admin", note));
  }
  root.append(page);
  refresh();
  return () => offs.forEach((off) => off());
}
