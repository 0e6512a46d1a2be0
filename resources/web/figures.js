// A player's figure and badges, and how they react for a moment.

/** @import {Badges} from "./types.js" */
import { icon, make, picture } from "./dom.js";

const REACTION_TIME = 2400;

/** @type {Map<string, {mood: string, image: string}>} By the player's name. */
const reactions = new Map();

/** @param {string} player @param {string} image @param {string} [mood]  Unless they react. */
export function figureElement(player, image, mood = "") {
  const figure = make("span", "figure", picture(""));
  Object.assign(figure.dataset, { player, image, lasting: mood });
  pose(figure);
  return figure;
}

/** @param {string} player @param {string} mood @param {string} [image]  Shown in their place. */
export function react(player, mood, image = "") {
  const reaction = { mood, image };
  reactions.set(player, reaction);
  poseAll(player);
  setTimeout(() => {
    if (reactions.get(player) === reaction) reactions.delete(player);
    poseAll(player);
  }, REACTION_TIME);
}

/** @param {Badges} badges */
export function badgesElement({ wins, match_score, head_start }) {
  /** @param {string} name @param {number | null} score */
  const pill = (name, score) =>
    score === null ? "" : make("span", score ? "badge lit" : "badge", icon(name), String(score));
  const element = make("span", "badges", pill("star", wins), pill("trophy", match_score));
  if (head_start) {
    const brief = make("span", "brief", `−${head_start.match(/\d+/)}`);
    element.append(make("span", "badge ahead", brief, make("span", "full", head_start)));
  }
  return element;
}

/** Roughly, in ems, with a brief head start. @param {Badges} badges */
export function badgesWidth({ wins, match_score, head_start }) {
  const numbers = [wins, match_score].filter((number) => number !== null);
  return numbers.length * 1.15 + numbers.join("").length * 0.45 + (head_start ? 1.7 : 0);
}

/** @param {string} player */
function poseAll(player) {
  for (const figure of document.querySelectorAll("span"))
    if (figure.dataset.player === player) pose(figure);
}

/** @param {HTMLElement} figure */
function pose({ dataset, firstElementChild }) {
  const reaction = reactions.get(dataset.player ?? "");
  const mood = reaction?.mood || dataset.lasting || "";
  const image = (!reaction?.mood && reaction?.image) || `${dataset.image}${mood && `?${mood}`}`;
  dataset.mood = mood;
  firstElementChild?.setAttribute("src", image);
}
