// One seat: its piles, and its head, with the figure, name, scores and last turn.

/** @import {Layout, Place, Seat} from "./types.js" */
/** @import {SeatFit} from "./fit.js" */
import { PlanView, turnElement } from "./cards.js";
import { make, reducedMotion, setVariables, signed } from "./dom.js";
import { badgesElement, figureElement } from "./figures.js";
import { TWO_LINES } from "./heads.js";
import { shirt } from "./words.js";

const COUNT_TIME = 1100;

export class SeatView {
  /**
   * The piles of a seat that one plays from are buttons. Any other seat is one button.
   * @param {Layout} layout @param {number} seat @param {() => void} open
   */
  constructor(layout, seat, open) {
    const playable = seat === layout.own || seat === layout.partner;
    this.layout = layout;
    this.plans = layout.seats[seat];
    this.plan = new PlanView(layout, this.plans[0], playable);
    this.head = make(playable ? "button" : "span", "head");
    this.element = make(playable ? "div" : "button", "seat", this.head, this.plan.element);
    this.button = playable ? this.head : this.element;
    this.button.addEventListener("click", open);
    this.lines = TWO_LINES;
    /** @type {Place<Seat> | null} */
    this.place = null;
  }

  /** @param {SeatFit} fit */
  resize({ plan, unit, squash, head, scale, width }) {
    this.plan.resize(this.plans[plan], unit, squash);
    setVariables(this.element, { scale, head: `${head.width}em`, seat: `${width}px` });
    this.element.classList.toggle("beside", head.beside);
    this.element.dataset.figure = head.figure;
    this.element.dataset.lines = String(head.lines.length);
    this.lines = head.lines;
    this.head.replaceChildren(...this.headParts(head.lines));
  }

  /** @param {Place<Seat>} place */
  show(place) {
    if (place === this.place) return;
    const { sitter, spin, won, next_up, partner, sum } = place.state;
    const unscored = this.place && !this.place.state.sum?.[2];
    this.place = place;
    this.head.replaceChildren(...this.headParts(this.lines));
    this.button.setAttribute("aria-label", place.name);
    const colour = shirt(sitter.figure.colour);
    setVariables(this.element, { shirt: colour, tint: partner ? `${colour}30` : "#0000" });
    const states = { acting: spin !== 0, won, next: next_up, away: sitter.away, summed: !!sum };
    for (const [name, on] of Object.entries(states)) this.element.classList.toggle(name, on);
    if (unscored && sum?.[2] && !reducedMotion.matches) this.countUp(performance.now());
  }

  /** @param {string[]} [lines] */
  headParts(lines = TWO_LINES) {
    if (!this.place) return [];
    const { sitter, name, tag, detail, sum, badges, last_turn, mood } = this.place.state;
    /** @type {Record<string, Node | string>} */
    const parts = {
      name: make("b", "name", name),
      tag: tag && make("span", "tag", tag),
      detail: make("span", "detail", detail),
      sum: sum ? make("span", sum[2] ? "sum final" : "sum", signed(sum[0])) : "",
      badges: badgesElement(badges),
      turn: turnElement(this.layout, last_turn),
    };
    const rows = lines.map((names) =>
      make("span", "line", ...names.split(" ").map((part) => parts[part])),
    );
    return [figureElement(sitter.name, this.place.image, mood), make("span", "about", ...rows)];
  }

  /** @param {number} start */
  countUp(start) {
    const progress = Math.min(1, (performance.now() - start) / COUNT_TIME);
    const value = Math.round((this.place?.state.sum?.[0] ?? 0) * progress);
    this.head.querySelector(".sum")?.replaceChildren(signed(value));
    if (progress < 1) requestAnimationFrame(() => this.countUp(start));
  }
}
