// Cards and piles as elements. Sizes come from the custom properties of the plan that holds them.

/** @import {Card, Face, Layout, Pile, Plan, Slot, TurnCard} from "./types.js" */
import { icon, make, setVariables } from "./dom.js";

/** How far each card of a fanned pile lies below the last, in card widths. */
const FAN_STEP = 0.28;

/** @param {Face | null} face  Null for the back. */
export function cardElement(face) {
  if (!face) return make("span", "card back");
  const card = make("span", `card ${face.trim ?? ""}`, make("span", "text", face.text));
  setVariables(card, { paper: face.paper, ink: face.ink });
  if (face.corner) card.append(make("span", "corner", face.corner));
  if (face.label) card.append(make("span", "label", face.label));
  if (face.icon) card.append(icon(face.icon));
  return card;
}

/** @param {Layout} layout @param {Card} card */
export function faceOf(layout, card) {
  return card === null ? null : layout.faces[card];
}

/**
 * A turn's little cards, the newest last. Any before the last `most` are counted instead.
 * @param {Layout} layout @param {TurnCard[]} cards @param {number} [most]
 */
export function turnElement(layout, cards, most = 6) {
  const little = cards.slice(-most).map(([card, style]) => {
    const { text, paper, ink } = layout.faces[card];
    const element = make("span", `little ${style}`, text);
    setVariables(element, { paper, ink });
    return element;
  });
  if (cards.length > most) little.unshift(make("span", "more", `+${cards.length - most}`));
  return make("span", "turn-cards", ...(most < Infinity ? little.reverse() : little));
}

export class PileView {
  /** @param {Layout} layout @param {string} id @param {boolean} tappable */
  constructor(layout, id, tappable) {
    this.layout = layout;
    this.element = make(tappable ? "button" : "span", "pile");
    if (tappable) this.element.dataset.id = id;
    /** @type {Partial<Slot>} */
    this.slot = {};
    /** @type {Pile} */
    this.pile = {};
  }

  /** @param {Slot} slot */
  place(slot) {
    this.slot = slot;
    setVariables(this.element, { x: slot.x, y: slot.y, size: slot.width });
    this.element.classList.toggle("mat", slot.mat);
    this.element.classList.toggle("out-of-play", slot.out_of_play);
    this.show(this.pile);
  }

  /** @param {Pile} pile */
  show(pile) {
    const { element, slot } = this;
    const { cards = [], size = 0 } = pile;
    const shown = cards.slice(-1 - Math.floor((slot.fan ?? 0) / FAN_STEP + 0.01));
    this.pile = pile;
    element.replaceChildren(
      ...shown.map((card, index) => {
        const child = cardElement(faceOf(this.layout, card));
        setVariables(child, { down: index * FAN_STEP });
        return child;
      }),
    );
    if (pile.stands_for)
      element.lastElementChild?.append(make("span", "stands-for", pile.stands_for));
    if (slot.counted) element.append(make("span", "count", String(size)));
    else if (slot.browsable && size > shown.length)
      element.append(make("span", "count depth", String(size)));
    if (pile.caption) element.append(make("span", "caption", pile.caption));
    setVariables(element, { spread: Math.max(0, shown.length - 1) * FAN_STEP });
    element.classList.toggle("deep", size > shown.length);
    for (const state of /** @type {const} */ (["hinted", "inviting", "changed", "urgent"]))
      element.classList.toggle(state, Boolean(pile[state]));
    this.mark(pile.mark);
    if (pile.name && element.dataset.id) element.setAttribute("aria-label", pile.name);
  }

  /** @param {string | undefined} mark */
  mark(mark) {
    const { dataset } = this.element;
    if (!mark || !dataset.id) delete dataset.mark;
    else if (dataset.mark !== mark) dataset.mark = mark;
  }

  /** Where the top card lies, or would lie. */
  topRect() {
    const cards = this.element.querySelectorAll(".card");
    return (cards[cards.length - 1] ?? this.element).getBoundingClientRect();
  }
}

/** The piles of one seat, or of the middle. */
export class PlanView {
  /** @param {Layout} layout @param {Plan} plan @param {boolean} tappable */
  constructor(layout, plan, tappable) {
    const ids = Object.keys(plan.slots);
    this.piles = new Map(ids.map((id) => [id, new PileView(layout, id, tappable)]));
    this.element = make("span", "plan", ...[...this.piles.values()].map((pile) => pile.element));
  }

  /** @param {Plan} plan @param {number} unit  A card's width in pixels. @param {number} squash */
  resize(plan, unit, squash) {
    sizeCards(this.element, unit, squash);
    setVariables(this.element, { width: plan.width, height: plan.height });
    for (const [id, pile] of this.piles) pile.place(plan.slots[id]);
  }
}

/** A squash below 1 makes cards lower, to save height. @param {HTMLElement} element @param {number} unit @param {number} squash */
export function sizeCards(element, unit, squash) {
  setVariables(element, { across: `${unit}px`, along: `${unit * squash}px` });
  element.classList.toggle("small", unit < 43);
}
