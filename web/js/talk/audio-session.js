// An iPhone's silent switch mutes a page, unless the page says that it plays or records.

/** Only Safari has one. @type {{ type: string }} */
const session = /** @type {any} */ (navigator).audioSession ?? {};
let microphones = 0;

export function allowSound() {
  session.type = microphones > 0 ? "play-and-record" : "playback";
}

/**
 * Safari opens no microphone for a page that only plays, so every one is opened here.
 * @param {MediaTrackConstraints} audio
 */
export async function record(audio) {
  const count = (/** @type {number} */ more) => (microphones += more, allowSound());
  count(1);
  try {
    const stream = await navigator.mediaDevices.getUserMedia({ audio });
    const stop = () => {
      stream.getTracks().forEach((track) => track.stop());
      count(-1);
    };
    return { stream, stop };
  } catch (error) {
    count(-1);
    throw error;
  }
}
