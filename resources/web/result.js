// The end of a game, with its podium, and the standings of a match.

/** @import {Match, Place, Result, Screen, Seat, Standing} from "./types.js" */
import { byId, icon, make, setVariables } from "./dom.js";
import { celebrate } from "./effects.js";
import { figureElement } from "./figures.js";
import { CLEAR, legendElement, START } from "./legends.js";
import { shirt } from "./words.js";

const MOST_ON_A_STEP = 2;

let shown = "";
let celebrated = "";

/** Gives whether it has changed. @param {Screen} screen @param {Place<Seat>[]} places */
export function showResult({ result, prompt }, places) {
  const panel = byId("result");
  const key = JSON.stringify([result, result && prompt]);
  if (key === shown && panel.hidden === !result) return false;
  shown = key;
  panel.hidden = !result;
  byId("game").classList.toggle("over", result !== null);
  const champion = Boolean(result?.match?.champions.length);
  const occasion = result ? String(champion) : "";
  if (result && occasion !== celebrated) celebrate(champion);
  celebrated = occasion;
  if (!result) return true;

  const { headline, match, facts } = result;
  const others = result.standings.some(
    ([rank, name]) => rank === 1 && !match?.champions.includes(name),
  );
  const notes = [...(champion && others ? [headline] : []), ...facts].join(" · ");
  const table = make("div", "scroll", make("p", "muted", notes), standingsOf(result));
  table.tabIndex = 0;
  panel.classList.toggle("champion", champion);
  panel.replaceChildren(
    make("h2", "", match && champion ? match.verdict : headline),
    make("div", "outcome", podium(match && champion ? match : result, places, champion), table),
    prompt === headline ? "" : make("p", "note", prompt),
    make("div", "buttons", legendElement(CLEAR), legendElement(START)),
  );
  return true;
}

/** @param {Match} match */
export function matchElement(match) {
  const rows = match.standings.map((standing) => row(standing, score(standing[2])));
  return make("div", "standings", caption(match), make("ol", "", ...rows));
}

/** In a match, its order, with each player's result in this game beside their score. @param {Result} result */
function standingsOf({ standings, match }) {
  const results = new Map(standings.map(([, name, result]) => [name, result]));
  const rows = (match?.standings ?? standings).map((standing) =>
    row(standing, make("span", "", results.get(standing[1]) ?? ""), match && score(standing[2])),
  );
  const heading = match && caption(match.champions.length ? { ...match, verdict: "" } : match);
  return make("div", "standings", heading ?? "", make("ol", "", ...rows));
}

/** @param {Match} match */
function caption({ title, verdict }) {
  return make("h3", "", [title, verdict].filter(Boolean).join(" · "));
}

/** @param {string} text */
function score(text) {
  return make("span", "score", icon("trophy"), text);
}

/** @param {Standing} standing @param {...(Node | null)} cells */
function row([rank, name, , { colour }], ...cells) {
  const element = make("li", rank === 1 ? "first" : "", make("i", "", String(rank)));
  element.append(make("b", "name", name), ...cells.map((cell) => cell ?? ""));
  setVariables(element, { shirt: shirt(colour) });
  return element;
}

/** @param {{standings: Standing[]}} outcome @param {Place<Seat>[]} places @param {boolean} champion */
function podium({ standings }, places, champion) {
  const ranks = [...new Set(standings.map(([rank]) => rank))];
  const paired = standings.filter(([rank]) => rank === 1).length > 1;
  const steps = ranks.slice(0, paired ? 2 : 3).map((rank, step) => {
    const names = standings.filter(([other]) => other === rank).map(([, name]) => name);
    const figures = places
      .filter(({ state }) => names.includes(state.sitter.name))
      .slice(0, MOST_ON_A_STEP)
      .map(({ state, image }) => figureElement(state.sitter.name, image, step ? "" : "cheer"));
    const block = make("b", "", step ? String(step + 1) : icon(champion ? "trophy" : "star"));
    return make("span", "step", make("span", "", ...figures), block);
  });
  const element = make("div", "podium", ...steps);
  element.setAttribute("aria-hidden", "true");
  return element;
}
