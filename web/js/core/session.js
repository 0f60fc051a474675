// Tells each connection this browser's preferences, and again whenever one changes.

/** @import { App } from "./app.js" */
import { browserZone } from "./when.js";

export const DEFAULT_WAKE_PHRASE = "Hey Antiphon";
const LOCATION_EVERY_MS = 5 * 60_000;

/** Whether an open microphone waits to be addressed, and by what. @param {App} app */
export function waking({ profile, preferences }) {
  const configured = profile?.configured_wake_phrase ?? "";
  const model = profile?.wake_model ?? "";
  // An acoustic model gates every device, whatever this one prefers.
  const on = Boolean(model || preferences.get("wake", configured));
  const own = model ? "" : preferences.get("wakePhrase") || DEFAULT_WAKE_PHRASE;
  const phrase = on ? configured || own : "";
  const spoken = phrase || model.replace(/^.*\/|(_v[\d.]+)?\.onnx$/g, "").replaceAll("_", " ");
  return { on, phrase, spoken, configured, model };
}

/** @param {App} app */
export function keepSession(app) {
  const { preferences } = app;
  /** @type {string | undefined} */
  let toldPhrase;
  const tellPhrase = () => {
    const { phrase } = waking(app);
    if (app.profile && phrase !== toldPhrase) app.configure({ wake_phrase: toldPhrase = phrase });
    app.changed();
  };
  const locate = () => {
    if (!preferences.get("shareLocation")) return;
    navigator.geolocation.getCurrentPosition(({ coords }) => {
      // Two decimal places are about a kilometre: enough for the weather.
      const [latitude, longitude] = [coords.latitude, coords.longitude].map((at) => +at.toFixed(2));
      if (preferences.get("shareLocation")) app.configure({ location: { latitude, longitude } });
    }, ({ code, PERMISSION_DENIED }) => {
      if (code !== PERMISSION_DENIED) return;
      preferences.set("shareLocation", false);
      app.toast("Location is blocked. Allow it for this page, then turn sharing on again.");
    }, { maximumAge: LOCATION_EVERY_MS });
  };

  app.on("open", () => {
    toldPhrase = undefined;
    app.configure({ face: true, time_zone: browserZone() ?? null });
    tellPhrase();
    locate();
  });
  app.on("antiphon.profile", tellPhrase);
  preferences.watch("wake", tellPhrase);
  preferences.watch("wakePhrase", tellPhrase);
  preferences.watch("shareLocation", (on) => on ? locate() : app.configure({ location: null }));
  preferences.watch("deviceName", () => app.connection.restart());
  setInterval(locate, LOCATION_EVERY_MS);
}
