// The score sheet.

/** @import {Place, Screen, Seat} from "./types.js" */
import { byId, make, setVariables, signed } from "./dom.js";
import { offerTab } from "./menu.js";
import { shirt, words } from "./words.js";

let shownSheet = "";

/** A row for each player, since twelve columns would not fit. @param {Screen} screen @param {Place<Seat>[]} places */
export function showSheet({ sheet }, places) {
  const names = (sheet ? places : []).map(({ state }) => state.sitter.name);
  if (shownSheet === JSON.stringify([sheet, names])) return;
  shownSheet = JSON.stringify([sheet, names]);
  offerTab("scores", sheet !== null);
  if (!sheet) return;
  const rounds = sheet.rounds.map((_, round) => make("th", "", String(round + 1)));
  const head = make("tr", "", make("td"), make("th", "", words.labels.total), ...rounds);
  const rows = names.map((name, seat) => {
    const total = sheet.rounds.reduce((sum, scores) => sum + scores[seat], sheet.carried[seat]);
    const cells = sheet.rounds.map((scores, round) =>
      make("td", sheet.round_winners[round].includes(seat) ? "best" : "", signed(scores[seat])),
    );
    const player = make("th", "name", name);
    setVariables(player, { shirt: shirt(places[seat].state.sitter.figure.colour) });
    return make("tr", "", player, make("td", "total", signed(total)), ...cells);
  });
  const remarks = sheet.remarks.map((remark) => make("p", "muted", remark));
  byId("scores").replaceChildren(make("table", "", head, ...rows), ...remarks);
}
