// The menu: the table's controls, one's figure and bell, and the instructions.

/** @import {Control, Menu} from "./types.js" */
/** @typedef {(id: string, value: number) => void} Choose */
import { cardElement } from "./cards.js";
import { button, byId, dialogById, make } from "./dom.js";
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
}

/** @param {Menu} menu @param {Choose} choose */
export function showMenu(menu, choose) {
  const focused = document.activeElement?.getAttribute("name");
  /** @param {Control[]} controls */
  const rows = (controls) => controls.map((control) => controlElement(control, choose));
  const notes = [menu.advice, menu.watchers]
    .filter(Boolean)
    .map((text) => make("p", "muted", text));
  const seat = make("div", "buttons", ...rows(menu.seat));
  byId("table-tab").replaceChildren(make("h3", "", menu.brief), ...rows(menu.host), ...notes, seat);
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

/** @param {Control} control @param {Choose} choose */
function controlElement({ id, label, options, value = 0, limits, question }, choose) {
  if (options?.[0].image) {
    const tiles = options.map(({ text, image = "" }, index) => {
      const [tile, picture] = [button("", () => choose(id, index)), make("img")];
      Object.assign(picture, { loading: "lazy", alt: text, src: image });
      tile.append(picture);
      tile.name = `${id}:${index}`;
      tile.setAttribute("aria-pressed", String(index === value));
      return tile;
    });
    return make("fieldset", "tiles", make("legend", "", label), ...tiles);
  }
  if (options) {
    const list = select(
      options.map(({ text }) => text),
      value,
      (index) => choose(id, index),
    );
    list.name = id;
    return make("label", "field", make("span", "", label), list);
  }
  if (limits) {
    const input = make("input");
    Object.assign(input, {
      type: "number",
      name: id,
      min: limits[0],
      max: limits[1],
      value,
      required: true,
    });
    input.addEventListener(
      "change",
      () => input.reportValidity() && choose(id, input.valueAsNumber),
    );
    return make("label", "field", make("span", "", label), input);
  }
  const element = button(label, () =>
    question ? ask(question, label, () => choose(id, 0)) : choose(id, 0),
  );
  element.name = id;
  return element;
}

/** @param {string[]} texts @param {number} chosen @param {(index: number) => void} changed */
function select(texts, chosen, changed) {
  const list = make("select", "", ...texts.map((text) => make("option", "", text)));
  list.selectedIndex = chosen;
  list.addEventListener("change", () => changed(list.selectedIndex));
  return list;
}

/** @param {string} question @param {string} yes @param {() => void} agreed */
function ask(question, yes, agreed) {
  byId("question").textContent = question;
  byId("confirm").textContent = yes;
  byId("confirm").onclick = agreed;
  dialogById("question-dialog").showModal();
}

const bells = Object.keys(words.bells);
const bell = select(Object.values(words.bells), bells.indexOf(chosenBell()), (index) => {
  device.set("bell", bells[index]);
  ringBell();
});
const cardSounds = make("input");
cardSounds.type = "checkbox";
cardSounds.checked = device.get("card_sounds") === "on";
cardSounds.addEventListener("change", () =>
  device.set("card_sounds", cardSounds.checked ? "on" : ""),
);
byId("sound-tab").append(
  make("label", "field", make("span", "", words.labels.bell), bell),
  make("label", "field", make("span", "", words.labels.card_sounds), cardSounds),
);
byId("tabs").append(...[...tabs.values()].map(({ tab }) => tab));
for (const id of ["open-menu", "set-up"])
  byId(id).addEventListener("click", () => openMenu("table"));
