// Drops the second tap of a double tap, which would act twice or land on the next page's button.
// Only the place of the first tap is guarded, so a quick player is not held up anywhere else.

// The slowest double click that a system can be set to accept is about 900 ms.
const GUARD_MS = 1000;
const WOBBLE_PIXELS = 24;
const { classList } = document.body;

let first = null;
let timer = null;

// The guard starts again when the answer comes, because only then does the next page show.
export async function guardUntil(answer) {
  classList.add("busy", "asking");
  await answer;
  classList.remove("asking");
  restart();
}

export const isAsking = () => classList.contains("asking");

function restart() {
  classList.add("guarded");
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (isAsking()) return;
    first = null;
    classList.remove("busy", "guarded");
  }, GUARD_MS);
}

function isOnFirst({ x, y }) {
  const { left, right, top, bottom } = first.box;
  return (left <= x && x <= right && top <= y && y <= bottom) || Math.hypot(x - first.x, y - first.y) < WOBBLE_PIXELS;
}

// A button with data-repeats, such as a keypad's, is meant to be pressed twice.
function onClick(event) {
  const button = event.target.closest("button");
  if (!button) return;
  const box = button.getBoundingClientRect();
  // A click from the keyboard has no position.
  const [x, y] = event.detail ? [event.clientX, event.clientY] : [box.x + box.width / 2, box.y + box.height / 2];
  if (first && isOnFirst({ x, y })) {
    event.preventDefault();
    event.stopPropagation();
  } else if (!button.hasAttribute("data-repeats")) {
    first = { x, y, box };
    restart();
  }
}

document.addEventListener("click", onClick, { capture: true });
