// One turn's ledger. Each bar starts where the last ended; hidden work lies under the end of turn.

/** @import { App } from "../core/app.js" */
import { api } from "../core/api.js";
import { h, icon, link } from "../core/dom.js";
import { duration, STAGES } from "./stages.js";

const href = new URL("../../css/waterfall.css", import.meta.url);
document.head.append(h("link", { rel: "stylesheet", href }));

/** The trace viewer's address. @type {Promise<string | null> | undefined} */
let viewer;

/**
 * @param {Record<string, any>} event The fields of an `antiphon.ledger`.
 * @param {App} app
 * @returns {HTMLElement}
 */
export function waterfall({ ledger, trace_id }, app) {
  /** @type {import("./stages.js").Ledger} */
  const { total_ms, stages, hidden = {}, hosts = {} } = ledger;
  const saved = Object.values(hidden).reduce((sum, ms) => sum + ms, 0);
  let early = (stages.endpointing ?? 0) - saved;
  let at = 0;
  const origin = Math.min(0, early);
  const percent = (/** @type {number} */ ms) => `${ms / (total_ms - origin || 1) * 100}%`;
  /** @param {string} kind @param {number} from @param {number} ms */
  const bar = (kind, from, ms) =>
    ms > 0 && h("i", { class: kind, style: { left: percent(from - origin), width: percent(ms) } });
  const rows = STAGES.filter(([name]) => stages[name] || hidden[name]).map(
    ([name, label, tone]) => {
      const [ms, behind] = [stages[name] ?? 0, hidden[name] ?? 0];
      const bars = [bar("behind", early, behind), bar("", at, ms)];
      early += behind;
      at += ms;
      return h(
        "li",
        { style: { "--tone": tone } },
        h("span", {}, label, hosts[name] && h("small", "clip", ` on ${hosts[name]}`)),
        h("span", "fall-track", bars),
        h(
          "span",
          {},
          ` ${duration(ms)}`,
          behind > 0 && h("small", {}, ` ${duration(behind)} hidden`),
        ),
      );
    },
  );
  const note = saved > 0 && "Hatched work was done while waiting for you to finish.";
  return h(
    "div",
    "fall",
    h("ol", { "aria-label": `Where the ${duration(total_ms)} went` }, rows),
    h("div", "row wrap end", h("small", "quiet", note), trace_id && trace(trace_id, app)),
  );
}

/** A link to the trace where a viewer is set up, and its id otherwise. @param {string} id @param {App} app */
function trace(id, app) {
  // Only a secure page has a clipboard.
  const onclick = () =>
    Promise.resolve().then(() => navigator.clipboard.writeText(id)).then(
      () => app.toast("The trace id is copied."),
      () => button.replaceWith(h("code", "fall-id", id)),
    );
  const button = h("button", { class: "ghost small", onclick }, icon("copy"), "Copy trace id");
  if (app.admin) {
    viewer ??= api("v1/status").then((status) => status.trace_url, () => (viewer = undefined));
    viewer.then((url) => {
      if (!url) return;
      const open = link(
        url.replaceAll("{trace_id}", encodeURIComponent(id)),
        icon("link"),
        "Open trace",
      );
      open.className = "button ghost small";
      button.replaceWith(open);
    });
  }
  return button;
}
