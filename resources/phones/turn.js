// Tells a player that it is their turn: on the screen, by a buzz where the phone can, and by a sound if they wish.

import { icon } from "./art.js";
import { audio, whenTouched } from "./audio.js";
import { byId, pill, write } from "./dom.js";
import * as memory from "./memory.js";

const BUZZ_MS = 80;
const TITLE = document.title;
// A rising fifth: each note's pitch in hertz, and its start in seconds.
const NOTES = [[784, 0], [1175, 0.14]];
const RING_SECONDS = 0.7;

let wasMine = false;

export function showTurn(isMine, words) {
  document.body.classList.toggle("my-turn", isMine);
  write(byId("your-turn"), isMine ? words.yourTurn : "");
  document.title = isMine ? `${words.yourTurn} · ${TITLE}` : TITLE;
  if (isMine && !wasMine) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    // A sound that the browser holds back would come at the next touch, when it means nothing.
    if (memory.wantsSound() && audio().state === "running") chime();
  }
  wasMine = isMine;
}

export function soundButton(words) {
  const button = pill("", toggle, { class: "pill round bare", "aria-label": words.sound, "data-key": "sound", "data-repeats": true });

  function toggle() {
    memory.keepSound(!memory.wantsSound());
    update();
    if (memory.wantsSound()) audio().resume().then(chime);
  }

  function update() {
    button.setAttribute("aria-pressed", memory.wantsSound());
    button.replaceChildren(icon(memory.wantsSound() ? "bell" : "silent"));
  }

  update();
  return button;
}

function chime() {
  const context = audio();
  for (const [frequency, delay] of NOTES) {
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context, { gain: 0 })];
    const start = context.currentTime + delay;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.35, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}

whenTouched(() => memory.wantsSound() && audio().resume());
