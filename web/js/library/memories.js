// What Antiphon remembers between conversations.

/** @import { App } from "../core/app.js" */
import { api, request } from "../core/api.js";
import { empty, h, icon, iconButton } from "../core/dom.js";
import { action, edit } from "../core/forms.js";
import { DELETE_LIMIT_MS, download, erase, shelf, when } from "./shelf.js";

const ROUTE = "v1/memories";
const EVERY_MEMORY = 100_000;
const HINT = "As you would say it: “My dog is called Rex.”";

/** @param {App} app */
export function memories(app) {
  /** @param {{ id: number, text: string, created_at: string }} memory */
  const row = ({ id, text, created_at }) => {
    const correct = () =>
      edit("Edit memory", text, HINT, (text) => {
        const options = { method: "PATCH", query: { id }, limitMs: DELETE_LIMIT_MS };
        return api(ROUTE, { ...options, body: { text } }).then(load);
      });
    const remove = async () => await erase(app, "memories", { id }, `“${text}”`) && load();
    const words = h("div", "grow", h("p", {}, text), h("span", "hint", when(created_at)));
    const buttons = [iconButton("edit", "Edit", correct), iconButton("trash", "Delete", remove)];
    return h("li", {}, words, buttons);
  };
  const add = () =>
    edit("New memory", "", HINT, async (text) => {
      if ((await api(ROUTE, { body: { text } })).known) app.toast("That was known already.");
      await load();
    });
  const save = () =>
    download(app, "memories.json", request(ROUTE, { query: { limit: EVERY_MEMORY } }));
  const eraseAll = async () =>
    await erase(app, "memories", { all: true }, "every memory") && load();
  const none = empty(
    "spark",
    "Nothing remembered yet",
    "Say “Remember that…”, or add a fact here.",
  );
  const actions = [action("download", "Export", save), action("trash", "Delete all", eraseAll)];
  const { load, parts: [search, ...rest] } = shelf("memories", row, none, actions);
  return [
    h("div", "row", search, h("button", { class: "primary", onclick: add }, icon("plus"), "Add")),
    ...rest,
  ];
}
