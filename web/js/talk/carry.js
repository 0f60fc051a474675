// Carries a conversation to another device, or joins one from there.

/** @import { App } from "../core/app.js" */
import { CONVERSATION_NAME } from "../core/connection.js";
import { h, icon, openDialog } from "../core/dom.js";

/** @param {App} app */
export function open(app) {
  const url = new URL(`?conversation=${encodeURIComponent(app.conversation)}`, location.href).href;
  const copy = h("button", {}, icon("copy"), "Copy link");
  copy.onclick = async () => {
    try {
      await navigator.clipboard.writeText(url);
      copy.replaceChildren(icon("check"), "Copied");
    } catch {
      copy.replaceWith(h("input", { value: url, readonly: true, "aria-label": "Link" }));
    }
  };
  const name = h("input", {
    class: "grow",
    "aria-label": "Conversation to join",
    placeholder: "kitchen",
    pattern: CONVERSATION_NAME,
    title: "Up to 64 letters, digits, - and _",
    autocapitalize: "none",
    required: true,
  });
  const join = h("form", "row", name, h("button", "primary", "Join"));
  join.onsubmit = (event) => {
    event.preventDefault();
    dialog.close();
    app.openConversation(name.value);
  };
  const dialog = openDialog(
    "Carry on elsewhere",
    h("p", "quiet", "Devices that use the same name share one conversation. This one is called:"),
    h("div", "row wrap", h("code", "note grow", app.conversation), copy),
    h("h3", {}, "Join another"),
    h("p", "quiet", "Type its name, or make up one that all your devices will use."),
    join,
  );
}
