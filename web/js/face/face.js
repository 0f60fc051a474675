// The face on the Talk screen. It draws only while something moves, and only while it is seen.

import { h, icon } from "../core/dom.js";
import { chosenLook, paint } from "./portrait.js";
import { ease, poseFor, STATES } from "./pose.js";
import { Timeline } from "./timeline.js";

/** @import { App } from "../core/app.js" */
/** @import { Look } from "./looks.js" */

const FRAME_MS = 28;
const BLINK_MS = 110;
const SNORE = "M4 12h6l-6 7h6M13 5h7l-7 8h7";
/** Beside the face, so that a still picture shows them too. @type {Record<string, string>} */
export const SIGNS = {
  offline: "M7 18a4 4 0 0 1-1-8M10 6a6 6 0 0 1 8 5a3.5 3.5 0 0 1 2 6M7 18h9M4 4l16 17",
  asleep: SNORE,
  listening: "M5 11v2M9.7 7v10M14.3 5v14M19 10v4",
  thinking: "M5 12h.1M12 12h.1M19 12h.1",
  happy: "M12 3q1 8 9 9q-8 1-9 9q-1-8-9-9q8-1 9-9",
  sad: "M7 13a3 3 0 1 1 1-6a4 4 0 0 1 8 0a3 3 0 1 1 1 6zM8 17v2M12 17v4M16 17v2",
  angry: "M9 4q0 5-5 5M15 4q0 5 5 5M9 20q0-5-5-5M15 20q0-5 5-5",
  surprised: "M12 4v10M12 19v.1",
  sleepy: SNORE,
  love: "M12 20C-2 11 6 0 12 8C18 0 26 11 12 20",
  fear: "M12 3C22 16 16 21 12 21S2 16 12 3",
  disgust: "M3 12q2-6 4.5 0t4.5 0t4.5 0t4.5 0",
};

/** @type {(root: HTMLElement, app: App) => () => void} */
export function mount(root, app) {
  const [canvas, sign] = [h("canvas"), h("span", "face-sign")];
  const face = h("div", { class: "face", role: "img" }, canvas, sign);
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const [timeline, pose] = [new Timeline(), poseFor("muted")];
  /** @type {[string, Look] | undefined} */
  let look;
  let [frame, timer, drawnAt, blinkUntil, expectUntil] = [0, 0, 0, 0, 0];
  let glance = { x: 0, y: 0 };

  function wake() {
    if (!frame && canvas.width && !document.hidden) frame = requestAnimationFrame(draw);
  }

  /** @param {number} now */
  function draw(now) {
    frame = 0;
    if (!look) return;
    if (now - drawnAt < FRAME_MS) return wake();
    const state = app.state in STATES ? app.state : "offline";
    const shape = timeline.advance(app.playback());
    const awake = state !== "offline" && state !== "asleep";
    const mood = awake ? timeline.mood : "neutral";
    const target = poseFor(state, mood, shape);
    if (calm.matches) target.tilt = 0;
    else if (awake) {
      target.gazeX += glance.x;
      target.gazeY += glance.y;
      target.tilt += glance.x * 4;
      target.brows += target.voice * 0.7;
      target.perk += target.voice * 0.6;
      if (now < blinkUntil) target.eyes = 0;
    }
    const moving = ease(
      pose,
      target,
      calm.matches && !shape ? Infinity : Math.min(now - drawnAt, 50),
    );
    drawnAt = now;
    paint(canvas, look[1], pose);
    describe(`${look[0]}, ${mood === "neutral" ? state : mood}`, state, mood);
    face.dataset.viseme = shape?.viseme ?? "rest";
    if (moving || shape || state === "speaking" || now < Math.max(blinkUntil, expectUntil)) wake();
  }

  /** @type {(label: string, state: string, mood: string) => void} */
  function describe(label, state, mood) {
    if (face.ariaLabel === label && face.dataset.state === state) return;
    const shown = state === "thinking" || mood === "neutral" ? state : mood;
    face.setAttribute("aria-label", label);
    Object.assign(face.dataset, { state, mood, sign: shown });
    sign.replaceChildren(...SIGNS[shown] ? [icon(SIGNS[shown])] : []);
  }

  /** Blinks and glances now and then. It also lets a mood that is over pass. */
  function fidget() {
    timer = setTimeout(fidget, 1800 + Math.random() * 3200);
    const wanders = app.state !== "listening" && !glance.x && Math.random() < 0.5;
    glance = wanders
      ? { x: Math.random() * 1.4 - 0.7, y: Math.random() * 0.6 - 0.3 }
      : { x: 0, y: 0 };
    blinkUntil = performance.now() + BLINK_MS;
    wake();
  }

  /** @param {Record<string, any>} event */
  function expect(event) {
    timeline.add(event);
    expectUntil = performance.now() + 1500;
    wake();
  }

  const dress = async () => (look = await chosenLook(app), wake());
  const sizes = new ResizeObserver(([{ contentRect }]) => {
    canvas.width = canvas.height = Math.round(contentRect.width * Math.min(devicePixelRatio, 2));
    if (look && canvas.width) paint(canvas, look[1], pose);
    wake();
  });
  const stops = [
    app.on("antiphon.mouth", expect),
    app.on("antiphon.mood", expect),
    app.on("state", wake),
    app.preferences.watch("look", dress),
    () => (clearTimeout(timer), cancelAnimationFrame(frame), sizes.disconnect(), face.remove()),
    () => document.removeEventListener("visibilitychange", wake),
  ];
  document.addEventListener("visibilitychange", wake);
  root.append(face);
  sizes.observe(face);
  dress();
  timer = setTimeout(fidget, 1500);
  return () => stops.forEach((stop) => stop());
}
