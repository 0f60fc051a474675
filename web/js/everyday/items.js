// One list.

/** @import { App } from "../core/app.js" */
/** @import { Entry, Row } from "./pages.js" */
/** @import { Screen } from "./view.js" */
import { api, sentence } from "../core/api.js";
import { confirmDialog, empty, h, icon, iconButton, show } from "../core/dom.js";
import { action, edit, refusal } from "../core/forms.js";
import { about, LISTS } from "./lists.js";
import { pages, relabel } from "./pages.js";

const ITEMS = "v1/lists/items";
const EVERY_LIST = "#everyday/lists";

/** @param {string} id @param {App} app @returns {Screen} */
export function items(id, app) {
  /** @type {Entry} */
  let list = { id };
  let ticked = 0;
  /** @param {string} method @param {Record<string, any>} query @param {object} [body] */
  const send = (method, query, body) => api(ITEMS, { method, query: { list: id, ...query }, body });
  /** @param {Promise<unknown>} change */
  const settle = (change) => change.catch((error) => app.toast(error.message)).then(load);

  /** @returns {Row} */
  function row() {
    /** @type {Entry} */
    let item;
    let saving = Promise.resolve();
    let unsaved = 0;
    // Quick taps are sent in their order, and the box keeps the last until it has been stored.
    const onchange = () => {
      const done = box.checked;
      unsaved++;
      saving = saving.then(async () => {
        await settle(send("PATCH", { id: item.id }, { done }));
        if (!--unsaved) box.checked = item.done;
      });
    };
    const [box, text] = [h("input", { type: "checkbox", onchange }), h("span", "grow")];
    const reword = (/** @type {string} */ text) =>
      send("PATCH", { id: item.id }, { text }).then(load);
    const rename = iconButton("edit", "Rename", () => edit("Rename item", item.text, "", reword));
    const remove = iconButton("close", "Remove", ({ detail: clicks }) => {
      // The second of a double tap may land on the row that has moved up.
      if (clicks > 1) return;
      settle(send("DELETE", { id: item.id }).then(() => app.toast(`Removed “${item.text}”.`)));
    });
    return {
      element: h("li", "everyday-item", h("label", "row grow", box, text), rename, remove),
      show(latest) {
        item = latest;
        if (!unsaved) box.checked = item.done;
        show(text, item.text);
        relabel(rename, `Rename ${item.text}`);
        relabel(remove, `Remove ${item.text}`);
        box.disabled = rename.hidden = !list.can_change;
        remove.hidden = !list.can_remove;
      },
    };
  }

  const clear = action("check", "Clear ticked", async () => {
    const title = `Remove ${ticked.toLocaleString()} ticked ${ticked === 1 ? "item" : "items"}?`;
    if (!await confirmDialog({ title, action: "Remove", danger: true })) return;
    // This button is about to go.
    element.focus({ preventScroll: true });
    settle(send("DELETE", { done: true }));
  });
  const rename = action("edit", "Rename list", () => {
    edit("Rename list", list.name, "", (name) => {
      return api(LISTS, { method: "PATCH", query: { id }, body: { name } }).then(load);
    });
  });
  const erase = action("trash", "Delete list", async () => {
    const question = { title: `Delete “${list.name}”?`, text: "Every item on it goes too." };
    if (!await confirmDialog({ ...question, action: "Delete", danger: true })) return;
    await api(LISTS, { method: "DELETE", query: { id } })
      .then(() => location.hash = EVERY_LIST, (error) => app.toast(error.message));
  });
  const [name, hint] = [h("h2"), h("span", "hint")];
  const adding = addForm((text) => send("POST", {}, { text }).then(load), app);
  adding.hidden =
    clear.hidden =
    rename.hidden =
    erase.hidden =
      true;

  const { element, load } = pages({
    name: "items",
    row,
    none: empty("list", "This list is empty", "Add to it by voice, or here."),
    staysPut: true,
    async read(query) {
      const { lists, problem } = await api(LISTS);
      const found = lists.find((/** @type {Entry} */ it) => it.id === id);
      if (!found) throw new Error(sentence(problem ?? "this list is gone; choose another"));
      list = found;
      const { items, open, done } = await send("GET", query);
      ticked = done;
      show(name, list.name);
      show(hint, about(list));
      adding.hidden = !list.can_add;
      // It would clear those that a search hides, too.
      clear.hidden = !done || !list.can_remove || query.search !== "";
      rename.hidden = erase.hidden = list.home_assistant;
      return { entries: items, total: open + done };
    },
  });
  const props = { class: "button icon-button", href: EVERY_LIST, "aria-label": "All lists" };
  const heading = h(
    "header",
    "row everyday-name",
    h("a", props, icon("left")),
    h("div", "grow", name, hint),
  );
  const footer = h("div", "row wrap everyday-actions", clear, rename, erase);
  return { parts: [heading, adding, element, footer], load, follows: "lists" };
}

/**
 * The field is free for the next item at once, and gets back one that is refused.
 * @param {(text: string) => Promise<unknown>} add
 * @param {App} app
 */
function addForm(add, app) {
  const props = { class: "grow", placeholder: "Add an item", "aria-label": "Add an item" };
  const field = h("input", { ...props, required: true, autocomplete: "off", enterkeyhint: "send" });
  const result = refusal();
  let adding = Promise.resolve();
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const text = field.value;
    field.value = "";
    field.focus();
    adding = adding.then(async () => {
      if (await result.run(() => add(text))) app.toast(`Added “${text}”.`);
      else if (!field.value) field.value = text;
      else result.element.prepend(`“${text}” was not added. `);
    });
  };
  const row = h("div", "row", field, h("button", "primary", "Add"));
  return h("form", { class: "stack", onsubmit }, row, result.element);
}
