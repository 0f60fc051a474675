// Who the agent is, and what it is told.

/** @import { Store } from "./store.js" */
import { confirmDialog, h, iconButton } from "../core/dom.js";
import { labelled } from "../core/forms.js";
import { title } from "../core/words.js";
import { ask, button, card, named, outcome, text, toggle } from "./fields.js";

const CHOSEN = "conversation.persona";

/** @param {Store} store */
export function persona(store) {
  const result = outcome(store);
  const pick = () => ({
    all: Object.entries({ "": store.values["conversation.instructions"], ...store.personas })
      .sort(),
    chosen: store.values[CHOSEN].toLowerCase(),
  });
  const tiles = store.draw(pick, ({ all, chosen }) =>
    all.map(([name, about]) => {
      const onclick = () => result.run(() => store.change({ [CHOSEN]: name }));
      const label = title(name || "plain");
      const props = { "aria-pressed": name === chosen, "aria-label": label, title: about, onclick };
      const tile = h("button", props, named(label, title(about.replace(/^You are /, ""))));
      return h("div", {}, tile, iconButton("edit", `Edit ${label}`, () => edit(store, name)));
    }), "grid settings-tiles");
  const write = h("div", "row", button("Write your own…", () => edit(store)));
  return [
    card("Persona", "Who answers, unless a device has its own.", result.element, tiles, write),
    card(
      "For every persona",
      "",
      text(store, "conversation.background", "About you", {
        rows: 3,
        placeholder: "I am Ana. I live in Porto with two cats.",
      }),
      text(store, "conversation.brevity", "How long to answer", { rows: 2 }),
      toggle(store, "conversation.date", "Tell it the date and the time", ""),
      toggle(
        store,
        "conversation.place",
        "Tell it roughly where you are",
        "To about 10 km, if a device shares its location or a home is set.",
      ),
    ),
  ];
}

/**
 * @param {Store} store
 * @param {string} [known] Empty for the plain one; missing for a new one.
 */
function edit(store, known) {
  const isNew = known === undefined;
  const key = known === "" ? "conversation.instructions" : `personas.${known}`;
  const name = h("input", { required: true, maxlength: 64 });
  const value = known ? store.personas[known] : store.values[key] ?? "";
  const placeholder = "You are a pirate, and proud of it.";
  const words = h("textarea", { required: true, rows: 7, value, placeholder });
  const submit = async () => {
    if (!isNew) return store.change({ [key]: words.value });
    const own = name.value.trim().toLowerCase();
    if (Object.hasOwn(store.personas, own)) throw new Error("A persona has that name already.");
    await store.change({ [`personas.${own}`]: words.value, [CHOSEN]: own });
  };
  const result = outcome(store);
  const remove = async () => {
    const text = "A persona of your own is deleted. A built-in one goes back to how it came.";
    const question = { title: "Delete what you wrote?", text, action: "Delete", danger: true };
    if (await confirmDialog(question) && await result.run(() => store.change({ [key]: null }))) {
      dialog.close();
    }
  };
  const dialog = ask(
    store,
    { heading: isNew ? "A new persona" : title(known || "plain"), action: "Save", submit },
    isNew && labelled("Name", name),
    labelled("Who it is", words),
    result.element,
  );
  if (!isNew && store.changed.includes(key)) {
    dialog.querySelector(".end")?.prepend(button("Delete", remove, "danger"));
  }
}
