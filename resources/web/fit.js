// How large the cards are. One's own come first, then the middle, and rivals get what is left.

/** @import {Layout, Plan} from "./types.js" */
/** @import {Head} from "./heads.js" */
import { nearHeads, rivalHeads } from "./heads.js";

/**
 * @typedef {{width: number, height: number}} Size
 * @typedef {{plan: number, unit: number, squash: number, head: Head, scale: number,
 *   width: number}} SeatFit
 * @typedef {object} Room  In pixels, measured while all cards have no size.
 * @property {number} em
 * @property {Size} rivals  For each group of rivals.
 * @property {number} groups  A watcher has rivals above and below the middle.
 * @property {Size} middle  The width for its piles, and the height that it has anyway.
 * @property {number} nearWidth
 * @property {number | null} nearHeight  Null if one's own cards take their height from the rivals.
 * @property {boolean} over  After the game the hand is gone, and no card is tapped to move.
 * @property {number} badges  The widest, in ems.
 * @property {boolean} sums
 */

const SMALLEST_TAP = 44.6;
const SMALLEST_CARD = 8;
const LEGIBLE = 20;
const DETAILED = 43;
const SQUASHES = [1, 0.9, 0.8, 0.72];
const SCALES = Array.from({ length: 14 }, (_, step) => 0.9 ** step);
const HEAD_SCALES = [1, 1.25, 1.55];
/** In ems: a seat's padding and gap. */
const EDGE = 0.72;

/** The middle without its legends, which the page lays out by itself. @param {Plan} plan @returns {Plan} */
export function pilesOnly(plan) {
  const slots = Object.entries(plan.held ? { ...plan.slots, "hand:0": plan.held } : plan.slots);
  const left = Math.min(...slots.map(([, slot]) => slot.x));
  const right = Math.max(...slots.map(([, slot]) => slot.x + slot.width));
  const moved = slots.map(([id, slot]) => [id, { ...slot, x: slot.x - left }]);
  return { ...plan, width: right - left, slots: Object.fromEntries(moved) };
}

/** @param {Layout} layout @param {Room} room */
export function bestFit(layout, room) {
  const { aspect, own, partner, seats } = layout;
  const { em, over } = room;
  const centre = pilesOnly(layout.centre);
  const nearSeats = [own, partner].filter((seat) => seat !== null).length;
  const rivalPlans = seats.filter((_, seat) => seat !== own && seat !== partner)[0];
  const rivals = Math.ceil((seats.length - nearSeats) / room.groups);
  const places = own === null || over || centre.held ? 0 : layout.hand_size;
  const smallest = over || own === null ? SMALLEST_CARD : SMALLEST_TAP;
  const nearWidth = room.nearWidth - EDGE * em;
  const plans = own === null ? [{ width: 1, height: 0 }] : seats[own];
  const fits = [];
  for (const [index, plan] of plans.entries()) {
    for (const head of own === null ? nearHeads(room).slice(0, 1) : nearHeads(room)) {
      for (const squash of SQUASHES.filter((each) => each * aspect >= 1)) {
        for (const scale of SCALES) {
          /** @param {number} widest */
          const sized = (widest) =>
            Math.min(widest, Math.max(smallest, Math.min(widest, em * 7) * scale));
          const side = head.beside ? head.width * em : 0;
          const unit = sized((nearWidth - side) / plan.width);
          const hand = places ? sized((nearWidth - em) / (places * 1.08)) : unit;
          const largest =
            over && room.nearHeight !== null ? Math.max(unit, room.rivals.height / 7) : unit;
          const middle = Math.min(room.middle.width / centre.width, largest);
          const cards = plan.height * unit * squash;
          const seat = head.beside ? Math.max(cards, head.height * em) : cards + head.height * em;
          const near = nearSeats * (seat + EDGE * em) + (places ? hand * aspect * squash : 0);
          const far = Math.max(0, centre.height * middle * squash - room.middle.height);
          const taken = far + (room.nearHeight === null ? near : 0);
          const left = { ...room.rivals, height: room.rivals.height - taken / room.groups };
          const rival = fitRivals(
            rivalPlans,
            rivals,
            left,
            room,
            nearSeats ? largest * 0.85 : middle,
          );
          const overflow = Math.max(0, near - (room.nearHeight ?? near), -left.height);
          const shortfall = Math.max(0, smallest - unit) * 50;
          const legible = rival.appeal * Math.min(1, rival.unit / LEGIBLE);
          const size = nearSeats
            ? Math.cbrt(unit * hand * middle) ** (over ? 1 : 1.4)
            : Math.min(middle, rival.unit * 1.4) ** 0.7;
          const roomy = index < plans.length - 1 && unit < DETAILED ? 0.5 : 1 - 0.06 * index;
          const appeal = size * squash * legible * head.appeal * roomy;
          const width = Math.min(nearWidth, Math.max(side + plan.width * unit, head.width * em));
          fits.push({
            near: { plan: index, unit, squash, head, scale: 1, width },
            hand,
            middle,
            rival,
            appeal: overflow + shortfall ? -overflow - shortfall : appeal,
          });
          if (Math.max(unit, hand) <= smallest) break;
        }
      }
    }
  }
  return fits.reduce((one, other) => (other.appeal > one.appeal ? other : one));
}

/**
 * @param {Plan[]} plans @param {number} count @param {Size} area @param {Room} room
 * @param {number} largest @returns {SeatFit & {appeal: number}}
 */
function fitRivals(plans, count, area, room, largest) {
  const heads = rivalHeads(room);
  const distant = room.groups > 1; // a watcher may be reading from a sofa
  let best = { plan: 0, unit: 0, squash: 1, head: heads[0], scale: 1, width: 0, appeal: -1 };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    if (Math.ceil(count / rows) < columns) continue;
    const width = area.width / columns - EDGE * room.em;
    const height = Math.max(1, area.height / rows - EDGE * room.em);
    for (const head of heads) {
      for (const scale of HEAD_SCALES) {
        const [across, down] = [head.width * room.em * scale, head.height * room.em * scale];
        const [side, top] = head.beside ? [across, 0] : [0, down];
        const roomy = Math.min(1, width / across, height / down);
        if (scale > 1 && roomy < 1) break;
        for (let plan = 0; plan < plans.length; plan++) {
          const [wide, high] = [plans[plan].width, plans[plan].height];
          const unit = Math.min((width - side) / wide, (height - top) / (high * 0.8), largest);
          if (scale > 1 && unit < (distant ? 1.3 : 1.9) * room.em * scale) continue;
          const squash = Math.max(0.8, Math.min(1, (height - top) / (high * unit) || 0));
          const fanned = plan < plans.length - 1; // a fan can be read only on larger cards
          const bonus = fanned ? (unit < DETAILED ? 0.5 : 1.2 - 0.05 * plan) : 1;
          const looks =
            bonus * head.appeal * squash ** 0.6 * scale ** (distant ? 1.1 : 0.5) * roomy ** 6;
          const appeal = Math.max(unit, 0.01) * looks;
          if (appeal <= best.appeal) continue;
          const shown = Math.max(unit, SMALLEST_CARD);
          const wanted = Math.max(side + wide * shown, head.beside ? 0 : across * 1.4);
          const seat = Math.max(side + wide * shown, Math.min(width, wanted));
          best = { plan, unit: shown, squash, head, scale, width: seat, appeal };
        }
      }
    }
  }
  return best;
}
