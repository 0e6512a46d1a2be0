// Taps and drags. A drag is a tap on its card and then one on its target, so both allow the same moves.

import { byId, make } from "./dom.js";

const DRAG_FROM = 10;

/** @param {EventTarget | null} target */
function tappable(target) {
  const element = target instanceof Element && target.closest("[data-id]");
  return element instanceof HTMLElement ? element : null;
}

/** @param {(id: string) => void} tap @param {() => void} hurry */
export function listenForInput(tap, hurry) {
  /** @type {{pile: HTMLElement, x: number, y: number, dragged?: HTMLElement} | null} */
  let press = null;
  let droppedAt = -Infinity;

  function release() {
    press?.dragged?.remove();
    press?.pile.classList.remove("carried");
    press = null;
  }

  document.addEventListener("click", ({ target, timeStamp }) => {
    const element = tappable(target);
    if (timeStamp - droppedAt < 50) return; // a mouse clicks at the end of a drag
    hurry();
    if (element) tap(`${"looks" in element.dataset ? "look:" : ""}${element.dataset.id}`);
    else if (target instanceof Element && target.closest("#table") && !target.closest("button"))
      tap("");
  });

  byId("table").addEventListener("pointerdown", ({ target, clientX, clientY, isPrimary }) => {
    const pile = tappable(target);
    if (!isPrimary) return;
    release();
    if (!pile?.classList.contains("pile")) return;
    hurry();
    press = { pile, x: clientX, y: clientY };
  });

  addEventListener("pointermove", ({ clientX, clientY, isPrimary }) => {
    if (!press || !isPrimary) return;
    const { pile, x, y } = press;
    if (!press.dragged && Math.hypot(clientX - x, clientY - y) > DRAG_FROM && pile.dataset.mark) {
      press.dragged = lift(pile);
      if (pile.dataset.mark !== "chosen") tap(pile.dataset.id ?? "");
    }
    if (press.dragged) press.dragged.style.translate = `${clientX - x}px ${clientY - y}px`;
  });

  addEventListener("pointerup", ({ clientX, clientY, timeStamp, isPrimary }) => {
    if (!isPrimary) return;
    if (press?.dragged) {
      const target = tappable(document.elementFromPoint(clientX, clientY));
      droppedAt = timeStamp;
      if (target?.classList.contains("pile") && target !== press.pile) tap(target.dataset.id ?? "");
    }
    release();
  });

  addEventListener("pointercancel", release);
}

/** A copy of the pile's top card, which follows the finger. @param {HTMLElement} pile */
function lift(pile) {
  const card = [...pile.querySelectorAll(".card")].pop() ?? make("span");
  const { x, y, width, height } = card.getBoundingClientRect();
  const copy = /** @type {HTMLElement} */ (card.cloneNode(true));
  const dragged = make("span", "pile flying dragged", copy);
  copy.style.removeProperty("--down");
  dragged.style.setProperty("--across", `${width}px`);
  dragged.style.setProperty("--along", `calc(${height}px / var(--aspect))`);
  dragged.style.transform = `translate(${x}px, ${y}px)`;
  document.body.append(dragged);
  pile.classList.add("carried");
  return dragged;
}
