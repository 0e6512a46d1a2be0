// The page's own few words, which the host translates into this browser's language.

/** @import {Words} from "./types.js" */

/** Filled by `loadWords`, before any other module is loaded. */
export const words = /** @type {Words} */ ({});

export async function loadWords() {
  Object.assign(words, await (await fetch("/words.json")).json());
  document.documentElement.lang = words.language.replace("_", "-");
  for (const element of document.querySelectorAll("[data-label]")) {
    element.textContent = words.labels[element.getAttribute("data-label") ?? ""];
  }
}

/** @param {number} colour */
export function shirt(colour) {
  return words.shirts[colour % words.shirts.length];
}
