// The user's own picture as a look: cut to a circle around the face, with a jaw that drops.

import { oval } from "./pen.js";

/** @import { Look } from "./looks.js" */
/**
 * The middle of the mouth as shares of the picture's sides, and its width as a share of the shorter.
 * @typedef {{ url: string, x: number, y: number, width: number }} Picture
 */

const MOST_MEGABYTES = 40;
const LONGEST_SIDE = 900;
const RADIUS = 86;
const STRIPS = 36;

/**
 * @param {File} file
 * @returns {Promise<Picture>} Small enough to keep in this browser.
 */
export async function readPicture(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(`That picture is over ${MOST_MEGABYTES} MB. Choose a smaller one.`);
  }
  const image = await createImageBitmap(file).catch(() => {
    throw new Error("This browser cannot read that file. Choose a JPEG, PNG or WebP picture.");
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  image.close();
  return { url: canvas.toDataURL("image/jpeg", 0.85), x: 0.5, y: 0.65, width: 0.2 };
}

/**
 * @param {Picture} picture It is read at each drawing, so a mark can be moved.
 * @returns {Promise<Look>}
 */
export async function pictureLook(picture) {
  const image = Object.assign(new Image(), { src: picture.url });
  await image.decode();
  const { width, height } = image;
  return (pen, { voice, spread, teeth }) => {
    const shorter = Math.min(width, height);
    const [x, y, half] = [picture.x * width, picture.y * height, picture.width * shorter / 2];
    const reach = Math.min(shorter / 2, half * 5);
    /** @type {(middle: number, side: number) => number} */
    const inside = (middle, side) => Math.max(reach, Math.min(side - reach, middle));
    const [scale, lips] = [RADIUS / reach, half * (1 + Math.min(0, spread) * 0.35)];
    const [drop, jaw] = [voice * half * 0.55, Math.min(half * 2.6, height - y)];
    const speak = () => {
      const gap = `M${x - lips} ${y}q${lips} ${-drop / 4} ${2 * lips} 0v${drop}H${x - lips}z`;
      pen.fill(gap, pen.fade(y, y + drop, "#23090b", "#3d1115", "#8a3a42"));
      const bite = Math.min(drop * 0.45, half * 0.14) * Math.min(1, teeth * 2);
      pen.within(gap, () => pen.spot(x, y - drop / 8, lips * 0.7, bite * 1.3, "#cfc3b6"));
      // Each strip below the lips is squeezed downward, the middle ones most.
      for (let strip = 0, step = 2 * lips / STRIPS; strip < STRIPS; strip++) {
        const left = x - lips + strip * step;
        const down = Math.min(jaw, drop * (1 - ((strip + 0.5) * 2 / STRIPS - 1) ** 2));
        const wide = step + 0.6 / scale;
        pen.context.drawImage(image, left, y, wide, jaw, left, y + down, wide, jaw - down);
      }
    };
    pen.within(oval(0, 0, RADIUS), () => {
      pen.at(
        -inside(x, width) * scale,
        -inside(y - half * 1.4, height) * scale,
        () => {
          pen.context.drawImage(image, 0, 0);
          if (voice > 0.04) speak();
        },
        0,
        scale,
      );
    });
  };
}
