// 16-bit samples as the socket carries them: in base64.

/** @param {Int16Array} samples */
export function encode(samples) {
  return btoa(String.fromCharCode(...new Uint8Array(samples.buffer)));
}

/** @param {string} base64 */
export function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  return new Int16Array(bytes.buffer, 0, bytes.length >> 1);
}
