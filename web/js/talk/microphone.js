import { record } from "./audio-session.js";

const LOWEST_RATE = 8000;
const HIGHEST_RATE = 48_000;

/** @type {Record<string, string>} */
const ADVICE = {
  NotAllowedError: "The microphone is blocked. Allow it for this page, from the icon in the " +
    "address bar, and try again. You can still type.",
  NotFoundError: "No microphone was found. Plug one in and try again. You can still type.",
  NotReadableError: "The microphone would not start. Close any program that is using it, and " +
    "try again.",
};

/**
 * @typedef {object} Microphone
 * @property {number} rate
 * @property {boolean} cancelsEcho
 * @property {() => void} resume
 * @property {() => void} close
 */

/**
 * Rejects with a message for the user.
 * @param {string} chosen A device's id. If it is empty or unplugged, the default is used.
 * @param {(frame: { samples: Int16Array, level: number }) => void} heard
 * @param {() => void} lost Called if the device goes away.
 * @returns {Promise<Microphone>}
 */
export async function openMicrophone(chosen, heard, lost) {
  // Not every browser can resample a microphone, so the device's own rate is used if it can be.
  let context = new AudioContext();
  if (context.sampleRate < LOWEST_RATE || context.sampleRate > HIGHEST_RATE) {
    context.close();
    context = new AudioContext({ sampleRate: HIGHEST_RATE });
  }
  /** @type {Awaited<ReturnType<record>> | undefined} */
  let device;
  const close = () => {
    device?.stop();
    context.close();
  };
  try {
    // Gain control would raise leftover echo to the level of speech.
    const audio = { echoCancellation: true, noiseSuppression: true, autoGainControl: false };
    await context.audioWorklet.addModule(new URL("../../worklets/capture.js", import.meta.url));
    const open = (which = {}) => record({ ...audio, ...which });
    // Some browsers ignore a device that is only preferred.
    device = await (chosen ? open({ deviceId: { exact: chosen } }).catch(() => open()) : open());
    // A finger that is still down has not yet allowed sound, but an open microphone has.
    context.resume();
    const capture = new AudioWorkletNode(context, "capture", {
      numberOfOutputs: 0,
      channelCount: 1,
      channelCountMode: "explicit",
    });
    capture.port.onmessage = ({ data }) => heard(data);
    context.createMediaStreamSource(device.stream).connect(capture);
    const [track] = device.stream.getAudioTracks();
    track.onended = lost;
    const cancelsEcho = Boolean(track.getSettings().echoCancellation);
    return { rate: context.sampleRate, cancelsEcho, resume: () => context.resume(), close };
  } catch (error) {
    close();
    const { name, message } = /** @type {Error} */ (error);
    throw new Error(ADVICE[name] ?? `The microphone failed (${message}). Reload and try again.`);
  }
}
