// The gateway's HTTP routes. Every failure is an `Error` whose message is fit to show.

/**
 * @typedef {object} Options
 * @property {string} [method] POST when there is a body, else GET.
 * @property {unknown} [body] A Blob or FormData goes as it is, anything else as JSON.
 * @property {Record<string, string | number | boolean | undefined>} [query]
 * @property {number} [limitMs]
 */

const ANSWER_LIMIT_MS = 20_000;

export class ApiError extends Error {
  /**
   * @param {string} message
   * @param {number} status 0 if there was no answer.
   * @param {string} code
   */
  constructor(message, status = 0, code = "") {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/**
 * @param {string} path Such as "v1/settings". No leading slash: a proxy may add a prefix.
 * @param {Options} options
 * @returns {Promise<Response>}
 */
export async function request(path, { method, body, query = {}, limitMs } = {}) {
  const url = new URL(path, location.href);
  for (const [key, value] of Object.entries(query)) {
    if (value !== undefined) url.searchParams.set(key, String(value));
  }
  const raw = body === undefined || body instanceof Blob || body instanceof FormData;
  const response = await fetch(url, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    body: raw ? body : JSON.stringify(body),
    headers: raw ? {} : { "content-type": "application/json" },
    signal: AbortSignal.timeout(limitMs ?? ANSWER_LIMIT_MS),
  }).catch(() => {
    throw new ApiError("Antiphon is not answering. Check that it is running, and try again.");
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  const message = error?.message ?? `Antiphon answered with status ${response.status}`;
  throw new ApiError(sentence(message), response.status, error?.code);
}

/**
 * The answer's JSON, or null if it has no body.
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function api(path, options) {
  return JSON.parse(await (await request(path, options)).text() || "null");
}

/** The server writes for a terminal: in lower case, with backticks. @param {string} message */
export function sentence(message) {
  const text = message.replace(/`(.*?)`/g, "“$1”").replace(/^[a-z]+\s/, (word) => {
    return word[0].toUpperCase() + word.slice(1);
  });
  return /[.!?…]$/.test(text) ? text : `${text}.`;
}
