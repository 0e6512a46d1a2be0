// The HUD's words, and the start of one's turn: the orange border, the bell and vibration.

/** @import {Screen} from "./types.js" */
import { announce, byId, dialogById } from "./dom.js";
import { ringBell } from "./sound.js";

const SMALLEST_PROMPT = 0.64;

const element = byId("prompt");
let inTurn = false;
let prompt = "";

/** @param {Screen} screen */
export function showHud(screen) {
  const text = screen.refusal || screen.prompt;
  element.className = screen.refusal ? "refusal" : "";
  if (element.textContent !== (text || screen.heading)) {
    element.textContent = text || screen.heading;
    fitPrompt();
  }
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

/** A long prompt gets smaller letters, so that the buttons and cards stay where they are. */
function fitPrompt() {
  for (let size = 1; size >= SMALLEST_PROMPT; size -= 0.07) {
    element.style.fontSize = `${size}em`;
    if (element.scrollHeight <= element.clientHeight + 1) return;
  }
}

new ResizeObserver(fitPrompt).observe(byId("hud-row"));
