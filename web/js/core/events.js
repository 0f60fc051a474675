// A route's server-sent events, followed for as long as the page is in view.

const RETRY_MS = 2000;
const AWAY = "Antiphon is not answering, so this may be out of date. Trying again…";

/**
 * @param {string} path
 * @param {(event: any, isFirst: boolean) => void} received Each connection has a first event.
 * @param {(words: string) => void} lost
 * @returns {() => void} Stops following.
 */
export function follow(path, received, lost) {
  /** @type {EventSource | undefined} */
  let events;
  let retry = 0;
  const hangUp = () => (events?.close(), clearTimeout(retry));
  function listen() {
    hangUp();
    if (document.hidden) return;
    let count = 0;
    events = new EventSource(path);
    events.onmessage = ({ data }) => received(JSON.parse(data), count++ === 0);
    events.onerror = () => {
      hangUp();
      lost(AWAY);
      retry = setTimeout(listen, RETRY_MS);
    };
  }
  listen();
  document.addEventListener("visibilitychange", listen);
  return () => {
    hangUp();
    document.removeEventListener("visibilitychange", listen);
  };
}
