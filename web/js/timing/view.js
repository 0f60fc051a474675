// Where the time and the money went, and what is running.

/** @import { App } from "../core/app.js" */
import { api } from "../core/api.js";
import { confirmDialog, empty, h, show } from "../core/dom.js";
import { cost } from "./cost.js";
import { latency } from "./latency.js";
import { replicaMap } from "./replicas.js";

const REFRESH_MS = 2000;
const MOST_TURNS = 1000;

/** @param {HTMLElement} root @param {App} app */
export function mount(root, app) {
  const page = h("div", "page wide", h("h1", {}, "Timing"));
  root.append(page);
  if (!app.admin) {
    page.append(
      empty(
        "lock",
        "This needs an admin",
        "Timings, costs and services are shown on a device that is paired as an admin.",
      ),
    );
    return () => {};
  }
  const problem = h("p", { class: "problem", role: "status", hidden: true });
  const [times, costs, map] = [latency(app), h("div", "stack"), h("div", "stack")];
  const reset = async () => {
    const text = "The totals start again from nothing. Providers still bill what was used.";
    if (!await confirmDialog({ title: "Reset the cost?", text, action: "Reset", danger: true })) {
      return;
    }
    await api("v1/spending", { method: "DELETE" }).catch((error) => app.toast(error.message));
  };
  const resetButton = h("button", { class: "ghost small", onclick: reset }, "Reset cost");
  const costCard = h(
    "section",
    "card",
    h("div", "row", h("h2", "grow", "Cost"), resetButton),
    costs,
  );
  const side = h("div", "stack", costCard, h("section", "card", h("h2", {}, "Services"), map));
  page.append(problem, times.chart, h("div", "timing-split", times.turns, side));

  /** @type {Record<string, string>} */
  const drawn = {};
  /** Draws only what has changed. @param {string} path @param {(answer: any) => unknown} draw */
  const follow = async (path, draw) => {
    const answer = await api(path);
    const text = JSON.stringify(answer);
    if (drawn[path] !== text) await draw(answer);
    drawn[path] = text;
  };
  let [timer, mounted] = [0, true];
  async function refresh() {
    const outcomes = document.hidden ? [] : await Promise.allSettled([
      follow("v1/status", ({ replicas }) => map.replaceChildren(...replicaMap(replicas))),
      follow("v1/spending", (spending) => costs.replaceChildren(...cost(spending))),
      follow(
        "v1/ledgers?limit=1",
        async () => times.show((await api(`v1/ledgers?limit=${MOST_TURNS}`)).ledgers),
      ),
    ]);
    show(problem, outcomes.flatMap((it) => "reason" in it ? it.reason.message : [])[0] ?? "");
    map.classList.toggle("timing-stale", outcomes[0]?.status === "rejected");
    if (mounted) timer = setTimeout(refresh, REFRESH_MS);
  }
  refresh();
  return () => {
    mounted = false;
    clearTimeout(timer);
  };
}
