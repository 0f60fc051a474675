// Eyes, brows and mouths, each drawn around the origin, for the looks to share.

import { oval } from "./pen.js";

/** @import { Pen } from "./pen.js" */
/** @import { Pose } from "./pose.js" */

const HEART = "M0 9C-15-1-9-13 0-5C9-13 15-1 0 9z";

/**
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {number} side
 * @param {{ rx: number, ry: number, ink: string, iris?: string, glows?: boolean }} style
 */
export function eye(pen, pose, side, { rx, ry, ink, iris, glows }) {
  const size = Math.max(1, pose.eyes);
  if (pose.love > 0.5) {
    pen.at(
      0,
      0,
      () => {
        pen.fill(HEART, glows ? "#ff8fb1" : "#e0245a");
        if (!glows) pen.spot(-4.5 * side, -3.5, 1.6, 1.6, "#fffc");
      },
      0,
      ry / 8.5 * pose.love,
    );
  } else if (pose.joy > 0.5 || pose.eyes < 0.2) {
    const [y, bend] = pose.joy > 0.5 ? [0.3, -1.2] : [0.2, 1];
    pen.line(`M${-rx} ${ry * y}Q0 ${ry * bend} ${rx} ${ry * y}`, ink, glows ? 7 : 4.2);
  } else {
    const lid = ry * (1 - 2.2 * pose.eyes + 0.35 * Math.abs(pose.slant));
    const slope = pose.slant * rx * 0.9;
    const ball = oval(0, 0, rx * size, ry * size);
    const [x, y] = iris ? [pose.gazeX * side * rx * 0.3, pose.gazeY * ry * 0.3] : [0, 0];
    pen.within(`M${-2 * rx} ${lid + slope}L${2 * rx} ${lid - slope}V40H${-2 * rx}z`, () => {
      pen.fill(ball, iris ?? ink);
      if (glows) return;
      if (iris) pen.spot(x, y, rx * (0.58 + pose.perk * 0.07), ry * 0.7, ink);
      const gleam = rx * (iris ? 0.24 : 0.36);
      pen.spot(x - rx * 0.28 * side, y - ry * 0.34, gleam, gleam, "#fff");
      pen.spot(x + rx * 0.28 * side, y + ry * 0.36, gleam / 2, gleam / 2, "#fffa");
    });
  }
  if (pose.tears > 0.1 && side > 0) {
    const drop = () => pen.fill("M0 0C9 11 4 15 0 15S-9 11 0 0z", "#62bdf5");
    pen.at(rx * 0.8, ry * 0.9, drop, 0, pose.tears);
  }
}

/** @type {(pen: Pen, pose: Pose, side: number, ink: string) => void} */
export function brow(pen, { brows, slant, wry }, side, ink) {
  const draw = () => pen.line(`M-7 0Q0 ${-4 + Math.abs(slant) * 3} 7 0`, ink, 3.2);
  pen.at(0, -4 * brows - 3.5 * wry * side, draw, 6 - slant * 26);
}

/**
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {{ width: number, depth: number, ink: string, glows?: boolean }} style
 */
export function mouth(pen, { open, spread, smile, teeth, tongue, wry }, style) {
  const { width, depth, ink, glows } = style;
  const round = Math.max(0, -spread);
  const w = width * (1 + spread * (spread < 0 ? 0.58 : 0.3));
  const [gap, corner, middle] = [open * depth, -smile * 3, smile * width * 0.42];
  const rise = 0.18 + round * 0.55 + Math.max(0, -smile) * 0.3;
  const top = middle * (smile > 0 ? Math.max(0, 1 - open * 2.2) : 1) - gap * rise;
  const [bottom, x] = [middle + gap * (1.3 - rise), w * Math.min(1.05, 0.5 + open * (1 + round))];
  const lips = `M${-w} ${corner}C${-x} ${top} ${x} ${top} ${w} ${corner}` +
    `C${x} ${bottom} ${-x} ${bottom} ${-w} ${corner}z`;
  const [upper, lower] = [top, bottom].map((y) => corner / 4 + y * 0.75);
  pen.at(wry * 4, round * open * 8, () => {
    pen.line(lips, ink, glows ? 5.5 : 3.8);
    pen.fill(lips, ink);
    if (glows || open < 0.04) return;
    pen.within(lips, () => {
      pen.spot(0, lower + 1, w * 0.62, gap * 0.36, "#f2707c");
      if (teeth > 0.1) pen.fill(`M-50 -30H50V${upper + teeth * 5}H-50z`, "#fffaf2");
    });
    if (tongue > 0.1) pen.fill(`M-6 ${upper}v${tongue * 9}a6 6 0 0 0 12 0V${upper}z`, "#f2707c");
  }, wry * -10);
}

/** @type {(pen: Pen, pose: Pose, x: number, y: number) => void} */
export function cheeks(pen, { blush }, x, y) {
  pen.pair(x, y, () => pen.spot(0, 0, 10, 6.5, `rgb(255 125 135 / ${0.2 + blush * 0.5})`));
}
