// A canvas that shows a look in a pose, and the look that this browser has chosen.

import { h } from "../core/dom.js";
import { LOOKS } from "./looks.js";
import { Pen } from "./pen.js";
import { pictureLook } from "./picture.js";

/** @import { App } from "../core/app.js" */
/** @import { Look } from "./looks.js" */
/** @import { Pose } from "./pose.js" */

export const OWN = "Your picture";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Look} look
 * @param {Pose} pose
 */
export function paint(canvas, look, pose) {
  const pen = new Pen(canvas);
  const stretch = pose.open * 0.018;
  // It leans from the neck.
  pen.at(0, 40, () => pen.at(0, -40, () => look(pen, pose)), pose.tilt, 1 - stretch, 1 + stretch);
}

/** @type {(look: Look, pose: Pose) => HTMLCanvasElement} */
export function portrait(look, pose) {
  const canvas = h("canvas", { width: 256, height: 256, "aria-hidden": true });
  paint(canvas, look, pose);
  return canvas;
}

/**
 * The first look stands in for one that is gone or spoilt.
 * @param {App} app
 * @returns {Promise<[string, Look]>}
 */
export async function chosenLook({ preferences }, name = preferences.get("look")) {
  const own = name === OWN && await pictureLook(preferences.get("picture")).catch(() => null);
  const drawn = Object.entries(LOOKS);
  return own ? [OWN, own] : drawn.find(([known]) => known === name) ?? drawn[0];
}
