// The drawn looks. Features slide further than the head does, so that it seems to turn.

import { brow, cheeks, eye, mouth } from "./features.js";
import { box, oval } from "./pen.js";

/** @import { Pen } from "./pen.js" */
/** @import { Pose } from "./pose.js" */
/** @typedef {(pen: Pen, pose: Pose) => void} Look */

/** @type {Look} */
function ember(pen, pose) {
  const ink = "#47190f";
  const [x, y] = [8 - pose.gazeX * 9 - Math.min(0, pose.perk) * 24, -83 - pose.perk * 9];
  const flame = `M${x} ${y}C${x + 4} ${y + 24} 34-50 41-33Q50-38 ${52 + x / 6} ${y / 2 - 11}` +
    "C66-34 73-8 73 17C73 60 42 82 0 82S-73 60-73 17C-73-4-66-22" +
    `${x / 5 - 57} ${y / 2 + 2}Q-50-29-43-27C-42-56 ${x - 22} ${y + 12} ${x} ${y}z`;
  const skin = pen.fade(-90, 82, "#ee4f2b", "#fb8636", "#ffab45");
  pen.line(flame, skin, 5);
  pen.fill(flame, skin);
  pen.at(pose.gazeX * 3, 23, () => {
    const core = `M${x / 2} ${y + 8}C14-48 58-42 58 2C58 36 34 53 0 53S-58 36-58 2` +
      `C-58-38-22-44 ${x / 2} ${y + 8}z`;
    pen.fill(core, pen.fade(-75, 50, "#ffb84d", "#ffdc85", "#ffedb8"));
  });
  pen.at(pose.gazeX * 8, 18 + pose.gazeY * 6, () => {
    cheeks(pen, pose, 40, 19);
    pen.pair(25, 0, (side) => eye(pen, pose, side, { rx: 10.5, ry: 13, ink }));
    pen.pair(26, -21, (side) => brow(pen, pose, side, "#c2561f"));
    pen.at(0, 24, () => mouth(pen, pose, { width: 14, depth: 22, ink }));
  });
}

/** @type {Look} */
function pip(pen, pose) {
  const ink = "#7df3dc";
  const [x, y] = [-pose.gazeX * 7 - Math.min(0, pose.perk) * 22, -76 - pose.perk * 8];
  pen.line(`M0-46Q0-70 ${x} ${y}`, "#8494ab", 4.5);
  pen.spot(x, y, 8.5, 8.5, pose.perk < -0.5 ? "#a9b4c4" : "#ff7a4d");
  pen.spot(x - 2.5, y - 3, 2.6, 2.6, "#fff9");
  pen.fill(box(15, -57, -40, 7), "#8494ab");
  pen.fill(box(87 + pose.perk * 2, -8, 38, 13), pen.fade(-8, 38, "#ff9360", "#e85d30"));
  pen.fill(box(76, -49, 77, 46), pen.fade(-49, 77, "#e6eef7", "#c3d1e3", "#9dafc9"));
  pen.line("M-52-37Q-42-42-26-42", "#fffc", 4);
  pen.at(pose.gazeX * 3, 14 + pose.gazeY * 2, () => {
    pen.fill(box(63, -46, 49, 34), pen.fade(-46, 49, "#2b3a58", "#141c30"));
    pen.at(pose.gazeX * 8, pose.gazeY * 6, () => {
      pen.pair(44, 13, () => pen.spot(0, 0, 7, 4, `rgb(255 130 165 / ${pose.blush * 0.8})`));
      pen.pair(27, -11, (side) => {
        const own = { ...pose, eyes: pose.eyes * (1 - Math.max(0, -pose.wry * side) * 0.35) };
        eye(pen, own, side, { rx: 11.5, ry: 15, ink, glows: true });
      });
      pen.at(0, 19, () => mouth(pen, pose, { width: 14, depth: 15, ink, glows: true }));
    });
  });
}

/** @type {Look} */
function miso(pen, pose) {
  const [ink, fur, dark] = ["#2b2438", "#8d89ad", "#6b668e"];
  pen.pair(43, -28, () => {
    pen.fill("M-30-8Q-12-42 12-55Q19-58 21-50Q31-22 24 14z", dark);
    pen.fill("M-14-8Q-3-30 11-41Q19-20 15 6z", "#f7b3bb");
  }, 10 - pose.perk * (pose.perk < 0 ? 20 : 12));
  const head = "M0-49C44-49 72-24 75 12L84 24L76 28L81 40L70 42C58 68 32 78 0 78S-58 68-70 42" +
    "L-81 40L-76 28L-84 24L-75 12C-72-24-44-49 0-49z";
  pen.fill(head, pen.fade(-49, 78, fur, "#aeaacb"));
  pen.within(head, () =>
    pen.at(pose.gazeX * 6, pose.gazeY * 5, () => {
      pen.line("M0-56V-30M-15-56l2 20M15-56l-2 20", dark, 6);
      pen.fill("M0 4C9 6 9 24 24 29C46 37 38 72 0 72S-46 37-24 29C-9 24-9 6 0 4z", "#fff6ec");
      cheeks(pen, pose, 50, 32);
      pen.pair(32, 9, (side) => eye(pen, pose, side, { rx: 14, ry: 15, ink, iris: "#f6d465" }));
      pen.pair(31, -14, (side) => brow(pen, pose, side, "#524d75"));
      pen.line(`M0 33V${44 + pose.smile * 2}`, ink, 2.6);
      pen.at(0, 46, () => mouth(pen, pose, { width: 13, depth: 19, ink }));
      pen.fill("M-6 26H6Q10 28 2 35Q0 36-2 35Q-10 28-6 26z", "#f0808f");
    }));
  const whiskers = () => pen.line("M0 0q20-5 38-2M0 7q19 0 34 8", "#5d587e", 1.8);
  pen.at(pose.gazeX * 6, pose.gazeY * 5, () => pen.pair(52, 42, whiskers, -pose.perk * 7));
}

/** @type {Look} */
function moss(pen, pose) {
  const ink = "#21402a";
  const skin = pen.fade(-66, 76, "#8fd06a", "#62b35b", "#48994f");
  const head = "M0-36C52-36 86-6 86 26C86 60 50 75 0 75S-86 60-86 26C-86-6-52-36 0-36z";
  pen.at(
    0,
    -32,
    () => {
      pen.line("M0 0Q-1-12 2-22", "#3c8a48", 3.5);
      pen.fill(
        "M2-20C0-36 12-44 24-42C25-28 16-19 2-20M1-16C-12-15-18-22-18-32C-6-33 1-27 1-16",
        "#4fae62",
      );
    },
    -pose.gazeX * 8 - Math.min(0, pose.perk) * 26,
    1 + pose.perk * 0.15,
  );
  const lift = -31 - pose.perk * 3;
  pen.fill(oval(-45, lift, 28) + oval(45, lift, 28), skin);
  pen.fill(head, skin);
  pen.within(head, () => pen.spot(pose.gazeX * 4, 78, 68, 44, "#d8ec9f"));
  pen.at(pose.gazeX * 4, pose.gazeY * 3, () => {
    pen.pair(45, lift, (side) => eye(pen, pose, side, { rx: 17, ry: 17, ink, iris: "#fffbe8" }));
    pen.pair(7, 2, () => pen.spot(0, 0, 2, 2.6, ink));
    pen.pair(62, 20, () => pen.spot(0, 0, 10, 6.5, `rgb(255 160 160 / ${pose.blush * 2})`));
    pen.at(0, 24, () => mouth(pen, pose, { width: 32, depth: 30, ink: "#38262a" }));
  });
}

/** @type {Record<string, Look>} */
export const LOOKS = { Ember: ember, Pip: pip, Miso: miso, Moss: moss };
