// A best effort at keeping the screen on, since plain http has no wake lock: a phone that plays a video stays awake.
import { find, on, page } from "./page.js";
import { setting } from "./settings.js";

const REWIND_AFTER_SECONDS = 5;
const video = find("#awake");

function keepAwake() {
  if (setting("awake") && page().base && page().view !== "winner") video.play().catch(() => {});
  else video.pause();
}

// Safari lets the screen sleep over a video that loops by itself.
video.addEventListener("timeupdate", () => {
  if (video.currentTime > REWIND_AFTER_SECONDS) video.currentTime = 0;
});
document.addEventListener("click", keepAwake);
document.addEventListener("visibilitychange", () => document.hidden && video.pause());
on("setting", keepAwake);
