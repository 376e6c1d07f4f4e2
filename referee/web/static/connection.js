// The one event stream. It is closed while the page is hidden, and reopened whenever it goes quiet, for ever.
import { announce, find, on, page } from "./page.js";
import { request } from "./requests.js";
import { phoneId, setting } from "./settings.js";

const SILENCE_MS = 1_600; // Two of the server's heartbeats. A stream can die without any error.
const RETRY_MS = 500;
const GRACE_MS = 400;

let source;
let watchdog;
let graceTimer;

function address() {
  const query = new URLSearchParams(setting("sound") === "never" ? {} : { phone: phoneId, player: setting("player") });
  return new URL(`/api${page().base}/events?${query}`, location).href;
}

function showInTouch(inTouch) {
  document.body.classList.toggle("out-of-touch", !inTouch);
  find("#out-of-touch").hidden = inTouch;
}

function reopenAfter(delay) {
  clearTimeout(watchdog);
  watchdog = setTimeout(open, delay);
}

function open() {
  source?.close();
  clearTimeout(watchdog);
  if (document.hidden) return;
  graceTimer ??= setTimeout(() => showInTouch(false), GRACE_MS);
  source = new EventSource(address());
  source.addEventListener("message", received);
  source.addEventListener("heartbeat", received);
  source.addEventListener("error", failed);
  reopenAfter(SILENCE_MS);
}

function received(event) {
  clearTimeout(graceTimer);
  graceTimer = undefined;
  showInTouch(true);
  reopenAfter(SILENCE_MS);
  announce("snapshot", JSON.parse(event.data));
}

function failed() {
  // A stream does not say why it was refused, but its page does.
  if (source.readyState === EventSource.CLOSED) request(location.href, { quiet: true });
  source.close();
  showInTouch(false);
  reopenAfter(RETRY_MS);
}

function openIfElsewhere() {
  if (source?.url !== address()) open();
}

on("page", openIfElsewhere);
on("setting", openIfElsewhere);
document.addEventListener("visibilitychange", open);
addEventListener("online", open);
addEventListener("pageshow", (event) => event.persisted && open());
addEventListener("pagehide", () => source?.close());
