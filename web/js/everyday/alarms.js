// The alarms, or the reminders.

/** @import { App } from "../core/app.js" */
/** @import { Entry, Row } from "./pages.js" */
/** @import { Screen } from "./view.js" */
import { api } from "../core/api.js";
import { confirmDialog, empty, h, icon, iconButton, show } from "../core/dom.js";
import { browserZone } from "../core/when.js";
import { capital } from "../core/words.js";
import { alarmForm } from "./alarm-form.js";
import { pages, relabel } from "./pages.js";
import { due } from "./zones.js";

const ROUTE = "v1/alarms";
const SAY = {
  alarm: "Say “Wake me at seven on weekdays”, or add one here.",
  reminder: "Say “Remind me to call Sam tomorrow at 5 pm”, or add one here.",
};
/** @type {Record<string, string[]>} */
const STATES = {
  ringing: ["Ringing", "bad"],
  snoozed: ["Snoozed", "warn"],
  unheard: ["Not heard yet", "warn"],
};
/** One that is due within this long is read again at that moment. */
const WATCHED_MS = 60_000;

/** @param {"alarm" | "reminder"} kind @param {App} app @returns {Screen} */
export function alarms(kind, app) {
  /** @type {import("./alarm-form.js").Home} */
  let home = { time_zone: null, rooms: [] };
  let timer = 0;
  // A new one must be in the home's zone, which the first answer gives.
  const props = { class: "primary", disabled: true, onclick: () => edit() };
  const add = h("button", props, icon("plus"), `New ${kind}`);

  /** @param {Entry} [old] */
  const edit = (old) =>
    alarmForm(kind, old, home, async (body) => {
      const set = await api(ROUTE, { method: old ? "PUT" : "POST", query: { id: old?.id }, body });
      const { day, time, elsewhere } = due(set);
      app.toast(`Set for ${day}, ${time}${elsewhere && `, ${elsewhere}`}.`);
      await load();
    });
  /** @param {string} method @param {string} path @param {Entry} alarm */
  const send = (method, path, { id }) =>
    api(path, { method, query: { id } }).catch((error) => app.toast(error.message)).then(load);

  /** @returns {Row} */
  function row() {
    /** @type {Entry} */
    let alarm;
    let called = "";
    const erase = async () => {
      const text = alarm.repeat ? `It repeats ${alarm.repeat_words}. That ends too.` : "";
      const question = { title: `Delete ${called}?`, text, action: "Delete", danger: true };
      if (await confirmDialog(question)) send("DELETE", ROUTE, alarm);
    };
    /** @param {string} label @param {string} look */
    const silencer = (label, look) => {
      const onclick = () => send("POST", `${ROUTE}/${label.toLowerCase()}`, alarm);
      return h("button", { class: look, onclick }, label);
    };
    const buttons = {
      Snooze: silencer("Snooze", "grow"),
      Stop: silencer("Stop", "grow primary"),
      Edit: iconButton("edit", "Edit", () => edit(alarm)),
      Delete: iconButton("trash", "Delete", erase),
    };
    const [time, name, badge] = [h("b", "everyday-time"), h("p"), h("span")];
    const [about, zone] = [h("span", "hint"), h("span", "hint")];
    const words = h("div", "grow", h("p", "row wrap", time, badge), name, about, zone);
    const ring = h("div", "row everyday-ring", buttons.Snooze, buttons.Stop);
    return {
      element: h("li", "wrap", words, buttons.Edit, buttons.Delete, ring),
      show(latest) {
        const next = due(alarm = latest);
        const [state = "", tone = ""] = STATES[alarm.state] ?? [];
        called = alarm.name ? `“${alarm.name}” at ${next.time}` : `the ${next.time} ${kind}`;
        show(time, next.time);
        show(name, alarm.name ?? "");
        show(badge, state);
        badge.className = `badge ${tone}`;
        show(
          about,
          [capital(next.day), alarm.repeat_words, alarm.room].filter(Boolean).join(" · "),
        );
        show(zone, next.elsewhere);
        // Snooze stays while it is snoozed, or a second tap would land on Stop.
        ring.hidden = !state;
        for (const [deed, button] of Object.entries(buttons)) relabel(button, `${deed} ${called}`);
      },
    };
  }

  const { element, load } = pages({
    name: `${kind}s`,
    row,
    none: empty("clock", `No ${kind} is set`, SAY[kind]),
    async read(query) {
      const page = await api(ROUTE, { query: { ...query, kind, time_zone: browserZone() } });
      [home, add.disabled] = [page, false];
      const { left_ms } = page.alarms.find((/** @type {Entry} */ it) => it.left_ms > 0) ?? {};
      clearTimeout(timer);
      if (left_ms < WATCHED_MS) timer = setTimeout(() => element.isConnected && load(), left_ms);
      return { entries: page.alarms, total: page.total };
    },
  });
  return { parts: [h("div", "row end", add), element], load, follows: "alarms" };
}
