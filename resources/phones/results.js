// How a turn or a game ended: the revealed cards, and the ranking.

import { rabbitOf } from "./art.js";
import { card } from "./cards.js";
import { closeUp } from "./dialogs.js";
import { html } from "./dom.js";
import { picture } from "./pictures.js";

const PODIUM_STEPS = 3;

export function reveal({ clue, me, earned, cards, note }, { words }) {
  const pictures = cards.map((each) => each.card);
  const enlarge = (option) => closeUp(pictures, option, words);
  const body = html(
    "section",
    { class: "reveal" },
    html("div", { class: "own" }, rabbitOf(me), html("div", {}, earned.map(earning))),
    note && html("p", { class: "note" }, note),
    html("h2", { class: "scroll" }, clue),
    html("ul", { class: "revealed" }, cards.map((each, place) => revealed(each, place, enlarge))),
  );
  return { body };
}

function revealed({ card: option, ribbon, owner, earned, voters, spotlit }, place, enlarge) {
  return html(
    "li",
    { class: spotlit ? "spotlit" : voters.length ? "voted" : "unvoted", "--place": place },
    option.picture ? card("pictures", option, enlarge) : option.label && card("dial", option),
    html(
      "div",
      { class: "account" },
      html("h3", { "data-rabbit": owner }, ribbon),
      earned.map(earning),
      voters.length > 0 && html("ul", { class: "voters" }, alike(voters).map(crowd)),
    ),
  );
}

// Those who earned the same stand together.
function alike(voters) {
  const groups = new Map();
  for (const { player, earned } of voters) {
    const key = JSON.stringify(earned);
    groups.set(key, { earned, players: [...(groups.get(key)?.players ?? []), player] });
  }
  return [...groups.values()];
}

function crowd({ players, earned }) {
  const voter = (player) => html("span", { class: "voter" }, rabbitOf(player), html("b", {}, player.name));
  return html("li", {}, html("div", { class: "crowd" }, players.map(voter)), html("div", {}, earned.map(earning)));
}

function earning({ reason, points }) {
  return html("p", { class: "earning" }, points !== undefined && coin(points), " ", html("span", {}, reason));
}

function coin(points) {
  return html("b", { class: points ? "coin" : "coin nothing" }, points ? `+${points}` : "0");
}

export function ranking({ ranks, medals = [] }) {
  // Players who share a place are never parted: all have a step, or none.
  const hasStep = ({ place }) => ranks.filter((each) => each.place <= place).length <= PODIUM_STEPS + 1 && place <= PODIUM_STEPS;
  const list = (kind, some) => some.length > 0 && html("ol", { class: kind }, some.map(rank));
  const rest = ranks.filter((each) => !hasStep(each));
  const shelf = (some) => some.length > 0 && html("ul", { class: "medals" }, some.map(medal));
  const body = html(
    "section",
    { class: "ranking" },
    list("podium", ranks.filter(hasStep)),
    // The player's own come before the long lists, to be seen without scrolling.
    shelf(medals.filter((each) => each.is_mine)),
    list("others", rest),
    shelf(medals.filter((each) => !each.is_mine)),
  );
  return { body };
}

function medal({ picture: src, title, holders, reason, is_mine: isMine }) {
  return html(
    "li",
    { "aria-current": isMine && "true" },
    picture({ src, alt: true, "aria-hidden": "true", width: 150, height: 200 }),
    html("div", {}, html("strong", {}, title), html("b", {}, holders), html("span", {}, reason)),
  );
}

function rank({ place, player, is_me: isMe }) {
  return html(
    "li",
    { "aria-current": isMe && "true", "data-place": place },
    html("span", { class: "place" }, `${place}`),
    rabbitOf(player),
    html("b", {}, player.name),
    html("span", { class: "total" }, player.score),
  );
}
