// Takes or picks photos, and sends them to the computer one after another.

import { byId, html, pill, write } from "./dom.js";
import * as memory from "./memory.js";
import { post } from "./upload.js";

const CODE_ERRORS = ["wrong-code", "too-many-tries"];
const PASSING_ERRORS = [...CODE_ERRORS, "unreachable", "not-stored", "too-many"];

const catalogue = await (await fetch("/words")).json();
const wishes = [memory.language(), ...navigator.languages.map((name) => name.slice(0, 2).toLowerCase()), "en"];
let language = wishes.find((code) => Object.hasOwn(catalogue, code));
const word = (key) => catalogue[language][key];

// `code` is null while it is being asked for. A photo's state is a key of the words.
let code = null;
let trouble = null;
let isSending = false;
const photos = [];

function draw() {
  document.documentElement.lang = byId("language").value = language;
  byId("language").setAttribute("aria-label", word("language"));
  for (const element of document.querySelectorAll("[data-word]")) write(element, word(element.dataset.word));
  const allSent = photos.length && photos.every((photo) => photo.state === "sent");
  write(byId("prompt"), word(code === null ? "ask-code" : allSent ? "all-sent" : "advice"));
  write(byId("take"), word(photos.length ? "take-another" : "take"));
  write(byId("trouble"), trouble ? word(trouble) : "");
  byId("door").hidden = code !== null;
  byId("take").hidden = byId("pick").hidden = byId("photos").hidden = code === null;
  byId("example").hidden = code === null || photos.length > 0;
  photos.forEach(drawPhoto);
}

function drawPhoto({ state, number, row, name, status, bar, retry }) {
  write(name, word("photo").replace("{number}", number));
  write(status, word(state));
  write(retry, word("retry"));
  bar.setAttribute("aria-label", name.textContent);
  bar.hidden = state !== "sending";
  retry.hidden = !PASSING_ERRORS.includes(state);
  row.className = ["waiting", "sending", "sent"].includes(state) ? state : "failed";
}

function add(file) {
  const photo = { file, number: photos.length + 1, state: "waiting" };
  photo.name = html("b", {});
  photo.status = html("p", {});
  photo.bar = html("progress", { value: 0 });
  photo.retry = pill("", sendAgain);
  const picture = html("img", {
    alt: "",
    src: URL.createObjectURL(file),
    loading: "lazy",
    decoding: "async",
    error: () => picture.remove(),
  });
  photo.row = html("li", {}, picture, html("div", {}, photo.name, photo.status, photo.bar, photo.retry));
  photos.push(photo);
  byId("photos").prepend(photo.row);
}

function sendAgain() {
  for (const photo of photos) if (PASSING_ERRORS.includes(photo.state)) photo.state = "waiting";
  sendWaiting();
}

async function sendWaiting() {
  draw();
  if (isSending) return;
  isSending = true;
  let photo;
  while (code !== null && (photo = photos.find((each) => each.state === "waiting"))) {
    photo.state = "sending";
    photo.bar.value = 0;
    draw();
    photo.state = (await send(photo)) ?? "sent";
    if (CODE_ERRORS.includes(photo.state)) [code, trouble] = [null, photo.state];
    draw();
    write(byId("crier"), `${photo.name.textContent}. ${word(photo.state)}`);
  }
  isSending = false;
}

// It asks first, because a browser hears no refusal until it has sent the whole photo.
async function send({ file, bar }) {
  const room = await post("/code", code);
  if (room.error) return room.error;
  if (file.size > room.bytes) return "too-large";
  if (room.photos <= 0) return "too-many";
  return (await post("/photos", code, file, (share) => (bar.value = share))).error;
}

async function enter(typed) {
  const digits = typed.replace(/\D/g, "");
  trouble = (await post("/code", digits)).error;
  code = trouble ? null : digits;
  // A phone that is short of memory reloads the page when its camera closes.
  if (code) history.replaceState(null, "", `#${code}`);
  sendAgain();
}

byId("language").append(...Object.entries(catalogue).map(([value, words]) => html("option", { value, lang: value }, words.name)));
byId("language").addEventListener("change", ({ target }) => {
  memory.keepLanguage((language = target.value));
  draw();
});
for (const [button, input] of [["take", byId("camera")], ["pick", byId("library")]]) {
  byId(button).addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    [...input.files].forEach(add);
    // Or the same photo could not be chosen again.
    input.value = "";
    sendWaiting();
  });
}
byId("door").addEventListener("submit", (event) => {
  event.preventDefault();
  enter(byId("code").value);
});
// Scanning a new QR code may change nothing else in the address.
addEventListener("hashchange", () => enter(location.hash));
if (location.hash) enter(location.hash);
else draw();
