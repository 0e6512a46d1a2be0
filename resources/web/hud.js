// The HUD's words, and the start of one's turn: the orange border, the bell and vibration.

/** @import {Screen} from "./types.js" */
import { announce, byId, dialogById } from "./dom.js";
import { ringBell } from "./sound.js";

let inTurn = false;
let prompt = "";

/** @param {Screen} screen */
export function showHud(screen) {
  const text = screen.refusal || screen.prompt;
  byId("heading").textContent = screen.in_turn || !screen.prompt ? screen.heading : "";
  byId("prompt-text").textContent = text;
  byId("prompt").className = screen.refusal ? "refusal" : "";
  byId("prompt").classList.toggle("long", text.length > 64);
  byId("hud").classList.toggle("turn", screen.in_turn);
  if (screen.in_turn && !inTurn) {
    announce(`${screen.heading}. ${screen.prompt}`);
    dialogById("seat-dialog").close();
    ringBell();
    // Chromium logs an error for a vibration before the first tap.
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([90, 60, 90]);
  } else if (screen.refusal || (screen.in_turn && screen.prompt !== prompt)) {
    announce(text);
  }
  inTurn = screen.in_turn;
  prompt = screen.prompt;
}
