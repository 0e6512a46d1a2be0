// The score sheet, and the result of a game.

/** @import {Result, Screen} from "./types.js" */
import { byId, make, setVariables } from "./dom.js";
import { CLEAR, legendElement, START } from "./legends.js";
import { offerTab } from "./menu.js";
import { shirt, words } from "./words.js";

let shownSheet = "";

/** A row for each player, since twelve columns would not fit. @param {Screen} screen */
export function showSheet({ sheet, seats }) {
  const names = seats.map((seat) => seat.sitter.name);
  if (shownSheet === JSON.stringify([sheet, names])) return;
  shownSheet = JSON.stringify([sheet, names]);
  offerTab("scores", sheet !== null);
  if (!sheet) return;
  /** @param {number} score */
  const signed = (score) => String(score).replace("-", "−");
  const rounds = sheet.rounds.map((_, round) => make("th", "", String(round + 1)));
  const head = make("tr", "", make("td"), make("th", "", words.labels.total), ...rounds);
  const rows = names.map((name, seat) => {
    const total = sheet.rounds.reduce((sum, scores) => sum + scores[seat], sheet.carried[seat]);
    const cells = sheet.rounds.map((scores, round) =>
      make("td", sheet.round_winners[round].includes(seat) ? "best" : "", signed(scores[seat])),
    );
    return make("tr", "", make("th", "", name), make("td", "total", signed(total)), ...cells);
  });
  const remarks = sheet.remarks.map((remark) => make("p", "muted", remark));
  byId("scores").replaceChildren(make("table", "", head, ...rows), ...remarks);
}

/** @param {Result | null} result */
export function showResult(result) {
  const panel = byId("result");
  if (result && panel.hidden) {
    const rows = result.standings.map(([rank, name, score, { colour }]) => {
      const row = make("li", rank === 1 ? "best" : "", make("i", "", String(rank)));
      row.append(make("b", "name", name), make("span", "", score));
      setVariables(row, { shirt: shirt(colour) });
      return row;
    });
    const buttons = make("div", "buttons", legendElement(CLEAR), legendElement(START));
    panel.replaceChildren(make("h2", "", result.headline), make("ol", "", ...rows), buttons);
  }
  panel.hidden = !result;
}
