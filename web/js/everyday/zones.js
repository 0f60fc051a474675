// An alarm rings by the clock of its own time zone, which need not be this browser's.

const MINUTE_MS = 60_000;

/** @param {string | null | undefined} zone */
export const zoneName = (zone) => zone?.replaceAll("_", " ") || "Antiphon's own";

/** One zone may have several names, such as UTC and Etc/UTC. @param {string} timeZone */
export function usualName(timeZone) {
  try {
    return Intl.DateTimeFormat([], { timeZone }).resolvedOptions().timeZone;
  } catch {
    return timeZone;
  }
}

/**
 * The next ring on the alarm's own clock. `elsewhere` is empty unless this browser's reads otherwise.
 * @param {Record<string, any>} alarm
 */
export function due({ due_at, time_zone }) {
  const at = new Date(due_at);
  // The offset is cut off, so that the browser needs to know nothing of that zone.
  const wall = new Date(`${due_at.slice(0, 19)}Z`);
  const isHere = Math.round((+at - +wall) / MINUTE_MS) === at.getTimezoneOffset();
  const here = at.toLocaleString([], { weekday: "short", hour: "numeric", minute: "2-digit" });
  const day = wall.toLocaleDateString([], {
    timeZone: "UTC",
    weekday: "short",
    month: "short",
    day: "numeric",
    year: wall.getUTCFullYear() === new Date().getFullYear() ? undefined : "numeric",
  });
  return {
    time: wall.toLocaleTimeString([], { timeZone: "UTC", timeStyle: "short" }),
    day: isHere && nearDay(at) || day,
    elsewhere: isHere ? "" : `${zoneName(time_zone)} time, which is ${here} here`,
  };
}

/** @param {Date} at */
function nearDay(at) {
  const day = new Date();
  if (at.toDateString() === day.toDateString()) return "today";
  day.setDate(day.getDate() + 1);
  return at.toDateString() === day.toDateString() ? "tomorrow" : "";
}
