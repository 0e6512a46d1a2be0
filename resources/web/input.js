// Taps and drags. A drag is a tap on its card and then one on its target, so both allow the same moves.

import { byId } from "./dom.js";
import { Drag } from "./drag.js";

const DRAG_FROM = 10;

/** @param {EventTarget | null} target */
function tappable(target) {
  const element = target instanceof Element && target.closest("[data-id]");
  return element instanceof HTMLElement ? element : null;
}

/** @param {HTMLElement} pile */
function canLift(pile) {
  return Boolean(pile.dataset.mark && pile.querySelector(".card"));
}

/** @param {(id: string) => void} tap @param {() => void} hurry */
export function listenForInput(tap, hurry) {
  /** @type {{pile: HTMLElement, x: number, y: number, drag?: Drag} | null} */
  let press = null;
  let droppedAt = -Infinity;

  function release() {
    press?.drag?.end();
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
    if (!press.drag && Math.hypot(clientX - x, clientY - y) > DRAG_FROM && canLift(pile)) {
      press.drag = new Drag(pile, x, y);
      if (pile.dataset.mark !== "chosen") tap(pile.dataset.id ?? "");
    }
    press.drag?.move(clientX, clientY);
  });

  addEventListener("pointerup", ({ clientX, clientY, timeStamp, isPrimary }) => {
    if (!isPrimary) return;
    const drag = press?.drag;
    press = null;
    if (!drag) return;
    droppedAt = timeStamp;
    hurry();
    drag.move(clientX, clientY);
    drag.drop();
    if (drag.target) tap(drag.target.dataset.id ?? "");
  });

  addEventListener("pointercancel", release);
}
