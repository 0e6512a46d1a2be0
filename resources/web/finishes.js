// The choice of felt and card back, which this device remembers.

/** @import {Finish} from "./types.js" */
import { cardElement } from "./cards.js";
import { button, make, setVariables } from "./dom.js";
import { device } from "./storage.js";
import { words } from "./words.js";

export function finishRows() {
  const back = () => make("span", "pile", cardElement(null));
  return [
    tiles("felt", words.labels.felt, words.felts, () => make("span", "swatch felt")),
    tiles("back", words.labels.back, words.backs, back),
  ];
}

/**
 * @param {string} kind @param {string} title @param {Record<string, Finish>} finishes
 * @param {() => HTMLElement} sample
 */
function tiles(kind, title, finishes, sample) {
  const names = Object.keys(finishes);
  const buttons = names.map((name) => {
    const tile = button("", () => {
      device.set(kind, name);
      show();
    });
    tile.setAttribute("aria-label", words.finishes[name]);
    tile.append(sample());
    apply(tile, kind, finishes[name]);
    return tile;
  });
  function show() {
    const chosen = Math.max(0, names.indexOf(device.get(kind)));
    apply(document.body, kind, finishes[names[chosen]]);
    for (const [index, tile] of buttons.entries())
      tile.setAttribute("aria-pressed", String(index === chosen));
  }
  show();
  return make("fieldset", "tiles", make("legend", "", title), ...buttons);
}

/** @param {HTMLElement} element @param {string} kind @param {Finish} finish */
function apply(element, kind, { lit, dark, line, pattern }) {
  setVariables(element, { [`${kind}-lit`]: lit, [`${kind}-dark`]: dark });
  if (line) setVariables(element, { "back-line": line, "back-faint": `${line}42` });
  if (pattern) element.dataset.pattern = pattern;
}
