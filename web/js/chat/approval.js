// Asking the owner's leave for one exact action.

/** @import { App } from "../core/app.js" */
import { api } from "../core/api.js";
import { h, holdButton, icon, problemLine } from "../core/dom.js";

/** @typedef {{ id: string, name: string, action: string, arguments: unknown }} Request */

/** The agent does not say when another device has answered it. */
const AGENT_CHECK_MS = 3000;
const NOT_HERE = "This device may only talk. Approve or deny this on an admin's device.";

/**
 * It stays until its owner removes it, when any device has answered.
 * @param {Request} request
 * @param {App} app
 */
export function askApproval({ id, name, action, arguments: given }, app) {
  const problem = problemLine();
  /** @param {boolean} approved */
  const answer = async (approved) => {
    buttons.inert = true;
    await api("v1/approvals", { body: { id, approved } }).catch((error) => {
      problem.textContent = error.status === 404 ? "This no longer waits." : error.message;
      problem.hidden = buttons.inert = false;
    });
  };
  const question = `Allow Antiphon to ${visible(action)}?`;
  const buttons = h(
    "div",
    "row",
    holdButton("Hold to approve", () => answer(true), question),
    h("button", { type: "button", onclick: () => answer(false) }, "Deny"),
  );
  return h(
    "div",
    { class: "chat-card chat-approval stack", role: "group", "aria-label": "Needs approval" },
    h("p", "row", icon("lock"), h("strong", "grow", question)),
    drawArguments(name, given),
    app.admin ? buttons : h("p", "note", NOT_HERE),
    problem,
  );
}

/**
 * The server words the request, so a card cannot pass one off as another.
 * @param {string} id
 * @param {App} app
 */
export function askForAgent(id, app) {
  const place = h("div", {}, !app.admin && h("p", "note", NOT_HERE));
  const check = async () => {
    const waiting = await api("v1/approvals").catch(() => null);
    /** @type {Request | undefined} */
    const request = waiting?.approvals.find((/** @type {Request} */ one) => one.id === id);
    if (waiting && !request) return place.replaceChildren(h("p", "hint", "This no longer waits."));
    if (request && !place.firstChild) {
      place.append(askApproval({ ...request, action: `let the agent: ${request.action}` }, app));
    }
    setTimeout(() => place.isConnected && check(), AGENT_CHECK_MS);
  };
  if (app.admin) check();
  return place;
}

/**
 * @param {string} name
 * @param {unknown} given
 */
export function drawArguments(name, given) {
  const named = given instanceof Object ? Object.entries(given) : [["arguments", given]];
  const rows = [["tool", name], ...given ? named : []].flatMap(([key, value]) => [
    h("dt", {}, visible(String(key))),
    h("dd", "chat-lines", visible(typeof value === "string" ? value : JSON.stringify(value))),
  ]);
  return h("dl", "chat-arguments", rows);
}

/** Spells out characters that would hide or reorder what is being approved. @param {string} text */
export function visible(text) {
  return text.replace(/[^\P{Cc}\n]|\p{Cf}/gu, (it) => `\\u{${it.codePointAt(0)?.toString(16)}}`);
}
