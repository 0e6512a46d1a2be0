// The shapes that a seat's head can take, from which fit.js chooses. seats.css draws them.

/**
 * @typedef {object} Head  Its sizes are in ems.
 * @property {string[]} lines  The parts that each holds.
 * @property {Figure} figure
 * @property {boolean} beside  Rather than above the cards.
 * @property {number} width
 * @property {number} height
 * @property {number} appeal
 * @typedef {"" | "face" | "left" | "top"} Figure
 * @typedef {{badges: number, sums: boolean}} Contents  The widest badges, and whether sums show.
 */

const LINE = 1.05;
const FIGURE = { left: 2.3, top: 3.2 };

export const TWO_LINES = ["name sum badges", "tag detail turn"];
const THREE_LINES = ["name sum", "tag detail", "badges turn"];
const FOUR_LINES = ["name", "sum tag", "detail", "badges turn"];

/** For one's own seat and a partner's. @param {Contents} contents */
export function nearHeads({ badges, sums }) {
  const side = Math.max(4.7, badges + 0.5);
  const column = sums
    ? ["name sum", "tag", "detail", "badges turn"]
    : ["name", "tag", "badges", "turn"];
  return [
    { ...above(TWO_LINES, "left", 11 + badges, 1.06), height: 2.55 },
    { ...above(["name tag detail sum badges turn"], "face", 16 + badges, 1), height: 1.3 },
    beside(sums ? FOUR_LINES : column, "top", side + 0.8, 1.08),
    beside(column, "face", side, 1),
  ];
}

/** With sums, the detail is a total, which even the smallest head keeps. @param {Contents} contents */
export function rivalHeads({ badges, sums }) {
  const wide = 4.3 + badges + (sums ? 1.6 : 0);
  const slim = Math.max(4.6, badges + 2.1);
  const roomy = [
    above(TWO_LINES, "left", wide + 4, 1.25),
    beside(THREE_LINES, "left", slim + 4.4, 1.2),
    beside(FOUR_LINES, "top", slim + 0.8, 1.25),
  ];
  if (!sums) {
    return [
      ...roomy,
      above(["name badges", "turn"], "left", wide + 2.2, 1.15),
      above(["name", "badges turn"], "face", slim + 0.6, 1),
      beside(["name", "badges", "turn"], "left", slim + 2.6, 1.12),
      beside(["name", "badges turn"], "face", slim + 0.6, 1),
      beside(["name", "badges", "turn"], "", Math.max(3.6, badges + 0.4), 0.9),
    ];
  }
  const three = ["name sum", "detail", "badges turn"];
  const four = ["name", "sum turn", "detail", "badges"];
  const column = Math.max(3.9, badges + 0.4);
  return [
    ...roomy,
    above(TWO_LINES, "face", wide + 0.6, 1.05),
    above(three, "face", slim + 1.4, 1),
    above(three, "", slim, 0.9),
    above(four, "", column - 0.4, 0.88),
    beside(four, "top", column + 0.3, 1.15),
    beside(four, "face", column + 0.9, 1),
    beside(four, "", column, 0.9),
    beside(three, "", slim, 0.88),
  ];
}

/** @param {string[]} lines @param {Figure} figure @param {number} width @param {number} appeal @returns {Head} */
function above(lines, figure, width, appeal) {
  const text = lines.length * LINE + (figure === "top" ? FIGURE.top : 0);
  const height = Math.max(text, figure === "left" ? FIGURE.left : 0);
  return { lines, figure, beside: false, width, height, appeal };
}

/** @type {typeof above} */
function beside(...shape) {
  return { ...above(...shape), beside: true };
}
