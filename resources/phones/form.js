// Choose, then confirm: cards or numbers, in one step or two, and a clue.

import { icon, rabbit } from "./art.js";
import { card, spread } from "./cards.js";
import { closeUp } from "./dialogs.js";
import { html, pill, write } from "./dom.js";

// Anything that leaves a mark. The table judges by the same rule, in typed_text.py.
const VISIBLE = /[^\s\p{Cc}\p{Cf}\p{Cs}\p{Mn}\p{Me}\p{Default_Ignorable_Code_Point}\u2800]/u;
const PAUSE_MS = 600;

export function form({ move, picks, clue, teller }, { words, draft, keep, play, ask, complain, redraw }) {
  const step = draft.step ?? 0;
  const pick = picks[step];
  // For each pick, the places of the chosen options, the latest last.
  // They are for the options as they were: a newcomer can make a hand smaller.
  const dealt = JSON.stringify(picks.map((each) => each.options.map((option) => option.value)));
  const places = (draft.dealt === dealt && draft.places) || picks.map(() => []);
  const chosen = (index) => [...places[index]].sort((a, b) => a - b).map((place) => picks[index].options[place]);

  const cards = pick?.options.map((option) => card(pick.look, option, toggle)) ?? [];
  const hub = pick?.look === "dial" && html("span", { class: "hub", "aria-hidden": "true" });
  const field = clue && clueField(clue, draft.clue, onTyped, () => confirm.click());
  const confirm = pill("", goOn, { class: "pill gold" });
  const typed = () => (VISIBLE.test(field.value) ? field.value.trim() : "");
  // Half an emoji is no text.
  const wholeClue = () => typed().replace(/\p{Surrogate}/gu, "");
  const isTooLong = () => Boolean(clue) && [...typed()].length > clue.longest;
  const isMissing = () => Boolean(clue) && !clue.spoken && !typed();
  let pause = null;

  function toggle(option) {
    if (option.barred) return;
    const place = pick.options.indexOf(option);
    const others = places[step].filter((each) => each !== place);
    const most = pick.captions.length - 1;
    places[step] = others.length < places[step].length ? others : [...others, place].slice(-most);
    keep({ dealt, places });
    update();
  }

  function onTyped() {
    keep({ clue: field.value });
    complain(isTooLong() ? clue.too_long : "");
    update();
    checkSoon();
  }

  // Only in a pause, since half a word is seldom known.
  function checkSoon() {
    clearTimeout(pause);
    if (clue?.checked && typed() && !isTooLong()) pause = setTimeout(check, PAUSE_MS, wholeClue());
  }

  async function check(text) {
    const answer = await ask({ kind: "check", clue: text });
    if (answer.code === "advice" && field.isConnected && text === wholeClue()) complain(answer.text);
  }

  function update() {
    const labels = pick ? chosen(step).map((option) => option.label) : [];
    cards.forEach((each, place) => each.setAttribute("aria-pressed", places[step].includes(place)));
    if (hub) write(hub, labels.join("+") || "?");
    if (clue) write(confirm, typed() || !clue.spoken ? clue.typed : clue.spoken);
    else write(confirm, pick.captions[labels.length].replace(/{(\d)}/g, (_, index) => labels[index]));
    confirm.disabled = labels.length < (pick?.fewest ?? 0) || isTooLong() || isMissing();
  }

  function turnTo(other) {
    keep({ step: other, dealt, places });
    redraw();
  }

  function goOn() {
    if (step + 1 < picks.length) return turnTo(step + 1);
    const filled = { ...move };
    picks.forEach(({ field: name }, index) => {
      const values = chosen(index).map((option) => option.value);
      filled[name] = Array.isArray(move[name]) ? values : values[0];
    });
    if (clue) filled.clue = wholeClue();
    play(filled);
  }

  function enlarge() {
    const choose = (option) => chosen(step).includes(option) || toggle(option);
    closeUp(pick.options, pick.options[places[step].at(-1) ?? 0], words, choose);
  }

  update();
  checkSoon();
  const body = pick ? spread(pick.look, cards) : html("div", { class: "portrait" }, rabbit(teller, "thinking"));
  if (hub) body.append(hub);
  const round = (name, label, press) => pill(icon(name), press, { class: "pill round", "aria-label": label, "data-key": name });
  const controls = [
    field,
    step > 0 && round("left", words.back, () => turnTo(step - 1)),
    pick?.look === "pictures" && round("enlarge", words.enlarge, enlarge),
    confirm,
  ];
  return { body, controls, prompt: pick?.prompt };
}

function clueField({ name, placeholder }, value, input, submit) {
  const keydown = (event) => event.key === "Enter" && !event.isComposing && !event.repeat && submit();
  const attributes = { "aria-label": name, autocomplete: "off", enterkeyhint: "send", "data-key": "clue" };
  return html("input", { class: "clue", placeholder, value, input, keydown, ...attributes });
}
