// A die as a cube of six faces, which dice.css turns in space.

import { die } from "./art.js";
import { html } from "./dom.js";

// For each top face, those in front and on the right. Opposite faces add up to seven.
const SIDES = { 1: [4, 2], 2: [4, 6], 3: [1, 2], 4: [6, 2], 5: [4, 1], 6: [3, 2] };

export function solidDie(top) {
  const [front, right] = SIDES[top];
  const faces = { top, front, right, bottom: 7 - top, back: 7 - front, left: 7 - right };
  const sides = Object.entries(faces).map(([side, face]) => html("span", { class: `side ${side}` }, die(face, "pips")));
  return html("span", { class: "solid", "aria-hidden": "true" }, html("span", { class: "cube" }, sides));
}
