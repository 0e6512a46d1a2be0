// The table between games: twelve stools round the game's name and the Start legend.

/** @import {Match, Menu, Place, Stool} from "./types.js" */
import { cardElement } from "./cards.js";
import { byId, make, setVariables } from "./dom.js";
import { badgesElement, figureElement } from "./figures.js";
import { legendElement, START } from "./legends.js";
import { matchElement } from "./result.js";
import { shirt } from "./words.js";

/** The cells round a grid of five by five, as "row / column", clockwise from the bottom. */
const CELLS = ["5/3", "5/2", "4/1", "3/1", "2/1", "1/2", "1/3", "1/4", "2/5", "3/5", "4/5", "5/4"];

const [game, standings] = [make("div", "game"), make("div", "scroll")];
const centre = make("div", "centre felt", game, standings);
const stools = CELLS.map((cell, stool) => {
  const element = make("button", "stool");
  element.style.gridArea = cell;
  element.dataset.id = `stool:${stool}`;
  return element;
});
/** @type {Place<Stool>[]} */
let shown = [];
/** @type {Match | null | undefined} */
let shownMatch;
standings.tabIndex = 0;
byId("stools").append(centre, ...stools);

/** @param {Menu} menu */
export function showGame(menu) {
  const emblem = make("span", "emblem", ...menu.emblem.map(cardElement));
  emblem.setAttribute("aria-hidden", "true");
  game.replaceChildren(emblem, make("h2", "", menu.game), make("p", "", menu.rules));
}

/** @param {Place<Stool>[]} places @param {Match | null} match */
export function showStools(places, match) {
  const start = legendElement(START);
  if (start.parentElement !== centre) centre.append(start);
  if (match !== shownMatch) standings.replaceChildren(match ? matchElement(match) : "");
  standings.hidden = !match;
  centre.classList.toggle("scored", Boolean(match?.verdict));
  for (const [stool, place] of places.entries()) {
    if (place !== shown[stool]) fill(stools[stool], place);
  }
  [shown, shownMatch] = [places, match];
}

/** @param {HTMLElement} element @param {Place<Stool>} place */
function fill(element, { state: { sitter, role, own, badges }, name, image }) {
  element.replaceChildren(figureElement(sitter?.name ?? "", image));
  if (sitter) {
    const lines = [make("b", "", sitter.name), make("small", "", role), badgesElement(badges)];
    element.append(make("span", "plate", ...lines));
    setVariables(element, { shirt: shirt(sitter.figure.colour) });
  }
  element.setAttribute("aria-label", name);
  element.className = `stool ${sitter ? "taken" : ""} ${own ? "own" : ""}`;
}
