// Rows that come a page at a time, and are read again without taking the focus away.

import { arrange } from "../core/arrange.js";
import { h, iconButton, show } from "../core/dom.js";
import { refusal, searchBox } from "../core/forms.js";

/**
 * @typedef {{ id: string | number } & Record<string, any>} Entry
 * @typedef {{ element: HTMLElement, show: (entry: Entry) => void }} Row
 * @typedef {{ search: string, offset: number, limit: number }} Query
 *
 * @typedef {object} Source
 * @property {string} name What the rows are, such as "alarms".
 * @property {(query: Query) => Promise<{ entries: Entry[], total: number }>} read
 * @property {() => Row} row
 * @property {HTMLElement} none Shown when there are no rows at all.
 * @property {boolean} [staysPut] Rows keep their places, so that none moves from under a finger.
 */

const PAGE = 50;
const SEARCHED_FROM = 11;
const RETRY_MS = 2000;

/** @param {Source} source */
export function pages({ name, read, row, none, staysPut }) {
  let offset = 0;
  /** In the order shown. @type {Map<Entry["id"], Row>} */
  let rows = new Map();
  let drawn = "";
  const search = searchBox(`Search ${name}`, () => (offset = 0, load()));
  const list = h("ul", { class: "card list everyday-rows", "aria-label": name });
  const range = h("p", { class: "hint", role: "status" });
  /** @param {string} sign @param {string} label @param {number} step */
  const turner = (sign, label, step) => {
    // One that is truly disabled would drop the focus.
    const button = iconButton(sign, label, () => {
      if (button.ariaDisabled === "true") return;
      offset = Math.max(0, offset + step);
      load().then(() => element.scrollIntoView());
    });
    return button;
  };
  const [back, on] = [turner("left", "Previous page", -PAGE), turner("right", "Next page", PAGE)];
  const pager = h("div", "row everyday-pager", back, range, on);
  const reading = refusal();
  const props = { class: "stack", tabindex: -1 };
  const element = h("div", props, reading.element, search.element, list, none, pager);
  search.element.hidden =
    pager.hidden =
    list.hidden =
    none.hidden =
      true;

  async function draw() {
    const query = { search: search.words(), offset, limit: PAGE };
    const { entries, total } = await read(query);
    if (query.offset !== offset) return;
    if (offset && offset >= total) {
      offset = Math.max(0, Math.ceil(total / PAGE) - 1) * PAGE;
      return draw();
    }
    const isSamePage = drawn === JSON.stringify(query);
    drawn = JSON.stringify(query);
    const before = rows;
    rows = new Map();
    for (const entry of staysPut && isSamePage ? inPlace(entries, [...before.keys()]) : entries) {
      rows.set(entry.id, before.get(entry.id) ?? row());
    }
    keepFocus(list, element, () => {
      for (const entry of entries) rows.get(entry.id)?.show(entry);
      arrange(list, [...rows.values()].map((it) => it.element));
      list.hidden = !total;
    });
    const [first, last, all] = [offset + 1, offset + entries.length, total]
      .map((number) => number.toLocaleString());
    const found = query.search ? `${total ? all : "None"} found` : "";
    show(range, total > PAGE ? `${first} to ${last} of ${all}` : found);
    pager.hidden = range.hidden;
    back.hidden = on.hidden = total <= PAGE;
    back.ariaDisabled = String(!offset);
    on.ariaDisabled = String(offset + PAGE >= total);
    none.hidden = total > 0 || query.search !== "";
    if (query.search || total >= SEARCHED_FROM) search.element.hidden = false;
    else if (!search.element.contains(document.activeElement)) search.element.hidden = true;
  }

  let retry = 0;
  const load = oneAtATime(async () => {
    clearTimeout(retry);
    // No event tells of the end of a short outage.
    if (!await reading.run(draw)) retry = setTimeout(() => element.isConnected && load(), RETRY_MS);
  });
  return { element, load };
}

/**
 * Calls that come while `work` runs share its next run, so each resolves after a run that began
 * later than it.
 * @param {() => Promise<unknown>} work It does not reject.
 */
function oneAtATime(work) {
  /** @type {Promise<unknown>} */
  let running = Promise.resolve();
  /** @type {Promise<unknown> | undefined} */
  let next;
  return () => next ??= running.then(() => (next = undefined, running = work()));
}

/**
 * Those that are shown already keep their order, and a new one follows the one that it came after.
 * @param {Entry[]} entries
 * @param {Entry["id"][]} shown
 */
function inPlace(entries, shown) {
  const placed = shown.flatMap((id) => entries.find((entry) => entry.id === id) ?? []);
  entries.forEach((entry, index) => {
    if (!placed.includes(entry)) placed.splice(placed.indexOf(entries[index - 1]) + 1, 0, entry);
  });
  return placed;
}

/**
 * If `change` moves the focused control, it gets the focus back. If it takes the control away, the
 * row that is now in its place does, or else `last`.
 * @param {HTMLElement} list
 * @param {HTMLElement} last
 * @param {() => void} change
 */
function keepFocus(list, last, change) {
  const focused = document.activeElement;
  const place = [...list.children].findIndex((row) => row.contains(focused));
  change();
  if (place < 0) return;
  const row = list.children[place] ?? list.lastElementChild;
  const heirs = [focused, ...row?.querySelectorAll("a, input, button") ?? [], last];
  const heir = heirs.find((it) => it?.isConnected && !it.closest("[hidden], :disabled"));
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/**
 * Names a button after its row.
 * @param {HTMLElement} button
 * @param {string} label
 */
export function relabel(button, label) {
  if (button.ariaLabel !== label) button.ariaLabel = label;
}
