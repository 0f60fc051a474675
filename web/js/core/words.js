// Names and sentences, as the page shows them.

/** @param {string} words */
export const capital = (words) => words.replace(/^./, (first) => first.toUpperCase());

/** "set_timer" as "Set timer". @param {string} name */
export const title = (name) => capital(name.replaceAll("_", " "));
