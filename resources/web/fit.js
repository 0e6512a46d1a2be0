// How large the cards are. One's own come first, then the middle, and rivals get what is left.

/** @import {Layout, Plan} from "./types.js" */

/**
 * @typedef {{width: number, height: number}} Size
 * @typedef {{plan: number, unit: number, squash: number}} Fit
 * @typedef {Fit & {columns: number, beside: boolean, appeal: number}} RivalsFit
 * @typedef {object} Room  In pixels, measured while all cards have no size.
 * @property {number} em
 * @property {Size} rivals  For each group of rivals.
 * @property {number} groups  A watcher has rivals above and below the middle.
 * @property {Size} middle  The width for its piles, and the height that it has anyway.
 * @property {number} nearWidth
 * @property {number | null} nearHeight  Null if one's own cards take their height from the rivals.
 */

const SMALLEST_TAP = 45;
const SMALLEST_RIVAL = 9;
const LEGIBLE = 20;
const SQUASHES = [1, 0.9, 0.8];
const SCALES = Array.from({ length: 16 }, (_, step) => 1 - step * 0.05);
/** In ems: a seat's padding and gap, and its head when above or beside the cards. */
const SEAT = { edge: 0.95, head: 1.45, side: 6.6 };

/** The plan without the room for legends, which the page lays out by itself. @param {Plan} plan @returns {Plan} */
export function pilesOnly(plan) {
  const slots = Object.entries(plan.slots);
  const left = Math.min(...slots.map(([, slot]) => slot.x));
  const right = Math.max(...slots.map(([, slot]) => slot.x + slot.width));
  const moved = slots.map(([id, slot]) => [id, { ...slot, x: slot.x - left }]);
  return { ...plan, width: right - left, slots: Object.fromEntries(moved) };
}

/** @param {Layout} layout @param {Room} room */
export function bestFit(layout, room) {
  const { aspect, hand_size: places, own } = layout;
  const centre = pilesOnly(layout.centre);
  const rivalPlans = layout.seats[own === 0 ? 1 : 0];
  const rivals = Math.ceil((layout.seats.length - (own === null ? 0 : 1)) / room.groups);
  const largest = room.em * 7;
  const fits = (own === null ? [null] : layout.seats[own]).flatMap((plan, index) =>
    SCALES.flatMap((scale) =>
      SQUASHES.map((squash) => {
        /** @param {number} widest */
        const sized = (widest) =>
          Math.min(widest, Math.max(SMALLEST_TAP, Math.min(widest, largest) * scale));
        // A single card is held beside one's own piles, and a whole hand below them.
        const unit = plan ? sized(room.nearWidth / (plan.width + (places === 1 ? 1.3 : 0))) : 0;
        const hand = places === 1 ? unit : plan ? sized(room.nearWidth / (places * 1.08)) : 0;
        const middle = Math.min(sized(room.middle.width / centre.width), unit || Infinity);
        const near = ((plan?.height ?? 0) * unit + (places === 1 ? 0 : hand * aspect)) * squash;
        const far = Math.max(0, centre.height * middle * squash - room.middle.height);
        const taken = far + (room.nearHeight === null ? near : 0);
        const left = { ...room.rivals, height: room.rivals.height - taken / room.groups };
        const rival = fitRivals(rivalPlans, rivals, left, room.em, plan ? unit * 0.8 : middle);
        const overflow = Math.max(0, near - (room.nearHeight ?? near), -left.height);
        const roomy = 1 - 0.05 * index;
        const legible = rival.appeal * Math.min(1, rival.unit / LEGIBLE);
        const size = plan
          ? Math.cbrt(unit * hand * middle)
          : Math.min(middle, rival.unit * 1.2) ** 0.5;
        const appeal = size * squash ** 0.5 * legible * roomy;
        const fit = { own: { plan: index, unit, squash }, hand, middle, rival };
        return { fit, appeal: overflow ? -overflow : appeal };
      }),
    ),
  );
  return best(fits).fit;
}

/**
 * @param {Plan[]} plans @param {number} count @param {Size} room @param {number} em
 * @param {number} largest @returns {RivalsFit}
 */
function fitRivals(plans, count, room, em, largest) {
  const fits = [];
  for (let columns = 1; columns <= count; columns++) {
    const width = room.width / columns - SEAT.edge * em;
    const height = room.height / Math.ceil(count / columns) - SEAT.edge * em;
    for (const [plan, { width: across, height: down }] of plans.entries()) {
      for (const beside of [false, true]) {
        for (const squash of SQUASHES) {
          const fitting = Math.min(
            (width - (beside ? SEAT.side * em : 0)) / across,
            (height - (beside ? 0 : SEAT.head * em)) / (down * squash),
            largest,
          );
          const fanned = plan < plans.length - 1; // a fan can be read only on larger cards
          const bonus = (fanned ? (fitting < 43 ? 0.5 : 1.15) : 1) * (beside ? 1.02 : 1);
          const cramped = beside && height < 3 * em;
          const appeal = cramped ? 0 : Math.max(fitting, 0.01) * bonus * squash ** 0.6;
          fits.push({
            plan,
            unit: Math.max(fitting, SMALLEST_RIVAL),
            squash,
            columns,
            beside,
            appeal,
          });
        }
      }
    }
  }
  return best(fits);
}

/** @template {{appeal: number}} T @param {T[]} fits */
function best(fits) {
  return fits.reduce((one, other) => (other.appeal > one.appeal ? other : one));
}
