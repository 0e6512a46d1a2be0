// The turn bell, and the sounds of cards and big moments. A browser allows them only after a tap.

import { device } from "./storage.js";
import { words } from "./words.js";

const NO_BELL = "none";
const BETWEEN_CARDS = 70;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer>>} */
const buffers = new Map();
let lastCard = 0;

export function chosenBell() {
  return device.get("bell") in words.bells ? device.get("bell") : Object.keys(words.bells)[0];
}

export function ringBell() {
  if (chosenBell() !== NO_BELL) play(chosenBell());
}

/** @param {string} name */
export function playCardSound(name) {
  if (device.get("card_sounds") !== "on" || Date.now() - lastCard < BETWEEN_CARDS) return;
  lastCard = Date.now();
  play(name);
}

/** @param {string} name */
export function playHighlightSound(name) {
  if (device.get("highlight_sounds") !== "off") play(name);
}

/** @param {string} name */
async function play(name) {
  const audio = context;
  if (audio?.state !== "running") return; // or it would sound late, at the next tap
  const loading =
    buffers.get(name) ??
    fetch(`/sounds/${name}.wav`).then(async (file) =>
      audio.decodeAudioData(await file.arrayBuffer()),
    );
  buffers.set(name, loading);
  try {
    const source = new AudioBufferSourceNode(audio, { buffer: await loading });
    source.connect(audio.destination);
    source.start();
  } catch {
    buffers.delete(name); // the Wi-Fi may be back by the next turn
  }
}

// iOS suspends the context at each lock, so every tap resumes it.
for (const event of ["pointerup", "keydown"]) {
  addEventListener(event, () => {
    context ??= new AudioContext();
    if (context.state !== "running") context.resume();
  });
}
