// House rules that this browser keeps under a name. The table checks them when they are used.

/** @import {Rules, Saving} from "./types.js" */
/** @typedef {{key: string, name: string, rules: Rules}} Entry */
import { ask } from "./controls.js";
import { button, make } from "./dom.js";
import { device } from "./storage.js";
import { words } from "./words.js";

const VERSION = 1;
const { labels } = words;
let typed = "";

/** @param {Saving} saving @param {(rules: Rules) => void} use @param {() => void} changed */
export function savedRulesRows({ game, rules, most }, use, changed) {
  const keys = Array.from({ length: most }, (_, place) => `saved_rules/${game}/${place + 1}`);
  const entries = keys.flatMap(read).sort((one, other) => one.name.localeCompare(other.name));
  /** @param {string} key @param {string} text */
  const store = (key, text) => {
    device.set(key, text);
    changed();
  };
  const rows = entries.map((entry) => {
    const take = button(entry.name, () => use(entry.rules));
    const inUse = Object.entries(entry.rules).every(([name, value]) => rules[name] === value);
    take.name = entry.key;
    take.setAttribute("aria-pressed", String(inUse));
    const question = labels.delete_question.replace("{0}", () => entry.name);
    const remove = button("×", () =>
      ask(question, labels.delete_rules, () => store(entry.key, "")),
    );
    remove.ariaLabel = `${labels.delete_rules}: ${entry.name}`;
    return make("div", "saved", take, remove);
  });

  const [name, save] = [make("input"), make("button")];
  const namesake = () => entries.find((entry) => entry.name === name.value.trim());
  const followName = () => {
    typed = name.value;
    name.setCustomValidity("");
    save.textContent = namesake() ? labels.replace : labels.save;
  };
  Object.assign(name, { name: "rules_name", value: typed, maxLength: words.longest_name });
  Object.assign(name, { required: true, pattern: ".*\\S.*" });
  name.placeholder = name.ariaLabel = labels.rules_name;
  name.addEventListener("input", followName);
  Object.assign(save, { type: "submit", name: "save_rules" });
  followName();
  const form = make("form", "saved", name, save);
  form.ariaLabel = labels.save_rules;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const free = keys.filter((key) => !read(key).length);
    const key = namesake()?.key ?? free.find((each) => !device.get(each)) ?? free[0];
    name.setCustomValidity(key ? "" : labels.no_room);
    if (!name.reportValidity()) return;
    typed = "";
    store(key, JSON.stringify({ version: VERSION, name: name.value.trim(), rules }));
  });
  return [...rows, form];
}

/** A damaged entry gives nothing. @param {string} key @returns {Entry[]} */
function read(key) {
  try {
    const { version, name, rules } = JSON.parse(device.get(key));
    /** @param {unknown} value */
    const plain = (value) =>
      value === null || Number.isInteger(value) || ["string", "boolean"].includes(typeof value);
    const whole = rules.constructor === Object && Object.values(rules).every(plain);
    return version === VERSION && typeof name === "string" && whole ? [{ key, name, rules }] : [];
  } catch {
    return [];
  }
}
