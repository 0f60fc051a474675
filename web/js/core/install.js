// Keeps the page for when the gateway is out of reach, and says when the gateway has a newer one.

/** @import { App } from "./app.js" */
import { find, h } from "./dom.js";

/** @param {App} app */
export function keepCurrent(app) {
  // A browser refuses this behind a certificate warning. The page works without it.
  addEventListener("load", () => navigator.serviceWorker?.register("sw.js").catch(() => {}));

  const own = find("version", HTMLMetaElement).content;
  app.on("version", ({ version }) => {
    const reload = h("button", { class: "small", onclick: () => location.reload() }, "Reload");
    const advice = ["Antiphon has been updated. ", reload];
    app.problem("update", ...version && version !== own ? advice : []);
  });
}
