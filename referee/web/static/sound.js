// Chimes and spoken names, when the server's clock changes. A browser allows them only after a tap.
import { find, on, onTap } from "./page.js";
import { phoneId, setting } from "./settings.js";

const NOTE_SECONDS = 0.16;
const TUNES = {
  turn: [660, 880],
  warning: [990, 0, 990],
  "time-up": [880, 660, 880, 660, 880, 660, 440, 440],
};

let audio;
let before;

function unlock() {
  if (setting("sound") === "never") return;
  if (navigator.audioSession) navigator.audioSession.type = "playback"; // Or an iPhone's silent switch mutes it.
  if (!audio) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  audio ??= new AudioContext();
  audio.resume();
}

function play(tune) {
  if (!audio) return;
  TUNES[tune].forEach((frequency, index) => {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency, type: tune === "time-up" ? "square" : "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.5, start);
    volume.gain.exponentialRampToValueAtTime(0.01, start + NOTE_SECONDS * 1.5);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + NOTE_SECONDS * 1.5);
  });
}

/** Some phones ignore an utterance's language unless it has a voice. One that needs no internet comes first. */
function voiceFor(lang) {
  const tagOf = (voice) => voice.lang.replace("_", "-");
  const merit = (voice) => 4 * voice.localService + 2 * navigator.languages.includes(tagOf(voice)) + voice.default;
  const voices = speechSynthesis.getVoices().filter((voice) => tagOf(voice).split("-")[0] === lang);
  return voices.sort((one, other) => merit(other) - merit(one))[0] ?? null;
}

function say(words) {
  if (!setting("speak") || !window.speechSynthesis) return;
  speechSynthesis.cancel();
  const { lang } = document.documentElement;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang, voice: voiceFor(lang) }));
}

function soundTimeUp() {
  play("time-up");
  say(find("#toast").dataset.timeUp);
}

on("snapshot", (snapshot) => {
  const [was, now] = [before?.game === snapshot.game ? before?.clock : undefined, snapshot.clock];
  before = snapshot;
  if (!was || !now.running) return;
  const turnBegan = now.turn !== was.turn || !was.started;
  if (turnBegan && now.player === setting("player") && audio) navigator.vibrate?.(200);
  const isOurs = setting("sound") === "shared" && snapshot.screens.sounding === phoneId;
  if (!isOurs && setting("sound") !== "always") return;
  if (turnBegan) {
    play("turn");
    say(now.player);
  } else if (now.phase !== was.phase && now.phase === "warning") {
    play("warning");
  } else if (now.phase !== was.phase && now.phase === "time-up") {
    soundTimeUp();
  }
});

document.addEventListener("click", unlock, { capture: true });
onTap("test-sound", soundTimeUp);
