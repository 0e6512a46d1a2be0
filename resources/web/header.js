// The bar above the table: banners, clocks, and the question of who may watch.

/** @import {Timers} from "./types.js" */
import { announce, button, byId, make } from "./dom.js";
import { showCountdown } from "./legends.js";
import { words } from "./words.js";

const BANNER_TIME = 3200;

let bannerTimer = 0;
/** @type {Timers} */
let timers = { countdown: null, turn: null, wait: null };
let timedAt = 0;

/** @param {...(Node | string)} parts */
export function showBanner(...parts) {
  const banner = byId("banner");
  banner.replaceChildren(make("span", "", ...parts));
  banner.hidden = false;
  clearTimeout(bannerTimer);
  bannerTimer = setTimeout(() => {
    banner.hidden = true;
  }, BANNER_TIME);
}

/** @param {Timers} latest */
export function setTimers(latest) {
  timers = latest;
  timedAt = Date.now();
  tick();
}

/** @param {[number, string][]} requests @param {(id: string, value: number) => void} choose */
export function showWatchRequests(requests, choose) {
  const bars = requests.map(([number, text]) => {
    announce(text);
    const refuse = button(words.labels.refuse, () => choose("refuse", number));
    const allow = button(words.labels.allow, () => choose("allow", number), "primary");
    return make("div", "", make("p", "", text), refuse, allow);
  });
  byId("asking").replaceChildren(...bars);
}

function tick() {
  /** @param {number} seconds */
  const left = (seconds) => Math.max(0, Math.ceil(seconds - (Date.now() - timedAt) / 1000));
  const { countdown, turn, wait } = timers;
  const seconds = wait ? left(wait[1]) : turn === null ? null : left(turn);
  const time =
    seconds === null ? "" : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (byId("clock").textContent !== time) byId("clock").textContent = time;
  if (wait) byId("latest").textContent = wait[0];
  showCountdown(countdown === null ? null : Math.max(1, left(countdown)));
}

setInterval(tick, 250);
