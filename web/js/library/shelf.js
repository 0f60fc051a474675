// What the Library's lists share: searching, exporting and deleting.

/** @import { App } from "../core/app.js" */
import { api } from "../core/api.js";
import { confirmDialog, h, problemLine, saveFile, show } from "../core/dom.js";
import { searchBox } from "../core/forms.js";

const PAGE = 50;
/** Deleting rewrites the database and its snapshots. */
export const DELETE_LIMIT_MS = 120_000;

/**
 * A list with a search box.
 * @param {"conversations" | "memories"} kind
 * @param {(found: any) => HTMLElement} row
 * @param {HTMLElement} none Shown when nothing is stored.
 * @param {HTMLElement[]} actions Shown when something is.
 */
export function shelf(kind, row, none, actions) {
  let limit = PAGE;
  let asked = 0;
  const search = searchBox(`Search ${kind}`, () => (limit = PAGE, load()));
  const problem = problemLine();
  const count = h("p", { class: "hint grow", "aria-live": "polite" });
  const body = h("div", "stack");
  const more = h("button", { onclick: () => (limit *= 2, load()) }, "Show more");
  const footer = h("div", { class: "row wrap", hidden: true }, count, actions);

  async function load() {
    const [mine, words] = [++asked, search.words()];
    const query = { limit, search: words };
    const answer = await api(`v1/${kind}`, { query }).catch((error) =>
      show(problem, error.message)
    );
    if (!answer || mine !== asked) return;
    const found = answer[kind];
    const list = h("ul", "card list library-list", found.map(row));
    const hasMore = found.length === limit && answer.total > limit;
    body.replaceChildren(found.length ? list : words ? "" : none, hasMore ? more : "");
    const number = `${found.length || "None"}${hasMore ? " or more" : ""} found`;
    count.textContent = words ? number : `${answer.total.toLocaleString()} saved`;
    footer.hidden = !words && !found.length;
    for (const action of actions) action.hidden = words !== "";
    show(problem, "");
  }

  load();
  return { load, parts: [search.element, problem, body, footer] };
}

/**
 * Asks first, and resolves to whether it is gone.
 * @param {App} app
 * @param {string} kind
 * @param {Record<string, string | number | boolean>} query
 * @param {string} what
 */
export async function erase(app, kind, query, what) {
  const text = `This deletes ${what} for good. Backups that you have taken still hold it.`;
  if (!await confirmDialog({ title: "Delete?", text, action: "Delete", danger: true })) {
    return false;
  }
  return api(`v1/${kind}`, { method: "DELETE", query, limitMs: DELETE_LIMIT_MS }).then(
    () => (app.toast("Deleted."), true),
    (error) => (app.toast(error.message), false),
  );
}

/**
 * @param {App} app
 * @param {string} name
 * @param {Promise<Response>} answer
 */
export async function download(app, name, answer) {
  const file = await answer.then((it) => it.blob()).catch((error) => app.toast(error.message));
  if (file) saveFile(name, file);
}

/** The time today, and the date otherwise. @param {string} time */
export function when(time) {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  const label = date.toLocaleString([], isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
  return h("time", { datetime: time }, isToday ? `Today, ${label}` : label);
}
