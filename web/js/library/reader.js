// One saved conversation.

/** @import { App } from "../core/app.js" */
import { dropOutdatedCards, Turn } from "../chat/turn.js";
import { api, request } from "../core/api.js";
import { empty, h, icon, iconButton, openDialog } from "../core/dom.js";
import { edit } from "../core/forms.js";
import { download, erase, when } from "./shelf.js";

const ITEMS_AT_ONCE = 200;
const EXPORT = "v1/conversations/export";
const FORMATS = [["markdown", "md", "Markdown, to read"], ["json", "json", "JSON, for programs"]];

/**
 * @param {string} id
 * @param {App} app
 * @returns {HTMLElement[]}
 */
export function reader(id, app) {
  const body = h("div", "stack");
  api(EXPORT, { query: { id } }).then(
    (saved) => body.append(...draw(saved, app)),
    (error) => body.append(empty("library", "This cannot be opened", error.message)),
  );
  const back = { class: "button small ghost library-back", href: "#library" };
  return [h("a", back, icon("left"), "Library"), body];
}

/**
 * @param {{ id: string, title: string, created_at: string, items: Record<string, any>[] }} saved
 * @param {App} app
 */
function draw({ id, title, created_at, items }, app) {
  const heading = h("h1", {}, title || id);
  const rename = () =>
    edit("Rename", heading.innerText, "Leave it empty for an automatic title.", async (title) => {
      const options = { method: "PATCH", query: { id }, body: { title } };
      heading.textContent = (await api("v1/conversations", options)).title || id;
    });
  const save = () => {
    const buttons = FORMATS.map(([format, extension, label]) => {
      const onclick = () => {
        dialog.close();
        download(app, `${id}.${extension}`, request(EXPORT, { query: { id, format } }));
      };
      return h("button", { onclick }, icon("download"), label);
    });
    const dialog = openDialog("Export", buttons);
  };
  const remove = async () => {
    if (await erase(app, "conversations", { id }, `“${heading.innerText}”`)) {
      location.hash = "library";
    }
  };
  const actions = h(
    "div",
    "row library-actions",
    h("button", { class: "primary", onclick: () => app.openConversation(id) }, "Continue"),
    iconButton("edit", "Rename", rename),
    iconButton("download", "Export", save),
    iconButton("trash", "Delete", remove),
  );

  const list = h("div", "chat-list");
  const unread = items.filter(({ role }) => role !== "system");
  const devices = new Set(items.map(({ device }) => device).filter(Boolean));
  const readOn = () => {
    for (const item of unread.splice(0, ITEMS_AT_ONCE)) {
      const turn = new Turn(item.role, app);
      const status = item.status === "open" ? "completed" : item.status;
      turn.restore({ ...item, status }, devices.size === 1 ? item.device : undefined);
      list.append(turn.row);
    }
    dropOutdatedCards(list);
    more.hidden = !unread.length;
  };
  const more = h("button", { onclick: readOn }, "Show more");
  readOn();
  return [h("div", {}, heading, h("p", "hint", when(created_at))), actions, list, more];
}
