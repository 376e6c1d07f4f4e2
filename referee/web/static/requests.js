// Speaking to the server, and saying so when that fails.
import { find } from "./page.js";

const PATIENCE_MS = 30_000;
const TOAST_MS = 5_000;

let toastTimer;

export function toast(text) {
  const element = find("#toast");
  element.textContent = text;
  element.hidden = !text;
  clearTimeout(toastTimer);
  if (text) toastTimer = setTimeout(() => toast(""), TOAST_MS);
}

/** Resolves to `{url, text}`, or to null once the user has been told what went wrong, unless it is `quiet`. */
export async function request(url, { quiet = false, patience = PATIENCE_MS, ...options } = {}) {
  let problem = find("#toast").dataset.unreachable;
  try {
    const response = await fetch(url, { ...options, signal: AbortSignal.timeout(patience) });
    const text = await response.text();
    if (response.ok) return { url: response.url, text };
    // The server's own page says that the link was renewed, or that the game is gone.
    if (response.status === 401 || (response.status === 404 && url === location.href)) location.reload();
    problem = JSON.parse(text).error;
  } catch {
    // The server could not be reached.
  }
  if (!quiet) toast(problem);
  return null;
}

/** The same for HTML, which it gives as `document`. */
export async function requestPage(url, options) {
  const reply = await request(url, options);
  return reply && { url: reply.url, document: new DOMParser().parseFromString(reply.text, "text/html") };
}

/** A function like `requestPage`, which gives undefined for a request that a later one has overtaken. */
export function latestOnly() {
  let latest = 0;
  return async (url, options) => {
    const mine = ++latest;
    const reply = await requestPage(url, options);
    return mine === latest ? reply : undefined;
  };
}
