// What comes before the cockpit on another device: getting to HTTPS, and pairing.

import { sentence } from "./api.js";
import { find, h, show } from "./dom.js";

/**
 * @typedef {object} Standing
 * @property {boolean} admitted
 * @property {boolean} admin
 * @property {string | null} device
 * @property {string | null} secure_url
 * @property {{ fingerprint: string, covers: boolean }} [authority]
 */

const ANSWER_LIMIT_MS = 20_000;
const CODE_IN_LINK = /^.*#pair=/s;

const page = {
  door: find("door", HTMLElement),
  insecure: find("insecure", HTMLElement),
  secureLink: find("secure-link", HTMLAnchorElement),
  uncovered: find("uncovered", HTMLElement),
  pairing: find("pairing", HTMLElement),
  form: find("pairing-form", HTMLFormElement),
  code: find("code", HTMLInputElement),
  pair: find("pair", HTMLButtonElement),
  problem: find("pairing-problem", HTMLElement),
  certificate: find("certificate", HTMLDetailsElement),
  fingerprint: find("fingerprint", HTMLElement),
};

let paired = () => {};

/**
 * Resolves once this browser may connect, or at once if the gateway cannot say.
 * @param {() => void} barred Called when the user has to act first.
 */
export async function enter(barred) {
  for (;;) {
    // A link waits in the address bar for as long as the gateway does not answer.
    let standing = await ask();
    if (standing && isSecureContext && CODE_IN_LINK.test(location.hash)) {
      page.code.value = location.hash.replace(CODE_IN_LINK, "");
      history.replaceState(null, "", location.pathname + location.search);
      if (await redeem()) standing = await ask();
    }
    if (standing) page.secureLink.href = secureAddress(standing);
    page.door.hidden = !standing || standing.admitted;
    if (!standing || standing.admitted) return standing;
    explain(standing);
    barred();
    await new Promise((resolve) => paired = () => resolve(undefined));
  }
}

/** For a page that may type but not listen. */
export function adviceOnHttps() {
  const href = page.secureLink.href || secureAddress({ secure_url: null });
  const link = h("a", { href }, "Open it over HTTPS");
  const cause = "Browsers allow this page's microphone and sound only on localhost or over HTTPS. ";
  return [cause, link, ". You can still type."];
}

/** @returns {Promise<Standing | undefined>} */
async function ask() {
  try {
    const response = await fetch("v1/pairing", { signal: AbortSignal.timeout(ANSWER_LIMIT_MS) });
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Pick<Standing, "secure_url">} standing */
function secureAddress({ secure_url }) {
  // The one port serves both, even if it is 80.
  const here = `https://${location.hostname}:${location.port || 80}${location.pathname}`;
  const url = new URL(secure_url ?? here);
  url.search = location.search;
  url.hash = location.hash;
  return url.href;
}

/** @param {Standing} standing */
function explain({ authority }) {
  page.insecure.hidden = isSecureContext;
  page.pairing.hidden = !isSecureContext;
  page.uncovered.hidden = !authority || authority.covers;
  page.certificate.hidden = !authority?.covers ||
    (isSecureContext && location.protocol === "http:");
  page.certificate.open = !isSecureContext;
  show(page.fingerprint, authority?.fingerprint.replace(/(.{23}):/g, "$1\n") ?? "");
}

async function redeem() {
  const body = JSON.stringify({ code: page.code.value.replace(CODE_IN_LINK, "") });
  let problem = "";
  page.pair.disabled = true;
  try {
    const signal = AbortSignal.timeout(ANSWER_LIMIT_MS);
    const response = await fetch("v1/pairing", { method: "POST", body, signal });
    const { error } = await response.json();
    if (error) problem = sentence(error.message);
    else if ((await ask())?.admitted === false) {
      problem =
        "This browser did not keep the cookie. Allow cookies for this page, and pair again.";
    } else page.code.value = "";
  } catch {
    problem = "Antiphon is not answering. Check that it is running, and try again.";
  }
  page.pair.disabled = false;
  show(page.problem, problem);
  return !problem;
}

page.form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (await redeem()) paired();
});
// A link that is opened in this tab changes only the fragment.
addEventListener("hashchange", () => {
  if (CODE_IN_LINK.test(location.hash)) location.reload();
});
