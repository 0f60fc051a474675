/** A day and a time, with the year only if it is another. @param {string | number} at */
export function when(at) {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = date.toLocaleDateString([], { year, month: "short", day: "numeric" });
  return `${day}, ${date.toLocaleTimeString([], { timeStyle: "short" })}`;
}

/** A length of time as a stopwatch shows it, rounded up: "1:05:00". @param {number} ms */
export function clock(ms) {
  const seconds = Math.ceil(ms / 1000);
  const parts = [seconds / 3600, seconds / 60 % 60, seconds % 60];
  const padded = parts.map((part) => String(Math.floor(part)).padStart(2, "0"));
  return padded.join(":").replace(/^(00:)?0?/, "");
}

/** This browser's time zone. Undefined if it has no name. */
export function browserZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return zone === "Etc/Unknown" ? undefined : zone;
}
