// The list of saved conversations.

/** @import { App } from "../core/app.js" */
import { empty, h, icon } from "../core/dom.js";
import { action } from "../core/forms.js";
import { erase, shelf, when } from "./shelf.js";

/** @param {App} app */
export function conversations(app) {
  /** @param {Record<string, any>} conversation */
  const row = ({ id, title, opening, excerpt, items, last_used_at }) => {
    const size = ` · ${items.toLocaleString()} message${items === 1 ? "" : "s"}`;
    const current = id === app.conversation && h("span", "library-current", "Open · ");
    const words = h(
      "span",
      "grow",
      h("strong", "clip", title || opening || id),
      excerpt && h("span", "clip small", excerpt),
      h("span", "hint clip", current, when(last_used_at), size),
    );
    const props = { class: "row grow", href: `#library/conversation/${id}` };
    return h("li", {}, h("a", props, words, icon("right")));
  };
  const eraseAll = async () => {
    if (await erase(app, "conversations", { all: true }, "every conversation")) load();
  };
  const none = empty("library", "No conversations yet", "What you say in Talk is saved here.");
  const { load, parts } = shelf("conversations", row, none, [
    action("trash", "Delete all", eraseAll),
  ]);
  return parts;
}
