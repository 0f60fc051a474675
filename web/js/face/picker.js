// Chooses this browser's look, and takes a picture of the user's own as one.

import { h, icon, openDialog, problemLine, show } from "../core/dom.js";
import { LOOKS } from "./looks.js";
import { pictureLook, readPicture } from "./picture.js";
import { chosenLook, OWN, paint, portrait } from "./portrait.js";
import { poseFor } from "./pose.js";

/** @import { App } from "../core/app.js" */
/** @import { Picture } from "./picture.js" */

const STILL = poseFor("muted");
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(root: HTMLElement, app: App) => () => void} */
export function mount(root, app) {
  const { preferences } = app;
  const looks = h("div", { class: "face-looks", role: "group", "aria-label": "Look" });
  const problem = problemLine();
  const file = h("input", { type: "file", accept: "image/*", hidden: true });
  /** @type {(name: string, label: string, onclick: () => unknown) => HTMLElement} */
  const action = (name, label, onclick) =>
    h("button", { type: "button", class: "small", onclick }, icon(name), label);
  const ownActions = [
    action("edit", "Move the mouth", () => mark({ ...preferences.get("picture") }, keep)),
    action("trash", "Remove picture", () => (preferences.set("picture", undefined), choose())),
  ];

  /** @param {string} [name] */
  const choose = (name) => preferences.set("look", name ?? preferences.get("look"));

  /** @param {Picture} picture */
  function keep(picture) {
    const kept = preferences.set("picture", picture);
    show(
      problem,
      kept ? "" : "This browser's storage is full or off, so the picture goes when you leave.",
    );
    choose(OWN);
  }

  async function list() {
    const [[chosen], own] = await Promise.all([chosenLook(app), chosenLook(app, OWN)]);
    const all = [...Object.entries(LOOKS), ...own[0] === OWN ? [own] : []];
    const focused = looks.contains(document.activeElement);
    const buttons = all.map(([name, look]) => {
      const props = {
        type: "button",
        "aria-pressed": name === chosen,
        onclick: () => choose(name),
      };
      return h(
        "button",
        props,
        portrait(look, name === chosen ? poseFor("muted", "happy") : STILL),
        name,
      );
    });
    looks.replaceChildren(...buttons);
    if (focused) buttons[all.findIndex(([name]) => name === chosen)].focus();
    for (const button of ownActions) button.hidden = own[0] !== OWN;
  }

  file.onchange = async () => {
    const chosen = file.files?.[0];
    file.value = "";
    show(problem, "");
    try {
      if (chosen) await mark(await readPicture(chosen), keep);
    } catch (error) {
      show(problem, /** @type {Error} */ (error).message);
    }
  };
  const actions = h(
    "div",
    "row wrap",
    action("upload", "Use a picture", () => file.click()),
    ownActions,
  );
  const hint = h("small", "hint", "The look, and any picture, stay in this browser.");
  root.append(h("div", "stack", looks, actions, problem, hint, file));
  list();
  return preferences.watch("look", list);
}

/**
 * Asks where the mouth is, beside a preview that talks.
 * @param {Picture} picture
 * @param {(picture: Picture) => void} keep
 */
async function mark(picture, keep) {
  const look = await pictureLook(picture);
  const [image, preview] = [
    h("img", { src: picture.url, alt: "", draggable: "false" }),
    portrait(look, STILL),
  ];
  const label = "The mouth's place. Move it with the arrow keys.";
  const ring = h("span", { tabindex: 0, role: "application", "aria-label": label });
  const board = h("div", "face-board", image, ring);
  const width = h("input", {
    type: "range",
    min: 0.04,
    max: 0.6,
    step: 0.005,
    value: picture.width,
  });
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;

  /** @type {(x?: number, y?: number) => void} */
  const place = (x = picture.x, y = picture.y) => {
    [picture.x, picture.y] = [x, y].map((share) => Math.max(0.02, Math.min(0.98, share)));
    picture.width = width.valueAsNumber;
    const across = picture.width * Math.min(1, image.naturalHeight / image.naturalWidth);
    const [left, top, wide] = [picture.x, picture.y, across].map((share) => `${share * 100}%`);
    Object.assign(ring.style, { left, top, width: wide });
  };
  board.onpointerdown = board.onpointermove = ({ buttons, clientX, clientY }) => {
    const { x, y, width, height } = image.getBoundingClientRect();
    if (buttons) place((clientX - x) / width, (clientY - y) / height);
  };
  ring.onkeydown = (event) => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    place(picture.x + step[0] / 150, picture.y + step[1] / 150);
  };
  width.oninput = image.onload = () => place();

  const save = h(
    "button",
    { class: "primary", onclick: () => (keep(picture), dialog.close()) },
    "Use this picture",
  );
  const dialog = openDialog(
    "Where is the mouth?",
    h("p", "quiet", "Tap where the lips meet, then match the line to their width."),
    board,
    h("div", "row face-preview", preview, h("label", "field grow", h("span", {}, "Width"), width)),
    save,
  );
  requestAnimationFrame(function talk(now) {
    const open = calm ? 0.6 : Math.abs(Math.sin(now / 170) * Math.sin(now / 610));
    paint(preview, look, poseFor("muted", "neutral", { viseme: "aa", open }));
    if (dialog.open) requestAnimationFrame(talk);
  });
}
