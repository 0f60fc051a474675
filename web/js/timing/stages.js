// The stages of a turn, in order, and the figures that are made from them.

/**
 * @typedef {{ total_ms: number, stages: Record<string, number>, hidden?: Record<string, number>,
 *   hosts?: Record<string, string> }} Ledger
 */

/** Each stage's name, label and colour. */
export const STAGES = [
  ["endpointing", "End of turn", "var(--blue)"],
  ["asr", "Hearing", "var(--good)"],
  ["llm", "Thinking", "var(--violet)"],
  ["tools", "Tools", "var(--warning)"],
  ["tts", "Voice", "var(--accent)"],
  ["playout", "Playout", "var(--danger)"],
  ["transport", "Transport", "var(--quiet)"],
];

/** @param {number} ms */
export function duration(ms) {
  return ms < 999.5 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;
}

/** By nearest rank. @param {number[]} values @param {number} percent */
export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * percent / 100) - 1] ?? 0;
}
