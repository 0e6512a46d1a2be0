// The table during a game: the rivals, the middle, one's own piles and the hand.

/** @import {Layout, Pile, Place, Screen, Seat} from "./types.js" */
import { PileView, PlanView, sizeCards } from "./cards.js";
import { byId, dialogById, make, setVariables } from "./dom.js";
import { bestFit, pilesOnly } from "./fit.js";
import { legendElement } from "./legends.js";
import { shirt } from "./words.js";

export class Board {
  /** @param {Layout} layout */
  constructor(layout) {
    const { own, seats } = layout;
    this.layout = layout;
    this.centre = new PlanView(layout, layout.centre, true);
    this.plans = seats.map((plans, seat) => new PlanView(layout, plans[0], seat === own));
    this.heads = seats.map((_, seat) => make(seat === own ? "button" : "span", "head"));
    this.panels = seats.map((_, seat) => this.panel(seat));
    this.inscription = make("span", "inscription");
    const hand = Array.from(
      { length: own === null ? 0 : layout.hand_size },
      (_, at) => `hand:${at}`,
    );
    this.hand = new Map(hand.map((id) => [id, new PileView(layout, id, true)]));
    /** @type {Map<string, PileView>} */
    this.piles = new Map([this.centre, ...this.plans].flatMap((plan) => [...plan.piles]));
    for (const [id, place] of this.hand) this.piles.set(id, place);
    /** @type {PlanView | null} A seat that was opened with a tap. */
    this.opened = null;
    /** @type {Seat[]} */
    this.seats = [];
    this.build();
  }

  /** @param {number} seat */
  panel(seat) {
    const own = seat === this.layout.own;
    const panel = make(own ? "div" : "button", "seat", this.heads[seat], this.plans[seat].element);
    (own ? this.heads[seat] : panel).addEventListener("click", () => this.open(seat));
    return panel;
  }

  build() {
    const { own, centre, hand_size } = this.layout;
    const count = this.panels.length;
    const rivals = this.panels.map((_, step) => this.panels[((own ?? -1) + 1 + step) % count]);
    const above = own === null ? Math.ceil(count / 2) : count - 1;
    byId("rivals").replaceChildren(...rivals.slice(0, above));
    byId("lower").replaceChildren(...(own === null ? rivals.slice(above).reverse() : []));
    byId("hand").replaceChildren(...[...this.hand.values()].map((place) => place.element));
    byId("own").replaceChildren(...(own === null ? [] : [this.panels[own]]));
    if (hand_size === 1) byId("held").prepend(byId("own"));
    else byId("near").prepend(byId("own"));

    const sides = [make("div", "side"), make("div", "side")];
    if (centre.inscription) sides[0].append(this.inscription);
    for (const [id, [x]] of Object.entries(centre.legends)) {
      sides[x < centre.width / 2 ? 0 : 1].append(legendElement(id));
    }
    byId("middle").replaceChildren(sides[0], make("div", "piles", this.centre.element), sides[1]);
  }

  fit() {
    const { layout } = this;
    const { own } = layout;
    const centre = pilesOnly(layout.centre);
    const [near, hand, rivals] = [byId("near"), byId("hand"), byId("rivals")];
    this.centre.resize(centre, 0, 1);
    if (own !== null) this.plans[own].resize(layout.seats[own][0], 0, 1);
    sizeCards(hand, 0, 1);
    const em = Number.parseFloat(getComputedStyle(rivals).fontSize);
    const sideways = own !== null && near.offsetTop === byId("far").offsetTop;
    const used = [...near.children].reduce(
      (sum, part) => sum + part.getBoundingClientRect().height,
      0,
    );
    const piles = /** @type {HTMLElement} */ (this.centre.element.parentElement);
    const fit = bestFit(layout, {
      em,
      rivals: { width: rivals.clientWidth, height: rivals.clientHeight },
      groups: own === null ? 2 : 1,
      middle: { width: piles.clientWidth, height: piles.clientHeight },
      nearWidth: byId("held").clientWidth,
      nearHeight: sideways ? near.clientHeight - used - em : null,
    });
    this.centre.resize(centre, fit.middle, fit.own.squash);
    sizeCards(hand, fit.hand, fit.own.squash);
    for (const [seat, view] of this.plans.entries()) {
      const { plan, unit, squash } = seat === own ? fit.own : fit.rival;
      view.resize(layout.seats[seat][plan], unit, squash);
    }
    const width = layout.seats[own === 0 ? 1 : 0][fit.rival.plan].width * fit.rival.unit;
    setVariables(byId("far"), { columns: fit.rival.columns });
    byId("far").dataset.heads = fit.rival.beside ? "beside" : width < 6 * em ? "narrow" : "above";
  }

  /** @param {Record<string, Pile>} piles */
  showPiles(piles) {
    for (const [id, pile] of Object.entries(piles)) {
      this.piles.get(id)?.show(pile);
      this.opened?.piles.get(id)?.show(pile);
    }
  }

  /** After one's own move, until the next screen. */
  hideMarks() {
    for (const pile of this.piles.values()) pile.mark("");
  }

  /** @param {Screen} screen @param {Place[]} places */
  show(screen, places) {
    this.showPiles(screen.piles);
    for (const view of this.piles.values()) view.mark(view.pile.mark);
    for (const [index, seat] of screen.seats.entries()) {
      if (JSON.stringify(seat) === JSON.stringify(this.seats[index])) continue;
      const [panel, head] = [this.panels[index], this.heads[index]];
      fillHead(head, seat, places[index]);
      (index === this.layout.own ? head : panel).setAttribute("aria-label", places[index].name);
      panel.classList.toggle("acting", seat.spin !== 0);
      panel.classList.toggle("won", seat.won);
      panel.classList.toggle("away", seat.sitter.away);
    }
    this.seats = screen.seats;
    this.inscription.textContent = screen.inscription[0];
    this.inscription.classList.toggle("urgent", screen.inscription[1]);
  }

  /** A seat at full size, where a tap looks through a pile. @param {number} seat */
  open(seat) {
    const [plan] = this.layout.seats[seat];
    const view = new PlanView(this.layout, plan, true);
    const head = make(
      "span",
      "head",
      ...[...this.heads[seat].children].map((part) => part.cloneNode(true)),
    );
    byId("seat-title").replaceChildren(head);
    byId("seat-body").replaceChildren(view.element);
    dialogById("seat-dialog").showModal();
    const width = byId("seat-body").clientWidth / plan.width;
    view.resize(plan, Math.min(width, (innerHeight * 0.6) / plan.height), 1);
    for (const [id, pile] of view.piles) {
      pile.show(this.piles.get(id)?.pile ?? {});
      pile.element.dataset.looks = "";
    }
    this.opened = view;
  }

  /** Where a flight begins or ends. Another player's hand is at their figure. @param {string} id */
  rectOf(id) {
    const pile = this.piles.get(id);
    if (pile) return pile.topRect();
    const seat = this.seats.findIndex(({ sitter }) => id === `stool:${sitter.stool}`);
    const { x, y, height } = (this.heads[seat] ?? this.centre.element).getBoundingClientRect();
    return new DOMRect(x + 4, y + height / 2 - 9, 13, 18);
  }
}

/** @param {HTMLElement} head @param {Seat} seat @param {Place} place */
function fillHead(head, seat, place) {
  const figure = make("img");
  figure.src = place.image;
  figure.alt = "";
  const name = make("b", "name", seat.name);
  setVariables(name, { shirt: shirt(seat.sitter.figure.colour) });
  const direction = make("span", "direction");
  setVariables(direction, { spin: seat.spin });
  head.replaceChildren(
    figure,
    name,
    make("span", seat.sum ? "sum" : "detail", seat.sum?.[1] ?? seat.detail),
  );
  if (seat.tag) head.append(make("span", "tag", seat.tag));
  if (seat.spin) head.append(direction);
}
