// 16-bit samples as the socket carries them: in base64.

/** @param {Int16Array} samples */
export function encode(samples) {
  return btoa(String.fromCharCode(...new Uint8Array(samples.buffer)));
}

/** @param {string} base64 */
export function decode(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Int16Array(bytes.buffer, 0, bytes.length >> 1);
}
