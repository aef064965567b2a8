// Pasha's painted cards and tiles, and who would take them.

import { die, rabbit } from "./art.js";
import { html, svg } from "./dom.js";
import { picture, svgPicture } from "./pictures.js";

export function paintedCard({ picture: href, label }) {
  return svg(
    "svg",
    { class: "painted", viewBox: "0 0 100 150", "aria-hidden": "true" },
    svgPicture({ href, width: 100, height: 150 }),
    svg("text", { x: 50, y: 58 }, label),
  );
}

// Pressing a prize explains it, and pressing it again takes the explanation away.
export function stakes({ title, prizes }) {
  const explanation = html("p", { class: "explanation", "aria-live": "polite" });
  const explain = ({ description }) => (explanation.textContent = explanation.textContent === description ? "" : description);
  const buttons = prizes.map((each, place) => prize(each, place, explain));
  return html("li", { class: "stakes" }, html("h2", {}, title), html("div", { class: "prizes" }, buttons), explanation);
}

function prize(offered, place, explain) {
  const { name, column, taker } = offered;
  return html(
    "button",
    { type: "button", class: "prize", "aria-label": name, "data-key": `prize ${place}`, click: () => explain(offered) },
    column ? tile(offered) : paintedCard(offered),
    taker && rabbit(taker.rabbit),
  );
}

function tile({ picture: src, label, column }) {
  return html("span", { class: "tile" }, html("b", {}, label, picture({ src, alt: true })), die(column));
}
