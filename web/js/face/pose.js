// How each state, mood and viseme sets a face. Every look draws the same pose in its own way.

const RESTING = {
  eyes: 1,
  /** Lids and brows: 1 is cross, -1 is sad. */
  slant: 0,
  brows: 0,
  /** One brow up, and the mouth askew. */
  wry: 0,
  joy: 0,
  love: 0,
  tears: 0,
  blush: 0.4,
  gazeX: 0,
  gazeY: 0,
  tilt: 0,
  /** Ears, flame or aerial: 1 is alert, -1 droops. */
  perk: 0,
  smile: 0.6,
  open: 0,
  /** The part of `open` that speech alone gives. */
  voice: 0,
  /** -1 is pursed, 1 is spread. */
  spread: 0,
  teeth: 0,
  tongue: 0,
};

/** @typedef {typeof RESTING} Pose */
/** @typedef {Record<string, Partial<Pose>>} Poses */

/** @type {Poses} */
export const STATES = {
  muted: {},
  listening: { eyes: 1.12, brows: 0.6, perk: 1, tilt: -5 },
  thinking: { gazeX: 0.9, gazeY: -0.9, wry: 1, smile: 0, spread: -0.5, tilt: 5 },
  speaking: { smile: 0.45, perk: 0.3 },
  asleep: { eyes: 0, smile: 0.2, spread: -0.6, perk: -0.7, tilt: 8, gazeY: 0.7 },
  offline: { eyes: 0.55, slant: -0.4, smile: -0.2, perk: -1, gazeY: 0.7, blush: 0 },
};

/** @type {Poses} */
export const MOODS = {
  neutral: {},
  happy: { joy: 1, smile: 1.1, open: 0.5, spread: 0.6, brows: 0.7, blush: 1, perk: 0.8 },
  sad: { slant: -1, eyes: 0.85, smile: -0.9, tears: 1, perk: -1, gazeY: 0.5, tilt: 4 },
  angry: { slant: 1, eyes: 0.75, brows: -0.8, smile: -0.7, open: 0.2, teeth: 1, perk: 1 },
  surprised: { eyes: 1.3, brows: 1.4, smile: 0, open: 0.75, spread: -0.8, perk: 1.3 },
  thinking: STATES.thinking,
  sleepy: { eyes: 0.4, smile: 0, open: 0.35, spread: -1, perk: -0.6, tilt: 6 },
  love: { love: 1, smile: 1, open: 0.25, brows: 0.8, blush: 1.3, tilt: -7 },
  fear: {
    eyes: 1.25,
    slant: -0.8,
    brows: 1,
    smile: -0.8,
    open: 0.3,
    spread: 0.8,
    teeth: 1,
    perk: -1,
  },
  disgust: {
    eyes: 0.55,
    slant: 0.4,
    wry: -1,
    smile: -0.8,
    open: 0.2,
    tongue: 1,
    gazeX: -0.8,
    tilt: -6,
  },
};

/** @type {Poses} */
export const VISEMES = {
  rest: {},
  mm: { spread: -0.3 },
  ff: { spread: 0.1, teeth: 1 },
  ss: { spread: 0.5, teeth: 1 },
  ll: { spread: 0.1, teeth: 0.4 },
  aa: { spread: 0.15, teeth: 0.3 },
  eh: { spread: 0.4, teeth: 0.4 },
  ee: { spread: 1, teeth: 0.8 },
  oh: { spread: -0.7 },
  oo: { spread: -1 },
};

/**
 * @param {string} state
 * @param {string} mood
 * @param {{ viseme: string, open: number }} [shape] Of the sound that is being heard.
 * @returns {Pose}
 */
export function poseFor(state, mood = "neutral", shape) {
  const pose = { ...RESTING, ...STATES[state], ...MOODS[mood] };
  if (!shape) return pose;
  const lips = { spread: 0, teeth: 0, tongue: 0, ...VISEMES[shape.viseme], open: shape.open };
  pose.voice = shape.open;
  return { ...pose, ...lips, smile: pose.smile * (1 + Math.min(0, lips.spread)) };
}

/** How long, in milliseconds, a part takes to get most of the way. Others take 130. */
const QUICK =
  /** @type {Partial<Pose>} */ ({ open: 22, voice: 22, spread: 35, teeth: 30, eyes: 35, joy: 50 });

/**
 * Moves `pose` toward `target`.
 * @param {Pose} pose
 * @param {Pose} target
 * @param {number} ms
 * @returns {boolean} Whether it has further to go.
 */
export function ease(pose, target, ms) {
  let moving = false;
  for (const part of /** @type {(keyof Pose)[]} */ (Object.keys(pose))) {
    const left = (target[part] - pose[part]) * Math.exp(-ms / (QUICK[part] ?? 130));
    const far = Math.abs(left) > (part === "tilt" ? 0.1 : 0.01);
    pose[part] = target[part] - (far ? left : 0);
    moving ||= far;
  }
  return moving;
}
