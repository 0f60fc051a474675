// How the agent sounds: choosing a voice, hearing it, and making one.

/** @import { Store } from "./store.js" */
import { api, request } from "../core/api.js";
import { confirmDialog, h, iconButton } from "../core/dom.js";
import { labelled } from "../core/forms.js";
import { allowSound, record } from "../talk/audio-session.js";
import { ask, button, card, choice, named, outcome, slider, text } from "./fields.js";
import { providers, typeIn } from "./providers.js";
import { SLOW } from "./store.js";

const LONGEST_RECORDING_MS = 60_000;

/** "en_US-john-medium" is "John (American English)". @param {string} name */
export function voiceName(name = "") {
  const [, language, region, who] = name.match(/^([a-z]{2})_([A-Z]{2})-(.+?)-\w+$/) ?? [];
  if (!who) return name;
  const tongue = new Intl.DisplayNames("en", { type: "language" }).of(`${language}-${region}`);
  return `${who[0].toUpperCase()}${who.slice(1)} (${tongue})`;
}

/** @param {Store} store @returns {{ id: string, name: string, custom: boolean }[]} */
export const voices = (store) => store.offers("tts").voices ?? [];

/** @param {Store} store */
export function voice(store) {
  const result = outcome(store);
  /** @param {{ id: string, name: string, custom: boolean, chosen: boolean }} it */
  const row = ({ id, name, custom, chosen }) => {
    const label = voiceName(name || id);
    const use = () => result.run(() => store.change({ "tts.voice": id }));
    const remove = async () => {
      const question = { title: `Delete ${label}?`, action: "Delete", danger: true };
      if (await confirmDialog(question)) result.run(() => make(store, "delete", { voice: id }));
    };
    const choose = chosen ? h("span", "badge good", "In use") : button("Use", use);
    if (!chosen) choose.ariaLabel = `Use ${label}`;
    return h(
      "div",
      {},
      iconButton("play", `Hear ${label}`, () => result.run(() => audition(store, id))),
      named(label, custom && "Your own"),
      custom && !chosen && iconButton("trash", `Delete ${label}`, remove),
      choose,
    );
  };
  const listed = () => {
    const [all, now] = [voices(store), store.values["tts.voice"] ?? ""];
    const own = { id: now, name: now || "The server's own", custom: false };
    const whole = all.some(({ id }) => id === now) ? all : [own, ...all];
    return whole.map((it) => ({ ...it, chosen: it.id === now }));
  };
  const abilities = () => {
    const { can_clone, can_design, error } = store.offers("tts");
    return { can_clone, can_design, error, changed: store.changed.includes("tts.voice") };
  };
  const actions = store.draw(abilities, ({ can_clone, can_design, error, changed }) => [
    error && h("p", "problem", error),
    can_clone && button("Clone a voice…", () => clone(store)),
    can_design && button("Design a voice…", () => design(store)),
    button("Another voice…", () => typeIn(store, "tts.voice", "voice")),
    changed && button("Reset", () => result.run(() => store.change({ "tts.voice": null }))),
  ], "row wrap");
  const styles = h(
    "div",
    "stack",
    text(store, "speech.style", "Style", { placeholder: "Warm and unhurried" }),
    choice(store, "conversation.affect", "Feeling", () => [
      ["off", "Always the same"],
      ["on", "The tone suits each reply"],
      ["words", "The tone and the wording suit each reply"],
    ], "A style of your own goes before this."),
  );
  const noStyles = store.follow(h("p", "hint", "This voice cannot follow a style."), (note) => {
    note.hidden = store.offers("tts").takes_style === true;
    styles.hidden = !note.hidden && !store.values["speech.style"];
  });
  const list = store.draw(listed, (all) => all.map(row), "list settings-scroll");
  const rate = slider(store, "speech.rate", "Speed", { min: 0.5, max: 2 });
  return [
    card("Voices", "Play one to hear it first.", list, result.element, actions),
    card("Delivery", "", rate, styles, noStyles),
    providers(store, "tts", "What speaks", "Some servers can also clone and design voices."),
  ];
}

/** @type {AudioBufferSourceNode | undefined} */
let playing;

/**
 * @param {Store} store
 * @param {string} voice
 */
async function audition({ app }, voice) {
  allowSound();
  // Made during the click, since a phone lets nothing later start sound.
  const context = new AudioContext();
  try {
    const answer = await request("v1/voices/audition", { body: { voice }, ...SLOW });
    const buffer = await context.decodeAudioData(await answer.arrayBuffer());
    const unmute = app.muteMicrophone();
    playing?.stop();
    playing = new AudioBufferSourceNode(context, { buffer });
    playing.onended = () => (unmute(), context.close());
    playing.connect(context.destination);
    playing.start();
  } catch (error) {
    context.close();
    throw error;
  }
}

/**
 * @param {Store} store
 * @param {string} action
 * @param {unknown} body
 */
async function make(store, action, body) {
  await api(`v1/voices/${action}`, { body, ...SLOW });
  await store.refresh();
}

/** @param {Store} store */
function design(store) {
  const placeholder = "A soft-spoken radio host";
  const words = h("textarea", { required: true, rows: 3, maxlength: 1000, placeholder });
  const name = h("input", { required: true, maxlength: 64 });
  let designed = "";
  const submit = async () => {
    // A name that is refused must not cost a second voice.
    if (designed !== words.value) await make(store, "design", { description: words.value });
    designed = words.value;
    await make(store, "save", { name: name.value });
  };
  const purpose = { heading: "Design a voice", action: "Make it and use it", submit };
  ask(store, purpose, labelled("Name", name), labelled("How it sounds", words));
}

/** @param {Store} store */
function clone(store) {
  const name = h("input", { required: true, maxlength: 64 });
  const consent = h("input", { type: "checkbox", required: true });
  const [held, result] = [h("p", { class: "hint", role: "status" }), outcome(store)];
  /** @type {Blob | undefined} */
  let sound;
  /** @type {MediaRecorder | undefined} */
  let recorder;
  const onchange = () => (sound = file.files?.[0], held.textContent = file.files?.[0]?.name ?? "");
  const file = h("input", { type: "file", accept: "audio/*,video/*", hidden: true, onchange });
  const start = async () => {
    const device = await record({}).catch(() => null);
    if (!device) throw new Error("The microphone cannot be used here. Choose a file instead.");
    const unmute = store.app.muteMicrophone();
    const own = recorder = new MediaRecorder(device.stream);
    own.ondataavailable = ({ data }) => {
      device.stop();
      unmute();
      [sound, recorder, toggle.textContent] = [data, undefined, "Record again"];
      held.textContent = "Recorded.";
    };
    own.start();
    setTimeout(() => own.stop(), dialog.open ? LONGEST_RECORDING_MS : 0);
    [sound, toggle.textContent] = [undefined, "Stop"];
    held.textContent = "Recording. Talk as you usually do…";
  };
  const toggle = button("Record", () => recorder ? recorder.stop() : result.run(start));
  const submit = async () => {
    if (!sound) throw new Error("Finish a recording or choose a file first.");
    const form = new FormData();
    form.append("name", name.value);
    form.append("consent", String(consent.checked));
    form.append("file", sound);
    await make(store, "clone", form);
  };
  const { providers, order } = store.stages.tts;
  const { address } = providers.find((/** @type {any} */ it) => it.name === order[0]);
  const dialog = ask(
    store,
    { heading: "Clone a voice", action: "Clone it and use it", submit },
    h("p", "quiet", `10 to 30 seconds of one person is enough. The recording goes to ${address}.`),
    labelled("Name", name),
    h("div", "row wrap", toggle, button("Choose a file…", () => file.click()), file, held),
    result.element,
    h("label", "row", consent, "This is my own voice, or its owner has agreed to this."),
  );
  dialog.addEventListener("close", () => recorder?.stop());
}
