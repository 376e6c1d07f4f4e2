// Draws the server's clock, and sends taps to it. Between snapshots it only counts down what it was last told.
import { find, findAll, on, onTap, page, setText } from "./page.js";
import { request } from "./requests.js";
import { phoneId, setting } from "./settings.js";

const REDRAW_MS = 100;
const BOUNCE_MS = 500; // A tap this soon after the turn began was meant for the turn before.
const PATIENCE_MS = 3_000;

let snapshot;
let receivedAt = 0;
let turnBeganAt = Number.NEGATIVE_INFINITY;

const currentClock = () => (page().base === `/games/${snapshot?.game}` ? snapshot.clock : undefined);

const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `bold 100px ${getComputedStyle(document.body).fontFamily}`;
const widthInEms = (text) => ruler.measureText(text).width / 100;

function stateOf({ phase, running, started }) {
  if (phase === "time-up" || running) return phase;
  return started ? "paused" : "unstarted";
}

function draw() {
  const clock = currentClock();
  const element = find("[data-clock]");
  if (!clock || !element || document.body.classList.contains("out-of-touch")) return;
  const since = clock.running ? (performance.now() - receivedAt) / 1000 : 0;
  const left = clock.remaining === null ? null : Math.max(0, clock.remaining - since);
  const seconds = left === null ? Math.floor(clock.elapsed + since) : Math.ceil(left);
  const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const hasPlayer = snapshot.players.includes(setting("player"));
  const isMine = clock.player === setting("player");
  setText(find("[data-name]", element), (isMine && element.dataset.ownTurn) || clock.player);
  setText(find("[data-digits]", element), digits);
  Object.assign(element.dataset, { state: stateOf(clock), whose: isMine ? "mine" : hasPlayer ? "theirs" : "shared" });
  element.style.setProperty("--name-width", widthInEms(clock.player));
  element.style.setProperty("--digits-width", widthInEms(digits.replace(/\d/g, "0")));
  element.style.setProperty("--left", left === null ? 0 : left / (clock.remaining + clock.elapsed));
}

function drawKeys() {
  const clock = currentClock();
  if (!clock) return;
  for (const seat of findAll(".seat")) {
    seat.ariaCurrent = seat.dataset.player === clock.player ? "true" : null;
    seat.disabled = clock.started || find("#face").disabled;
  }
  if (!find(".clock-keys")) return;
  find('[data-tap="pause"]').hidden = !clock.running;
  find('[data-tap="start"]').hidden = clock.running;
  find('[data-tap="back"]').disabled = !clock.can_go_back;
  find('[data-tap="more"]').disabled = clock.remaining === null;
}

function send(action, details = {}) {
  if (!currentClock()) return;
  request(`/api${page().base}/clock`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ action, turn: currentClock().turn, phone: phoneId, ...details }),
    patience: PATIENCE_MS,
  });
}

function drawAll() {
  draw();
  drawKeys();
}

onTap("face", () => {
  const clock = currentClock();
  if (clock && performance.now() - turnBeganAt > BOUNCE_MS) {
    send(clock.running || clock.phase === "time-up" ? "pass" : "start");
  }
});
onTap("starter", (seat) => send("starter", { player: seat.dataset.player }));
for (const action of ["start", "pause", "back", "more"]) onTap(action, () => send(action));

on("snapshot", (latest) => {
  const [was, now] = [currentClock(), latest.clock];
  if (was && now?.running && (now.turn !== was.turn || !was.running)) turnBeganAt = performance.now();
  snapshot = latest;
  receivedAt = performance.now();
  drawAll();
});
for (const event of ["page", "patched", "setting"]) on(event, drawAll);
setInterval(draw, REDRAW_MS);
