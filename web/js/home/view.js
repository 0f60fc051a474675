// The house and what is under way, kept live by the gateway's events.

/** @import { App } from "../core/app.js" */
import { api, sentence } from "../core/api.js";
import { confirmDialog, empty, h, openDialog } from "../core/dom.js";
import { follow } from "../core/events.js";
import { agenda, question, verdict } from "./agenda.js";
import { house } from "./house.js";

/** More reminders and alarms are under Everyday. */
const MOST_TIMERS = 5;

/** @param {HTMLElement} root @param {App} app */
export function mount(root, app) {
  const heading = h("div", "row home-heading", h("h1", {}, "Home"));
  const page = h("div", "page wide", heading);
  root.append(page);
  if (!app.admin) {
    page.append(
      empty(
        "lock",
        "This needs an admin",
        "The house, timers and tasks are shown on a device that is paired as an admin. You can still ask for them by voice.",
      ),
    );
    return () => {};
  }
  /** @type {(...request: Parameters<typeof api>) => Promise<any>} */
  const send = (path, options) => api(path, options).catch((error) => app.toast(error.message));
  /** Calls that this page has asked to approve. @type {Map<string, () => void>} */
  const asked = new Map();

  /** @param {string} service @param {string} id @param {object} [data] */
  async function control(service, id, data) {
    const body = { service, entity_ids: [id], data };
    let call = await send("v1/home/control", { body });
    if (call?.status === "needs_confirmation") {
      if (!await confirmDialog({ title: question(call.action), action: "Confirm" })) return;
      call = await send("v1/home/control", { body: { ...body, confirmed: call.action } });
    }
    if (call?.status === "needs_approval") await approve(call);
    // A scene has no state that would show it.
    else if (call?.status === "failed" || call?.result && id.startsWith("scene.")) {
      app.toast(sentence(call.result));
    }
  }

  /** Closing the dialog denies the call. @param {Record<string, any>} call */
  function approve({ id, action }) {
    let [approved, settled] = [false, false];
    const dialog = openDialog(
      question(action),
      h("p", "quiet", "This is a high-risk action, so it takes a long press."),
      verdict(action, (answer) => (approved = answer, dialog.close())),
    );
    asked.set(id, () => (settled = true, dialog.close()));
    return new Promise((resolve) =>
      dialog.onclose = () => resolve(settled || send("v1/approvals", { body: { id, approved } }))
    );
  }

  const [rooms, plans] = [house(control), agenda(send)];
  const reload = () =>
    send("v1/tools/reload", { method: "POST" }).then((done) => {
      if (done) {
        setTimeout(
          () => rooms.setup.hidden || app.toast("antiphon.toml has no [tools.home_assistant] yet."),
          500,
        );
      }
    });
  rooms.setup.append(h("button", { class: "primary", onclick: reload }, "Connect"));
  heading.append(rooms.search);
  page.append(rooms.problem, plans.element, ...rooms.parts);

  const hangUp = follow(
    `v1/home/events?timers=${MOST_TIMERS}`,
    ({ house, agenda, call }, isFirst) => {
      if (house) rooms.apply(house, isFirst);
      if (agenda) plans.apply(agenda);
      if (call && asked.has(call.id)) {
        asked.get(call.id)?.();
        asked.delete(call.id);
        app.toast(sentence(call.result));
      }
    },
    rooms.pause,
  );
  const ticker = setInterval(plans.tick, 250);
  return () => (hangUp(), clearInterval(ticker));
}
