// The table during a game: the rivals, the middle, one's own and a partner's piles, and the hand.

/** @import {Layout, Pile, Place, Screen, Seat} from "./types.js" */
import { PileView, PlanView, sizeCards } from "./cards.js";
import { byId, dialogById, make, setVariables } from "./dom.js";
import { badgesWidth } from "./figures.js";
import { bestFit, pilesOnly } from "./fit.js";
import { legendElement } from "./legends.js";
import { SeatView } from "./seats.js";

export class Board {
  /** @param {Layout} layout */
  constructor(layout) {
    const { own, seats, centre, hand_size } = layout;
    this.layout = layout;
    this.centre = new PlanView(layout, pilesOnly(centre), true);
    this.seats = seats.map((_, seat) => new SeatView(layout, seat, () => this.open(seat)));
    const length = own === null || centre.held ? 0 : hand_size;
    const hand = Array.from({ length }, (_, at) => `hand:${at}`);
    this.hand = new Map(hand.map((id) => [id, new PileView(layout, id, true)]));
    const plans = [this.centre, ...this.seats.map((seat) => seat.plan)];
    /** @type {Map<string, PileView>} */
    this.piles = new Map([...plans.flatMap((plan) => [...plan.piles]), ...this.hand]);
    /** @type {PlanView | null} A seat that was opened with a tap. */
    this.opened = null;
    /** What the sizes depend on, apart from the page's own. */
    this.needs = { over: false, badges: -1, sums: false };
    this.clockwise = true;
    this.build();
  }

  build() {
    const { own, partner, centre } = this.layout;
    const [ours, theirs] = [own, partner].map((seat) => this.seats[seat ?? -1]?.element);
    const after = (own ?? -1) + 1;
    const rivals = [...this.seats.slice(after), ...this.seats.slice(0, after)]
      .map((seat) => seat.element)
      .filter((element) => element !== ours && element !== theirs);
    const above = ours ? rivals.length : Math.ceil(rivals.length / 2);
    byId("rivals").replaceChildren(...rivals.slice(0, above));
    byId("lower").replaceChildren(...rivals.slice(above).reverse());
    byId("partner").replaceChildren(theirs ?? "");
    byId("own").replaceChildren(ours ?? "");
    byId("hand").replaceChildren(...[...this.hand.values()].map((place) => place.element));

    setVariables(byId("near"), { piles: this.layout.seats[own ?? 0][0].width });

    const sides = [make("div", "side"), make("div", "side")];
    for (const [id, [x]] of Object.entries(centre.legends)) {
      sides[x < centre.width / 2 ? 0 : 1].append(legendElement(id));
    }
    byId("middle").replaceChildren(sides[0], make("div", "piles", this.centre.element), sides[1]);
  }

  fit() {
    const { layout } = this;
    const [table, near, rivals] = [byId("table"), byId("near"), byId("rivals")];
    const piles = /** @type {HTMLElement} */ (this.centre.element.parentElement);
    table.classList.add("measuring");
    const sideways = getComputedStyle(table).flexDirection === "row";
    const used = byId("hud").offsetHeight + byId("result").offsetHeight;
    const fit = bestFit(layout, {
      ...this.needs,
      em: Number.parseFloat(getComputedStyle(rivals).fontSize),
      rivals: { width: rivals.clientWidth - 1, height: rivals.clientHeight - 1 },
      groups: layout.own === null ? 2 : 1,
      middle: { width: piles.clientWidth, height: piles.clientHeight },
      nearWidth: (layout.own === null ? rivals : near).clientWidth,
      nearHeight: sideways ? Math.max(0, near.clientHeight - used) : null,
    });
    table.classList.remove("measuring");
    this.centre.resize(pilesOnly(layout.centre), fit.middle, fit.near.squash);
    sizeCards(byId("hand"), fit.hand, fit.near.squash);
    for (const [seat, view] of this.seats.entries()) {
      view.resize(seat === layout.own || seat === layout.partner ? fit.near : fit.rival);
    }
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

  /** After the legends and the result, which take room. @param {Screen} screen @param {Place<Seat>[]} places */
  show(screen, places) {
    this.showPiles(screen.piles);
    for (const view of this.piles.values()) view.mark(view.pile.mark);
    for (const [seat, place] of places.entries()) this.seats[seat].show(place);
    this.showOrder(screen);
    const needs = {
      over: screen.result !== null,
      badges: Math.max(...places.map(({ state }) => badgesWidth(state.badges))),
      sums: places.some(({ state }) => state.sum),
    };
    if (JSON.stringify(needs) === JSON.stringify(this.needs)) return;
    this.needs = needs;
    this.fit();
  }

  /** @param {Screen} screen */
  showOrder({ order, inscription, in_turn }) {
    this.clockwise = order.clockwise;
    byId("inscription").textContent = inscription[0];
    byId("inscription").classList.toggle("urgent", inscription[1]);
    byId("now").textContent = order.now;
    byId("now").classList.toggle("own", in_turn);
    byId("next-up").textContent = order.next_up;
    byId("direction").hidden = !order.next_up;
    byId("direction").classList.toggle("reversed", !order.clockwise);
  }

  /** A seat at full size, where a tap looks through a pile. @param {number} seat */
  open(seat) {
    const [plan] = this.layout.seats[seat];
    const view = new PlanView(this.layout, plan, true);
    byId("seat-title").replaceChildren(make("span", "head", ...this.seats[seat].headParts()));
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
    const seat = this.seats.find(({ place }) => id === `stool:${place?.state.sitter.stool}`);
    const { x, y, height } = (seat?.head ?? this.centre.element).getBoundingClientRect();
    return new DOMRect(x + 4, y + height / 2 - 9, 13, 18);
  }
}
