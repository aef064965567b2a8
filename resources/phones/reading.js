// Keeps a result on this phone until its own player goes on, whoever took the table's next step.

import * as memory from "./memory.js";

const resultOf = ({ game, scene }) => scene.result && `${game} ${scene.result}`;

// Of the table's latest page and the result that is still being read, the one to draw.
export function pageToShow(latest) {
  const kept = memory.reading();
  if (resultOf(latest)) {
    memory.keepReading(latest);
    return latest;
  }
  // A closed table has no game, and the result is kept for when it opens again.
  if (!kept || !latest.game) return latest;
  // The kept page cannot be translated here, so another language ends it too.
  if (kept.game === latest.game && kept.language === latest.language) return overtaken(kept, latest);
  finishReading();
  return latest;
}

export function finishReading() {
  memory.keepReading(null);
}

function overtaken(page, { words, scene, hearts }) {
  const { awaited } = scene.me;
  const goOn = { caption: awaited ? words.yourTurn : words.goOn, request: { kind: "read" }, gold: true };
  const status = awaited ? words.awaited : words.movedOn;
  const me = { ...page.scene.me, awaited };
  return { ...page, hearts, scene: { ...page.scene, me, news: scene.news, buttons: [goOn], status } };
}
