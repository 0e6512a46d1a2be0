// The legends, Undo, Hint and Skip. Each legend is one button, which goes wherever it is needed.

/** @import {Button} from "./types.js" */
import { make } from "./dom.js";
import { words } from "./words.js";

export const START = "legend:next_round";
export const CLEAR = "legend:clear";

/** @type {Map<string, HTMLButtonElement>} */
const elements = new Map();
/** @type {Record<string, Button>} */
let buttons = {};
/** @type {number | null} */
let countdown = null;

for (const element of document.querySelectorAll("button")) {
  if (element.dataset.id) elements.set(element.dataset.id, element);
}

/** @param {string} id */
export function legendElement(id) {
  const element = elements.get(id) ?? make("button", "legend");
  element.dataset.id = id;
  elements.set(id, element);
  return element;
}

/** @param {Record<string, Button>} [latest] */
export function showButtons(latest = buttons) {
  buttons = latest;
  for (const id of Object.keys(buttons)) legendElement(id);
  for (const [id, element] of elements) {
    const { text = "", enabled = false, due = false } = buttons[id] ?? {};
    const counting = id === START && countdown !== null;
    const shown = counting ? words.labels.countdown.replace("{0}", String(countdown)) : text;
    if (shown !== element.textContent) element.textContent = shown;
    element.hidden = !(id in buttons);
    element.disabled = !enabled;
    if (due) element.dataset.mark = "source";
    else delete element.dataset.mark;
  }
}

/** @param {number | null} seconds  Until the deal. */
export function showCountdown(seconds) {
  if (seconds === countdown) return;
  countdown = seconds;
  showButtons();
}
