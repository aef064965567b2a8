// Ties the line to the screen.

import { Line } from "./line.js";
import * as memory from "./memory.js";
import { Screen } from "./screen.js";

// A second tap within this time is a slip, and must not land on the next screen's button.
const DOUBLE_TAP_MS = 350;

// From the QR code, or as it was typed. It is needed until the phone has a seat.
let code = location.hash.slice(1, 65);
let page = null;
let busy = false;

const screen = new Screen({ act, speak });
const line = new Line({ greeting, heard, reached: (online) => screen.reach(online) });

function greeting() {
  const languages = navigator.languages.slice(0, 12);
  return { kind: "hello", tokens: memory.tokens(), languages, language: memory.language() };
}

function heard(message) {
  if (message.kind === "seated") memory.keepToken(message.token);
  if (message.kind !== "page") return;
  page = message;
  if (page.moment) forgetCode();
  if (code && page.scene.piece.kind === "code") knock();
  else screen.draw(page);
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
  if (location.hash) history.replaceState(null, "", "/");
}

async function act(request) {
  if (busy) return;
  screen.wait((busy = true));
  const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
  const answer = await line.ask({ ...request, moment: page.moment });
  if (answer.kind === "refused") screen.complain(answer.text);
  else if (request.kind === "knock") code = request.code;
  await pause;
  screen.wait((busy = false));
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
