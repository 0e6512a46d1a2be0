// The host's rows of the menu, and the bar that tells the host who waits for a seat.

/** @import {Menu, Rules} from "./types.js" */
/** @import {Choose} from "./controls.js" */
import { controlElement } from "./controls.js";
import { announce, button, byId, make } from "./dom.js";
import { savedRulesRows } from "./saved_rules.js";
import { words } from "./words.js";

/** @type {Set<string>} */
const unfolded = new Set();
/** @type {string[]} */
let dismissed = [];

/**
 * @param {Menu} menu
 * @param {Choose} choose
 * @param {(rules: Rules) => void} useRules
 * @param {() => void} redraw
 */
export function hostRows({ host, saving }, choose, useRules, redraw) {
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map();
  return host.flatMap((control) => {
    const { id, group: title } = control;
    const rows =
      id === "saved_rules" && saving
        ? savedRulesRows(saving, useRules, redraw)
        : [controlElement(control, choose)];
    if (!title) return rows;
    const known = groups.get(title);
    const details = known ?? group(title);
    groups.set(title, details);
    details.append(...rows);
    return known ? [] : [details];
  });
}

/** Once dismissed, the bar comes back only for someone new. @param {Menu} menu @param {() => void} openTab */
export function showLatecomers({ latecomers, host }, openTab) {
  const bar = byId("latecomers");
  dismissed = dismissed.filter((name) => latecomers?.names.includes(name));
  if (!latecomers || latecomers.names.length === dismissed.length) return bar.replaceChildren();
  const { names, text } = latecomers;
  if (bar.querySelector("p")?.textContent !== text) announce(text);
  const putAway = () => {
    dismissed = names;
    bar.replaceChildren();
  };
  const offerSeats = () => {
    for (const details of byId("table-tab").querySelectorAll("details")) details.open = true;
    openTab();
  };
  const buttons = [button(words.labels.dismiss, putAway)];
  if (host.some(({ id }) => id.startsWith("give_seat:")))
    buttons.push(button(words.labels.give_seat, offerSeats, "primary"));
  bar.replaceChildren(make("div", "", make("p", "", text), ...buttons));
}

/** It stays folded or unfolded when the menu is drawn again. @param {string} title */
function group(title) {
  const summary = make("summary", "", title);
  summary.setAttribute("name", title);
  const details = make("details", "", summary);
  details.open = unfolded.has(title);
  details.addEventListener("toggle", () => unfolded[details.open ? "add" : "delete"](title));
  return details;
}
