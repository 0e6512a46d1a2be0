// A card under the finger. It lifts and tilts, and snaps to a pile that takes it.

import { byId, make, setVariables } from "./dom.js";

/** In pixels, from the edge of a pile. */
const SNAPS_WITHIN = 22;
const MOST_TILT = 14;
/** How long a dropped card waits for the host's answer. */
const LONGEST_WAIT = 700;

/** @type {Drag | null} */
let dropped = null;

export class Drag {
  /** @param {HTMLElement} pile @param {number} x @param {number} y  Where it was pressed. */
  constructor(pile, x, y) {
    const card = topCard(pile);
    const copy = /** @type {HTMLElement} */ (card.cloneNode(true));
    copy.style.removeProperty("--down");
    this.pile = pile;
    this.pressed = { x, y };
    this.home = card.getBoundingClientRect();
    this.lastX = x;
    this.tilt = -4;
    /** @type {HTMLElement | undefined} */
    this.target = undefined;
    this.element = make("span", "pile flying dragged", copy);
    const { width, height } = this.home;
    setVariables(this.element, { across: `${width}px`, along: `${height}px`, aspect: 1 });
    document.body.append(this.element);
    pile.classList.add("carried");
  }

  /** @param {number} x @param {number} y */
  move(x, y) {
    const { home, pressed } = this;
    this.tilt = Math.max(-MOST_TILT, Math.min(MOST_TILT, 0.7 * this.tilt + 0.4 * (x - this.lastX)));
    this.lastX = x;
    this.target = pileNear(x, y, this.pile);
    const snapped = this.target?.dataset.mark === "target" ? this.target : null;
    const {
      x: left,
      y: top,
      width,
      height,
    } = snapped
      ? topCard(snapped).getBoundingClientRect()
      : new DOMRect(home.x + x - pressed.x, home.y + y - pressed.y, home.width, home.height);
    const scale = `scale(${width / home.width}, ${height / home.height})`;
    this.element.classList.toggle("snapped", snapped !== null);
    this.element.style.transform = `translate(${left}px, ${top}px) ${scale}`;
    setVariables(this.element, { tilt: `${this.tilt}deg` });
  }

  /** On a pile, it stays until the host has answered. */
  drop() {
    if (!this.target) return this.end();
    dropped = this;
    setTimeout(() => this.end(), LONGEST_WAIT);
  }

  end() {
    this.element.remove();
    this.pile.classList.remove("carried");
    if (dropped === this) dropped = null;
  }
}

/** Where a card lies that was dropped for a flight to this pile. @param {string} target */
export function droppedOn(target) {
  return dropped?.target?.dataset.id === target ? dropped.element.getBoundingClientRect() : null;
}

export function forgetDrop() {
  dropped?.end();
}

/** @param {HTMLElement} pile */
function topCard(pile) {
  return [...pile.querySelectorAll(".card")].pop() ?? pile;
}

/** The pile under this point, or else the nearest target in reach. @param {number} x @param {number} y @param {HTMLElement} source */
function pileNear(x, y, source) {
  const piles = [...byId("table").querySelectorAll("button")]
    .filter((pile) => pile.classList.contains("pile"))
    .map((pile) => {
      const { left, right, top, bottom } = pile.getBoundingClientRect();
      const across = Math.max(0, left - x, x - right);
      return { pile, distance: Math.hypot(across, Math.max(0, top - y, y - bottom)) };
    })
    .filter(({ pile, distance }) => distance <= (pile.dataset.mark === "target" ? SNAPS_WITHIN : 0))
    .sort((one, other) => one.distance - other.distance);
  return piles[0]?.pile === source ? undefined : piles[0]?.pile;
}
