// Keeps a copy of the cockpit's own files, for when the gateway is out of reach. It never sees a
// response of the API. The gateway fills in the two constants.

const CACHE = "antiphon-{{version}}";
const FILES = "{{files}}".split(" ").map((file) => new URL(file, location.href).href);
const PAGE = new URL("./", location.href).href;
const PATIENCE_MS = 4000;

/** TypeScript's DOM library has no service worker. @type {any} */
const worker = globalThis;
/** A page that came from the copy takes its scripts from there too, without waiting. */
let isOffline = false;

async function keepCopy() {
  const cache = await caches.open(CACHE);
  for (const file of [PAGE, ...FILES]) await cache.add(file);
  await worker.skipWaiting();
}

async function dropOldCopies() {
  for (const name of await caches.keys()) {
    if (name !== CACHE && name.startsWith("antiphon-")) await caches.delete(name);
  }
}

/**
 * @param {Request} request
 * @param {string} file
 */
async function answer(request, file) {
  const copy = await caches.match(file, { cacheName: CACHE });
  if (!copy) return fetch(request);
  if (isOffline && file !== PAGE) return copy;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request).catch(() => {}), late]);
  // A proxy answers for a gateway that is down.
  const failed = !fresh || fresh.status >= 500;
  if (file === PAGE) isOffline = failed;
  return failed ? copy : fresh;
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepCopy());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOldCopies());
worker.onfetch = (/** @type {any} */ event) => {
  const [file] = event.request.url.split(/[?#]/);
  const isOurs = event.request.method === "GET" && (file === PAGE || FILES.includes(file));
  if (isOurs) event.respondWith(answer(event.request, file));
};
