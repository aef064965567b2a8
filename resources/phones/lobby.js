// The way to a seat: the code, the rabbits to pick from, and one's own.

import { rabbit } from "./art.js";
import { html } from "./dom.js";

export function codeField(piece, { act }) {
  const field = html("input", {
    class: "code",
    "aria-label": piece.name,
    placeholder: "000 000",
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "go",
    maxlength: 16,
  });
  const submit = (event) => {
    event.preventDefault();
    if (field.value.trim()) act({ kind: "knock", code: field.value });
    else field.focus();
  };
  const welcome = html("div", { class: "trio" }, ["triangle", "star", "square"].map((name) => rabbit(name)));
  const join = html("button", { class: "pill gold" }, piece.caption);
  return { body: html("form", { class: "door", submit }, welcome, field, join) };
}

export function chairs(piece, { act }) {
  const chair = ([player, request]) =>
    html(
      "button",
      { class: "chair", click: () => act(request), "data-key": player.name },
      rabbit(player.rabbit),
      html("b", {}, player.name),
      player.status && html("span", {}, player.status),
    );
  return { body: html("div", { class: "chairs" }, piece.chairs.map(chair)) };
}

export function portrait(piece) {
  const label = piece.label && html("b", { "aria-hidden": "true" }, piece.label);
  return { body: html("div", { class: "portrait" }, rabbit(piece.rabbit, piece.mood), label) };
}
