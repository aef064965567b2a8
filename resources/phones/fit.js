// Sizes the piece so that it fits on the screen with the words and the buttons. The scores may lie below.

import { byId } from "./dom.js";

// As in style.css.
const [COLUMN_GAP, ROW_GAP, CARD_RATIO] = [8, 10, 1.5];
// Where even this does not fit, the page scrolls.
const NARROWEST_CARD = 56;
const WIDEST_CARD = 240;

const heightOf = (element) => element.getBoundingClientRect().height;

export function fitPiece() {
  const piece = byId("piece");
  const { paddingTop, paddingBottom } = getComputedStyle(piece);
  const above = piece.getBoundingClientRect().top + scrollY + parseFloat(paddingTop);
  const below = parseFloat(paddingBottom) + heightOf(byId("notes")) + heightOf(byId("actions"));
  const room = document.documentElement.clientHeight - above - below;
  piece.style.setProperty("--room", `${room}px`);
  const spread = piece.querySelector(".pictures, .points");
  // A gallery has a title over its cards.
  if (spread) fitCards(spread, room - heightOf(piece.firstElementChild) + heightOf(spread));
}

function fitCards(spread, room) {
  const count = spread.children.length;
  const across = (columns) => (spread.clientWidth + COLUMN_GAP) / columns - COLUMN_GAP - 1;
  const down = (rows) => ((room + ROW_GAP) / rows - ROW_GAP) / CARD_RATIO;
  const choices = Array.from({ length: count }, (_, index) => index + 1);
  const widths = choices.map((columns) => Math.min(across(columns), down(Math.ceil(count / columns))));
  const width = Math.min(WIDEST_CARD, Math.max(NARROWEST_CARD, ...widths));
  // As few columns as those rows need, so that six cards lie three and three.
  const rows = Math.ceil(count / choices.filter((columns) => across(columns) >= width).length);
  spread.style.setProperty("--width", `${Math.floor(width)}px`);
  spread.style.setProperty("--columns", Math.ceil(count / rows));
}

export function keepFitted() {
  // In the next frame, because a size must not change while sizes are being reported.
  const observer = new ResizeObserver(() => requestAnimationFrame(fitPiece));
  for (const part of document.querySelectorAll("header, #words, #notes, #actions")) observer.observe(part);
  addEventListener("resize", fitPiece);
}
