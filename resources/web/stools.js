// The table between games: twelve stools round the game's name and the Start legend.

/** @import {Menu, Place, Stool} from "./types.js" */
import { cardElement } from "./cards.js";
import { byId, make } from "./dom.js";
import { legendElement, START } from "./legends.js";

/** The cells round a grid of four by four, as "row / column", clockwise from the bottom. */
const CELLS = ["4/2", "4/1", "3/1", "2/1", "1/1", "1/2", "1/3", "1/4", "2/4", "3/4", "4/4", "4/3"];

const about = make("div", "about");
const centre = make("div", "centre", about);
const stools = CELLS.map((cell, stool) => {
  const element = make("button", "stool");
  element.style.gridArea = cell;
  element.dataset.id = `stool:${stool}`;
  return element;
});
let shown = "";
byId("stools").append(centre, ...stools);

/** @param {Menu} menu */
export function showGame(menu) {
  const emblem = make("span", "emblem", ...menu.emblem.map(cardElement));
  emblem.setAttribute("aria-hidden", "true");
  about.replaceChildren(emblem, make("h2", "", menu.game), make("p", "", menu.rules));
}

/** @param {Stool[]} states @param {Place[]} places */
export function showStools(states, places) {
  const start = legendElement(START);
  if (start.parentElement !== centre) centre.append(start);
  if (shown === JSON.stringify([states, places])) return;
  shown = JSON.stringify([states, places]);
  for (const [stool, { sitter, role, own }] of states.entries()) {
    const figure = make("img");
    figure.src = places[stool].image;
    figure.alt = "";
    stools[stool].replaceChildren(
      figure,
      make("b", "", sitter?.name ?? ""),
      make("small", "", role),
    );
    stools[stool].setAttribute("aria-label", places[stool].name);
    stools[stool].className = `stool ${sitter ? "taken" : ""} ${own ? "own" : ""}`;
  }
}
