// The Library: saved conversations and memories. The hash says which is shown.

/** @import { App } from "../core/app.js" */
import { empty, h } from "../core/dom.js";
import { conversations } from "./conversations.js";
import { memories } from "./memories.js";
import { reader } from "./reader.js";

/**
 * @param {HTMLElement} root
 * @param {App} app
 */
export function mount(root, app) {
  const draw = () => {
    const [view, part = "", id] = location.hash.slice(1).split("/");
    if (view !== "library") return;
    const tab = (/** @type {string} */ name, /** @type {string} */ label) => {
      const props = { class: "button", href: `#library/${name}` };
      return h("a", { ...props, "aria-current": part === name ? "page" : null }, label);
    };
    const tabs = [tab("", "Conversations"), tab("memories", "Memories")];
    const title = h("h1", "grow", "Library");
    const nav = h("nav", { class: "segments", "aria-label": "Library" }, tabs);
    const heading = h("header", "row wrap heading", title, nav);
    const why = "This device may only talk. Open the Library on an admin's device.";
    /** @type {HTMLElement[]} */
    let parts = [title, empty("lock", "Only an admin can see this", why)];
    if (app.admin && part === "conversation") parts = reader(id, app);
    else if (app.admin) parts = [heading, ...(part === "memories" ? memories : conversations)(app)];
    const hadFocus = root.contains(document.activeElement);
    const page = h("div", { class: "page", tabindex: -1 }, parts);
    root.replaceChildren(page);
    if (hadFocus) page.focus();
  };
  draw();
  addEventListener("hashchange", draw);
  return () => removeEventListener("hashchange", draw);
}
