// Showing the model something: a picture, the camera or the screen.

/** @import { App } from "../core/app.js" */
import { api } from "../core/api.js";
import { find, h, icon, iconButton, openDialog } from "../core/dom.js";
import { encode, sentPictures } from "./pictures.js";

/** @typedef {"camera" | "screen"} Source */

const FRAME_EVERY_MS = 1500;
const MOST_PICTURES = 4;
const PICTURE_ICON = "M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15 9v0";
const BLIND = "The model in use cannot see pictures. An admin can choose one that can in Settings.";
/** @type {Record<string, string>} */
const REFUSALS = {
  NotAllowedError: "The camera is blocked. Allow it in this site's settings, and try again.",
  NotFoundError: "No camera was found on this device.",
};

/**
 * @param {HTMLElement} root
 * @param {App} app
 */
export function mount(root, app) {
  const tray = h("div", "chat-tray");
  const accept = { type: "file", accept: "image/*", multiple: true, hidden: true };
  const chooser = h("input", { ...accept, onchange: () => attach([...chooser.files ?? []]) });
  /** @type {(() => void) | undefined} */
  let stop;

  /** A model that has not said is taken to see. */
  const isBlind = async () => (await api("v1/models").catch(() => null))?.sees_images === false;

  /** @param {File[]} files */
  async function attach(files) {
    chooser.value = "";
    if (files.length > MOST_PICTURES) return app.toast(`Send up to ${MOST_PICTURES} at once.`);
    if (await isBlind()) return app.toast(BLIND);
    const urls = await Promise.all(files.map(async (file) => {
      const bitmap = await createImageBitmap(file);
      return encode(bitmap, bitmap.width, bitmap.height).finally(() => bitmap.close());
    })).catch(() => app.toast("That picture cannot be read. Try a JPEG or a PNG."));
    if (!urls?.length) return;
    const id = `item_${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
    const content = urls.map((image_url) => ({ type: "input_image", image_url }));
    if (app.send("conversation.item.create", { item: { id, role: "user", content } })) {
      sentPictures.set(id, urls);
      app.toast("Now ask about it.");
    } else app.toast("Not connected. Send the picture again in a moment.");
  }

  /** @param {Source} source */
  async function share(source, facingMode = "environment") {
    stop?.();
    const stream = await open(source, facingMode).catch((error) => {
      // For a screen, this is the user's Cancel.
      if (source === "screen" && error.name === "NotAllowedError") return;
      app.toast(REFUSALS[error.name] ?? `The ${source} could not start: ${error.message}.`);
    });
    if (!stream) return;
    stop?.();
    const video = h("video", { autoplay: true, playsinline: true, "aria-label": "Preview" });
    Object.assign(video, { muted: true, srcObject: stream });
    const sendFrame = async () => {
      if (!video.videoWidth || !app.isOpen) return;
      const image_url = await encode(video, video.videoWidth, video.videoHeight);
      if (stream.active) app.send("antiphon.frame", { image_url });
    };
    const frames = setInterval(sendFrame, FRAME_EVERY_MS);
    // What is asked about is what is in view as the question ends.
    const unwatch = app.on("input_audio_buffer.speech_stopped", sendFrame);
    video.onloadeddata = sendFrame;
    const end = stop = () => {
      stream.getTracks().forEach((track) => track.stop());
      clearInterval(frames);
      unwatch();
      tray.replaceChildren();
      sign.remove();
      stop = undefined;
    };
    stream.getVideoTracks()[0].onended = end;
    const live = h("span", "chat-live", source === "camera" ? "Camera on" : "Sharing screen");
    // The preview is in the log, so wherever that is hidden there is a sign of their own.
    const sign = h("a", { class: "chat-live chat-sign", href: "#talk" }, live.textContent);
    const flip = () => share(source, facingMode === "user" ? "environment" : "user");
    const turns = source === "camera" && stream.getVideoTracks()[0].getSettings().facingMode;
    const buttons = [
      !!turns && iconButton("refresh", "Switch camera", flip),
      iconButton("close", "Stop sharing", end),
    ];
    tray.append(h("div", "chat-preview", video, h("div", "row", live, buttons)));
    document.body.append(sign);
  }

  async function choose() {
    const blind = await isBlind();
    /** @type {[string, string, unknown, () => unknown][]} */
    const ways = [
      [PICTURE_ICON, "Send a picture", true, () => chooser.click()],
      ["camera", "Share the camera", navigator.mediaDevices, () => share("camera")],
      [
        "screen",
        "Share the screen",
        navigator.mediaDevices?.getDisplayMedia,
        () => share("screen"),
      ],
    ];
    const buttons = ways.filter(([, , offered]) => offered).map(([sign, label, , act]) => {
      const onclick = () => (dialog.close(), act());
      return h("button", { type: "button", disabled: blind, onclick }, icon(sign), label);
    });
    const about = "The model gets a picture only when you ask about it. Antiphon stores none.";
    const dialog = openDialog(
      "Show something",
      h("p", blind ? "problem" : "quiet", blind ? BLIND : about),
      buttons,
    );
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  function take(event, data) {
    const files = [...data?.files ?? []].filter(({ type }) => type.startsWith("image/"));
    if (!files.length || !root.checkVisibility()) return;
    event.preventDefault();
    attach(files);
  }

  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => root.checkVisibility() && event.preventDefault());
  app.on("conversation", () => stop?.());
  // Sent after each change of a setting, such as the model.
  app.on("antiphon.profile", async () => stop && await isBlind() && (stop?.(), app.toast(BLIND)));
  root.append(iconButton("camera", "Show something", choose), chooser);
  find("log", HTMLElement).append(tray);
}

/**
 * @param {Source} source
 * @param {string} facingMode
 */
function open(source, facingMode) {
  return source === "screen"
    ? navigator.mediaDevices.getDisplayMedia({ video: { frameRate: 5 } })
    : navigator.mediaDevices.getUserMedia({ video: { facingMode, width: 1280 } });
}
