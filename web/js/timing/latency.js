// Stored ledgers over time: the chart, its figures, and each turn's waterfall.

/** @import { App } from "../core/app.js" */
import { empty, h, svg } from "../core/dom.js";
import { when } from "../core/when.js";
import { duration, percentile, STAGES } from "./stages.js";
import { waterfall } from "./waterfall.js";

/** @typedef {{ ledger: import("./stages.js").Ledger } & Record<string, any>} Turn */

/** @type {Record<string, number>} */
const HOURS = { Hour: 1, Day: 24, Week: 168, All: Infinity };
const LISTED = 10;
/** A few turns still make narrow bars. */
const FEWEST_SLOTS = 12;

/** @param {Turn} turn */
const isSpoken = ({ ledger }) =>
  ledger.stages.endpointing || ledger.stages.asr || ledger.hidden?.asr;

/** @param {App} app */
export function latency(app) {
  /** Newest first. @type {Turn[]} */
  let all = [];
  let [period, kind, listed, opened] = ["All", "", LISTED, ""];
  const figures = h("div", "stack");
  const list = h("div", "timing-turns");
  const more = h(
    "button",
    { class: "ghost", onclick: () => (listed += 50, draw()) },
    "Show earlier turns",
  );
  const periods = segments("Period", Object.keys(HOURS), (name) => (period = name, draw()));
  const kinds = segments("Turns", ["Spoken", "Any"], (name) => (kind = name, draw()));
  const turnsCard = h("section", "card", h("h2", {}, "Each turn"), list, more);

  function draw() {
    const shownKind = kind || (all.some(isSpoken) ? "Spoken" : "Any");
    const since = Date.now() - HOURS[period] * 3_600_000;
    const turns = all.filter((it) =>
      Date.parse(it.at) >= since && (shownKind === "Any" || isSpoken(it))
    );
    for (const button of [...periods.children, ...kinds.children]) {
      button.ariaPressed = String([period, shownKind].includes(button.textContent ?? ""));
    }
    const choose = (/** @type {number} */ index) => {
      [listed, opened] = [Math.max(listed, index + 1), turns[index].item_id];
      draw();
      list.children[index].querySelector("summary")?.focus();
    };
    const nothing = empty(
      "timing",
      "No turns to time",
      "Talk to Antiphon, or choose a longer period.",
    );
    figures.replaceChildren(...turns.length ? summary(turns, choose) : [nothing]);
    const focused = document.activeElement?.closest(".timing-turns > *")?.id;
    list.replaceChildren(
      ...turns.slice(0, listed).map((it, index) =>
        row(it, opened ? it.item_id === opened : !index)
      ),
    );
    if (focused) {
      document.getElementById(focused)?.querySelector("summary")?.focus({ preventScroll: true });
    }
    [turnsCard.hidden, more.hidden] = [!turns.length, turns.length <= listed];
  }

  /** @param {Turn} turn @param {boolean} open */
  function row(turn, open) {
    const about = h("small", "hint clip", `${when(turn.at)} · ${turn.conversation_id}`);
    const words = h("span", "grow", h("span", "clip", turn.reply || "Nothing was heard"), about);
    const onclick = () => opened = details.open ? "none" : turn.item_id;
    const head = h(
      "summary",
      { class: "row", onclick },
      words,
      h("b", {}, duration(turn.ledger.total_ms)),
    );
    const ontoggle = () =>
      details.open && !details.children[1] && details.append(waterfall(turn, app));
    const details = h(
      "details",
      { id: `turn-${turn.item_id}`, name: "turn", open, ontoggle },
      head,
    );
    ontoggle();
    return details;
  }

  const heading = h(
    "div",
    "row wrap timing-heading",
    h("h2", {}, "Time to answer"),
    kinds,
    periods,
  );
  const show = (/** @type {Turn[]} */ turns) => (all = turns, draw());
  return { chart: h("section", "card", heading, figures), turns: turnsCard, show };
}

/** @param {string} label @param {string[]} names @param {(name: string) => unknown} choose */
function segments(label, names, choose) {
  const buttons = names.map((name) => h("button", { onclick: () => choose(name) }, name));
  return h("div", { class: "segments", role: "group", "aria-label": label }, buttons);
}

/** @param {Turn[]} turns @param {(index: number) => void} choose */
function summary(turns, choose) {
  const [p50, p95] = [50, 95].map((it) =>
    percentile(turns.map((turn) => turn.ledger.total_ms), it)
  );
  const figure = (/** @type {string} */ name, /** @type {string} */ value) =>
    h("div", {}, h("dt", "hint", name), h("dd", {}, value));
  const rows = STAGES.flatMap(([name, label, tone]) => {
    const times = turns.map((turn) => turn.ledger.stages[name] ?? 0);
    const cells = [50, 95].map((it) => h("td", {}, duration(percentile(times, it))));
    return times.some(Boolean)
      ? h("tr", {}, h("th", { scope: "row", style: { "--tone": tone } }, label), cells)
      : [];
  });
  const head = h("tr", {}, ["Stage", "p50", "p95"].map((name) => h("th", { scope: "col" }, name)));
  return [
    h(
      "dl",
      "timing-figures",
      figure("Typical (p50)", duration(p50)),
      figure("Slow (p95)", duration(p95)),
      figure("Turns", `${turns.length}`),
    ),
    h(
      "div",
      "timing-split",
      chart(turns, p50, p95, choose),
      h("table", {}, h("thead", {}, head), h("tbody", {}, rows)),
    ),
  ];
}

/**
 * A bar for each turn, with the newest on the right.
 * @param {Turn[]} turns @param {number} p50 @param {number} p95 @param {(index: number) => void} choose
 */
function chart(turns, p50, p95, choose) {
  const [slots, top] = [Math.max(turns.length, FEWEST_SLOTS), p95 * 1.15 || 1];
  const heights = turns.map(() => 0);
  const layers = STAGES.map(([name, , fill]) => {
    const bars = turns.map(({ ledger }, index) => {
      const part = (ledger.stages[name] ?? 0) / top * 100;
      heights[index] += part;
      return `M${turns.length - index - 0.86} ${100 - heights[index]}h.72v${part}h-.72z`;
    });
    return svg("path", { d: bars.join(""), style: { fill } });
  });
  const onclick = (/** @type {MouseEvent} */ { clientX }) => {
    const { left, width } = drawing.getBoundingClientRect();
    choose(
      Math.max(0, turns.length - 1 - Math.max(0, Math.floor((clientX - left) / width * slots))),
    );
  };
  const label =
    `The time to answer of ${turns.length} turns. The table and the list give its figures.`;
  const props = {
    viewBox: `0 0 ${slots} 100`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": label,
    onclick,
  };
  const drawing = svg("svg", props, layers);
  const line = (/** @type {string} */ name, /** @type {number} */ ms) =>
    h("span", { "aria-hidden": true, style: { bottom: `${ms / top * 100}%` } }, name);
  const ends = new Set([turns[turns.length - 1], turns[0]].map((it) => when(it.at)));
  return h(
    "div",
    {},
    h("div", "timing-chart", drawing, line("p50", p50), p95 - p50 > top / 10 && line("p95", p95)),
    h("small", "hint", [...ends].join(" to ")),
  );
}
