// Rabbits, dice and icons, as the table draws them.

import { html, svg } from "./dom.js";
import { picture } from "./pictures.js";

const ICONS = {
  close: "M6 6L18 18M18 6L6 18",
  left: "M15 5L8 12L15 19",
  right: "M9 5L16 12L9 19",
  plus: "M12 5V19M5 12H19",
  minus: "M5 12H19",
  check: "M4 13L10 18L20 6",
  enlarge: "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15L21 21M7 10H13M10 7V13",
  globe: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0H21M12 3Q4 12 12 21Q20 12 12 3",
  bell: "M4 17H20Q17.5 15 17.5 10a5.5 6 0 0 0-11 0Q6.5 15 4 17M10 20.5H14",
  silent: "M4 17H20Q17.5 15 17.5 10a5.5 6 0 0 0-11 0Q6.5 15 4 17M10 20.5H14M3 3L21 21",
  heart: "M12 21C4 15 2 11.5 2 8.3A5.2 5.2 0 0 1 12 6.4A5.2 5.2 0 0 1 22 8.3C22 11.5 20 15 12 21Z",
  undo: "M9 4L4 9L9 14M4 9H14a6 5.5 0 0 1 0 11H9",
  cube: "M12 3L20 7.5V16.5L12 21L4 16.5V7.5ZM4 7.5L12 12L20 7.5M12 12V21",
};

// Places on a grid of three by three, read like a page.
const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

function drawing(kind, viewBox, ...shapes) {
  return svg("svg", { class: kind, viewBox, "aria-hidden": "true" }, shapes);
}

export function rabbit(name, mood = "waiting") {
  const src = `/${name}-${mood}.svg`;
  return picture({ class: "rabbit", src, alt: true, "aria-hidden": "true", width: 200, height: 260 });
}

export function rabbitOf(player) {
  return rabbit(player.rabbit, player.mood ?? (player.awaited ? "thinking" : "waiting"));
}

export function icon(name) {
  return drawing("icon", "0 0 24 24", svg("path", { d: ICONS[name] }));
}

// Without a face, it is the empty place of a die still to be rolled.
export function die(face, kind = "die") {
  if (!face) return html("span", { class: "die blank", "aria-hidden": "true" }, "?");
  const r = face === 1 ? 12 : 9;
  const pip = (place) => svg("circle", { cx: 25 + (place % 3) * 25, cy: 25 + Math.floor(place / 3) * 25, r });
  return drawing(kind, "0 0 100 100", ...PIPS[face].map(pip));
}
