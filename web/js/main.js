import { App } from "./core/app.js";
import { find } from "./core/dom.js";
import { adviceOnHttps, enter } from "./core/door.js";
import { drawFrame, followAddress } from "./core/frame.js";
import { keepCurrent } from "./core/install.js";
import { keepSession } from "./core/session.js";
import { wireControls } from "./talk/controls.js";

/** The Talk screen's parts, by the id of the element that each fills. */
const PARTS = {
  face: import("./face/face.js"),
  captions: import("./talk/captions.js"),
  log: import("./chat/log.js"),
  sharing: import("./chat/sharing.js"),
};

const app = new App();
let isMounted = false;

drawFrame(app);
wireControls(app);
keepSession(app);
keepCurrent(app);

app.connection.keepOpen(async () => {
  const standing = await enter(() => app.voice.listen(false));
  if (standing) {
    // Views are drawn for one scope, which pairing again or reaching the gateway can change.
    const { admin = true, device } = standing;
    app.preferences.set("admin", admin);
    app.device = device ?? "";
    if (isMounted && admin !== app.admin) location.reload();
  }
  app.admin = app.preferences.get("admin", false);
  for (const tab of document.querySelectorAll("[data-admin]")) {
    tab.toggleAttribute("hidden", !app.admin);
  }
  if (isMounted) return;
  isMounted = true;
  if (!isSecureContext) app.problem("microphone", ...adviceOnHttps());
  for (const [id, part] of Object.entries(PARTS)) {
    await part.then(({ mount }) => void mount(find(id, HTMLElement), app)).catch((error) => {
      app.problem("page", "Part of this page did not load. Reload it.");
      reportError(error);
    });
  }
  followAddress(app);
});
