// What providers have charged, and how much of that is unknown.

import { h } from "../core/dom.js";
import { when } from "../core/when.js";
import { STAGES } from "./stages.js";

/** @param {Record<string, any>} cost */
function amount({ known_micro_usd: micros, unknown_calls }) {
  if (!micros) return unknown_calls ? "Unknown" : "$0";
  const dollars = micros < 100_000
    ? Number((micros / 1e6).toPrecision(2))
    : (micros / 1e6).toFixed(2);
  return `${unknown_calls ? "At least " : ""}$${dollars}`;
}

/** @param {Record<string, any>} spending As `/v1/spending` gives it. */
export function cost({ since, cost }) {
  const rows = STAGES.filter(([name]) => cost.stages[name]).map(([name, label]) =>
    h("li", {}, h("span", "grow", label), amount(cost.stages[name]))
  );
  const count = cost.unknown_calls;
  const unknown = `${count} ${
    count === 1 ? "call has" : "calls have"
  } no known price. Give the provider its prices in antiphon.toml.`;
  return [
    h(
      "dl",
      "timing-figures",
      h("div", {}, h("dt", "hint", `Since ${when(since)}`), h("dd", {}, amount(cost))),
    ),
    h("ul", "list small", rows),
    ...count ? [h("p", "problem", unknown)] : [],
  ];
}
