// Drawing on a canvas that is 200 units wide, with its origin in the middle.

/** @typedef {string | CanvasGradient} Paint */

export class Pen {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const context = this.context =
      /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const scale = canvas.width / 200;
    context.setTransform(scale, 0, 0, scale, 100 * scale, 100 * scale);
    context.clearRect(-100, -100, 200, 200);
    context.lineCap = context.lineJoin = "round";
  }

  /** @type {(path: string, paint: Paint) => void} */
  fill = (path, paint) => {
    this.context.fillStyle = paint;
    this.context.fill(new Path2D(path));
  };

  /** @type {(path: string, paint: Paint, width: number) => void} */
  line = (path, paint, width) => {
    Object.assign(this.context, { strokeStyle: paint, lineWidth: width });
    this.context.stroke(new Path2D(path));
  };

  /** @type {(x: number, y: number, rx: number, ry: number, paint: Paint) => void} */
  spot = (x, y, rx, ry, paint) => this.fill(oval(x, y, rx, ry), paint);

  /** @type {(top: number, bottom: number, ...colours: string[]) => Paint} */
  fade = (top, bottom, ...colours) => {
    const fade = this.context.createLinearGradient(0, top, 0, bottom);
    colours.forEach((colour, index) => fade.addColorStop(index / (colours.length - 1), colour));
    return fade;
  };

  /** @type {(x: number, y: number, draw: () => void, turn?: number, sx?: number, sy?: number) => void} */
  at = (x, y, draw, turn = 0, sx = 1, sy = sx) => {
    this.context.save();
    this.context.transform(sx, 0, 0, sy, x, y);
    this.context.rotate(turn * Math.PI / 180);
    draw();
    this.context.restore();
  };

  /**
   * Draws twice, mirrored, so that x grows away from the middle.
   * @type {(x: number, y: number, draw: (side: number) => void, turn?: number) => void}
   */
  pair = (x, y, draw, turn = 0) => {
    for (const side of [-1, 1]) this.at(x * side, y, () => draw(side), turn, side, 1);
  };

  /** @type {(path: string, draw: () => void) => void} */
  within = (path, draw) => this.at(0, 0, () => (this.context.clip(new Path2D(path)), draw()));
}

/** @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** @type {(x: number, top: number, bottom: number, r: number) => string} */
export const box = (x, top, bottom, r) =>
  `M${r - x} ${top}H${x - r}q${r} 0 ${r} ${r}V${bottom - r}q0 ${r} ${-r} ${r}` +
  `H${r - x}q${-r} 0 ${-r} ${-r}V${top + r}q0 ${-r} ${r} ${-r}z`;
