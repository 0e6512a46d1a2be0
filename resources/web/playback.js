// Shows each frame in its turn: first its flights, and then its screen.

/** @import {Frame, Place, Screen, Seat, Stool} from "./types.js" */
import { Board } from "./board.js";
import { cardElement, faceOf } from "./cards.js";
import { announce, byId, dialogById, make, setVariables } from "./dom.js";
import { forgetDrop } from "./drag.js";
import { Animation } from "./flights.js";
import { showBanner } from "./header.js";
import { showHud } from "./hud.js";
import { showButtons } from "./legends.js";
import { addToLog, clearLog } from "./log.js";
import { showResult } from "./result.js";
import { showSheet } from "./scores.js";
import { showStools } from "./stools.js";

const LONGEST_BACKLOG = 30;

export class Playback {
  constructor() {
    /** @type {Board | null} */
    this.board = null;
    /** @type {Frame | null} */
    this.newest = null;
    this.skipping = false;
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

  /** @param {Frame} changes */
  add(changes) {
    const screen = { ...this.newest?.screen, ...changes.screen };
    const places = changes.places.map((place, index) => place ?? this.newest?.places[index]);
    this.newest = { ...changes, screen, places };
    this.waiting.push(this.newest);
    if (!this.animation) this.next();
    if (document.hidden || this.skipping || this.waiting.length > LONGEST_BACKLOG) this.catchUp();
    this.skipping &&= Boolean(screen.buttons.skip?.enabled);
  }

  /** Nothing is animated until the bots have finished. */
  skip() {
    this.skipping = Boolean(this.newest?.screen.buttons.skip?.enabled);
    this.catchUp();
  }

  catchUp() {
    while (this.animation) this.animation.finish();
  }

  /** A tap never waits for an animation, if a move may follow. */
  hurry() {
    if (this.newest?.screen.in_turn) this.catchUp();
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
        if (frame.layout) this.prepare(frame);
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
    game.classList.remove("over");
    dialogById("seat-dialog").close();
    if (fresh_deal) {
      clearLog();
      dialogById("menu-dialog").close();
    }
    this.board = layout ? new Board(layout) : null;
  }

  /** A new board needs its sizes before the first card flies. @param {Frame} frame */
  prepare({ screen, places }) {
    showButtons(screen.buttons);
    this.board?.show({ ...screen, piles: {}, result: null }, /** @type {Place<Seat>[]} */ (places));
  }

  /** @param {Frame} frame */
  show({ screen, places }) {
    const seats = /** @type {Place<Seat>[]} */ (places);
    this.played = screen.played;
    forgetDrop();
    showButtons(screen.buttons);
    showHud(screen);
    const resized = showResult(screen, seats);
    if (this.board) this.board.show(screen, seats);
    else showStools(/** @type {Place<Stool>[]} */ (places), screen.match);
    if (resized) this.board?.fit();
    for (const news of screen.news) {
      if (news.logged) addToLog(news, this.board?.layout);
      if (news.logged) byId("latest").textContent = news.text;
      if (news.banner) showBanner(news.text);
      announce(news.text);
    }
    showSheet(screen, seats);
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
