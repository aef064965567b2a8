// Keeps the screen on during a game. Plain HTTP has no Wake Lock API, but a playing video has the same effect.
// Chrome and Firefox accept a muted live stream of any size. Safari asks for a sound track that is not muted.

import { audio, whenTouched } from "./audio.js";
import { html } from "./dom.js";

// A phone that was forgotten on the table may sleep after all.
const PATIENCE_MS = 10 * 60 * 1000;

const canvas = html("canvas", { width: 2, height: 2 });
const video = html("video", { id: "awake", playsinline: true, disableremoteplayback: true, "aria-hidden": "true" });
let isWanted = false;
let timer = null;

// For each page that comes.
export function keepAwake({ game }) {
  isWanted = Boolean(game);
  update();
}

function update() {
  clearTimeout(timer);
  if (!isWanted || document.hidden) return video.pause();
  timer = setTimeout(() => video.pause(), PATIENCE_MS);
  if (!video.srcObject) connect();
  if (!video.muted) audio().resume();
  // A browser that wants a touch first refuses, and is asked again at the next one.
  video.play().catch(() => {});
  // The stream only has a frame once the canvas is drawn on.
  canvas.getContext("2d").fillRect(0, 0, canvas.width, canvas.height);
}

function connect() {
  canvas.getContext("2d");
  const stream = canvas.captureStream();
  // Only a Safari that can mix sounds gets the silent track. An older one would stop the player's music for it.
  video.muted = !navigator.audioSession;
  if (!video.muted) stream.addTrack(audio().createMediaStreamDestination().stream.getAudioTracks()[0]);
  video.srcObject = stream;
  document.body.append(video);
}

whenTouched(update);
document.addEventListener("visibilitychange", update);
