// Pictures, point cards and the voting dial.

import { closeUp } from "./dialogs.js";
import { html } from "./dom.js";
import { picture } from "./pictures.js";
import { paintedCard } from "./prizes.js";

export function gallery({ title, look, options }, { words }) {
  const enlarge = look === "pictures" ? (option) => closeUp(options, option, words) : null;
  const cards = options.map((option) => card(look, option, enlarge));
  return { body: html("section", {}, html("h2", {}, title), spread(look, cards)) };
}

export function spread(look, cards) {
  cards.forEach((each, place) => each.style.setProperty("--place", place));
  return html("div", { class: `spread ${look}`, "--count": cards.length }, cards);
}

// Without `press`, it is only to look at.
export function card(look, option, press) {
  const name = [option.name, option.barred, option.description].filter(Boolean).join(". ");
  const nature = press ? { type: "button", click: () => press(option), "data-key": option.name } : { role: "img" };
  return html(
    press ? "button" : "div",
    { class: "card", "aria-label": name, "aria-disabled": option.barred && "true", ...nature },
    FACES[look](option),
  );
}

const FACES = {
  pictures: ({ name, picture: src, label, barred }) => [
    picture({ src, alt: "" }),
    html("span", { class: "title" }, name),
    label && html("span", { class: "number" }, label),
    barred && html("span", { class: "ribbon" }, barred),
  ],
  points: (option) => [paintedCard(option), option.description && html("span", { class: "ability" }, option.description)],
  dial: ({ label }) => [label],
};
