// Ties the line to the screen.

import { keepAwake } from "./awake.js";
import { Line } from "./line.js";
import * as memory from "./memory.js";
import { finishReading, pageToShow } from "./reading.js";
import { Screen } from "./screen.js";
import { guardUntil, isAsking } from "./taps.js";

// From the QR code, or as it was typed. It is needed until the phone has a seat.
let code = location.hash.slice(1, 65);
let page = null;

const screen = new Screen({ act, speak, ask: (request) => line.ask(request) });
const line = new Line({ greeting, heard, reached: (online) => screen.reach(online) });
// Otherwise startup.js has said that the browser is too old.
if (document.documentElement.classList.contains("supported")) line.redial();

function greeting() {
  const languages = navigator.languages.slice(0, 12);
  return { kind: "hello", tokens: memory.tokens(), languages, language: memory.language(), device: memory.device() };
}

function heard(message) {
  if (message.kind === "seated") memory.keepToken(message.token);
  if (message.kind !== "page") return;
  page = message;
  if (page.moment) forgetCode();
  if (code && page.scene.piece.kind === "code") knock();
  else screen.draw(pageToShow(page));
  keepAwake(page);
}

async function knock() {
  const answer = await line.ask({ kind: "knock", code });
  if (answer.kind === "refused") {
    forgetCode();
    screen.draw(page);
    screen.complain(answer.text);
  }
}

function forgetCode() {
  code = "";
  if (location.hash) history.replaceState(history.state, "", "/");
}

async function act(request) {
  if (isAsking()) return;
  screen.complain("");
  if (request.kind !== "heart") finishReading();
  if (request.kind === "read") {
    screen.draw(page);
    return guardUntil(null);
  }
  const asked = line.ask({ ...request, moment: page.moment });
  guardUntil(asked);
  const answer = await asked;
  if (answer.kind === "refused" && !wasOvertaken(request, answer)) screen.complain(answer.text);
  else if (request.kind === "knock") code = request.code;
}

// Anyone may take the table's next step. Coming second is no error, and the page shows what happened.
function wasOvertaken({ kind, move }, refusal) {
  const isTableStep = ["podium", "again"].includes(kind) || (kind === "play" && !move.player);
  return isTableStep && ["too-late", "not-yours"].includes(refusal.code);
}

function speak(language) {
  memory.keepLanguage(language);
  line.ask({ kind: "speak", language });
}

// The QR code was scanned again, into this tab.
addEventListener("hashchange", () => {
  code = location.hash.slice(1, 65);
  line.redial();
});

// Another tab was given a seat.
addEventListener("storage", (event) => event.key === "tokens" && line.redial());
