// A game's big moments, in picture and sound. The pictures lie under the cards, and hide none.

/** @import {Board} from "./board.js" */
/** @import {Highlight} from "./types.js" */
import { byId, icon, make, setVariables } from "./dom.js";
import { react } from "./figures.js";
import { playHighlightSound } from "./sound.js";

const EFFECT_TIME = 1300;
const CONFETTI_TIME = 6000;
/** How many icons an effect has. */
const ICONS = /** @type {Record<string, number>} */ ({ burst: 12, sweep: 6 });
const CONFETTI = ["#f6d365", "#7fdcff", "#c9b0ff", "#84d28f", "#ff7a6b"];

/** @param {Board} board @param {Highlight} highlight */
export function showHighlight(board, highlight) {
  const { effect, colour, cheering, groaning } = highlight;
  const count = ICONS[effect] ?? 0;
  const rects = areas(board, highlight);
  for (const { x, y, width, height } of rects) {
    const icons = Array.from({ length: count }, (_, index) => {
      const element = icon(highlight.icon);
      setVariables(element, { angle: `${index / count}turn`, far: index % 2 });
      return element;
    });
    const element = make("span", `effect ${effect}`, ...icons);
    const box = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
    Object.assign(element.style, { color: colour, ...box });
    setVariables(element, { across: box.width, down: box.height, way: board.clockwise ? 1 : -1 });
    addFor(EFFECT_TIME, element);
  }
  if (!rects.length) {
    const glow = make("span", "effect glow");
    glow.style.color = colour;
    addFor(EFFECT_TIME, glow);
  }
  for (const [mood, seats] of Object.entries({ cheer: cheering, groan: groaning })) {
    for (const seat of seats) react(board.seats[seat]?.place?.state.sitter.name ?? "", mood);
  }
  playHighlightSound(highlight.sound);
}

/** @param {boolean} champion  Of a match, who gets more than a game's winner. */
export function celebrate(champion) {
  const pieces = Array.from({ length: champion ? 90 : 28 }, (_, index) => {
    const piece = make("i");
    const [x, wait] = [Math.random(), Math.random() * (champion ? 3 : 0.8)];
    setVariables(piece, { x, wait: `${wait}s`, drift: Math.random() - 0.5 });
    piece.style.color = CONFETTI[index % CONFETTI.length];
    return piece;
  });
  addFor(CONFETTI_TIME, make("span", "confetti", ...pieces));
  playHighlightSound(champion ? "champion" : "win");
}

/** @param {Board} board @param {Highlight} highlight */
function areas(board, { effect, piles }) {
  if (effect === "sweep") return [board.centre.element.getBoundingClientRect()];
  if (!piles.length) return [];
  const rects = piles.map((id) => board.rectOf(id));
  const [{ x, y }, { right, bottom }] = [rects[0], rects[rects.length - 1]];
  return effect === "burst" ? [new DOMRect(x, y, right - x, bottom - y)] : rects;
}

/** @param {number} time @param {HTMLElement} element */
function addFor(time, element) {
  byId("effects").append(element);
  setTimeout(() => element.remove(), time);
}
