// The rows of the menu, and the question that some of them ask first.

/** @import {Control} from "./types.js" */
/** @typedef {(id: string, value: number) => void} Choose */
import { button, byId, dialogById, make } from "./dom.js";

/** @param {Control} control @param {Choose} choose @returns {HTMLElement} */
export function controlElement(control, choose) {
  const { id, label, options, value = 0, limits, question, note } = control;
  if (note) return make("p", note, label);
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
    const texts = options.map(({ text }) => text);
    const list = select(texts, value, (index) => {
      if (!question) return choose(id, index);
      list.selectedIndex = value;
      ask(question, texts[index], () => choose(id, index));
    });
    Object.assign(list, { name: id, disabled: control.disabled ?? false });
    return field(label, list);
  }
  if (limits) {
    const input = make("input");
    const [min, max] = limits;
    Object.assign(input, { type: "number", name: id, min, max, value, required: true });
    input.addEventListener(
      "change",
      () => input.reportValidity() && choose(id, input.valueAsNumber),
    );
    return field(label, input);
  }
  const element = button(label, () =>
    question ? ask(question, label, () => choose(id, 0)) : choose(id, 0),
  );
  element.name = id;
  return element;
}

/** @param {string} label @param {HTMLElement} input */
export function field(label, input) {
  return make("label", "field", make("span", "", label), input);
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} changed */
export function checkbox(label, checked, changed) {
  const input = Object.assign(make("input"), { type: "checkbox", checked });
  input.addEventListener("change", () => changed(input.checked));
  return make("label", "check", input, make("span", "", label));
}

/** @param {string[]} texts @param {number} chosen @param {(index: number) => void} changed */
export function select(texts, chosen, changed) {
  const list = make("select", "", ...texts.map((text) => make("option", "", text)));
  list.selectedIndex = chosen;
  list.addEventListener("change", () => changed(list.selectedIndex));
  return list;
}

/** @param {string} question @param {string} yes @param {() => void} agreed */
export function ask(question, yes, agreed) {
  byId("question").textContent = question;
  byId("confirm").textContent = yes;
  byId("confirm").onclick = agreed;
  dialogById("question-dialog").showModal();
}
