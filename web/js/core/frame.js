// What surrounds the views: navigation, problems and the theme.

/** @import { App } from "./app.js" */
import { empty, find, h, icon } from "./dom.js";

/** @param {App} app */
export function drawFrame(app) {
  for (const element of document.querySelectorAll("[data-icon]")) {
    element.prepend(icon(element.getAttribute("data-icon") ?? ""));
  }

  const problems = find("problems", HTMLElement);
  app.on("problem", ({ topic, advice }) => {
    const shown = problems.querySelector(`[data-topic=${topic}]`);
    const next = h("div", { class: "problem", role: "alert", "data-topic": topic }, advice);
    if (!next.textContent) shown?.remove();
    else if (!shown) problems.append(next);
    // A screen reader would repeat what is replaced.
    else if (shown.firstChild?.isEqualNode(next.firstChild)) {
      while (shown.childNodes[1]) shown.childNodes[1].remove();
      shown.append(...[...next.childNodes].slice(1));
    } else shown.replaceWith(next);
  });

  const paint = () => {
    document.documentElement.dataset.theme = app.preferences.get("theme", "system");
    const colour = getComputedStyle(document.body).backgroundColor;
    find("theme-colour", HTMLMetaElement).content = colour;
  };
  app.preferences.watch("theme", paint);
  matchMedia("(prefers-color-scheme: dark)").onchange = paint;
  paint();
}

const FIRST_HASH = location.hash;

/** Shows the view that the address names, and only then fetches its code. @param {App} app */
export function followAddress(app) {
  const tabs = [...find("tabs", HTMLElement).querySelectorAll("a")];
  const talk = find("talk-view", HTMLElement);
  let current = "";
  let leave = () => {};

  /** @param {Event} [navigation] */
  const open = (navigation) => {
    const tab = tabs.find(({ hash }) => hash === location.hash.split(/[/?]/)[0]) ?? tabs[0];
    const name = tab.hash.slice(1);
    if (name === current) return;
    leave();
    document.body.dataset.view = current = name;
    document.title = tab === tabs[0] ? "Antiphon" : `${tab.text} · Antiphon`;
    for (const each of tabs) each.ariaCurrent = each === tab ? "page" : null;
    talk.hidden = tab !== tabs[0];
    const root = talk.hidden
      ? h("section", { class: "view", tabindex: -1, "aria-label": tab.text })
      : talk;
    if (root !== talk) talk.after(root);
    const mounted = root === talk ? undefined : mount(name, root, app);
    leave = () => {
      if (root !== talk) root.remove();
      mounted?.then((cleanUp) => cleanUp?.());
    };
    // A tab may have been pressed while the page was still loading.
    if (navigation || talk.hidden && location.hash !== FIRST_HASH) root.focus();
  };
  addEventListener("hashchange", open);
  open();
}

/**
 * @param {string} name
 * @param {HTMLElement} root
 * @param {App} app
 * @returns {Promise<(() => void) | undefined>}
 */
async function mount(name, root, app) {
  try {
    const [view] = await Promise.all([import(`../${name}/view.js`), loadStyle(name)]);
    if (root.isConnected) return await view.mount(root, app);
  } catch (error) {
    const reload = h("button", { onclick: () => location.reload() }, "Reload");
    root.replaceChildren(empty("warning", "This page did not load", "Check the connection."));
    root.firstElementChild?.append(reload);
    reportError(error);
  }
}

/** Resolves once css/`name`.css applies, or has failed. @param {string} name */
export function loadStyle(name) {
  const href = `css/${name}.css`;
  if (document.querySelector(`link[href="${href}"]`)) return Promise.resolve();
  return new Promise((onload) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror: onload }));
  });
}
