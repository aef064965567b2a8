// What lies over the page: an enlarged card, a question, the languages.

import { icon } from "./art.js";
import { html, pill, write } from "./dom.js";
import { picture } from "./pictures.js";

const LANGUAGES = { fr: "Français", nl: "Nederlands", en: "English" };
const SWIPE_PIXELS = 50;

function open(kind, name, ...children) {
  const dialog = html("dialog", { class: kind, "aria-label": name, close: onClose }, ...children);
  document.body.append(dialog);
  dialog.showModal();
  // An entry in the history, so that Back closes the dialog and not the game.
  if (!history.state?.dialog) history.pushState({ dialog: true }, "");
  return dialog;
}

function onClose({ target }) {
  target.remove();
  if (history.state?.dialog && !document.querySelector("dialog")) history.back();
}

addEventListener("popstate", closeDialogs);

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
}

function closing(action) {
  return () => {
    closeDialogs();
    action();
  };
}

export function askFirst(warning, caption, words, action) {
  const cancel = pill(words.cancel, closeDialogs, { class: "pill gold" });
  const lines = warning.split("\n").map((line) => html("p", {}, line));
  open("sheet", warning, lines, cancel, pill(caption, closing(action)));
}

export function chooseLanguage(current, words, speak) {
  const choice = ([lang, name]) =>
    pill(name, closing(() => speak(lang)), { lang, class: lang === current ? "pill gold" : "pill", autofocus: lang === current });
  open("sheet", words.language, html("h2", {}, words.language), Object.entries(LANGUAGES).map(choice));
}

// With `choose`, the card on show can be chosen from here.
export function closeUp(options, first, words, choose) {
  let place = options.indexOf(first);
  const image = picture({});
  const title = html("p", { "aria-live": "polite" });
  const take = choose && pill("", closing(() => choose(options[place])), { class: "pill gold wide" });

  function turn(step) {
    place = (place + step + options.length) % options.length;
    const option = options[place];
    // The small picture is here already, and stands in until the large one has come.
    Object.assign(image, { src: option.picture, alt: option.description || option.name });
    const large = Object.assign(new Image(), { src: `${option.picture}?large` });
    large.onload = () => option === options[place] && (image.src = large.src);
    write(title, option.name);
    if (take) Object.assign(take, { textContent: option.barred || words.choose, disabled: Boolean(option.barred) });
  }

  const arrow = (name, label, step) =>
    pill(icon(name), () => turn(step), { class: "pill round", "aria-label": label, "data-repeats": true });
  const close = pill(words.close, closeDialogs, { autofocus: true });
  const controls = html("div", {}, title, arrow("left", words.previous, -1), close, arrow("right", words.next, 1), take);
  turn(0);
  const dialog = open("close-up", words.enlarge, image, controls);
  dialog.addEventListener("keydown", ({ key }) => key in ARROWS && turn(ARROWS[key]));
  onSwipe(image, turn);
}

const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

function onSwipe(element, turn) {
  let start = 0;
  element.addEventListener("pointerdown", (event) => (start = event.clientX));
  element.addEventListener("pointerup", ({ clientX }) => {
    if (Math.abs(clientX - start) > SWIPE_PIXELS) turn(Math.sign(start - clientX));
  });
}
