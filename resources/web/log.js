// The log of moves: one entry a turn, in the player's colour, with little cards.

/** @import {Layout, News} from "./types.js" */
import { turnElement } from "./cards.js";
import { addLine, byId, make, setVariables } from "./dom.js";
import { shirt } from "./words.js";

const list = byId("moves");

export function clearLog() {
  list.replaceChildren();
}

/** @param {News} news @param {Layout | undefined} layout */
export function addToLog({ text, turn }, layout) {
  if (!turn || !layout) return addLine(list, make("li", "muted", text));
  const cards = turnElement(layout, turn.cards, Infinity);
  cards.setAttribute("aria-hidden", "true");
  const entry = make(
    "li",
    "entry",
    make("b", "", turn.name),
    turn.cards.length ? cards : "",
    make("span", turn.cards.length ? "unseen" : "muted", turn.lines.join(". ")),
    ...turn.remarks.map((remark) => make("small", "muted", remark)),
  );
  entry.dataset.turn = `${turn.id} ${turn.name}`;
  setVariables(entry, { shirt: shirt(turn.colour), tint: `${shirt(turn.colour)}1c` });
  const earlier = [...list.querySelectorAll("li")].find(
    ({ dataset }) => dataset.turn === entry.dataset.turn,
  );
  if (earlier) earlier.replaceWith(entry);
  else addLine(list, entry);
}
