// Choosing what does one stage's work, and finding more to choose from.

/** @import { Store } from "./store.js" */
import { api, sentence } from "../core/api.js";
import { confirmDialog, h, icon, iconButton, openDialog } from "../core/dom.js";
import { labelled } from "../core/forms.js";
import { title } from "../core/words.js";
import { ask, button, card, choice, named, outcome } from "./fields.js";
import { SLOW } from "./store.js";

/** @type {Record<string, string>} */
const WORK = { llm: "brain", asr: "recogniser", tts: "voice" };

/** @param {string} name */
export const providerName = (name) => name === "local" ? "Built in" : title(name);

/**
 * @param {Store} store
 * @param {string} stage
 * @param {string} heading
 * @param {string} lead
 */
export function providers(store, stage, heading, lead) {
  const result = outcome(store);
  /** @param {any} provider */
  const row = ({ name, model, voice, address, problem, chosen, spare, added }) => {
    const onchange = async () => {
      await result.run(() => store.change({ [`${stage}.provider`]: name }));
      const radios = [...list.querySelectorAll("input")];
      radios.forEach((it) => it.checked = it.value === store.values[`${stage}.provider`]);
    };
    const remove = async () => {
      const text = "Antiphon forgets this server. The server itself is not touched.";
      if (await confirmDialog({ title: `Remove ${title(name)}?`, text, action: "Remove" })) {
        result.run(() => store.change({ [added]: null }));
      }
    };
    const radio = h("input", {
      type: "radio",
      name: stage,
      value: name,
      checked: chosen,
      onchange,
    });
    const about = [model || voice, address ?? "runs inside Antiphon", spare && "a fallback"];
    return h(
      "div",
      "wrap",
      h("label", "row grow", radio, named(providerName(name), about.filter(Boolean).join(" · "))),
      added && iconButton("trash", `Remove ${title(name)}`, remove),
      problem && h("p", "problem", sentence(problem)),
    );
  };
  const pick = () => {
    const { providers = [], order = [], error } = store.stages[stage] ?? {};
    return error ?? providers.map((/** @type {any} */ it) => {
      const [place, key] = [order.indexOf(it.name), `${stage}.providers.${it.name}.server`];
      return { ...it, chosen: !place, spare: place > 0, added: key in store.values && key };
    });
  };
  const list = store.draw(
    pick,
    (all) => Array.isArray(all) ? all.map(row) : h("p", "problem", sentence(all)),
    "list",
  );
  Object.assign(list, { role: "radiogroup", ariaLabel: heading });
  const models = () => (store.offers(stage).models ?? []).map((/** @type {string} */ m) => [m, m]);
  const model = choice(store, `${stage}.model`, "Model", models);
  const another = button("Another model…", () => typeIn(store, `${stage}.model`, "model"));
  const scan = button("Find servers…", () => openScan(store));
  scan.prepend(icon("search"));
  const tail = store.follow(h("div", "row wrap", scan, another), () => {
    model.hidden = another.hidden = stage === "tts" && !models().length;
  });
  return card(heading, lead, list, result.element, model, tail);
}

/**
 * For a model or a voice that is not listed.
 * @param {Store} store
 * @param {string} key
 * @param {string} what
 */
export function typeIn(store, key, what) {
  const name = h("input", { required: true, autocapitalize: "off", spellcheck: "false" });
  const submit = () => store.change({ [key]: name.value });
  ask(
    store,
    { heading: `Another ${what}`, action: "Use it", submit },
    labelled("Name", name),
    h("p", "hint", "The server's name for it. A built-in one is downloaded if it is not here."),
  );
}

/** @param {Store} store */
function openScan(store) {
  const host = h("input", {
    placeholder: "The computer that runs Antiphon",
    autocapitalize: "off",
  });
  const [result, found] = [outcome(store), h("div", "list")];
  /** @param {any} server */
  const row = (server) => {
    const { program, stage, base_url, models, needs_key } = server;
    const options = models.map((/** @type {string} */ name) => h("option", {}, name));
    const model = h("select", { class: "grow", "aria-label": `Model of ${program}` }, options);
    const use = async () => {
      if (!await result.run(() => store.change(adoption(store, server, model.value)))) return;
      dialog.close();
      store.app.toast(`${program} is now the ${WORK[stage]}`);
    };
    const why = needs_key
      ? "It asks for a key, which can be given only in antiphon.toml."
      : stage === "llm" && !models.length && "It has no model yet. Give it one, and look again.";
    const choose = [models.length > 0 && model, button(`Use as the ${WORK[stage]}`, use)];
    const offer = why ? h("p", "hint", why) : h("div", "row wrap", choose);
    return h("div", {}, h("div", "field grow", named(program, base_url), offer));
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    found.replaceChildren();
    result.run(async () => {
      const { servers } = await api("v1/servers/scan", { body: { host: host.value }, ...SLOW });
      found.replaceChildren(...servers.map(row));
      return servers.length ? [] : ["No model server answered. Start one, or look elsewhere"];
    });
  };
  const dialog = openDialog(
    "Find servers",
    h("p", "quiet", "Looks for Ollama, LM Studio, llama.cpp, Kokoro, Wyoming and the like."),
    h(
      "form",
      { class: "stack", onsubmit },
      labelled("Where to look", host),
      h("p", "hint", "Or on your network: 192.168.1.20, box.local:8080 or 192.168.1.0/24."),
      h("button", "primary", "Look"),
    ),
    found,
    result.element,
  );
}

/**
 * The settings that put a found server in use. One that is already a provider keeps its name.
 * @param {Store} store
 * @param {any} server
 * @param {string} model
 */
function adoption(store, { stage, kind, base_url, name: usual, voices, free }, model) {
  /** @type {any[]} */
  const known = store.stages[stage]?.providers ?? [];
  const same = known.find((it) => it.kind === kind && `${base_url}/`.startsWith(`${it.address}/`));
  let name = same?.name ?? usual;
  for (let n = 2; !same && known.some((it) => it.name === name); n++) name = `${usual}_${n}`;
  const set = { [`${stage}.provider`]: name };
  if (model) set[`${stage}.model`] = model;
  if (same) return set;
  // A Wyoming server has a voice of its own.
  if (voices.length && kind !== "wyoming") set["tts.voice"] = voices[0];
  const server = `${kind} ${base_url}${free ? " free" : ""}`;
  return { ...set, [`${stage}.providers.${name}.server`]: server };
}
