// Shows each frame in its turn: first its flights, and then its screen.

/** @import {Frame, Place, Screen} from "./types.js" */
import { Board } from "./board.js";
import { cardElement, faceOf } from "./cards.js";
import { addLine, announce, byId, dialogById, make, setVariables } from "./dom.js";
import { Animation } from "./flights.js";
import { showBanner } from "./header.js";
import { showHud } from "./hud.js";
import { showButtons } from "./legends.js";
import { showResult, showSheet } from "./scores.js";
import { showStools } from "./stools.js";

const LONGEST_BACKLOG = 30;

export class Playback {
  constructor() {
    /** @type {Board | null} */
    this.board = null;
    /** @type {Place[]} */
    this.places = [];
    /** @type {Frame[]} */
    this.waiting = [];
    /** @type {Animation | null} */
    this.animation = null;
    /** Of the screen that is showing. It goes with each tap. */
    this.played = 0;
    new ResizeObserver(() => this.board?.fit()).observe(byId("table"));
    // A hidden page gets no animation frames, and its bell should still ring.
    document.addEventListener("visibilitychange", () => this.catchUp());
  }

  /** @param {Frame} frame */
  add(frame) {
    this.waiting.push(frame);
    if (!this.animation) this.next();
    if (document.hidden || this.waiting.length > LONGEST_BACKLOG) this.catchUp();
  }

  catchUp() {
    while (this.animation) this.animation.finish();
  }

  /** A tap never waits for an animation, if a move may follow. */
  hurry() {
    const newest = this.waiting[this.waiting.length - 1] ?? this.showing;
    if (newest?.screen.in_turn) this.catchUp();
  }

  next() {
    for (let frame = this.waiting.shift(); frame; frame = this.waiting.shift()) {
      const showing = frame;
      this.showing = showing;
      if (frame.layout !== undefined) this.layOut(frame);
      if (this.board && frame.screen.flights.length) {
        const speed = () =>
          1 + this.waiting.filter(({ screen }) => screen.flights.length).length / 2;
        this.animation = new Animation(this.board, frame.screen.flights, speed, () => {
          this.animation = null;
          this.show(showing);
          this.next();
        });
        if (frame.screen.played !== this.played) this.board.hideMarks();
        this.animation.step();
        return;
      }
      this.show(frame);
    }
  }

  /** @param {Frame} frame */
  layOut({ layout, fresh_deal }) {
    const game = byId("game");
    game.dataset.view = !layout ? "stools" : layout.own === null ? "watching" : "playing";
    setVariables(document.body, { aspect: layout?.aspect ?? 1.42 });
    byId("result").hidden = true;
    dialogById("seat-dialog").close();
    if (fresh_deal) {
      byId("moves").replaceChildren();
      dialogById("menu-dialog").close();
    }
    this.board = layout ? new Board(layout) : null;
    this.unfitted = true;
  }

  /** @param {Frame} frame */
  show({ screen, places = this.places }) {
    this.places = places;
    this.played = screen.played;
    showButtons(screen.buttons);
    if (this.board) this.board.show(screen, places);
    else showStools(screen.stools, places);
    if (this.unfitted) this.board?.fit(); // only now do the legends have their words
    this.unfitted = false;
    for (const { text, logged, banner } of screen.news) {
      if (logged) addLine(byId("moves"), make("li", "", text));
      if (logged) byId("latest").textContent = text;
      if (banner) showBanner(text);
      announce(text);
    }
    showHud(screen);
    showSheet(screen);
    showResult(screen.result);
    this.showPreview(screen);
  }

  /** @param {Screen} screen */
  showPreview({ preview }) {
    const [dialog, layout] = [dialogById("preview-dialog"), this.board?.layout];
    if (!layout || !preview.length) return dialog.close();
    const cards = preview.map(([card, name]) => {
      const element = make("span", "pile", cardElement(faceOf(layout, card)));
      element.setAttribute("role", "img");
      element.setAttribute("aria-label", name);
      return element;
    });
    byId("preview").replaceChildren(...cards.reverse());
    if (!dialog.open) dialog.showModal();
  }
}
