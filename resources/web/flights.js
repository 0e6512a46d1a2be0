// Cards in the air. The host times each flight, and says how the piles look in passing.

/** @import {Board} from "./board.js" */
/** @import {Flight} from "./types.js" */
import { cardElement, faceOf } from "./cards.js";
import { make, reducedMotion, setVariables } from "./dom.js";
import { droppedOn, forgetDrop } from "./drag.js";
import { showHighlight } from "./effects.js";
import { showBanner } from "./header.js";
import { playCardSound } from "./sound.js";

export class Animation {
  /** @param {Board} board @param {Flight[]} flights @param {() => number} speed @param {() => void} done */
  constructor(board, flights, speed, done) {
    this.board = board;
    this.speed = speed;
    this.done = done;
    this.moments = flights
      .flatMap((flight) => [
        { at: flight.start, flight, landing: false },
        { at: flight.end, flight, landing: true },
      ])
      .sort((one, other) => one.at - other.at);
    /** @type {Map<Flight, HTMLElement>} */
    this.flying = new Map();
    this.time = 0;
    this.last = performance.now();
    this.request = 0;
  }

  step() {
    const now = performance.now();
    this.time += ((now - this.last) / 1000) * this.speed();
    this.last = now;
    while (this.moments.length && this.moments[0].at <= this.time) {
      const [{ flight, landing }] = this.moments.splice(0, 1);
      if (landing) this.land(flight);
      else this.lift(flight);
    }
    if (this.moments.length) this.request = requestAnimationFrame(() => this.step());
    else this.done();
  }

  /** Cuts it short. The screen that follows has every pile as it ends up. */
  finish() {
    cancelAnimationFrame(this.request);
    for (const element of this.flying.values()) element.remove();
    this.done();
  }

  /** @param {Flight} flight */
  lift(flight) {
    const { board } = this;
    if (flight.banner) showBanner(flight.banner);
    if (flight.sound) playCardSound(flight.sound);
    if (flight.source && flight.target && flight.end > this.time && !reducedMotion.matches) {
      const from = droppedOn(flight.target) ?? board.rectOf(flight.source);
      this.fly(flight, from, board.rectOf(flight.target));
    }
    if (droppedOn(flight.target ?? "")) forgetDrop();
    if (flight.highlight?.on_landing === false) showHighlight(board, flight.highlight);
    board.showPiles(flight.lifted ?? {});
  }

  /** @param {Flight} flight */
  land(flight) {
    this.flying.get(flight)?.remove();
    this.flying.delete(flight);
    this.board.showPiles(flight.landed ?? {});
    if (flight.highlight?.on_landing) showHighlight(this.board, flight.highlight);
  }

  /** @param {Flight} flight @param {DOMRect} from @param {DOMRect} to */
  fly(flight, from, to) {
    const { layout } = this.board;
    const [before, after] = flight.faces ?? [null, null];
    const { width, height } = from.width > to.width ? from : to;
    const faces = [...new Set([before, after])].map((card) => cardElement(faceOf(layout, card)));
    const element = make("span", `pile flying ${width < 43 ? "small" : ""}`, ...faces);
    setVariables(element, { across: `${width}px`, along: `${height / layout.aspect}px` });
    document.body.append(element);
    this.flying.set(flight, element);
    /** @param {DOMRect} rect */
    const at = (rect) =>
      `translate(${rect.x}px, ${rect.y}px) scale(${rect.width / width}, ${rect.height / height})`;
    const duration = ((flight.end - this.time) * 1000) / this.speed();
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration, easing: "ease-in-out", fill: "both" };
    element.animate({ transform: [at(from), at(to)] }, timing);
    if (faces.length > 1) {
      faces[0].animate({ transform: ["scaleX(1)", "scaleX(0)", "scaleX(0)"] }, timing);
      faces[1].animate({ transform: ["scaleX(0)", "scaleX(0)", "scaleX(1)"] }, timing);
    }
  }
}
