// Keeping a copy of what is stored, and going back to one or to the configuration.

/** @import { Store } from "./store.js" */
import { api, request } from "../core/api.js";
import { confirmDialog, h, saveFile } from "../core/dom.js";
import { button, card, outcome } from "./fields.js";
import { SLOW } from "./store.js";

/** @typedef {{ name: string, note: string }} Fate */

const NOT_HELD =
  "It does not hold antiphon.toml or the files that it names, API keys, admin.token, " +
  "cluster.token, notes, your own tools, vocabulary, reactions, voices, models or " +
  "Home Assistant's lists.";

/** @param {Store} store */
export function backup(store) {
  const [copying, resetting] = [outcome(store), outcome(store)];
  const save = async () => {
    const answer = await request("v1/backup", { method: "POST", ...SLOW });
    saveFile(`antiphon-${new Date().toISOString().slice(0, 10)}.db`, await answer.blob());
  };
  const restore = async () => {
    const [body] = file.files ?? [];
    file.value = "";
    const text = "It replaces every conversation, memory, alarm, list and changed setting. A " +
      "revoked device stays out. Antiphon first keeps a copy of what is here now.";
    const question = { title: `Restore ${body?.name}?`, text, action: "Restore", danger: true };
    if (!body || !await confirmDialog(question)) return;
    copying.run(async () => {
      /** @type {{ snapshot: string, set_aside: string, fates: Fate[] }} */
      const { snapshot, set_aside, fates } = await api("v1/restore", { body, ...SLOW });
      const kept = snapshot || set_aside;
      return [
        kept ? `Restored. What was here before is kept as ${kept}` : "Restored.",
        ...fates.map(({ name, note }) => `“${name}”: ${note}`),
      ];
    });
  };
  const file = h("input", { type: "file", hidden: true, onchange: restore });
  const reset = async () => {
    const text = "Your personas, profiles, vocabulary and added servers go too. History stays.";
    const question = { title: "Reset every setting?", text, action: "Reset", danger: true };
    if (!await confirmDialog(question)) return;
    await resetting.run(async () => {
      const { warnings } = await api("v1/settings", { body: { reset_all: true }, ...SLOW });
      await store.refresh();
      return warnings;
    });
  };
  const changes = store.draw(() => store.changed.length, (count) => [
    h("span", "grow", `${count || "No"} ${count === 1 ? "setting has" : "settings have"} changed.`),
    count > 0 && button("Reset all…", reset, "danger small"),
  ], "row");
  const download = button("Download a backup", () => copying.run(save), "primary small");
  return [
    card(
      "A copy of what is stored",
      "Conversations, memories, timers, alarms, reminders, lists, changed settings, paired " +
        "devices and the certificate authority, in one file. Keep it private.",
      h("p", "hint", NOT_HELD),
      h("div", "row wrap", download, button("Restore…", () => file.click()), file),
      copying.element,
    ),
    card("Start again", "Back to what the configuration says.", changes, resetting.element),
  ];
}
