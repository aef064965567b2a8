// The heart that keeps a revealed turn in the album, and the field for a clue that was said aloud.

import { icon } from "./art.js";
import { html, pill } from "./dom.js";

export function heartOf({ scene, hearts = [] }) {
  const heart = scene.reveal?.heart;
  if (!heart) return null;
  const [kept, hasClue] = hearts.find(([turn]) => turn === heart.turn) ?? [];
  return { ...heart, kept: Boolean(kept), hasClue };
}

export function heartButton(heart, act) {
  if (!heart) return [];
  const { turn, name, kept } = heart;
  const attributes = { class: "pill round heart", "aria-label": name, "aria-pressed": `${kept}`, "data-key": "heart" };
  return [pill(icon("heart"), () => act({ kind: "heart", turn, kept: !kept }), attributes)];
}

export function clueField(heart, act) {
  if (!heart?.kept || heart.hasClue) return [];
  const { turn, question, caption, longest } = heart;
  const submit = () => field.value.trim() && act({ kind: "heart", turn, clue: field.value });
  const keydown = (event) => event.key === "Enter" && !event.isComposing && !event.repeat && submit();
  const attributes = { "aria-label": question, autocomplete: "off", enterkeyhint: "send", "data-key": "written" };
  const field = html("input", { placeholder: question, maxlength: longest, keydown, ...attributes });
  return [field, pill(icon("check"), submit, { class: "pill round", "aria-label": caption })];
}
