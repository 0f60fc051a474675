// The Talk screen's buttons and state, and the strip that stands in for them on other views.

/** @import { App } from "../core/app.js" */
import { find, show } from "../core/dom.js";
import { waking } from "../core/session.js";
import { watchHold } from "./hold.js";

/** @type {Record<string, string>} */
const LABELS = {
  offline: "Not connected",
  muted: "Microphone off",
  listening: "Listening",
  thinking: "Thinking",
  speaking: "Speaking",
};

/** @param {string} id */
const button = (id) => find(id, HTMLButtonElement);

/** @param {App} app */
export function wireControls(app) {
  const { voice, preferences } = app;
  const [talk, hold, stop, enlarge] = ["talk", "hold", "stop", "enlarge"].map(button);
  const [talkElsewhere, stopElsewhere] = ["presence-talk", "presence-stop"].map(button);
  const message = find("message", HTMLTextAreaElement);
  const composer = find("composer", HTMLFormElement);
  const [view, presence] = ["talk-view", "presence"].map((id) => find(id, HTMLElement));
  const meter = find("level", HTMLMeterElement);
  let frame = 0;

  const measure = () => {
    const isActive = voice.isSending || app.state === "speaking";
    meter.value = voice.level;
    const level = !isActive ? 0 : app.state === "speaking" ? app.speaker.level() : voice.level;
    find("halo", HTMLElement).style.setProperty("--level", level.toFixed(2));
    frame = isActive ? requestAnimationFrame(measure) : 0;
  };
  app.on("state", () => {
    const { spoken } = waking(app);
    const asleep = spoken ? `Say “${spoken}”` : "Say the wake word";
    for (const id of ["state", "presence-state"]) {
      show(find(id, HTMLElement), LABELS[app.state] ?? asleep);
    }
    for (const part of [view, presence]) {
      part.dataset.state = app.state;
      part.toggleAttribute("data-live", voice.isSending);
    }
    show(find("talk-label", HTMLElement), voice.handsFree ? "Stop listening" : "Start talking");
    talk.classList.toggle("primary", !voice.handsFree);
    talkElsewhere.ariaPressed = String(voice.handsFree);
    stop.disabled = stopElsewhere.hidden = !app.canStop;
    if (!frame) measure();
  });

  talk.onclick = talkElsewhere.onclick = () => voice.listen(!voice.handsFree);
  stop.onclick = stopElsewhere.onclick = () => app.stopReply();
  button("options").onclick = () => app.openVoiceOptions();
  button("new").onclick = () => app.openConversation();
  button("carry").onclick = () => import("./carry.js").then(({ open }) => open(app));
  const size = () => enlarge.ariaPressed = String(preferences.get("enlarged", false));
  enlarge.onclick = () => (preferences.set("enlarged", enlarge.ariaPressed !== "true"), size());
  size();

  composer.onsubmit = (event) => {
    event.preventDefault();
    if (app.say(message.value)) message.value = "";
  };
  message.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    composer.requestSubmit();
  };
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !document.querySelector("dialog[open]")) app.stopReply();
  });
  // A touch allows sound only as it ends, and a screen reader sends only the click.
  for (const gesture of ["pointerup", "click", "keydown"]) {
    addEventListener(gesture, () => app.speaker.wake(), { capture: true });
  }
  // A button that kept the focus after a mouse click would take the space bar.
  view.addEventListener("click", ({ target, detail }) => {
    if (detail > 0 && target instanceof Element) target.closest("button")?.blur();
  });

  talk.disabled = talkElsewhere.disabled = hold.disabled = !isSecureContext;
  if (!isSecureContext) return;
  watchHold(hold, (held) => {
    if (held) app.speaker.drop();
    voice.hold(held);
  });
}
