// Draws a page. Only the parts that changed are rebuilt, so another player's move never disturbs a choice.

import { icon, rabbitOf } from "./art.js";
import { gallery } from "./cards.js";
import { askFirst, chooseLanguage, closeDialogs } from "./dialogs.js";
import { keypad, tray } from "./dice.js";
import { byId, html, pill, write } from "./dom.js";
import { fitPiece, keepFitted } from "./fit.js";
import { form } from "./form.js";
import { clueField, heartButton, heartOf } from "./heart.js";
import { chairs, codeField, nameField, portrait, rabbitChooser } from "./lobby.js";
import * as memory from "./memory.js";
import { stakes } from "./prizes.js";
import { ranking, reveal } from "./results.js";
import { showTurn, soundButton } from "./turn.js";

// Each gives { body, controls, prompt }, of which the last two are optional.
const PIECES = {
  form, gallery, tray, keypad, portrait, chairs, reveal, ranking,
  code: codeField, name: nameField, rabbits: rabbitChooser,
};

export class Screen {
  #player;
  #page = null;
  #drawn = new Map();
  #ownPrompt = "";
  #online = true;
  #complaint = "";

  // The player has act(request), ask(request) and speak(language).
  constructor(player) {
    this.#player = player;
    keepFitted();
  }

  draw(page) {
    const { scene, words, language, moment } = page;
    const before = this.#page;
    this.#page = page;
    document.documentElement.lang = language;
    if (moment !== before?.moment || scene.headline !== before?.scene.headline) this.complain(scene.notice);
    showTurn(Boolean(scene.me?.awaited), words);
    write(byId("headline"), scene.headline);
    this.#keepingFocus(() => {
      this.#fill("me", [scene.me, scene.progress], () => badge(scene.me, scene.progress));
      this.#fill("languages", [language, !moment], () => [...(moment ? [soundButton(words)] : []), this.#languageButton()]);
      this.#fill("notes", [scene.notes, scene.stakes, !scene.reveal], () => notes(scene));
      const [heart, { act }] = [heartOf(page), this.#player];
      this.#fill("written", heart, () => clueField(heart, act));
      this.#fill("buttons", [scene.buttons, heart], () => [
        ...heartButton(heart, act),
        ...scene.buttons.map((button) => this.#button(button)),
      ]);
      this.#fill("players", scene.players, () => scene.players.map(standing));
      if (this.#isNew("piece", [pieceOf(scene), occasionOf(page), language])) this.#drawPiece();
    });
    byId("players").setAttribute("aria-label", words.scores);
    this.#say();
    fitPiece();
  }

  reach(online) {
    this.#online = online;
    this.complain(this.#complaint);
  }

  complain(text) {
    this.#complaint = text;
    const isLost = !this.#online && this.#page && !this.#page.last;
    write(byId("trouble"), isLost ? this.#page.words.offline : text);
  }

  #drawPiece() {
    const { scene, words } = this.#page;
    const [piece, draft] = [pieceOf(scene), memory.draftFor(occasionOf(this.#page))];
    const { body, controls = [], prompt = "" } = PIECES[piece.kind](piece, {
      words,
      draft,
      keep: (changes) => memory.keepDraft(Object.assign(draft, changes)),
      act: this.#player.act,
      ask: this.#player.ask,
      play: (move) => this.#player.act({ kind: "play", move }),
      complain: (text) => this.complain(text),
      redraw: () => {
        this.#keepingFocus(() => this.#drawPiece());
        this.#say();
        fitPiece();
      },
    });
    closeDialogs();
    this.#ownPrompt = prompt;
    // A piece may keep its body, since a field that is put back loses the phone's keyboard.
    if (!body.isConnected) byId("piece").replaceChildren(body);
    byId("controls").replaceChildren(...controls.filter(Boolean));
    if (this.#isNew("occasion", [piece.kind, draft.occasion, prompt])) scrollTo(0, 0);
  }

  // The headline is read out only when it has changed.
  #say() {
    const { headline, prompt, news, goal = "", status = "" } = this.#page.scene;
    const said = [headline, this.#ownPrompt || prompt, news, goal, status];
    write(byId("prompt"), said[1]);
    write(byId("news"), news);
    write(byId("goal"), goal);
    write(byId("status"), status);
    const changed = said.filter((words, line) => this.#isNew(`line ${line}`, words) && words);
    if (changed.length) write(byId("crier"), changed.join("\n"));
  }

  #button({ caption, request, gold, warning, confirm }) {
    const act = () => this.#player.act(request);
    const press = warning ? () => askFirst(warning, confirm || caption, this.#page.words, act) : act;
    return pill(caption, press, { class: gold ? "pill gold" : "pill", disabled: !request, "data-key": caption });
  }

  #languageButton() {
    const { words, language } = this.#page;
    const open = () => chooseLanguage(language, words, this.#player.speak);
    return pill(icon("globe"), open, { class: "pill round bare", "aria-label": words.language, "data-key": "language" });
  }

  #fill(id, source, build) {
    if (this.#isNew(id, source)) byId(id).replaceChildren(...build());
  }

  #isNew(part, source) {
    const [before, now] = [this.#drawn.get(part), JSON.stringify(source)];
    this.#drawn.set(part, now);
    return now !== before;
  }

  // The focus goes to the control of the same key or, if there is none, to the top.
  #keepingFocus(rebuild) {
    const focused = document.activeElement;
    rebuild();
    if (focused.isConnected) return;
    const twins = [...document.querySelectorAll("[data-key]:enabled")];
    const twin = twins.find((each) => each.dataset.key === focused.dataset.key);
    (twin ?? byId("headline")).focus({ preventScroll: true });
    twin?.setSelectionRange?.(focused.selectionStart, focused.selectionEnd);
  }
}

// What an unconfirmed choice is made for. Dice that are kept outlive a nudge, and a clue outlives a newcomer.
function occasionOf({ game, moment, scene: { piece } }) {
  return `${game} ${piece.kind} ${piece.roll ?? piece.clue?.turn ?? moment}`;
}

function pieceOf(scene) {
  if (scene.reveal) return { kind: "reveal", ...scene.reveal };
  return scene.ranking?.length ? { kind: "ranking", ranks: scene.ranking, medals: scene.medals } : scene.piece;
}

function notes(scene) {
  if (scene.reveal) return [];
  return scene.stakes ? [stakes(scene.stakes)] : scene.notes.map((note) => html("li", {}, note));
}

function badge(me, progress) {
  if (!me) return [html("span", { class: "brand" }, "DixitDesk")];
  const lines = [html("b", {}, me.name), html("span", {}, progress), " ", html("span", { class: "score" }, `· ${me.score}`)];
  return [rabbitOf(me), html("p", {}, lines)];
}

function standing(player) {
  return html(
    "li",
    { class: player.awaited && "awaited" },
    rabbitOf(player),
    html("b", {}, player.name),
    html("span", {}, player.score),
    player.status && html("em", {}, player.status),
  );
}
