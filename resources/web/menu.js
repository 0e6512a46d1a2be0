// The menu: the table's controls, one's figure, felt and sounds, and the instructions.

/** @import {Control, Menu, Rules} from "./types.js" */
/** @import {Choose} from "./controls.js" */
import { cardElement } from "./cards.js";
import { checkbox, controlElement, field, select } from "./controls.js";
import { button, byId, dialogById, make } from "./dom.js";
import { finishRows } from "./finishes.js";
import { hostRows, showLatecomers } from "./host_menu.js";
import { chosenBell, ringBell } from "./sound.js";
import { device } from "./storage.js";
import { words } from "./words.js";

const dialog = dialogById("menu-dialog");
const tabs = new Map(
  [...dialog.querySelectorAll("section")].map((section) => {
    const name = section.dataset.tab ?? "";
    return [name, { section, tab: button(words.labels[name], () => openMenu(name)) }];
  }),
);

/** @param {string} name */
export function openMenu(name) {
  showRefusal("");
  if (!dialog.open) dialog.showModal();
  for (const [other, { section, tab }] of tabs) {
    section.hidden = other !== name;
    tab.setAttribute("aria-pressed", String(other === name));
    if (other === name) section.scrollTop = name === "moves" ? section.scrollHeight : 0;
  }
}

/** @param {string} name @param {boolean} offered */
export function offerTab(name, offered) {
  const { tab } = tabs.get(name) ?? {};
  if (tab) tab.hidden = !offered;
  if (!offered && dialog.open && tabs.get(name)?.section.hidden === false) openMenu("table");
}

/** An open menu covers the table, where a refusal shows. @param {string} text */
export function showRefusal(text) {
  byId("refusal").textContent = dialog.open ? text : "";
}

/** @param {Menu} menu @param {Choose} choose @param {(rules: Rules) => void} useRules */
export function showMenu(menu, choose, useRules) {
  const focused = document.activeElement?.getAttribute("name");
  /** @param {Control[]} controls */
  const rows = (controls) => controls.map((control) => controlElement(control, choose));
  const host = hostRows(menu, choose, useRules, () => showMenu(menu, choose, useRules));
  const notes = menu.watchers ? [make("p", "muted", menu.watchers)] : [];
  const seat = make("div", "buttons", ...rows(menu.seat));
  byId("table-tab").replaceChildren(make("h3", "", menu.brief), ...host, ...notes, seat);
  showLatecomers(menu, () => openMenu("table"));
  byId("figure-tab").replaceChildren(...rows(menu.figure));
  byId("lessons").replaceChildren(
    ...menu.lessons.map(([heading, text, faces]) => {
      const cards = faces.map((face) => make("span", "pile", cardElement(face)));
      const picture = make("span", "cards small", ...cards);
      picture.setAttribute("aria-hidden", "true");
      return make("article", "", picture, make("h3", "", heading), make("p", "", text));
    }),
  );
  byId("set-up").hidden = menu.playing || !menu.host.length;
  if (focused && dialog.open) document.getElementsByName(focused)[0]?.focus();
}

const bells = Object.keys(words.bells);
const bell = select(Object.values(words.bells), bells.indexOf(chosenBell()), (index) => {
  device.set("bell", bells[index]);
  ringBell();
});
byId("sound-tab").append(
  field(words.labels.bell, bell),
  checkbox(words.labels.highlight_sounds, device.get("highlight_sounds") !== "off", (on) =>
    device.set("highlight_sounds", on ? "" : "off"),
  ),
  checkbox(words.labels.card_sounds, device.get("card_sounds") === "on", (on) =>
    device.set("card_sounds", on ? "on" : ""),
  ),
);
byId("finish-tab").append(...finishRows());
byId("tabs").append(...[...tabs.values()].map(({ tab }) => tab));
for (const id of ["open-menu", "set-up"])
  byId(id).addEventListener("click", () => openMenu("table"));
