import { element } from "./dom.js";

/**
 * @typedef {object} Ledger
 * @property {number} total_ms
 * @property {Record<string, number>} stages
 * @property {Record<string, number>} [hidden] Work done while the end of the turn was judged.
 */

const STAGES = ["endpointing", "asr", "llm", "tools", "tts", "playout", "transport"];

/**
 * @param {Ledger} ledger
 * @param {string} traceId
 */
export function drawLedger({ total_ms, stages, hidden = {} }, traceId) {
  const bar = element("div", "bar");
  const figures = element("ul", "");
  for (const [stage, ms] of inOrder(stages)) {
    const [piece, figure] = [element("span", ""), element("li", "", `${stage} ${whole(ms)}`)];
    piece.dataset.stage = figure.dataset.stage = stage;
    piece.style.flexGrow = String(ms);
    if (ms >= 0.5) bar.append(piece);
    figures.append(figure);
  }
  const total = element("span", "", element("strong", "", `${whole(total_ms)} ms`), " to answer");
  const trace = traceId ? element("span", "", "trace ", element("code", "", traceId)) : "";
  const drawn = element("div", "ledger", element("div", "heading", total, trace), bar, figures);

  const early = inOrder(hidden).filter(([, ms]) => ms >= 0.5);
  if (early.length > 0) {
    const list = early.map(([stage, ms]) => `${stage} ${whole(ms)}`).join(", ");
    drawn.append(element("p", "", `Done early, during your pause: ${list}`));
  }
  return drawn;
}

/** @param {Record<string, number>} stages */
function inOrder(stages) {
  return Object.entries(stages).sort(([a], [b]) => STAGES.indexOf(a) - STAGES.indexOf(b));
}

/** @param {number} ms */
function whole(ms) {
  return (Math.round(ms) || 0).toLocaleString("en");
}
