// The way to a seat: the code, one's name, the rabbits to pick from, and one's own.

import { rabbit } from "./art.js";
import { html, write } from "./dom.js";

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
  const join = html("button", { class: "pill gold" }, piece.caption);
  return { body: html("form", { class: "door", submit }, trio(), field, join) };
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

// The form stays while the names under it change, so that another guest's arrival does not interrupt typing.
export function nameField(piece, { act, draft, keep }) {
  const body = document.querySelector(".naming") ?? nameForm(act, draft, keep);
  const field = body.querySelector("input");
  Object.assign(field, { placeholder: piece.name, maxLength: piece.longest }).setAttribute("aria-label", piece.name);
  write(body.querySelector(".pill"), piece.caption);
  const group = (each) => html("section", {}, html("h2", {}, each.title), chairs(each, { act }).body);
  body.lastChild.replaceChildren(...piece.groups.map(group));
  return { body };
}

function nameForm(act, draft, keep) {
  const field = html("input", {
    value: draft.name,
    autocomplete: "given-name",
    autocapitalize: "words",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    input: () => keep({ name: field.value }),
  });
  const submit = (event) => {
    event.preventDefault();
    if (field.value.trim()) act({ kind: "join", name: field.value });
    else field.focus();
  };
  const form = html("form", { class: "door", submit }, trio(), field, html("button", { class: "pill gold" }));
  return html("div", { class: "naming" }, form, html("div", { class: "known" }));
}

export function rabbitChooser(piece, { act }) {
  const choice = ({ rabbit: each, name, owner, request }) =>
    html(
      "button",
      {
        click: () => act(request),
        disabled: Boolean(owner),
        "aria-label": owner ? `${name}, ${owner}` : name,
        "aria-pressed": String(each === piece.own),
        "data-key": each,
      },
      rabbit(each),
      html("span", {}, owner),
    );
  // Only a rabbit that is new here hops.
  const shown = document.querySelector(`.chooser .portrait[data-rabbit="${piece.own}"]`);
  const own = html("div", { class: shown ? "portrait still" : "portrait", "data-rabbit": piece.own }, rabbit(piece.own, "cheering"));
  const all = html("section", {}, html("h2", {}, piece.title), html("div", { class: "rabbits" }, piece.choices.map(choice)));
  return { body: html("div", { class: "chooser" }, own, all) };
}

function trio() {
  return html("div", { class: "trio" }, ["triangle", "star", "square"].map((name) => rabbit(name)));
}

export function portrait(piece) {
  const label = piece.label && html("b", { "aria-hidden": "true" }, piece.label);
  return { body: html("div", { class: "portrait" }, rabbit(piece.rabbit, piece.mood), label) };
}
