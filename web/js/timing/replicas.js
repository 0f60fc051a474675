// The services that are running, by host.

import { h, icon } from "../core/dom.js";

/** In the order of a turn. @type {Record<string, string>} */
const JOBS = {
  gateway: "Door",
  capture: "Ear",
  asr: "Hearing",
  orchestrator: "Conversation",
  llm: "Thinking",
  tts: "Voice",
};

/** @param {Record<string, any>[]} replicas As `/v1/status` gives them. */
export function replicaMap(replicas) {
  const order = Object.keys(JOBS);
  const sorted = replicas.toSorted((a, b) =>
    a.host.localeCompare(b.host) || order.indexOf(a.service) - order.indexOf(b.service) ||
    a.id.localeCompare(b.id)
  );
  const missing = order.filter((service) => !replicas.some((it) => it.service === service));
  const hosts = [...new Set(sorted.map((it) => it.host))].map((host) =>
    h(
      "section",
      { class: "stack", "aria-label": host },
      h("h3", "row", icon("screen"), h("span", "clip", host)),
      h("ul", "grid timing-replicas", sorted.filter((it) => it.host === host).map(replica)),
    )
  );
  const down = (/** @type {string} */ name) =>
    h("p", "note bad", `${JOBS[name]} (${name}) is not running on any host.`);
  return [...missing.map(down), ...hosts];
}

/** @param {Record<string, any>} it */
function replica(it) {
  const problems = [it.detail, ...it.problems, ...it.fakes, ...it.notices ?? []].filter(Boolean);
  const [tone, health] = !it.healthy
    ? ["bad", "Not ready"]
    : it.capacity && it.load >= it.capacity
    ? ["warn", "Full"]
    : it.problems.length
    ? ["warn", "Degraded"]
    : ["good", "Ready"];
  const meter = h("i", { style: { width: `${it.load / it.capacity * 100}%` } });
  return h(
    "li",
    {},
    h(
      "div",
      "row",
      h("b", "grow", JOBS[it.service] ?? it.service),
      h("span", `badge ${tone}`, health),
    ),
    h(
      "small",
      "hint",
      [it.service, it.models.join(", ") || it.provider, it.device].filter(Boolean).join(" · "),
    ),
    it.capacity > 0 &&
      h(
        "small",
        "row hint",
        h("span", "grow timing-load", meter),
        `${it.load} of ${it.capacity} busy`,
      ),
    problems.map((text) => h("p", "problem", text)),
  );
}
