// A row for each call of a tool: what it is, its links, and the buttons that settle an approval.

/** @import { ServerEvent } from "./connection.js" */
import { element } from "./dom.js";

const HOLD_MS = 1200;
/** @type {Record<string, string>} */
const ENDINGS = {
  completed: "done",
  failed: "failed",
  refused: "not allowed",
  cancelled: "cancelled",
  timed_out: "timed out",
};

/** @param {ServerEvent} started */
export function drawCall({ call_id, name, action }) {
  const row = element("section", "tool", element("p", "", action || name.replaceAll("_", " ")));
  row.dataset.id = call_id;
  return row;
}

/**
 * @param {Element} row
 * @param {ServerEvent} needed
 * @param {(approved: boolean) => void} answer
 */
export function askApproval(row, needed, answer) {
  const approve = element("button", "approve", "Hold to approve");
  const deny = element("button", "", "Deny");
  approve.style.setProperty("--hold", `${HOLD_MS}ms`);
  onLongPress(approve, () => answer(true));
  deny.addEventListener("click", () => answer(false));
  const call = element("code", "", `${needed.name} ${JSON.stringify(needed.arguments)}`);
  row.append(element("div", "approval", call, approve, deny));
}

/**
 * @param {Element} row
 * @param {ServerEvent} result
 */
export function endCall(row, { status, card }) {
  row.querySelector(".approval")?.remove();
  row.firstElementChild?.append(`: ${ENDINGS[status] ?? status}`);
  const links = card?.type === "links" && Array.isArray(card.links) ? card.links : [];
  for (const { title, url } of links.filter((link) => /^https?:\/\//i.test(link?.url))) {
    const link = element("a", "", String(title || url));
    row.append(Object.assign(link, { href: url, target: "_blank", rel: "noreferrer" }));
  }
}

/**
 * @param {HTMLElement} button
 * @param {() => void} pressed
 */
function onLongPress(button, pressed) {
  let timer = 0;
  const end = () => {
    clearTimeout(timer);
    button.classList.remove("held");
  };
  const begin = () => {
    end();
    button.classList.add("held");
    timer = setTimeout(pressed, HOLD_MS);
  };
  button.addEventListener("pointerdown", (event) => event.button === 0 && begin());
  button.addEventListener("keydown", ({ key, repeat }) => {
    if ((key === " " || key === "Enter") && !repeat) begin();
  });
  for (const release of ["pointerup", "pointerleave", "pointercancel", "keyup", "blur"]) {
    button.addEventListener(release, end);
  }
  // A long touch would open a menu.
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}
