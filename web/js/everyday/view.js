// Alarms, reminders and lists, kept live by the gateway's events. The hash says which is shown.

/** @import { App } from "../core/app.js" */
import { empty, h, problemLine, show } from "../core/dom.js";
import { follow } from "../core/events.js";
import { alarms } from "./alarms.js";
import { items } from "./items.js";
import { lists } from "./lists.js";

/**
 * One screen of the view.
 * @typedef {{ parts: HTMLElement[], load: () => unknown, follows: "alarms" | "lists" }} Screen
 */

const TABS = [["", "Alarms"], ["reminders", "Reminders"], ["lists", "Lists"]];
/** "Today" ends, and Home Assistant tells nobody that an item was renamed. */
const REREAD_MS = 30_000;

/** @param {HTMLElement} root @param {App} app */
export function mount(root, app) {
  const title = h("h1", {}, "Everyday");
  if (!app.admin) {
    const why = "Alarms, reminders and lists are shown on a device that is paired as an admin. " +
      "You can still ask for them by voice.";
    root.append(h("div", "page", title, empty("lock", "This needs an admin", why)));
    return () => {};
  }
  const tabs = TABS.map(([name, label]) =>
    h("a", { class: "button", href: `#everyday/${name}` }, label)
  );
  const nav = h("nav", { class: "segments", "aria-label": "Everyday" }, tabs);
  const [away, body] = [problemLine(), h("div", { class: "stack", tabindex: -1 })];
  root.append(h("div", "page", h("header", "row wrap heading", title, nav), away, body));

  /** @type {Screen} */
  let screen;
  const draw = () => {
    const [view, part = "", id] = location.hash.slice(1).split("/");
    if (view !== "everyday") return;
    if (part === "lists") screen = id ? items(id, app) : lists();
    else screen = alarms(part === "reminders" ? "reminder" : "alarm", app);
    tabs.forEach((tab, index) => tab.ariaCurrent = TABS[index][0] === part ? "page" : null);
    const hadFocus = body.contains(document.activeElement);
    body.replaceChildren(...screen.parts);
    if (hadFocus) body.focus();
    screen.load();
  };
  draw();
  addEventListener("hashchange", draw);
  const hangUp = follow("v1/everyday/events", (changed) => {
    show(away, "");
    if (changed[screen.follows]) screen.load();
  }, (words) => show(away, words));
  const rereading = setInterval(() => document.hidden || screen.load(), REREAD_MS);
  return () => {
    hangUp();
    clearInterval(rereading);
    removeEventListener("hashchange", draw);
  };
}
