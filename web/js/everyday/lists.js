// Every list: Antiphon's own, and Home Assistant's.

/** @import { Entry, Row } from "./pages.js" */
/** @import { Screen } from "./view.js" */
import { api, sentence } from "../core/api.js";
import { empty, h, icon, problemLine, show } from "../core/dom.js";
import { edit } from "../core/forms.js";
import { pages } from "./pages.js";

export const LISTS = "v1/lists";

/** @param {Entry} list */
export function about({ open, home_assistant }) {
  const count = open
    ? `${open.toLocaleString()} ${open === 1 ? "item" : "items"} left`
    : "Nothing left";
  return home_assistant ? `${count} · in Home Assistant` : count;
}

/** @param {Entry["id"]} id */
const address = (id) => `#everyday/lists/${id}`;

/** @returns {Row} */
function row() {
  const [name, hint] = [h("strong"), h("span", "hint")];
  const link = h("a", "row grow", h("span", "grow", name, hint), icon("right"));
  return {
    element: h("li", {}, link),
    show(list) {
      link.href = address(list.id);
      show(name, list.name);
      show(hint, about(list));
    },
  };
}

/** @returns {Screen} */
export function lists() {
  const missing = problemLine();
  const create = () =>
    edit("New list", "", "Its name, such as “Packing”.", async (name) => {
      location.hash = address((await api(LISTS, { body: { name } })).id);
    });
  const { element, load } = pages({
    name: "lists",
    row,
    none: empty("list", "No list yet", "Say “Add milk to the shopping list”, or make one here."),
    async read({ search, offset, limit }) {
      /** @type {{ lists: Entry[], problem: string | null }} */
      const { lists, problem } = await api(LISTS);
      show(missing, problem ? sentence(problem) : "");
      const found = lists.filter(({ name }) => name.toLowerCase().includes(search.toLowerCase()));
      return { entries: found.slice(offset, offset + limit), total: found.length };
    },
  });
  const add = h("button", { class: "primary", onclick: create }, icon("plus"), "New list");
  return { parts: [h("div", "row end", add), missing, element], load, follows: "lists" };
}
