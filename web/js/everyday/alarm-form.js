// The dialog that sets or changes one alarm or reminder.

import { h } from "../core/dom.js";
import { ask, labelled } from "../core/forms.js";
import { browserZone } from "../core/when.js";
import { capital } from "../core/words.js";
import { usualName, zoneName } from "./zones.js";

/** @typedef {{ time_zone: string | null, rooms: string[] }} Home */

const CHOSEN = "chosen";
const REPEATS = [
  ["", "Never"],
  ["FREQ=DAILY", "Every day"],
  ["weekdays", "On weekdays"],
  ["weekends", "At weekends"],
  [CHOSEN, "On chosen days"],
  ["monthly", "Every month"],
  ["yearly", "Every year"],
];
const DAY_MS = 86_400_000;
const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** @param {string} value @param {string[][]} options */
const select = (value, options) =>
  h("select", { value }, options.map(([value, label]) => h("option", { value }, label)));

/**
 * @param {string} kind
 * @param {Record<string, any> | undefined} old
 * @param {Home} home
 * @param {(alarm: object) => Promise<unknown>} save
 */
export function alarmForm(kind, old, home, save) {
  const isReminder = kind === "reminder";
  const name = h("input", { value: old?.name, required: isReminder, autocomplete: "off" });
  const time = h("input", { type: "time", value: old?.time.slice(0, 5), required: true });
  const date = h("input", { type: "date", value: firstDay(old), max: "9999-12-31" });
  const dateLabel = h("span");
  const repeat = repeatFields(old);
  const rooms = [...new Set([...home.rooms, old?.room].filter(Boolean))];
  const room = select(old?.room ?? "", [["", "No room"], ...rooms.map((it) => [it, it])]);
  const zone = zoneField(old ? old.time_zone : home.time_zone, home);

  const explain = () => {
    const { value } = repeat.choice;
    date.required = value === "monthly" || value === "yearly";
    dateLabel.textContent = (value ? "First day" : "Day") + (date.required ? "" : " (optional)");
  };
  repeat.choice.addEventListener("change", () => {
    // The old rule's first day may be long past.
    if (old?.repeat && date.value === old.date) date.value = "";
    explain();
  });
  explain();

  const submit = async () =>
    await save({
      kind,
      name: name.value,
      // "In ten minutes" has seconds, which a new name must not take away.
      time: old?.time.startsWith(time.value) ? old.time : time.value,
      date: date.value,
      repeat: repeat.rule(),
      room: room.value,
      time_zone: zone.value,
    });
  const named = labelled(isReminder ? "Remind me of" : "Name (optional)", name);
  const when = h(
    "div",
    "everyday-when",
    labelled("Time", time),
    h("label", "field", dateLabel, date),
  );
  ask(
    { heading: `${old ? "Edit" : "New"} ${kind}`, action: "Save", submit },
    isReminder && named,
    when,
    zone.length > 1 && labelled("Time zone", zone),
    labelled("Repeat", repeat.choice),
    repeat.days,
    !isReminder && named,
    rooms.length > 0 && labelled("Room", room),
  );
}

/**
 * Empty for a daily or weekly one that has begun. Its stored day would put off a new time or weekday.
 * @param {Record<string, any> | undefined} old
 */
function firstDay(old) {
  const isPlain = /^FREQ=(DAILY|WEEKLY;BYDAY=[A-Z,]+)$/.test(old?.repeat);
  const hasBegun = old?.date < old?.due_at?.slice(0, 10) || old?.left_ms < DAY_MS;
  return isPlain && hasBegun ? "" : old?.date;
}

/** A rule that these cannot make, such as "every other Tuesday", can be kept. @param {any} old */
function repeatFields(old) {
  const rule = String(old?.repeat ?? "");
  const codes = rule.match(/^FREQ=WEEKLY;BYDAY=([A-Z,]+)$/)?.[1].split(",") ?? [];
  const value = codes.length ? CHOSEN : rule;
  const isOwn = !REPEATS.some(([known]) => known === value);
  const choice = select(value, isOwn ? [[rule, capital(old.repeat_words)], ...REPEATS] : REPEATS);
  const boxes = DAYS.map((day) => {
    const value = day.slice(0, 2).toUpperCase();
    return h("input", {
      type: "checkbox",
      value,
      checked: codes.includes(value),
      "aria-label": day,
    });
  });
  const labels = boxes.map((box, index) => h("label", {}, box, DAYS[index].slice(0, 3)));
  const days = h("div", { class: "everyday-days", role: "group", "aria-label": "Days" }, labels);
  const offer = () => days.hidden = choice.value !== CHOSEN;
  choice.addEventListener("change", offer);
  offer();
  return {
    choice,
    days,
    rule() {
      if (choice.value !== CHOSEN) return choice.value;
      const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
      if (!ticked.length) throw new Error("No day is chosen. Tick at least one.");
      return `FREQ=WEEKLY;BYDAY=${ticked}`;
    },
  };
}

/**
 * Offers the home's zone and this browser's, beside the alarm's own.
 * @param {string | null} own
 * @param {Home} home
 */
function zoneField(own, home) {
  const zones = [own ?? "", home.time_zone, browserZone()].filter((it) => typeof it === "string");
  const usual = zones.map(usualName);
  const options = zones.filter((_, index) => usual.indexOf(usual[index]) === index).map((zone) => {
    const isHere = usualName(zone) === usualName(browserZone() ?? "?");
    const whose = isHere ? " (this device)" : zone === home.time_zone ? " (home)" : "";
    return [zone, zoneName(zone) + whose];
  });
  return select(own ?? "", options);
}
