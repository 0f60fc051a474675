// What each kind of thing looks like, says and can be told to do.

import { when } from "../core/when.js";
import { title } from "../core/words.js";

/**
 * @typedef {{ id: string, name: string, area: string | null, state: string,
 *   attributes: Record<string, any> }} Entity
 * @typedef {[label: string, verb: string, icon?: string]} Press
 * @typedef {{ label: string, verb: string, key: string, percent: number, full?: number }} Level
 * @typedef {{ icon: string, on: boolean, status?: string, toggles?: boolean, presses?: Press[],
 *   level?: Level | false }} Look
 */

const POWER = "M12 3v8M7 6a8 8 0 1 0 10 0";
const DROP = "M12 3c-9 11-6 17 0 17s9-6 0-17";
const BULB = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4";
const FAN = "M12 12C5 2 19 1 12 12c12-1 6 11 0 0C7 23 0 11 12 12";
const BLIND = "M3 4h18M5 4v16h14V4M5 9h14M5 14h14";
const THERMOMETER = "M10 14V5a2 2 0 0 1 4 0v9a4 4 0 1 1-4 0";
const SHIELD = "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15z";
const OPEN_LOCK = "M5 11h14v9H5zM8 11V7a4 4 0 0 1 7.5-2";

/** A binary sensor's words for on and off, by its class. @type {Record<string, string>} */
const READINGS = {
  "door garage_door opening window": "Open Closed",
  "gas motion occupancy smoke sound vibration carbon_monoxide": "Detected Clear",
  moisture: "Wet Dry",
  presence: "Home Away",
  lock: "Unlocked Locked",
  battery: "Low Normal",
  connectivity: "Connected Disconnected",
  "problem safety": "Problem OK",
};

/** @param {Entity} entity */
export const domainOf = (entity) => entity.id.split(".")[0];
const known = Number.isFinite;

/** @param {Entity} entity @returns {Look} */
function plain({ state }) {
  return { icon: POWER, on: state === "on", toggles: true };
}

/** In the order of a room's tiles. @type {Record<string, (entity: Entity) => Look>} */
export const KINDS = {
  light(it) {
    const percent = it.state === "on" ? Math.round(it.attributes.brightness / 2.55) : 0;
    const dims = it.attributes.supported_color_modes?.some((/** @type {string} */ mode) =>
      mode !== "onoff"
    );
    const level = dims &&
      { label: "Brightness", verb: "turn_on", key: "brightness_pct", percent: percent || 0 };
    return { ...plain(it), icon: BULB, status: percent ? `${percent}%` : "", level };
  },
  switch: plain,
  input_boolean: plain,
  humidifier: (it) => ({ ...plain(it), icon: DROP }),
  fan(it) {
    const percent = it.state === "on" && it.attributes.percentage || 0;
    const level = "percentage" in it.attributes &&
      { label: "Speed", verb: "set_percentage", key: "percentage", percent };
    return { ...plain(it), icon: FAN, status: percent ? `${percent}%` : "", level };
  },
  cover({ state, attributes: { current_position: percent, supported_features = 15 } }) {
    /** @type {Press[]} */
    const presses = [["Open", "open_cover", "M6 15l6-6 6 6"], ["Stop", "stop_cover", "stop"], [
      "Close",
      "close_cover",
      "down",
    ]];
    return {
      icon: BLIND,
      on: state !== "closed",
      presses: presses.filter((_, index) => supported_features & [1, 8, 2][index]),
      level: known(percent) && !!(supported_features & 4) &&
        { label: "Position", verb: "set_cover_position", key: "position", percent },
    };
  },
  valve: ({ state }) => ({
    icon: DROP,
    on: state !== "closed",
    presses: [state === "closed" ? ["Open", "open_valve"] : ["Close", "close_valve"]],
  }),
  lock: ({ state }) => ({
    icon: state === "locked" ? "lock" : OPEN_LOCK,
    on: state !== "locked",
    presses: [state === "locked" ? ["Unlock", "unlock"] : ["Lock", "lock"]],
  }),
  alarm_control_panel: ({ state }) => ({
    icon: SHIELD,
    on: state !== "disarmed",
    presses: state === "disarmed"
      ? [["Arm home", "alarm_arm_home"], ["Arm away", "alarm_arm_away"]]
      : [["Disarm", "alarm_disarm"]],
  }),
  vacuum: ({ state }) => ({
    icon: "refresh",
    on: state === "cleaning",
    presses: [state === "cleaning" ? ["Send home", "return_to_base"] : ["Start", "start"]],
  }),
  climate({ state, attributes: { current_temperature: now } }) {
    return {
      icon: THERMOMETER,
      on: state !== "off",
      status: known(now) ? `${title(state)} · ${now}° now` : "",
    };
  },
  media_player({ state, attributes: { media_title, volume_level, device_class } }) {
    const [icon, on] = [device_class === "tv" ? "screen" : "speaker", state === "playing"];
    if (["off", "standby"].includes(state)) return { icon, on, presses: [["Turn on", "turn_on"]] };
    return {
      icon,
      on,
      status: [title(state), media_title].filter(Boolean).join(" · "),
      presses: [
        ["Previous", "media_previous_track", "M7 6v12M18 6v12l-8-6z"],
        on ? ["Pause", "media_pause", "M9 6v12M15 6v12"] : ["Play", "media_play", "play"],
        ["Next", "media_next_track", "M17 6v12M6 6v12l8-6z"],
        ["Turn off", "turn_off", POWER],
      ],
      level: known(volume_level) &&
        {
          label: "Volume",
          verb: "volume_set",
          key: "volume_level",
          percent: Math.round(volume_level * 100),
          full: 1,
        },
    };
  },
  scene: () => ({ icon: "spark", on: false, status: "Scene", presses: [["Activate", "turn_on"]] }),
  script: ({ state }) => ({
    icon: "play",
    on: state === "on",
    status: state === "on" ? "Running" : "Script",
    presses: [state === "on" ? ["Stop", "turn_off"] : ["Run", "turn_on"]],
  }),
};

/** What a sensor or a forecast says. @param {Entity} entity */
export function reading(
  { id, state, attributes: { device_class, unit_of_measurement = "", temperature } },
) {
  if (id.startsWith("binary_sensor.") && ["on", "off"].includes(state)) {
    const classes = Object.keys(READINGS).find((names) => names.split(" ").includes(device_class));
    return (READINGS[classes ?? ""] ?? "On Off").split(" ")[state === "on" ? 0 : 1];
  }
  if (device_class === "timestamp" && Date.parse(state)) return when(state);
  if (state && known(Number(state)) && unit_of_measurement) {
    return `${
      Number(state).toLocaleString([], { maximumFractionDigits: 2 })
    } ${unit_of_measurement}`;
  }
  const said = title(state.replace("partlyc", "partly c"));
  return id.startsWith("weather.") && known(temperature) ? `${said}, ${temperature}°` : said;
}
