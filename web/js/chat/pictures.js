// Pictures on their way to the model.

/** Models see no finer detail, and a phone's photograph would be over the socket's limit. */
const LONGEST_SIDE_PX = 1280;
const QUALITY = 0.8;

/** By item, for the log: the server neither keeps nor returns them. @type {Map<string, string[]>} */
export const sentPictures = new Map();

/**
 * A JPEG data URL, which also leaves a photograph's location behind.
 * @param {CanvasImageSource} source
 * @param {number} width
 * @param {number} height
 */
export function encode(source, width, height) {
  const scale = Math.min(1, LONGEST_SIDE_PX / Math.max(width, height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.ceil(width * scale), Math.ceil(height * scale)];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // JPEG would turn what is transparent black.
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(source, 0, 0, canvas.width, canvas.height);
  return /** @type {Promise<string>} */ (new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    canvas.toBlob((it) => it ? reader.readAsDataURL(it) : reject(), "image/jpeg", QUALITY);
  }));
}
