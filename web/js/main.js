// Joins the page's controls, the socket, the microphone and the loudspeaker.

/** @import { ServerEvent } from "./connection.js" */
import { Connection } from "./connection.js";
import { find, show } from "./dom.js";
import { adviceOnHttps, enter } from "./door.js";
import { watchHold } from "./hold.js";
import { decode } from "./pcm.js";
import { Speaker } from "./speaker.js";
import { Transcript } from "./transcript.js";
import { Voice } from "./voice.js";

/** @type {Record<string, string>} */
const STATE_LABELS = {
  offline: "Not connected",
  muted: "Microphone off",
  asleep: "Asleep: say the wake word",
  listening: "Listening",
  thinking: "Thinking",
  speaking: "Speaking",
};
const METER_FALL_DB = 1.5;

const page = {
  state: find("state", HTMLElement),
  connectionProblem: find("connection-problem", HTMLElement),
  audioProblem: find("audio-problem", HTMLElement),
  talk: find("talk", HTMLButtonElement),
  hold: find("hold", HTMLButtonElement),
  stop: find("stop", HTMLButtonElement),
  level: find("level", HTMLMeterElement),
  composer: find("composer", HTMLFormElement),
  message: find("message", HTMLInputElement),
};

let serverState = "listening";
let isReplying = false;
/** The user pressed Send before the socket was open. */
let sendsOnOpen = false;
/** Why the door is shown in place of the cockpit. */
let barrier = "";

const transcript = new Transcript(
  find("transcript", HTMLElement),
  (id, approved) => connection.send("antiphon.approval.answer", { id, approved }),
);
const connection = new Connection({ admitted, opened, received, unavailable });
const speaker = new Speaker((item_id, played_ms) =>
  connection.send("antiphon.playback", { item_id, played_ms })
);
const voice = new Voice(connection, {
  changed: render,
  level: (level) => page.level.value = Math.max(level, page.level.value - METER_FALL_DB),
  problem: (problem) => show(page.audioProblem, problem),
});

async function admitted() {
  await enter((why) => {
    barrier = why;
    // Its button is about to be hidden.
    if (voice.handsFree) voice.toggleHandsFree();
    render();
  });
  barrier = "";
  if (isSecureContext || !page.audioProblem.hidden) return;
  page.audioProblem.replaceChildren(...adviceOnHttps());
  page.audioProblem.hidden = false;
}

function opened() {
  show(page.connectionProblem, "");
  const antiphon = { controls_playback: isSecureContext };
  connection.send("session.update", { session: { type: "realtime", antiphon } });
  voice.rejoin();
  if (sendsOnOpen) sendMessage();
}

/** @param {string} problem */
function unavailable(problem) {
  show(page.connectionProblem, problem);
  serverState = "listening";
  isReplying = false;
  speaker.drop();
  transcript.abandon();
  render();
}

/** @param {ServerEvent} event */
function received(event) {
  switch (event.type) {
    case "response.output_audio.delta":
      return speaker.play(event.item_id, decode(event.delta));
    case "antiphon.playback.paused":
      return speaker.pause();
    case "antiphon.playback.resumed":
      return speaker.resume();
    case "input_audio_buffer.speech_started":
      speaker.drop();
      break;
    case "response.created":
      isReplying = true;
      break;
    case "response.done":
      isReplying = false;
      if (event.response.status === "cancelled") speaker.drop();
      else speaker.resume();
      break;
    case "antiphon.state":
      serverState = event.state;
      break;
  }
  transcript.receive(event);
  render();
}

function render() {
  const isWaiting = serverState === "listening" || serverState === "asleep";
  let state = isWaiting && !voice.isSending ? "muted" : serverState;
  if (!connection.isOpen) state = "offline";
  page.state.dataset.state = state;
  show(page.state, barrier || (STATE_LABELS[state] ?? state));
  show(page.talk, voice.handsFree ? "Stop listening" : "Start talking");
  page.talk.classList.toggle("primary", !voice.handsFree);
  page.stop.disabled = !isReplying;
  if (!voice.isSending) page.level.value = page.level.min;
}

function wakeSpeaker() {
  if (!isSecureContext) return;
  speaker.wake().catch((error) =>
    show(page.audioProblem, `Sound could not start (${error.message}). Reload and try again.`)
  );
}

function stopReply() {
  speaker.drop();
  if (isReplying) connection.send("response.cancel");
}

function sendMessage() {
  const text = page.message.value.trim();
  sendsOnOpen = text !== "" && !connection.isOpen;
  if (!text || sendsOnOpen) return;
  stopReply();
  const item = { type: "message", role: "user", content: [{ type: "input_text", text }] };
  connection.send("conversation.item.create", { item });
  connection.send("response.create");
  page.message.value = "";
}

page.talk.addEventListener("click", () => {
  wakeSpeaker();
  voice.toggleHandsFree();
});
page.stop.addEventListener("click", stopReply);
page.composer.addEventListener("submit", (event) => {
  event.preventDefault();
  wakeSpeaker();
  sendMessage();
});
page.message.addEventListener("input", () => sendsOnOpen = false);
addEventListener("keydown", (event) => {
  if (event.key === "Escape") stopReply();
});
// A button that kept the focus after a mouse click would take the space bar.
addEventListener("click", ({ target, detail }) => {
  if (detail > 0 && target instanceof HTMLButtonElement) target.blur();
});

if (isSecureContext) {
  watchHold(page.hold, (held) => {
    // A touch allows sound only as it ends, so both edges try.
    wakeSpeaker();
    if (held) speaker.drop();
    voice.hold(held);
  });
} else {
  page.talk.disabled = page.hold.disabled = true;
}

connection.keepOpen();
