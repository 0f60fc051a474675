/** A day and a time, with the year only if it is another. @param {string | number} at */
export function when(at) {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = date.toLocaleDateString([], { year, month: "short", day: "numeric" });
  return `${day}, ${date.toLocaleTimeString([], { timeStyle: "short" })}`;
}
