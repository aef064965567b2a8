// Pasha's tray: keeping, rerolling and nudging dice, and entering real ones.

import { die, icon } from "./art.js";
import { html, pill, write } from "./dom.js";
import { solidDie } from "./solid_die.js";

const FACES = [1, 2, 3, 4, 5, 6];

export function tray({ dice, reroll }, { words, draft, keep, act, play, redraw }) {
  const justRolled = !draft.kept;
  const kept = draft.kept ?? dice.map((each) => Boolean(each.kept));
  const mayNudge = dice.some((each) => each.up || each.down);
  const nudging = Boolean(draft.nudging) && mayNudge;
  const keeping = reroll && !nudging;
  const loose = () => dice.map((_, place) => place).filter((place) => !kept[place]);
  keep({ kept });

  function toggle(place) {
    kept[place] = !kept[place];
    keep({ kept });
    update();
  }

  function nudger(button, name, place) {
    const press = () => {
      // Nobody pays for a die in order to reroll it.
      kept[place] = true;
      keep({ kept });
      act(button.request);
    };
    const undoes = button?.request.move.kind === "undo-nudge";
    const attributes = { "aria-label": button?.caption, "data-key": `${name} ${place}` };
    return button ? pill(icon(undoes ? "undo" : name), press, { class: "pill round", ...attributes }) : html("span", {});
  }

  function update() {
    if (!keeping) return;
    holders.forEach((each, place) => each.setAttribute("aria-pressed", kept[place]));
    write(again, reroll.captions[loose().length]);
    again.disabled = !loose().length;
    again.classList.toggle("gold", reroll.gold_for?.some((set) => `${set}` === `${loose()}`) ?? reroll.gold);
  }

  function toggleNudging() {
    keep({ nudging: !nudging });
    redraw();
  }

  const holders = dice.map((each, place) => holder(each, keeping && (() => toggle(place)), justRolled && !each.held));
  const lanes = holders.map((each, place) =>
    nudging ? [nudger(dice[place].up, "plus", place), each, nudger(dice[place].down, "minus", place)] : [each],
  );
  const rollAgain = () => play({ ...reroll.move, dice: loose() });
  const again = keeping && pill("", rollAgain, { class: reroll.gold ? "pill gold wide" : "pill wide" });
  const caption = nudging ? [icon("check"), words.cubesDone] : [icon("cube"), words.cubes];
  update();
  return {
    body: felt(lanes, nudging ? "nudging" : keeping && "keeping", keeping && reroll.advice),
    controls: [again, mayNudge && pill(caption, toggleNudging, { "data-key": "cubes" })],
  };
}

export function keypad({ move, dice, caption }, { words, draft, keep, play, redraw }) {
  const faces = draft.faces ?? [];
  const blanks = dice.filter((each) => !each.face);
  const complete = faces.length === blanks.length;

  function enter(all) {
    keep({ faces: all });
    redraw();
  }

  function shown(each) {
    const face = faces[blanks.indexOf(each)];
    return face ? { face, name: each.name.replace("?", face) } : each;
  }

  const key = (face) =>
    html(
      "button",
      {
        class: "holder",
        "aria-label": face,
        disabled: complete,
        click: () => enter([...faces, face]),
        "data-key": face,
        "data-repeats": true,
      },
      die(face),
    );
  const lanes = dice.map((each) => [holder(shown(each))]);
  const erase = () => enter(faces.slice(0, -1));
  return {
    body: html("div", { class: "real-dice" }, felt(lanes), html("div", { class: "keys" }, FACES.map(key))),
    controls: [
      pill([icon("undo"), words.erase], erase, { disabled: !faces.length, "data-key": "erase", "data-repeats": true }),
      pill(caption, () => play({ ...move, faces }), { class: "pill gold", disabled: !complete }),
    ],
  };
}

function holder({ name, face, nudged }, click, tumbles) {
  const classes = ["holder", nudged && "nudged", tumbles && face && "tumbles"].filter(Boolean).join(" ");
  const nature = click ? { type: "button", click } : { role: "img" };
  return html(click ? "button" : "div", { class: classes, "aria-label": name, ...nature }, face ? solidDie(face) : die());
}

function felt(lanes, mode, advice) {
  const row = html("div", { class: "lanes" }, lanes.map((lane) => html("div", { class: "lane" }, lane)));
  return html("div", { class: `tray ${mode || ""}` }, advice && html("p", {}, advice), row);
}
